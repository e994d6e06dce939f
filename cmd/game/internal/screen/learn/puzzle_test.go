package learn_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/screen/learn"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/school/puzzle"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
)

func posed(p *pilot.Pilot) puzzle.Attempt { return learn.Posed(p.Shown()) }

// solve clicks the rest of the solution.
func solve(p *pilot.Pilot) {
	for !posed(p).Solved() {
		p.AwaitControl("board")
		a := posed(p)
		p.ClickMoves(string(a.Solution[a.Ply]))
		p.Until("the move to be marked", func() bool { return posed(p).Ply > a.Ply })
	}
}

// wrongMove returns a move that is not the solution's, and whether it is a check.
func wrongMove(a puzzle.Attempt) (logic.Move, bool) {
	wrong := slices.DeleteFunc(a.Position.Legal(), func(m logic.Move) bool { return m == a.Solution[a.Ply] })
	check := slices.IndexFunc(wrong, func(m logic.Move) bool {
		after, _ := a.Position.Play(m)
		return after.Board().Check
	})
	return wrong[max(check, 0)], check >= 0
}

// miss makes a wrong move, a check if there is one, and waits for its refutation.
func miss(p *pilot.Pilot) {
	move, _ := wrongMove(posed(p))
	p.ClickMoves(string(move))
	p.AwaitControl("again")
	p.Elapse(time.Second)
}

// poseMateInThree opens one in which a wrong check can be given.
func poseMateInThree(p *pilot.Pilot) {
	for {
		p.Click("length/1")
		if _, check := wrongMove(posed(p)); check {
			return
		}
		p.Click("back")
	}
}

func TestAPuzzleIsMissedHintedAndSolved(t *testing.T) {
	p := pilot.New(t)
	p.Click("game/shogi", "puzzles")
	poseMateInThree(p)
	p.WantText("Mate in 3")
	start := posed(p).Start
	miss(p)
	p.WantText("there is no mate")
	if _, moves := logic.History(p.Board.Position); len(moves) != 2 {
		t.Errorf("the board shows %v, not a check and its refutation", moves)
	}
	p.Click("again", "hint", "hint", "hint")
	if p.Board.Position != start || p.Board.Scene.Better == nil {
		t.Error("the last hint does not point at the move")
	}
	solve(p)
	p.WantText("Solved, after a miss")
	p.WantText("Mate: the king has nowhere to go")
	fallen := p.App.Puzzles.Progress(shogi.Game{}).Standing()
	p.Press(widget.Enter)
	solve(p)
	p.Quit()

	progress := pilot.NewIn(t, p.Dir, i18n.English).App.Puzzles.Progress(shogi.Game{})
	if fallen >= 600 || progress.Standing() <= fallen || progress.Rated != 2 || progress.CountSolved() != 1 {
		t.Errorf("rated %d after the miss, and then %+v", fallen, progress)
	}
}

func TestAStreakEndsAtTheFirstMiss(t *testing.T) {
	p := pilot.New(t)
	p.Click("puzzles", "streak")
	for range 2 {
		solve(p)
		p.Click("next")
	}
	if p.Has("hint") {
		t.Error("a streak has hints")
	}
	p.Click("reveal", "next")
	p.WantText("2 in a row")
	p.Click("finish")
	p.WantText("Your best: 2")
	if rated := p.App.Puzzles.Progress(reversi.Game{}).Rated; rated != 0 {
		t.Errorf("%d were rated", rated)
	}
}

func TestTheDailyPuzzleIsOfferedOnceADay(t *testing.T) {
	p := pilot.New(t)
	p.Click("daily")
	solve(p)
	p.Click("back")
	if p.Has("daily") {
		t.Error("it is offered again")
	}
	p.Elapse(24 * time.Hour)
	p.Click("daily")
	solve(p)
	p.Click("back", "puzzles")
	p.WantText("Days in a row: 2")
}

// ignoreTheBishop is the mistake of not taking back.
func ignoreTheBishop() []review.Judgement {
	pos := shogi.Game{}.Start()
	for _, move := range []logic.Move{"7g7f", "3c3d", "8h2b+"} {
		pos, _ = pos.Play(move)
	}
	return []review.Judgement{{Before: pos, Move: "9c9d", Best: ai.Line{Moves: []logic.Move{"3a2b"}, Score: ai.Score{Kind: ai.Estimate}}}}
}

func TestADueMistakeAcceptsOnlyAMoveThatHolds(t *testing.T) {
	p := pilot.New(t)
	p.App.Deck.Add("game", ignoreTheBishop(), p.In.Now)
	p.Click("game/shogi")
	p.WantText("Due today: 1 mistake")
	p.Click("mistakes")
	p.ClickMoves("1c1d")
	p.AwaitText("Not this move")
	p.WantText("comes back tomorrow")
	p.Click("again")
	solve(p)
	p.WantText("Your winning chance is")
	if said := p.ScreenText(); strings.Count(said, "back the horse") != 1 {
		t.Errorf("the reason is not given just once: %q", said)
	}
	p.Click("next", "finish")
	if p.Has("mistakes") {
		t.Error("it is still due")
	}
}

func TestAReviewFeedsTheDeckWithThePlayersSideOnly(t *testing.T) {
	for seats, want := range map[[2]string]bool{{"human", "level:1"}: true, {"level:1", "human"}: false, {"human", "human"}: false} {
		p := pilot.New(t)
		p.App.Settings.ReviewEffort = "quick"
		p.PasteText("position startpos moves 7g7f 3c3d 8h3c+ 2b3c")
		p.Table().Record().Session.Seats = seats
		p.Shortcut("r")
		p.AwaitText("Turning points")
		if due := p.App.Deck.Due(shogi.Game{}, time.Now()); (len(due) == 1 && due[0].Played == "8h3c+") != want || !want && len(due) > 0 {
			t.Errorf("%v: %d are due", seats, len(due))
		}
		p.Quit()
	}
}

func problemFolder(tb testing.TB) string {
	dir := tb.TempDir()
	for name, text := range map[string]string{
		"1.sfen": "position sfen 5gg1k/9/6+R2/8s/9/9/9/9/9 b 3S 1 moves S*1b 1a1b S*1c 1b1a S*1b",
		"2.sfen": "4k4/9/4P4/9/9/9/9/9/9 b G 1",
		"3.sfen": "4k4/9/9/9/9/9/9/9/9 b P 1",
		"4.obf":  puzzle.BuiltIn(reversi.Game{})[700].Position + ";\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	return dir
}

func TestOwnProblemsOpenWithTheirAnswersHidden(t *testing.T) {
	p, dir := pilot.New(t), problemFolder(t)
	for _, name := range []string{"1.sfen", "4.obf"} {
		p.OpenFileAtStart(filepath.Join(dir, name))
		p.AwaitControl("hint")
		if p.Board.Position != posed(p).Start || p.Table() != nil {
			t.Errorf("%s opened as a record", name)
		}
		solve(p)
		p.Click("back")
	}
	p.App.Settings.Folder = dir
	p.Click("puzzles", "own-problems", "choose-folder")
	p.WantText("Problem 2 of 4")
	p.AwaitText("Mate in 1")
	p.Click("next-problem")
	p.AwaitText("It has no mate.")
	p.Click("next")
	p.WantText("You have solved this one before.")
}

func TestADiscoveredCheckIsToldAsOne(t *testing.T) {
	for problem, want := range map[string]string{
		"R5S1k/7pp/9/9/9/9/9/9/9 b 2B4G3S4N4L16PR 1 moves 3a4b+": "The silver steps aside, and uncovers a check by the rook. Mate:",
		"7nk/7p1/6g2/9/8N/9/9/9/8L b p 1 moves 1e2c":             "A double check, by the knight and the lance",
	} {
		p, path := pilot.New(t), filepath.Join(t.TempDir(), "problem.sfen")
		if err := os.WriteFile(path, []byte("position sfen "+problem), 0o600); err != nil {
			t.Fatal(err)
		}
		p.OpenFileAtStart(path)
		p.AwaitControl("hint")
		solve(p)
		p.WantText(want)
	}
}

func TestAMateCountsDownAndAClickTakesAMissBack(t *testing.T) {
	p := pilot.New(t)
	p.OpenFileAtStart(filepath.Join(problemFolder(t), "1.sfen"))
	p.AwaitControl("hint")
	p.ClickMoves("S*1b")
	p.AwaitText("Gote answers Kx1b. You have 2 moves left.")
	p.Elapse(time.Second)
	miss(p)
	p.ClickAt(p.Board.Area.Middle())
	p.ClickMoves("S*1c")
	p.AwaitText("Gote answers K-1a. Now give mate.")
}

func TestStonesAreCountedBesideEndingsAndLessons(t *testing.T) {
	p, path := pilot.New(t), filepath.Join(t.TempDir(), "ending.obf")
	if err := os.WriteFile(path, []byte("XXO--O-OX-XXXXOOXOXXOOXOXOOXOXOOXOOXXOOOXOXXOXXOOOOOXX-OXXXXX--- X;"), 0o600); err != nil {
		t.Fatal(err)
	}
	p.OpenFileAtStart(path)
	p.AwaitText("Stones: Black 29, White 27")
	p.Go.Lesson(reversi.Game{}, "corner")
	p.Elapse(0)
	p.WantText("Stones: Black 8, White 12")
}

func TestTheEditorGivesTheRestToTheDefender(t *testing.T) {
	p := pilot.New(t)
	pos, _ := shogi.Game{}.Parse("4k4/9/4+P4/9/9/9/9/9/9 b G 1")
	p.Go.Editor(pos)
	p.Elapse(0)
	p.Click("rest", "rest", "study")
	if got := p.Board.Position.String(); got != "4k4/9/4+P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1" {
		t.Errorf("got %s", got)
	}
}

func TestPuzzleTour(t *testing.T) {
	pilot.Tour(t, func(p *pilot.Pilot, stop func(string)) {
		p.App.Deck.Add("game", ignoreTheBishop(), p.In.Now)
		p.Click("game/shogi")
		stop("puzzle-door")
		p.Click("puzzles")
		stop("puzzles")
		for _, shelf := range []struct {
			name string
			ids  []widget.ID
		}{{"mate", []widget.ID{"length/2"}}, {"tactic", []widget.ID{"length/5"}}, {"mistake", []widget.ID{"mistakes"}},
			{"ending", []widget.ID{"game/0", "length/1"}}, {"tricolor", []widget.ID{"game/1", "practise"}}} {
			p.Click(shelf.ids...)
			stop(shelf.name)
			miss(p)
			stop(shelf.name + "-missed")
			p.Click("again", "hint", "hint")
			stop(shelf.name + "-hint")
			solve(p)
			stop(shelf.name + "-solved")
			p.Click("back")
		}
		p.Click("streak", "reveal")
		stop("streak")
		p.Click("next")
		stop("streak-over")
		p.OpenFile(problemFolder(p.TB))
		p.AwaitControl("hint")
		stop("own-problem")
		p.Go.Editor(posed(p).Start)
		p.Elapse(0)
		stop("editor-rest")
	})
}

func TestPuzzleMonkey(t *testing.T) {
	doors := [][]widget.ID{{"game/reversi", "puzzles", "practise"}, {"game/shogi", "puzzles", "length/0"}, {"game/tricolor", "puzzles", "streak"}, {"game/shogi", "mistakes"}}
	visits := 0
	pilot.Monkey(t, 300, func(p *pilot.Pilot) {
		p.App.Deck.Add(string(rune('a'+visits)), ignoreTheBishop(), p.In.Now)
		p.Click(doors[visits%len(doors)]...)
		visits++
	})
}
