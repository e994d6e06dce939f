package play

import (
	"strings"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/prefs"
	"sanban/logic"
	"sanban/logic/play"
)

func (p *gamePage) result(c *shell.Context) widget.Note {
	table := p.Game.Table()
	end := table.Cursor()
	n := widget.Note{Title: c.ResultText(table, end.Outcome()), Ink: c.Theme.Accent, Text: c.EndingText(end)}
	if side, alone := table.LoneHuman(); alone && end.Outcome().Result != logic.Win(side) {
		n.Ink = c.Theme.Ink
	}
	review := widget.Action{Button: widget.Button{ID: "review", Label: c.T("Review"), Disabled: end.Parent == nil}, Do: p.review(c)}
	if table.Studying() || !table.AtLive() {
		n.Actions = []widget.Action{review}
		return n
	}
	n.Text = strings.TrimSpace(n.Text + "\n" + p.seriesText(c))
	seats := table.Record().Session.Seats
	if level := p.Library.Suggestion(table.Record().Session.ID); level > 0 {
		n.Text += " " + c.T("After three such results, level %d may suit you better.", level)
		n.Beside = widget.BesideAction("suggested", c.T("Level %d", level), func() { p.playLevel(c, level) })
	}
	n.Actions = []widget.Action{widget.PrimaryAction("rematch", c.T("Rematch"), func() {
		p.Game.Rematch(seats)
		p.ShowBoard(c)
	}), review}
	return n
}

func (p *gamePage) playLevel(c *shell.Context, level int) {
	seats, game := p.Game.Table().Record().Session.Seats, p.look().Game.Name()
	for side, seat := range seats {
		if seat != play.Human {
			seats[side] = prefs.LevelSeat(level)
		}
	}
	setup := c.Settings.Setup(game)
	setup.Opponent = prefs.LevelSeat(level)
	c.Settings.Setups[game] = setup
	p.Game.Rematch(seats)
	p.ShowBoard(c)
}
