package study_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
	"sanban/graphics/i18n"
	"sanban/logic"
)

const clubGames = `[Event "Club night"]
[Date "2019.03.04"]
[Black "Ann"]
[White "Bob"]
[Result "1-0"]
1. f5 d6 2. c5 f4 3. e7 f6 4. g5 e6 5. e3 1-0

[Event "Open"]
[Date "2023.07.01"]
[Black "Cy"]
[White "Ann"]
[Result "0-1"]
1. f5 d6 2. c3 d3 3. c4 f4 0-1

[Event "Open"]
[Date "2023.07.02"]
[Black "Bob"]
[White "Cy"]
[Result "1/2-1/2"]
1. f5 f6 2. e6 f4 3. e3 1/2-1/2
`

// clubFolder holds three games and a damaged file.
func clubFolder(t testing.TB) string {
	folder := filepath.Join(t.TempDir(), "club")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{"games.pgn": clubGames, "broken.txt": "f5a1"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// addClub adds a folder from the explorer, and leaves the list of collections open.
func addClub(p *pilot.Pilot, folder string) {
	p.Click("add-collection")
	p.Write(folder)
	p.Press(widget.Enter)
	p.AwaitControl("choose-folder")
	p.Click("choose-folder")
	p.AwaitControl("collection/0/remove")
}

func pointAt(p *pilot.Pilot, id widget.ID) {
	box, _ := p.Find(id)
	p.In.Pointer = box.Middle()
	p.Send(widget.Events{})
}

func stones(board logic.Board) int { return board.Points[0] + board.Points[1] }

func TestExplorerGoesFromTheBookToAGameOfACollection(t *testing.T) {
	p := pilot.New(t)
	p.Click("explore")
	p.AwaitText("In the book")
	addClub(p, clubFolder(t))
	p.WantText("Games: 3")
	p.Click("collection/0/problems")
	p.WantText("broken.txt")
	p.Press(widget.Escape, widget.Escape)

	p.ClickMoves("d3")
	p.AwaitText("Games that reached it: 3")
	p.AwaitControl("explored/0")
	p.Click("explored/0")
	p.WantMoves("d3 c5")
	p.AwaitText("Games that reached it: 2")
	p.Click("filter", "filter-player")
	p.Write("ann")
	p.Choose("filter-colour", "As White")
	p.AwaitText("Games that reached it: 1")
	p.WantText("Cy – Ann")
	p.Click("reached/0")
	p.WantMoves("d3 c5 f6 f5 e6 e3")
	if at := p.Table().Cursor(); at.Move != "c5" {
		t.Errorf("the game opened at %s", at.Move)
	}

	p.Quit()
	p = pilot.NewIn(t, p.Dir, i18n.English)
	p.Click("explore")
	// The game that was opened is in My games now, and still counts once.
	p.Until("My games", func() bool { return p.App.Library.Index().Complete && p.App.Library.Collections()[0].Games() != nil })
	p.AwaitText("Games that reached it: 3")
	p.Click("collections", "collection/0/remove", "accept")
	p.AwaitText("Games that reached it: 1")
}

func TestAFilterIsDroppedForAnotherGame(t *testing.T) {
	p := pilot.New(t)
	p.Click("explore", "filter", "filter-player")
	p.Write("ann")
	p.AwaitText("No game that passes the filter")
	p.Click("back", "game/shogi", "explore")
	p.AwaitText("In the book")
}

func TestALineIsPreviewedPlayedOutAndKept(t *testing.T) {
	p := pilot.New(t)
	p.Click("analysis-board")
	p.ClickMoves("f5 d6")
	p.AwaitControl("line/2/2")
	p.Click("lines/less")
	if p.Has("line/2/0") {
		t.Error("a third line is still listed")
	}
	p.AwaitControl("line/1/2")
	pointAt(p, "line/1/2")
	if got := stones(p.Board.Scene.Board); got != 9 {
		t.Errorf("the preview has %d stones", got)
	}

	p.Click("line/0/play")
	p.Until("the line to be played out", func() bool { return stones(p.Board.Scene.Board) == 8 })
	p.ClickMoves("c3")
	if got := stones(p.Board.Scene.Board); got != 6 || len(p.Table().Cursor().Children) > 0 {
		t.Errorf("stopping the line left %d stones, and the moves %v", got, p.Table().Cursor().Children)
	}

	from := p.Table().Cursor()
	p.AwaitControl("line/0/keep")
	p.Click("line/0/keep")
	if from.Next() == nil || p.Table().Cursor() != from {
		t.Errorf("keeping the line gave %v", from.Children)
	}
	p.AwaitControl("line/1/2")
	p.Click("line/1/2")
	if plies := len(p.Table().Cursor().Path()); plies != 5 {
		t.Errorf("the board is at ply %d", plies)
	}
	// The next lines come under the pointer, which has not moved.
	p.AwaitControl("line/1/2")
	p.Elapse(time.Second)
	if got := stones(p.Board.Scene.Board); got != 9 {
		t.Errorf("the position that was clicked is hidden by one of %d stones", got)
	}
}

func TestAKeptLineLeavesTheGameAsItIs(t *testing.T) {
	p := pilot.New(t)
	p.HotSeat("reversi")
	p.ClickMoves("f5 d6")
	p.Shortcut("e")
	p.AwaitControl("line/0/2")
	p.Click("line/0/2")
	if plies := len(p.Table().Cursor().Path()); plies != 5 {
		t.Errorf("the board is at ply %d", plies)
	}
	p.WantMoves("f5 d6")
}

func TestTheDeskIsPutAwayForTheNextGame(t *testing.T) {
	p := pilot.New(t)
	p.Click("analysis-board", "back", "explore", "back")
	p.HotSeat("reversi")
	if p.Settings.Analysis || p.Settings.Explorer {
		t.Errorf("the game begins with the analysis %v and the explorer %v", p.Settings.Analysis, p.Settings.Explorer)
	}
}

func TestMovesThatWereOnlyTriedAreNotKept(t *testing.T) {
	const nineteen = "f5 f6 e6 f4 e3 d6 g4 h3 e7 d3 c6 f7 f3 c4 g5 e8 d8 d7 f8"
	for name, c := range map[string]struct {
		moves string
		then  func(p *pilot.Pilot)
		kept  int
	}{
		"nineteen moves": {nineteen, func(*pilot.Pilot) {}, 0},
		"twenty moves":   {nineteen + " h4", func(*pilot.Pilot) {}, 1},
		"named": {"f5 d6", func(p *pilot.Pilot) {
			p.Go.EditHeaders()
			p.Elapse(0)
			p.Click("event")
			p.Write("Tiger")
			p.Click("accept")
		}, 1},
		"drilled": {"f5 d6", func(p *pilot.Pilot) {
			p.Go.Drill()
			p.Elapse(0)
			p.Click("accept")
		}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			p := pilot.New(t)
			p.Click("explore")
			p.ClickMoves(c.moves)
			c.then(p)
			p = p.Restart()
			p.WantMoves(c.moves)
			p.Click("explore")
			p = p.Restart()
			p.Until("My games", func() bool { return p.App.Library.Index().Complete })
			if games := p.App.Library.Index().Entries; len(games) != c.kept {
				t.Errorf("My games has %d games, want %d", len(games), c.kept)
			}
		})
	}
}

func TestArrowsFadeWithTheirLoss(t *testing.T) {
	p := pilot.New(t)
	p.PasteText("position startpos moves 7g7f 3c3d 8h2b+")
	p.Shortcut("e")
	p.Until("arrows", func() bool { return p.App.Advice.Analysis().Best().Depth > 3 && len(p.Board.Scene.Arrows) == 3 })
	p.Elapse(0)
	if arrows := p.Board.Scene.Arrows; arrows[0].Fade != 0 || arrows[2].Fade != 1 || !strings.HasPrefix(arrows[2].Text, "−") {
		t.Errorf("%+v", arrows)
	}
}

func deskRoute(p *pilot.Pilot, stop func(name string)) {
	p.Click("explore")
	p.AwaitControl("explored/0")
	p.ClickMoves("f5")
	p.AwaitControl("explored/1")
	stop("book")
	addClub(p, clubFolder(p.TB))
	stop("collections")
	p.Press(widget.Escape)
	p.AwaitControl("reached/0")
	stop("explorer")
	p.Click("filter")
	p.Shortcut("e")
	p.AwaitControl("line/2/3")
	stop("analysis")
	if p.Has("desk/2") {
		p.Click("desk/2")
		stop("filters")
	}
	p.Shortcut("e")
	p.PasteText("position startpos moves 7g7f 3c3d 8h2b+")
	p.Shortcut("e")
	p.Click("lines/more", "lines/more")
	p.AwaitControl("line/4/3")
	p.In.Pointer = image.Point{}
	p.Elapse(time.Second)
	stop("shogi-analysis")
	pointAt(p, "line/0/2")
	stop("preview")
	p.Shortcut("e")
	p.Press(widget.Home)
	if p.Has("desk/1") {
		p.Click("desk/1")
	}
	p.AwaitControl("explored/1")
	stop("shogi-book")
}

func TestDeskTour(t *testing.T) { pilot.Tour(t, deskRoute) }

func TestMonkeyAtTheDesk(t *testing.T) {
	club := clubFolder(t)
	pilot.Monkey(t, 300, func(p *pilot.Pilot) {
		p.App.Library.AddCollection(club)
		p.App.Game.Clear()
		p.Settings.Analysis = true
		p.Click("explore")
	})
}
