package play

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/setupform"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
	"sanban/logic"
	"sanban/logic/record"
)

// setupDialog starts a new game, or plays on from a position if from is set.
type setupDialog struct {
	Area
	look  looks.Look
	setup prefs.Setup
	from  *record.Node
}

// AskToPlay asks who plays, from a position or with nil from the start.
func (a Area) AskToPlay(c *shell.Context, l looks.Look, from *record.Node) {
	setup := c.Settings.Setup(l.Game.Name())
	if from != nil {
		setup.Handicap, setup.Balanced, setup.Side = "", false, prefs.PlayFirst
		if from.Position.Turn() == logic.Second {
			setup.Side = prefs.PlaySecond
		}
	}
	c.Open(&setupDialog{Area: a, look: l, setup: setup, from: from})
}

func (d *setupDialog) Describe(c *shell.Context) {
	title, rows := c.T("New game"), setupform.SeatsRows(d.setup)+setupform.TermsRows(d.look, d.setup, d.from == nil)
	if d.from != nil {
		title = c.T("Play on from here")
	}
	body, buttons := c.Dialog(d, title, 400, rows*(widget.ControlHeight+widget.Gap)-widget.Gap)
	setupform.Seats(c, &body, d.look, &d.setup)
	setupform.Terms(c, &body, d.look, &d.setup, d.from == nil)
	switch {
	case !c.Accept(d, &buttons, c.T("Play"), true):
	case d.from == nil:
		d.Start(c, d.look.Game, d.setup)
	default:
		d.replacingGame(c, func() {
			d.Game.StartAs(d.from, d.setup)
			d.ShowBoard(c)
		})
	}
}
