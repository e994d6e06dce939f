package screen

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/app"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/formats"
	"sanban/logic/tricolor"
)

func (p *pilot) pasteText(text string) {
	p.clipboard.text = text
	p.shortcut("v")
}

func (p *pilot) awaitText(want string) {
	p.t.Helper()
	p.until(want, func() bool { return strings.Contains(p.text(), want) })
}

func TestChoicesAndTheGameSurviveARestart(t *testing.T) {
	p := newPilot(t)
	p.click("game/shogi")
	p.choose("handicap", "Rook|handicap")
	p.choose("clock", "Sudden death")
	p.click("mode/1", "play")
	p.elapse(30 * time.Second)
	p.typeMoves("3c3d")
	p.quit()

	p = pilotIn(t, p.dir, i18n.English)
	p.wantText("Continue Shogi, move 2")
	p.click("continue")
	p.wantMoves("3c3d")
	p.wantText("9:30 Player 2 Giver")
	p.click("new", "accept")
	p.wantText("Leave the game in progress?")
	p.click("cancel", "cancel")
	p.wantMoves("3c3d")
}

func TestAPassIsAnnounced(t *testing.T) {
	p := newPilot(t)
	p.hotSeat("reversi")
	p.clickMoves("d3 c3 b3 b2 f5 a3 a1 c1")
	p.wantText("Black has no move and passes.")
	p.typeMoves("pass e3")
	p.wantMoves("d3 c3 b3 b2 f5 a3 a1 c1 pass e3")
}

func TestRefusedMovesSayWhy(t *testing.T) {
	p := newPilot(t)
	p.pasteText("4k4/9/9/9/4r4/9/P8/4G4/4K4 b P 1")
	p.clickAt(p.locate(logic.Click{Target: logic.OnHand, Index: int(logic.Pawn)}))
	p.clickSquares(36)
	p.wantText("Two pawns on this file.")
	p.clickSquares(67, 66)
	p.wantText("Your king would be in check.")
	p.typeMoves("zz")
	p.wantText("That is not a move.")
	p.wantMoves("")
}

func TestThePromotionChoiceCanBeCancelled(t *testing.T) {
	p := newPilot(t)
	p.hotSeat("shogi")
	p.typeMoves("7g7f 3c3d")
	for _, cancel := range []func(){func() { p.press(widget.Escape) }, func() { p.clickSquares(80) }} {
		p.clickSquares(64, 16)
		if cancel(); len(p.table().Selection()) > 0 {
			t.Fatal("the question is still open")
		}
	}
	p.wantMoves("7g7f 3c3d")
}

func TestDeclaring(t *testing.T) {
	p := newPilot(t)
	p.pasteText("4K4/1RB6/+P+P+P+P+P+P+P+P1/9/8k/9/9/9/9 b R5Pb4g4s4n4l5p 1")
	p.click("play-on", "accept")
	p.wantText("28 points")
	p.click("declare")
	p.wantText("You win!")
	p.wantText("By the entering-king declaration.")
}

func TestTwoAIsPlayToTheEndAndTheGameIsKept(t *testing.T) {
	p := newPilot(t)
	p.click("mode/2", "play")
	p.until("the end", func() bool { return !p.table().Playing() })
	p.shortcut("g")
	p.awaitText("AI level 3 – AI level 3")
}

func TestTheFlagFallsWithoutInput(t *testing.T) {
	p := newPilot(t)
	p.app.Start(record.New(tricolor.Game{}.Start()).Root, app.Setup{Mode: app.HotSeat}.Seats(), logic.TimeControl{Main: 5 * time.Second})
	p.ShowGame()
	p.elapse(0)
	p.awaitText("Black ran out of time.")
}

func TestSavingAndOpeningAgain(t *testing.T) {
	p := newPilot(t)
	p.hotSeat("shogi")
	p.typeMoves("7g7f 3c3d")
	p.app.Settings.Folder = t.TempDir()
	p.shortcut("s")
	p.shortcut("a")
	p.write("game.csa")
	p.press(widget.Enter)
	file, err := formats.ReadFile(filepath.Join(p.app.Settings.Folder, "game.csa"))
	if err != nil || file.Format() != formats.CSA {
		t.Fatalf("saved with error %v", err)
	}
	p.ShowGame()
	p.typeMoves("2g2f")
	p.shortcut("o")
	p.click("file/0", "file/0", "accept")
	p.wantMoves("7g7f 3c3d")
	p.shortcut("c")
	if !strings.Contains(p.clipboard.text, "７六歩") {
		t.Fatalf("copied %q", p.clipboard.text)
	}
}

func TestADamagedGameIsReported(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "current.json"), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	p := pilotIn(t, dir, i18n.English)
	p.awaitText("A damaged file was set aside.")
	if p.press(widget.Escape); strings.Contains(p.text(), "damaged") {
		t.Fatal("the warning cannot be dismissed")
	}
}

func TestTheTutorialCanBeCompleted(t *testing.T) {
	p := newPilot(t)
	p.click("game/tricolor", "rules", "tutorial")
	for i, step := range tricolorTutorial(p.Screens) {
		if i == 3 {
			p.clickSquares(41)
			p.wantText("The token is with your opponent.")
		}
		p.clickAt(p.locate(step.position.Clicks(step.answer)[0]))
		p.click("next")
	}
	p.click("accept")
	p.wantText("Your move")
}

func TestRulesPicturesFollowTheRules(t *testing.T) {
	p := newPilot(t)
	for _, l := range looks()[:2] {
		size := l.game.Start().Board().Size
		for _, section := range l.rules(p.Screens) {
			if len(section.figures) != 2 {
				continue
			}
			before, after := section.figures[0].scene, section.figures[1].scene.Board
			place := func(square int) int { return square/after.Size*size + square%after.Size }
			setup := sketch(size)
			for square, piece := range before.Board.Cells {
				setup.Cells[place(square)] = piece
			}
			pos, err := l.game.Arrange(setup)
			if err == nil {
				move, _ := pos.Spell([]logic.Click{{Index: place(before.Targets[0])}})
				pos, err = pos.Play(move)
			}
			if err != nil {
				t.Fatal(err)
			}
			for square, piece := range after.Cells {
				if pos.Board().Cells[place(square)] != piece {
					t.Errorf("%q is wrong on square %d", section.title, square)
				}
			}
		}
	}
}

// hangsABishop ends with a move of Sente's that gives it up for a pawn.
const hangsABishop = "7g7f 8c8d 8h3c+"

func TestTheCoachOffersToTakeBack(t *testing.T) {
	p := newPilot(t)
	p.app.Settings.Coach = true
	p.pasteText("position startpos moves 7g7f 8c8d")
	p.press(widget.End)
	p.click("play-on", "accept")
	p.typeMoves("8h3c+")
	p.awaitText("Are you sure?")
	p.wantText("loses a bishop")
	p.elapse(time.Minute)
	p.wantMoves(hangsABishop)
	p.click("take-back")
	p.wantMoves("7g7f 8c8d")
}

func TestFindMateAndHint(t *testing.T) {
	p := newPilot(t)
	p.pasteText("3sks3/9/4+P4/6+B2/9/9/9/9/9 b S2rb4gs4n4l17p 1")
	p.shortcut("i")
	p.awaitText("Hint: ")
	p.choose("study", "Find mate")
	p.awaitText("Mate in 3")
	p.click("show")
	p.press(widget.End)
	p.wantText("Checkmate.")
}

func TestReviewLeadsToPuzzles(t *testing.T) {
	p := newPilot(t)
	p.pasteText("position startpos moves " + hangsABishop + " 2b3c")
	p.shortcut("r")
	p.awaitText("Accuracy")
	p.click("move/2")
	p.wantText("Blunder")
	refutation := p.judgementOf(p.table().Cursor()).Played.Moves[1:]
	p.click("why")
	for _, move := range refutation {
		if shown := p.table().Cursor().Move; shown != move {
			t.Fatalf("the board shows %s, want %s of %v", shown, move, refutation)
		}
		p.press(widget.Right)
	}
	p.wantMoves(hangsABishop + " 2b3c")
	p.click("retry")
	puzzle := p.page.(*puzzlePage).puzzles[0]
	for _, try := range []struct {
		move    logic.Move
		verdict string
		button  widget.ID
	}{{puzzle.Move, "There is better", "again"}, {puzzle.Best.Moves[0], "Well done", "next"}} {
		for _, click := range puzzle.Before.Clicks(try.move) {
			p.clickAt(p.locate(click))
		}
		p.awaitText(try.verdict)
		p.click(try.button)
	}
}

func TestAWaitingScreenAsksForNoFrames(t *testing.T) {
	p := newPilot(t)
	p.click("play")
	p.clickMoves("f5")
	p.awaitTurn()
	p.in.Pointer.X = -1
	p.elapse(time.Second)
	p.elapse(time.Second)
	if p.Due(p.in.Now.Add(time.Hour)) {
		t.Fatal("the screen keeps asking for frames")
	}
}

// BenchmarkFrame describes the Shogi board with a piece picked up.
func BenchmarkFrame(b *testing.B) {
	p := newPilot(b)
	p.hotSeat("shogi")
	p.typeMoves("7g7f 3c3d 8h2b+ 3a2b 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b")
	p.clickAt(p.locate(logic.Click{Target: logic.OnHand, Index: int(logic.Bishop)}))
	for b.Loop() {
		p.send(widget.Events{})
	}
}

// BenchmarkGamesInARow reports the live heap after 100 games and after 500.
func BenchmarkGamesInARow(b *testing.B) {
	p := newPilot(b)
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	for b.Loop() {
		for game := range 500 {
			p.app.Start(record.New(looks()[game%3].game.Start()).Root, [2]string{"depth:1", "random"}, logic.TimeControl{})
			p.ShowGame()
			for p.table().Playing() && len(p.table().Line()) < 200 {
				p.elapse(time.Second)
				runtime.Gosched()
			}
			if game == 100 {
				b.ReportMetric(heap(), "MB-after-100")
			}
		}
		b.ReportMetric(heap(), "MB-after-500")
	}
}

func TestTheEditorMovesADraggedPieceAndExplainsAFlaw(t *testing.T) {
	p := newPilot(t)
	p.click("game/shogi")
	p.choose("open", "Set up a position…")
	const king, centre, corner = 76, 40, 80
	p.in.Pointer = p.locate(logic.Click{Index: king})
	p.send(widget.Events{Press: true})
	p.in.Pointer = p.locate(logic.Click{Index: centre})
	p.send(widget.Events{Release: true})
	p.click("brush/11")
	p.clickSquares(corner)
	p.wantText("A side has more than one king (5e).")
	p.clickSquares(corner)
	p.click("study")
	if got := p.table().Cursor().Position.String(); !strings.Contains(got, "/4K4/9/PPPPPPPPP/1B5R1/LNSG1GSN1 b") {
		t.Fatalf("got %s", got)
	}
}

func TestAMateProblemOpensUnsolved(t *testing.T) {
	p := newPilot(t)
	p.pasteText("position sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1 moves G*5b")
	if p.wantMoves("G*5b"); p.table().Cursor().Parent != nil {
		t.Fatal("the solution is on the board")
	}
}

func TestAFormatOfAnotherGameIsRefused(t *testing.T) {
	p := newPilot(t)
	p.hotSeat("reversi")
	p.app.Settings.Folder = t.TempDir()
	p.shortcut("s")
	p.shortcut("a")
	p.write("out.kif")
	p.press(widget.Enter)
	p.wantText("is a format of another game.")
}

func TestThePickerShowsResults(t *testing.T) {
	p := newPilot(t)
	p.pasteText("手合割：平手\n1 ７六歩(77)\n2 投了\n手合割：香落ち\n1 ３四歩(33)\n2 投了\n手合割：平手\n1 ７六歩(77)\n2 ３四歩(33)\n3 持将棋\n")
	for _, want := range []string{"Sente wins · moves: 1", "Giver wins · moves: 1", "Draw · moves: 2"} {
		p.wantText(want)
	}
}
