package play

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/wording"
	"sanban/graphics/paint"
	"sanban/logic"
)

// sharedPanel is the column beside the board, which in a narrow window the desk
// shares. Under the desk there is room for only what matters most.
func (p *gamePage) sharedPanel(c *shell.Context, box widget.Box) {
	table := p.Game.Table()
	if _, urgent := p.urgent(c); urgent {
		p.Desk.ShowGame()
	}
	inFront := p.Desk.Tabs(c, &box, table)
	switch live := table.Live().Position; {
	case p.Game.Table() != table:
	case !inFront:
		p.panel(c, box)
	case table.Playing():
		p.player(c, box.Row(shortSeat, 6), live.Turn(), live.Board())
		c.Note(&box, p.status(c))
	default:
		p.moveList(c, box)
	}
}

// The colours of the two sides in bars and graphs.
const firstShade, secondShade = 0x2B2F34, 0xFBFAF6

func (p *gamePage) evaluationBar(c *shell.Context, box widget.Box) {
	chance := p.Advice.Chance()
	c.Fill(box.Rectangle, c.Px(6), paint.Hex(secondShade))
	share := box.Rectangle
	if height := int(float64(box.Dy()) * chance); p.flipped {
		share.Max.Y = share.Min.Y + height
	} else {
		share.Min.Y = share.Max.Y - height
	}
	c.Clipped(share, func() { c.Fill(box.Rectangle, c.Px(6), paint.Hex(firstShade)) })
	c.Outline(box.Rectangle, c.Px(6), c.Px(1), c.Theme.Disabled)
	c.Fill(box.Centered(12, 2).Rectangle, 0, c.Theme.Primary)
	c.Tip("chance", box, c.T("%s's winning chance: %d%%", p.sideName(c, logic.First), wording.Percent(chance)))
}
