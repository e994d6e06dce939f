package play

import (
	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/profile"
	"sanban/logic"
	"sanban/logic/play"
)

// panel is the column beside the board.
func (p *gamePage) panel(c *shell.Context, box widget.Box) {
	const tokenHeight = 36
	table := p.Game.Table()
	shown := table.Cursor().Position
	if p.showing.replay != nil {
		shown = p.showing.replay.Position()
	}
	board := shown.Board()
	if !p.ceremony.counting() {
		board.Points = play.Points(shown)
	} else if stones, begun := p.ceremony.laidOut(c.Now()); begun {
		board.Points = stones
	}
	if !table.Studying() {
		p.actions(c, box.Bottom(48))
		box.Bottom(6)
	}
	status, urgent := p.urgent(c)
	if !urgent {
		status = p.status(c)
	}
	ended := p.atEnd() && !urgent
	showsToken := p.look().HasToken && !ended

	// The seats give way only to a note that needs their room.
	room := box.Height() - c.NoteHeight(box, status) - foldedHeight - 3*6
	if showsToken {
		room -= tokenHeight + 6
	}
	sides := []logic.Side{logic.First, logic.Second}
	if p.look().FacesOwner && !p.flipped {
		sides = []logic.Side{logic.Second, logic.First}
	}
	height := max(min(p.seatHeight(c, box), room/2), shortSeat)
	for _, side := range sides {
		p.player(c, box.Row(height, 6), side, board)
	}
	if showsToken {
		boardpane.Token(c, box.Row(tokenHeight, 6), p.look(), board.Token)
	}
	switch {
	case ended:
		p.resultCard(c, &box)
	case p.isHidden() && p.Game.Failure() == nil:
		// The board's place tells of the pause.
	default:
		c.Note(&box, status)
	}
	if p.Game.Table() != table {
		return
	}
	if ended && p.atEnd() {
		p.finestMove(c, &box)
	}
	if p.isHidden() {
		c.Card(box)
	} else {
		p.moveList(c, box)
	}
}

// seatHeight gives the score and the clocks of a game in play all the room that
// the list of moves can spare.
func (p *gamePage) seatHeight(c *shell.Context, column widget.Box) int {
	const roomy = 620
	switch hasFigures := p.look().CountsStones || p.isTimed(); {
	case !hasFigures || !p.Game.Table().Playing():
		return shortSeat
	case c.Settings.FoldMoves:
		return min(column.Height()/4+8, tallestSeat)
	case column.Height() >= roomy:
		return tallSeat + 14
	default:
		return shortSeat + 6
	}
}

func (p *gamePage) actions(c *shell.Context, row widget.Box) {
	table := p.Game.Table()
	all := []widget.Action{
		{Button: widget.Button{ID: "undo", Label: c.T("Undo"), Icon: widget.UndoIcon, Disabled: !p.canUndo()}, Do: func() { p.undo(c) }},
		{Button: widget.Button{ID: "redo", Label: c.T("Redo"), Icon: widget.RedoIcon, Disabled: !table.CanRedo()}, Do: func() { table.Redo(c.Now()) }},
	}
	if c.Settings.HintButton && !table.Watching() {
		all = append(all, widget.Action{Button: widget.Button{ID: "hint", Label: c.T("Hint"), Icon: widget.HintIcon, Disabled: !table.MayMove()}, Do: p.helping(c, profile.Hint, p.Advice.AskHint)})
	}
	if table.Watching() || table.Record().Clock.Timed() {
		pause := widget.Button{ID: "pause", Label: c.T("Pause"), Icon: widget.PauseIcon, Disabled: !table.Playing() || p.Game.Paused()}
		all = append(all, widget.Action{Button: pause, Do: func() { p.Game.SetPaused(true) }})
	}
	if !table.Watching() {
		all = append(all, widget.Action{Button: widget.Button{ID: "resign", Label: c.T("Resign"), Icon: widget.FlagIcon, Disabled: !table.Playing()}, Do: func() { p.askToResign(c) }})
	}
	for i := range all {
		all[i].Stacked = true
	}
	c.ActionRow(row, all)
}

func (p *gamePage) askToResign(c *shell.Context) {
	table, text := p.Game.Table(), c.T("The game ends as a loss.")
	switch loser := table.Live().Position.Turn(); {
	case p.Game.Counts():
		text = c.T("It will count as a loss.")
	case p.Game.BetweenPeople():
		text = c.T("%s resigns, and %s wins.", c.PlayerName(table.Record(), loser), c.PlayerName(table.Record(), loser.Other()))
	}
	c.Open(&shell.Question{Title: c.T("Resign this game?"), Text: text, Action: c.T("Resign"), Yes: table.Resign})
}
