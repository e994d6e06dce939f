package reviews_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/store"
	"sanban/graphics/i18n"
	"sanban/logic"
)

const (
	losesABishop = "7g7f 8c8d 8h3c+ 2b3c"
	// White's b2 opens a1, which Black takes.
	losesACorner = "e6 d6 c4 d3 c2 d2 c5 b6 c6 d7 c3 b2 a1"
)

// review pastes a record, and waits for its quick review.
func review(p *pilot.Pilot, text string) {
	p.App.Settings.ReviewEffort = "quick"
	p.PasteText(text)
	p.Shortcut("r")
	p.AwaitControl("graph")
}

func shownMoves(p *pilot.Pilot) []logic.Move {
	_, moves := logic.History(p.Board.Position)
	return moves
}

func TestAMistakeIsToldMarkedAndPlayedOutWithoutTouchingTheRecord(t *testing.T) {
	p := pilot.New(t)
	review(p, "position startpos moves "+losesABishop)
	p.WantText("Accuracy")
	edits := p.Table().Edits()
	p.Press(widget.Home, widget.Down)
	p.WantText("Blunder")
	p.WantText("bishop")
	p.Elapse(time.Second)
	if scene := p.Board.Scene; scene.Better == nil || scene.Threat == nil || len(scene.Highlights) == 0 {
		t.Errorf("the board marks %v, %v and %v", scene.Better, scene.Threat, scene.Highlights)
	}

	p.Click("why")
	if got := len(shownMoves(p)); got != 2 {
		t.Fatalf("the line starts after %d moves", got)
	}
	p.Until("the line has played two moves", func() bool { return len(shownMoves(p)) == 4 })
	p.Click("replay-back")
	p.Elapse(time.Minute)
	if got := shownMoves(p); len(got) != 3 || got[2] != "8h3c+" {
		t.Errorf("the paused line shows %v", got)
	}
	p.WantText("bishop")
	p.Press(widget.Escape)
	p.TypeMoves("4a4b")
	p.WantText("Your own line")
	p.Press(widget.Escape)
	p.WantMoves(losesABishop)
	if p.Table().Edits() != edits {
		t.Error("the review changed the record")
	}
}

func TestNothingMovesUnderThePointer(t *testing.T) {
	p := pilot.New(t)
	review(p, losesACorner)
	places := func() (all []image.Rectangle) {
		for _, id := range []widget.ID{"graph", "previous", "next-mistake"} {
			box, _ := p.Find(id)
			all = append(all, box.Rectangle)
		}
		return all
	}
	p.Press(widget.End, widget.Left)
	p.WantText("gives up the a1 corner")
	p.WantText("loss: about")
	before := places()
	row, _ := p.Find("move/10")
	p.Click("move/10")
	if moved, _ := p.Find("move/10"); moved != row || !slices.Equal(places(), before) {
		t.Errorf("the row went from %v to %v, and the rest from %v to %v", row, moved, before, places())
	}
}

func TestAReviewComesBackWithItsGameAndCanBeSavedAsComments(t *testing.T) {
	p := pilot.New(t)
	review(p, "position startpos moves "+losesABishop)
	p.Quit()

	p = pilot.NewIn(t, p.Dir, i18n.English)
	p.Go.Board()
	p.Elapse(0)
	p.AwaitText("??")
	p.Shortcut("r")
	p.AwaitText("Accuracy")
	if made := p.App.Reviews.Kept(); made != 0 {
		t.Errorf("%d reviews were made again", made)
	}
	p.Press(widget.Escape)

	path := filepath.Join(t.TempDir(), "game.kifu")
	p.Shortcut("s")
	p.Shortcut("a")
	p.Write(path)
	p.Click("option", "accept")
	saved, err := os.ReadFile(path)
	if err != nil || !strings.Contains(string(saved), "Blunder") || !strings.Contains(string(saved), "bishop") {
		t.Errorf("saved %q, %v", saved, err)
	}
	for _, n := range p.Table().Line() {
		if n.Comment != "" || n.Eval != nil {
			t.Errorf("saving wrote %q into the game", n.Comment)
		}
	}
}

func TestAReasonLeadsToItsLessonAndBack(t *testing.T) {
	p := pilot.New(t)
	review(p, "position startpos moves "+losesABishop)
	p.Press(widget.Home, widget.Down)
	reviewPage := p.Shown()
	p.Click("lesson")
	if p.Shown() == reviewPage {
		t.Fatal("no lesson opened")
	}
	p.Click("back")
	p.WantText("Blunder")
}

func TestMistakesCanBeRetried(t *testing.T) {
	p := pilot.New(t)
	review(p, "position startpos moves "+losesABishop)
	p.Click("retry")
	if got := shownMoves(p); len(got) != 2 {
		t.Errorf("the puzzle is after %v", got)
	}
}

// storeGames leaves two short games in My games.
func storeGames(p *pilot.Pilot) []store.Summary {
	p.App.Settings.ReviewEffort = "quick"
	for _, text := range []string{"f5 f6", "f5 d6", "f5 f4"} {
		p.PasteText(text)
	}
	return p.App.Store.Games()
}

func TestManyGamesAreReviewedInOneGo(t *testing.T) {
	p := pilot.New(t)
	games := storeGames(p)
	for _, want := range []string{p.T("Games reviewed: %d", len(games)), p.T("Reviewed: %d. Skipped: %d.", 0, len(games))} {
		p.Go.ReviewGames(games)
		p.Elapse(0)
		p.Click("accept")
		p.AwaitText(want)
	}
	if len(games) < 2 {
		t.Errorf("only %d games were stored", len(games))
	}
}

func TestNoTextIsCutShort(t *testing.T) {
	// Every stage reads the reviews that the first has made.
	first := pilot.New(t)
	review(first, losesACorner)
	first.Press(widget.Escape)
	review(first, "position startpos moves "+losesABishop)
	first.Quit()
	pilot.Tour(t, func(p *pilot.Pilot, stop func(string)) {
		if err := os.CopyFS(filepath.Join(p.Dir, "reviews"), os.DirFS(filepath.Join(first.Dir, "reviews"))); err != nil {
			t.Fatal(err)
		}
		review(p, losesACorner)
		stop("summary")
		p.Press(widget.End, widget.Left)
		stop("mistake")
		p.Click("why")
		p.Press(widget.End)
		stop("why")
		p.Press(widget.Escape, widget.Escape)
		review(p, "position startpos moves "+losesABishop)
		stop("summary-shogi")
		p.Press(widget.End, widget.Left)
		stop("mistake-shogi")
		p.Press(widget.Escape)
		p.Go.ReviewGames(p.App.Store.Games())
		p.Elapse(0)
		stop("batch")
	})
}

func TestMonkey(t *testing.T) {
	pilot.Monkey(t, 300, func(p *pilot.Pilot) {
		p.App.Settings.ReviewEffort = "quick"
		p.PasteText("f5 f4 e3")
		if p.Has("accept") {
			p.Click("accept")
		}
		p.Shortcut("r")
		p.AwaitControl("graph")
	})
}
