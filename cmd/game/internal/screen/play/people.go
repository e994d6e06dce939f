package play

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/library"
	"sanban/logic"
)

// seriesText gives the running score of two people, once they have a result.
func (p *gamePage) seriesText(c *shell.Context) string {
	if !p.Game.BetweenPeople() {
		return ""
	}
	if _, listed := p.Library.Games(); !listed {
		if !p.Library.Busy() {
			p.Library.Refresh()
		}
		c.Poll()
		return ""
	}
	rec := p.Game.Table().Record()
	score, names := p.Library.Series(rec), c.PeopleNames(rec.Players)
	switch {
	case score == library.Tally{}:
		return ""
	case score.Draws > 0:
		return c.T("%s: %d · %s: %d · Drawn: %d", names[0], score.Wins, names[1], score.Losses, score.Draws)
	default:
		return c.T("%s: %d · %s: %d", names[0], score.Wins, names[1], score.Losses)
	}
}

// withAgreements adds to a note about the turn what the players may agree on.
func (p *gamePage) withAgreements(c *shell.Context, n widget.Note) widget.Note {
	if score := p.seriesText(c); n.Text == "" {
		n.Text = score
	}
	if p.Game.BetweenPeople() && n.Beside == nil {
		n.Beside = widget.BesideAction("draw", c.T("Draw…"), func() {
			c.Open(&shell.Question{Title: c.T("Agree to a draw?"), Text: c.T("Both players must want it."), Action: c.T("Agree"), Yes: p.Game.AgreeToDraw})
		})
	}
	if _, offered := p.Game.CountOffer(); offered {
		n.Text = c.T("No stone has been placed for a long time. You may end the game as it stands.")
		n.Actions = []widget.Action{widget.PlainAction("count", c.T("Stop and count"), func() { p.askToCount(c) })}
	}
	return n
}

// askToCount pauses an AI that is to move, so that the count which it names stays true.
func (p *gamePage) askToCount(c *shell.Context) {
	table := p.Game.Table()
	points := table.Live().Position.Board().Points
	if !table.MayMove() {
		p.Game.SetPaused(true)
	}
	c.Open(&shell.Question{
		Title: c.T("Stop and count?"), Action: c.T("Count"), Yes: p.Game.StopAndCount,
		Text: c.T("%s has %d stones and %s has %d. The game ends with that count.", p.sideName(c, logic.First), points[logic.First], p.sideName(c, logic.Second), points[logic.Second]),
	})
}
