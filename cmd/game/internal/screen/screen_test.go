package screen_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/formats"
	"sanban/logic/tricolor"
)

func TestChoicesAndTheGameSurviveARestart(t *testing.T) {
	p := pilot.New(t)
	p.Click("game/shogi")
	p.Choose("handicap", "Rook|handicap")
	p.Choose("clock", "Sudden death")
	p.Click("mode/1", "play")
	p.Elapse(30 * time.Second)
	p.TypeMoves("3c3d")
	p.Quit()

	p = pilot.NewIn(t, p.Dir, i18n.English)
	p.WantText("Continue Shogi, move 2")
	p.Click("continue")
	p.WantMoves("3c3d")
	p.WantText("9:30 Player 2 Giver")
	p.Click("new", "accept")
	p.WantText("Leave the game in progress?")
	p.Click("cancel", "cancel")
	p.WantMoves("3c3d")
}

func TestAPassIsAnnounced(t *testing.T) {
	p := pilot.New(t)
	p.HotSeat("reversi")
	p.ClickMoves("d3 c3 b3 b2 f5 a3 a1 c1")
	p.WantText("Black has no move and passes.")
	p.TypeMoves("pass e3")
	p.WantMoves("d3 c3 b3 b2 f5 a3 a1 c1 pass e3")
}

func TestRefusedMovesSayWhy(t *testing.T) {
	p := pilot.New(t)
	p.PasteText("4k4/9/9/9/4r4/9/P8/4G4/4K4 b P 1")
	p.ClickAt(p.Locate(logic.Click{Target: logic.OnHand, Index: int(logic.Pawn)}))
	p.ClickSquares(36)
	p.WantText("Two pawns on this file.")
	p.ClickSquares(67, 66)
	p.WantText("Your king would be in check.")
	p.TypeMoves("zz")
	p.WantText("That is not a move.")
	p.WantMoves("")
}

func TestThePromotionChoiceCanBeCancelled(t *testing.T) {
	p := pilot.New(t)
	p.HotSeat("shogi")
	p.TypeMoves("7g7f 3c3d")
	for _, cancel := range []func(){func() { p.Press(widget.Escape) }, func() { p.ClickSquares(80) }} {
		p.ClickSquares(64, 16)
		cancel()
		if len(p.Table().Selection()) > 0 {
			t.Fatal("the question is still open")
		}
	}
	p.WantMoves("7g7f 3c3d")
}

func TestDeclaring(t *testing.T) {
	p := pilot.New(t)
	p.PasteText("4K4/1RB6/+P+P+P+P+P+P+P+P1/9/8k/9/9/9/9 b R5Pb4g4s4n4l5p 1")
	p.Click("play-on", "accept")
	p.WantText("28 points")
	p.Click("declare")
	p.WantText("You win!")
	p.WantText("By the entering-king declaration.")
}

func TestTwoAIsPlayToTheEndAndTheGameIsKept(t *testing.T) {
	p := pilot.New(t)
	p.Click("mode/2", "play")
	p.Until("the end", func() bool { return !p.Table().Playing() })
	p.Shortcut("g")
	p.AwaitText("AI level 3 – AI level 3")
}

func TestTheFlagFallsWithoutInput(t *testing.T) {
	p := pilot.New(t)
	p.App.Game.Start(record.New(tricolor.Game{}.Start()).Root, prefs.Setup{Mode: prefs.HotSeat}.Seats(), logic.TimeControl{Main: 5 * time.Second})
	p.Go.Board()
	p.Elapse(0)
	p.AwaitText("Black ran out of time.")
}

func TestSavingAndOpeningAgain(t *testing.T) {
	p := pilot.New(t)
	p.HotSeat("shogi")
	p.TypeMoves("7g7f 3c3d")
	p.App.Settings.Folder = t.TempDir()
	p.Shortcut("s")
	p.Shortcut("a")
	p.Write("game.csa")
	p.Press(widget.Enter)
	file, err := formats.ReadFile(filepath.Join(p.App.Settings.Folder, "game.csa"))
	if err != nil || file.Format() != formats.CSA {
		t.Fatalf("saved with error %v", err)
	}
	p.Go.Board()
	p.TypeMoves("2g2f")
	p.Shortcut("o")
	p.Click("file/0", "file/0", "accept")
	p.WantMoves("7g7f 3c3d")
	p.Shortcut("c")
	if !strings.Contains(p.Copied(), "７六歩") {
		t.Fatalf("copied %q", p.Copied())
	}
}

func TestADamagedGameIsReported(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "current.json"), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	p := pilot.NewIn(t, dir, i18n.English)
	p.AwaitText("A damaged file was set aside.")
	p.Press(widget.Escape)
	if strings.Contains(p.ScreenText(), "damaged") {
		t.Fatal("the warning cannot be dismissed")
	}
}

// hangsABishop ends with a move of Sente's that gives it up for a pawn.
const hangsABishop = "7g7f 8c8d 8h3c+"

func TestTheCoachOffersToTakeBack(t *testing.T) {
	p := pilot.New(t)
	p.App.Settings.CoachByDefault = true
	p.PasteText("position startpos moves 7g7f 8c8d")
	p.Press(widget.End)
	p.Click("play-on", "accept")
	p.TypeMoves("8h3c+")
	p.AwaitText("Are you sure?")
	p.WantText("loses a bishop")
	p.Elapse(time.Minute)
	p.WantMoves(hangsABishop)
	p.Click("take-back")
	p.WantMoves("7g7f 8c8d")
}

func TestFindMate(t *testing.T) {
	p := pilot.New(t)
	p.PasteText("3sks3/9/4+P4/6+B2/9/9/9/9/9 b S2rb4gs4n4l17p 1")
	p.Choose("study", "Find mate")
	p.AwaitText("Mate in 3")
	p.Click("show")
	p.Press(widget.End)
	p.WantText("Checkmate.")
}

func TestFindMateInAComposedProblem(t *testing.T) {
	p := pilot.New(t)
	p.PasteText("8k/6G1p/9/9/9/9/9/9/R8 b r2b3g4s4n4l17p 1")
	p.Choose("study", "Find mate")
	p.AwaitText("Mate in 1")

	p = pilot.New(t)
	p.PasteText("8k/6G1p/9/9/9/9/9/9/R8 b - 1")
	p.Choose("study", "Find mate")
	p.AwaitText("The defender holds the rest of the set.")
	p.Click("show")
	if hand := p.Board.Position.Board().Hands[logic.Second]; hand[logic.Pawn] != 17 {
		t.Errorf("the line is shown with the defender holding %v", hand)
	}
}

func TestAWaitingScreenAsksForNoFrames(t *testing.T) {
	p := pilot.New(t)
	p.Click("play")
	p.ClickMoves("f5")
	p.AwaitTurn()
	p.In.Pointer.X = -1
	p.Elapse(time.Second)
	p.Elapse(time.Second)
	if p.Due(p.In.Now.Add(time.Hour)) {
		t.Fatal("the screen keeps asking for frames")
	}
}

// BenchmarkFrame describes the Shogi board with a piece picked up.
func BenchmarkFrame(b *testing.B) {
	p := pilot.New(b)
	p.HotSeat("shogi")
	p.TypeMoves("7g7f 3c3d 8h2b+ 3a2b 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b")
	p.ClickAt(p.Locate(logic.Click{Target: logic.OnHand, Index: int(logic.Bishop)}))
	for b.Loop() {
		p.Send(widget.Events{})
	}
}

// BenchmarkGamesInARow reports the live heap after 100 games and after 500.
func BenchmarkGamesInARow(b *testing.B) {
	p := pilot.New(b)
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	for b.Loop() {
		for game := range 500 {
			p.App.Game.Start(record.New(looks.All()[game%3].Game.Start()).Root, [2]string{"depth:1", "random"}, logic.TimeControl{})
			p.Go.Board()
			for p.Table().Playing() && len(p.Table().Line()) < 200 {
				p.Elapse(time.Second)
				runtime.Gosched()
			}
			// The game on the board decides which weights are in memory.
			for _, played := range []int{100, 500} {
				if played-3 <= game && game < played {
					b.ReportMetric(heap(), fmt.Sprintf("MB-%s-after-%d", looks.All()[game%3].Game.Name(), played))
				}
			}
		}
	}
}

func TestTheEditorMovesADraggedPieceAndExplainsAFlaw(t *testing.T) {
	p := pilot.New(t)
	p.Click("game/shogi")
	p.Choose("open", "Set up a position…")
	const king, centre, corner = 76, 40, 80
	p.In.Pointer = p.Locate(logic.Click{Index: king})
	p.Send(widget.Events{Press: true})
	p.In.Pointer = p.Locate(logic.Click{Index: centre})
	p.Send(widget.Events{Release: true})
	p.Click("brush/11")
	p.ClickSquares(corner)
	p.WantText("A side has more than one king (5e).")
	p.ClickSquares(corner)
	p.Click("study")
	if got := p.Table().Cursor().Position.String(); !strings.Contains(got, "/4K4/9/PPPPPPPPP/1B5R1/LNSG1GSN1 b") {
		t.Fatalf("got %s", got)
	}
}

func TestAMateProblemOpensUnsolved(t *testing.T) {
	p := pilot.New(t)
	p.PasteText("position sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1 moves G*5b")
	p.WantMoves("G*5b")
	if p.Table().Cursor().Parent != nil {
		t.Fatal("the solution is on the board")
	}
}

func TestAFormatOfAnotherGameIsRefused(t *testing.T) {
	p := pilot.New(t)
	p.HotSeat("reversi")
	p.App.Settings.Folder = t.TempDir()
	p.Shortcut("s")
	p.Shortcut("a")
	p.Write("out.kif")
	p.Press(widget.Enter)
	p.WantText("is a format of another game.")
}

func TestAnExtensionTypedOverTheStemIsTheOnlyOne(t *testing.T) {
	p := pilot.New(t)
	p.HotSeat("shogi")
	p.App.Settings.Folder = t.TempDir()
	for typed, saved := range map[string]string{"out.kif": "out.kif", "out.csa": "out.csa", "v1.2": "v1.2.kif"} {
		p.Shortcut("s")
		p.Write(typed)
		p.Press(widget.Enter)
		if _, err := os.Stat(filepath.Join(p.App.Settings.Folder, saved)); err != nil {
			t.Errorf("typing %s: %v", typed, err)
		}
		p.Press(widget.Escape)
	}
}

func TestThePickerShowsResults(t *testing.T) {
	p := pilot.New(t)
	p.PasteText("手合割：平手\n1 ７六歩(77)\n2 投了\n手合割：香落ち\n1 ３四歩(33)\n2 投了\n手合割：平手\n1 ７六歩(77)\n2 ３四歩(33)\n3 持将棋\n")
	for _, want := range []string{"Sente wins · moves: 1", "Giver wins · moves: 1", "Draw · moves: 2"} {
		p.AwaitText(want)
	}
}

func TestMonkey(t *testing.T) { pilot.Monkey(t, 3000, nil) }
