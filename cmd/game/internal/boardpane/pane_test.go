package boardpane_test

import (
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/looks"
	"sanban/graphics/board"
	"sanban/logic"
	"sanban/logic/shogi"
)

// lone is a page with a board and no game in play.
type lone struct{ trial *boardpane.Trial }

func (l *lone) Describe(c *shell.Context) {
	area, _ := c.Workbench("")
	l.trial.Describe(c, area, nil)
}

func show(p *pilot.Pilot, pos logic.Position) *boardpane.Trial {
	page := &lone{boardpane.NewTrial(pos)}
	p.Push(page)
	p.Elapse(0)
	return page.trial
}

func TestEveryGameCanBeTriedWithNoGameInPlay(t *testing.T) {
	for _, entry := range catalog.All() {
		p, start := pilot.New(t), entry.Game.Start()
		trial, move := show(p, start), start.Legal()[0]
		p.ClickMoves(string(move))
		if trial.Tried() != move || p.Board.Scene.Before == nil || p.Table() != nil {
			t.Errorf("%s: tried %q, want %q, animated", entry.Game.Name(), trial.Tried(), move)
		}
		trial.Locked = true
		p.Elapse(0)
		if p.Has("board") {
			t.Error("a locked board takes input")
		}
	}
}

func point(p *pilot.Pilot, spot board.Spot) {
	p.In.Pointer = p.Board.Area.With(p.Board.View.Locate(p.Board.Area.Rectangle, p.Board.Scene, spot)).Middle()
	p.Elapse(0)
	p.Elapse(time.Second)
}

func square(index int) board.Spot { return board.Spot{Click: logic.Click{Index: index}} }

func busyShogi(t testing.TB) logic.Position {
	pos, err := shogi.Game{}.Parse("l6nl/1rg2k1+P1/2ns2p2/p1p1pp3/1p6p/P1P1PP3/1PS+p2N1P/5KSp1/LNG2G2L b BGS2Prb 75")
	if err != nil {
		t.Fatal(err)
	}
	return pos
}

func TestPointingAtAPieceExplainsIt(t *testing.T) {
	p := pilot.New(t)
	show(p, busyShogi(t))
	point(p, square(21))
	p.WantText("Silver One step forward or diagonally.")
	point(p, board.Spot{Click: logic.Click{Target: logic.OnHand, Index: int(logic.Rook)}, Side: logic.Second})
	p.WantText("Rook Any distance along")
	p.ClickMoves("9f9e")
	p.Elapse(time.Second)
	if p.Board.Scene.Pointed != nil {
		t.Error("the piece that has just moved is explained")
	}
	p.Settings.NamePieces = false
	point(p, square(21))
	if p.Board.Scene.Pointed != nil {
		t.Error("the setting is ignored")
	}
}

func TestAPieceIsNotExplainedForHavingBeenPromoted(t *testing.T) {
	for _, move := range []string{"8h2b+", "8h2b"} {
		p := pilot.New(t)
		show(p, shogi.Game{}.Start())
		p.ClickMoves("7g7f 3c3d 2g2f 2c2d " + move)
		p.Elapse(time.Second)
		p.Elapse(time.Second)
		if p.Board.Scene.Pointed != nil {
			t.Errorf("%s: the screen says %q", move, p.ScreenText())
		}
	}
}

func TestTour(t *testing.T) {
	pilot.Tour(t, func(p *pilot.Pilot, stop func(string)) {
		for _, finish := range []board.Finish{board.Classic, board.Cool, board.Warm} {
			p.Settings.TwoCharacterPieces = finish == board.Warm
			for _, l := range looks.All() {
				p.Settings.SetBoard(l.Game, string(finish))
			}
			for _, l := range looks.All() {
				pos := l.Game.Start()
				for move := range strings.FieldsSeq(l.Cover) {
					pos, _ = pos.Play(logic.Move(move))
				}
				if l.PiecesMove {
					pos = busyShogi(t)
				}
				show(p, pos)
				point(p, square(10))
				stop(l.Game.Name() + "-" + string(finish))
			}
		}
		for index := range p.Board.Scene.Board.Cells {
			point(p, square(index))
			if len(p.CutShort) > 0 {
				t.Errorf("%q is cut short", p.CutShort)
			}
		}
		p.Go.Settings()
		p.Elapse(0)
		stop("settings")
	})
}
