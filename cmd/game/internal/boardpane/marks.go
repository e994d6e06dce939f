package boardpane

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/looks"
	"sanban/graphics/board"
	"sanban/logic"
	"sanban/logic/record"
)

// SpotOf returns the spot that a click of mover lands on.
func SpotOf(click logic.Click, mover logic.Side) board.Spot { return looks.SpotOf(click, mover) }

// PointOut marks a move's square, or draws its arrow.
func PointOut(scene *board.Scene, pos logic.Position, move logic.Move, rank int) {
	looks.PointOut(scene, pos, move, rank)
}

// IsChange reports whether n's move was made on a stone.
func IsChange(n *record.Node) bool {
	before := n.Parent.Position
	clicks := before.Clicks(n.Move)
	return len(clicks) == 1 && before.Board().Cells[clicks[0].Index].Kind == logic.Stone
}

// Token says what the place of Tricolor's token means. The board shows the place.
func Token(c *shell.Context, box widget.Box, l looks.Look, holder logic.Owner) {
	meaning := c.T("Token in the middle: both may change.")
	if holder != logic.Nobody {
		name := c.T(l.Sides[holder.Side()])
		meaning = c.T("%s has the token: only %s may change.", name, name)
	}
	box = box.Padded(4, 0)
	board.Tricolor{}.DrawToken(&c.List, box.Left(46).Centered(24, 24).Rectangle)
	box.Left(2)
	text := c.Muted(widget.Small)
	box = box.Centered(box.Width(), c.TextHeight(box, meaning, text))
	c.Paragraph(&box, meaning, text)
}
