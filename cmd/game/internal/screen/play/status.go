package play

import (
	"time"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/logic"
)

// urgent returns what waits for the person, or what the person waits for.
func (p *gamePage) urgent(c *shell.Context) (widget.Note, bool) {
	table := p.Game.Table()
	seat, command, unknown := p.Game.UnknownProgram()
	switch {
	case p.Advice.Solving() != nil:
		return p.solution(c), true
	case unknown && table.Playing():
		return p.unknownProgram(c, seat, command), true
	case p.Game.Failure() != nil && table.Playing():
		return widget.Note{Title: c.T("The engine stopped"), Ink: c.Theme.Danger, Text: c.Explain(p.Game.Failure()), Actions: []widget.Action{
			widget.PrimaryAction("resume", c.T("Try again"), p.resume),
			widget.PlainAction("replace", c.T("Replace it"), func() { p.AskToPlay(c, p.look(), table.Live()) }),
		}}, true
	case p.Advice.Warning() != nil:
		return p.warning(c), true
	case p.Game.Paused():
		return widget.Note{Title: c.T("Paused"), Beside: widget.BesideAction("resume", c.T("Resume"), p.resume)}, true
	default:
		return p.help(c)
	}
}

// status returns the most pressing thing to say about the game.
func (p *gamePage) status(c *shell.Context) widget.Note {
	if n, urgent := p.urgent(c); urgent {
		return n
	}
	table := p.Game.Table()
	switch {
	case table.Playing() && !table.AtLive():
		return widget.Note{Title: c.T("Looking back"), Beside: widget.BesideAction("live", c.T("Return"), func() { table.Show(table.Live()) })}
	case table.Cursor().Outcome().Over():
		return p.result(c)
	case !table.Playing():
		return widget.Note{Title: c.T("%s to move", p.sideName(c, table.Cursor().Position.Turn())), Actions: []widget.Action{
			{Button: widget.Button{ID: "review", Label: c.T("Review"), Disabled: table.Cursor().End().Parent == nil}, Do: p.review(c)},
			widget.PlainAction("play-on", c.T("Play on"), func() { p.AskToPlay(c, p.look(), table.Cursor()) }),
		}}
	}
	if _, thinking := p.Game.Thinking(); thinking || !table.MayMove() {
		if table.Watching() {
			return p.withAgreements(c, p.thinking(c))
		}
		return p.withPraise(c, p.thinking(c))
	}
	return p.withAgreements(c, p.withOfferToCount(c, p.withPraise(c, p.turn(c))))
}

// thinkingLong keeps a quick reply from making its details flicker.
func (p *gamePage) thinkingLong(c *shell.Context) bool {
	return c.Now().Sub(p.Game.TurnBegan()) > c.Animation()+300*time.Millisecond
}

func (p *gamePage) thinking(c *shell.Context) widget.Note {
	n := widget.Note{Title: c.T("Thinking"), Busy: true}
	if p.thinkingLong(c) {
		n.Beside = widget.BesideAction("move-now", c.T("Move now"), func() { p.moveNow(c) })
	}
	return n
}

func (p *gamePage) turn(c *shell.Context) widget.Note {
	table := p.Game.Table()
	board := table.Cursor().Position.Board()
	n := widget.Note{Title: c.T("%s to move", c.PersonOrSide(table.Record(), board.Turn))}
	if _, alone := table.LoneHuman(); alone {
		n.Title = c.T("Your move")
	}
	if board.Check {
		n.Title, n.Ink = c.T("Check! %s", n.Title), c.Theme.Danger
	}
	if board.Entered[board.Turn] && table.MayMove() {
		n.Beside = widget.BesideAction("declare", c.T("Declare"), func() { p.pane.Refuse(c, table.Play(logic.Declare, c.Now())) })
	}
	return n
}
