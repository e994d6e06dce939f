package play

import (
	"math"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/profile"
)

func (p *gamePage) keys(c *shell.Context) {
	table := p.Game.Table()
	for key, plies := range map[widget.Key]int{widget.Left: -1, widget.Right: 1, widget.Home: math.MinInt, widget.End: math.MaxInt} {
		if c.Key(key) {
			table.Step(plies)
		}
	}
	switch {
	case c.Key(widget.Down):
		table.Switch(1)
	case c.Key(widget.Up):
		table.Switch(-1)
	case c.Shortcut("z"):
		p.undo(c)
	case c.Shortcut("y") || c.Stroke(widget.Stroke{Key: "z", Control: true, Shift: true}):
		table.Redo(c.Now())
	case c.Shortcut("n"):
		p.AskToPlay(c, p.look(), nil)
	case c.Shortcut("s") && !p.isHidden():
		c.Go.SaveRecord(table.Record())
	case c.Shortcut("c") && !p.isHidden():
		c.Go.CopyRecord(table.Record())
	case c.Stroke(widget.Stroke{Key: "c", Control: true, Shift: true}) && !p.isHidden():
		p.copyPosition(c)
	case c.Shortcut("f"):
		p.flipped = !p.flipped
	case c.Shortcut("i") && table.MayMove():
		p.asPractice(c, profile.Hint, p.Advice.AskHint)
	case c.Shortcut("t") && table.MayMove():
		p.asPractice(c, profile.Hint, p.Advice.AskThreat)
	case c.Shortcut("e"):
		c.Settings.Analysis = !c.Settings.Analysis
	case c.Shortcut("b"):
		c.Settings.Explorer = !c.Settings.Explorer
	case c.Shortcut("r") && len(table.Line()) > 0:
		p.review(c)()
	case c.Shortcut("k"):
		p.editComment(c)
	case c.Shortcut("p"):
		p.Game.SetPaused(!p.Game.Paused())
	case c.Shortcut(widget.Enter):
		p.moveNow(c)
	case c.Key(widget.Escape):
		c.Focus("")
	}
}
