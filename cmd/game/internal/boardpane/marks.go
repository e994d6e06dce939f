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

// Token shows Tricolor's token on a track between the sides, and its meaning.
func Token(c *shell.Context, box widget.Box, l looks.Look, holder logic.Owner) {
	box = box.Padded(4, 0)
	track := box.Left(78).Centered(78, 26)
	box.Left(10)
	c.Fill(track.Rectangle, track.Dy(), c.Theme.Track)
	places := track.Columns(3, 0)
	meaning, place := c.T("Token in the middle: both may change."), places[1]
	if holder != logic.Nobody {
		name := c.T(l.Sides[holder.Side()])
		meaning, place = c.T("%s has the token: only %s may change.", name, name), places[2*holder.Side()]
	}
	for _, side := range []logic.Side{logic.First, logic.Second} {
		l.View.DrawPiece(&c.List, places[2*side].Centered(16, 16).Rectangle, logic.Piece{Kind: logic.Stone, Owner: side.Owner()}, c.Style())
	}
	coin := place.Centered(26, 26)
	c.Fill(coin.Rectangle, coin.Dy(), c.Theme.Primary)
	c.Icon(coin, widget.TokenIcon, 16, c.Theme.OnPrimary)
	text := c.Muted(widget.Small)
	box = box.Centered(box.Width(), c.TextHeight(box, meaning, text))
	c.Paragraph(&box, meaning, text)
}
