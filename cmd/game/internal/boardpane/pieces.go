package boardpane

import (
	"time"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/looks"
	"sanban/graphics/board"
	"sanban/logic"
	"sanban/logic/record"
)

// rest is the pointer staying on one spot.
type rest struct {
	spot board.Spot
	node *record.Node
	// due is when the piece there is explained, or zero if it will not be.
	due time.Time
	// piece is the one being explained.
	piece logic.Piece
}

// explainPiece shows how the piece under the pointer moves. It waits a moment,
// so that crossing the board does not flicker, and it passes over a piece that
// came to be under the pointer by moving there.
func (p *Pane) explainPiece(c *shell.Context, scene *board.Scene, spot board.Spot, onBoard bool) {
	const delay = 300 * time.Millisecond
	p.rest.piece = logic.Piece{}
	switch {
	case !onBoard:
		p.rest = rest{spot: board.Spot{Click: logic.Click{Index: -1}}, node: p.shown}
	case p.rest.node != p.shown || scene.Selected != nil:
		p.rest = rest{spot: spot, node: p.shown}
	case p.rest.spot != spot:
		p.rest = rest{spot: spot, node: p.shown, due: c.Now().Add(delay)}
	}
	if p.rest.due.IsZero() || !c.Settings.NamePieces || !catalog.Of(p.shown.Position.Game()).PiecesMove {
		return
	}
	piece := logic.Piece{Kind: logic.Kind(spot.Index), Owner: spot.Side.Owner()}
	if spot.Target == logic.OnSquare {
		piece = scene.Board.Cells[spot.Index]
	}
	switch {
	case piece.Kind == logic.Empty:
	case c.Now().Before(p.rest.due):
		c.WakeAt(p.rest.due)
	default:
		p.rest.piece, scene.Pointed = piece, &spot
	}
}

func (p *Pane) pieceCaption(c *shell.Context, box widget.Box) {
	kind := p.rest.piece.Kind
	name, moves := c.PieceTitle(kind), c.PieceMoves(kind)
	nameType, movesType := widget.Type{Bold: true}, widget.Type{Size: 13}
	box = box.Bottom(30).Centered(c.Measure(name, nameType)+c.Measure(moves, movesType)+44, 30)
	game := p.shown.Position.Game()
	looks.Of(game).View.DrawPiece(&c.List, box.Left(28).Rectangle, p.rest.piece, c.Style(game))
	box.Left(6)
	c.Label(box.Left(c.Measure(name, nameType)+8), name, nameType)
	c.Label(box, moves, movesType)
}
