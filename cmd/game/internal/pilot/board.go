package pilot

import (
	"image"
	"strings"

	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/widget"
	"sanban/logic"
)

// Locate returns where a click of the side to move lands on the page's board.
func (p *Pilot) Locate(click logic.Click) image.Point {
	p.TB.Helper()
	if !p.Has("board") {
		p.TB.Fatalf("no board; the screen says %q", p.ScreenText())
	}
	b := p.Board
	return b.Area.With(b.View.Locate(b.Area.Rectangle, b.Scene, boardpane.SpotOf(click, b.Scene.Board.Turn))).Middle()
}

// ClickSquares clicks squares of the page's board.
func (p *Pilot) ClickSquares(squares ...int) {
	for _, square := range squares {
		p.ClickAt(p.Locate(logic.Click{Index: square}))
	}
}

// ClickMoves makes legal moves on the page's board.
func (p *Pilot) ClickMoves(moves string) {
	p.TB.Helper()
	for move := range strings.FieldsSeq(moves) {
		for _, click := range p.Board.Position.Clicks(logic.Move(move)) {
			p.ClickAt(p.Locate(click))
		}
	}
}

// DragMove drags the piece, and clicks the promotion choice if there is one.
func (p *Pilot) DragMove(move logic.Move) {
	clicks := p.Board.Position.Clicks(move)
	from, to := p.Locate(clicks[0]), p.Locate(clicks[1])
	p.In.Pointer = from
	p.Send(widget.Events{Press: true})
	p.In.Pointer = to
	p.Send(widget.Events{})
	p.Send(widget.Events{Release: true})
	p.Real.drag(from, to)
	for _, click := range clicks[2:] {
		p.ClickAt(p.Locate(click))
	}
}
