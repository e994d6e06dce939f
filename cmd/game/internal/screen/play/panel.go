package play

import (
	"fmt"
	"time"

	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/graphics/sound"
	"sanban/logic"
	"sanban/logic/play"
)

// panel is the column beside the board.
func (p *gamePage) panel(c *shell.Context, box widget.Box) {
	table := p.Game.Table()
	board := table.Cursor().Position.Board()
	board.Points = play.Points(table.Cursor().Position)
	sides := []logic.Side{logic.First, logic.Second}
	if p.look().FacesOwner && !p.flipped {
		sides = []logic.Side{logic.Second, logic.First}
	}
	for _, side := range sides {
		p.player(c, box.Row(50, 6), side, board)
	}
	if p.look().HasToken {
		boardpane.Token(c, box.Row(36, 6), p.look(), board.Token)
	}
	if !table.Studying() {
		p.actions(c, box.Bottom(48))
		box.Bottom(6)
	}
	c.Note(&box, p.status(c))
	if p.Game.Table() != table {
		return
	}
	p.moveList(c, box)
}

func (p *gamePage) player(c *shell.Context, box widget.Box, side logic.Side, board logic.Board) {
	table, l := p.Game.Table(), p.look()
	role := p.sideName(c, side)
	if board.Turn == side && !table.Cursor().Outcome().Over() {
		c.Chosen(box)
		role = c.T("%s · to move", role)
		if info, _ := p.Game.Thinking(); table.AtLive() && info.Best().Depth > 0 && p.thinkingLong(c) {
			role = c.T("%s · depth %d", p.sideName(c, side), info.Best().Depth)
		}
	} else {
		c.Card(box)
	}
	inner := box.Padded(10, 6)
	emblem := inner.Left(34).Centered(34, 34)
	if l.CountsStones && c.Settings.Dark {
		c.Fill(emblem.Rectangle, emblem.Dy(), c.Theme.Disabled)
	}
	l.View.DrawPiece(&c.List, emblem.Rectangle, logic.Piece{Kind: l.Emblem, Owner: side.Owner()}, c.Style())
	inner.Left(8)
	if l.CountsStones {
		c.Label(inner.Right(32), c.T("%d", board.Points[side]), widget.Type{Size: widget.Heading, Bold: true, Align: widget.Finish})
		inner.Right(4)
	} else if board.Entered[logic.First] || board.Entered[logic.Second] {
		role = c.T("%s · %d points", p.sideName(c, side), board.Points[side])
	}
	if table.Record().Clock.Timed() && !table.Studying() {
		p.clock(c, &inner, side)
	}
	c.Label(inner.Top(20), c.PlayerName(p.Game.Table().Record(), side), widget.Type{Bold: true})
	c.Label(inner, role, c.Muted(widget.Small))
}

// clock cuts side's clock off the right of row.
func (p *gamePage) clock(c *shell.Context, row *widget.Box, side logic.Side) {
	const low = 10 * time.Second
	table := p.Game.Table()
	clock := table.Clock(side, c.Now())
	left := clock.Main
	if left == 0 {
		left = clock.Byoyomi
	}
	shown := (left + time.Second - 1).Truncate(time.Second)
	text := widget.Type{Size: widget.Large, Bold: true, Align: widget.Center}
	if clock.Allowance() <= low {
		text.Color = c.Theme.Danger
	}
	if table.Playing() && table.Live().Position.Turn() == side && !p.Game.Paused() {
		c.WakeAt(c.Now().Add(left%time.Second + time.Millisecond))
		if clock.Allowance() <= low && shown != p.beeped && table.IsHuman(side) {
			c.Cues, p.beeped = append(c.Cues, sound.LowTime), shown
		}
	}
	face := row.Right(62)
	row.Right(4)
	c.Fill(face.Rectangle, c.Px(6), c.Theme.Well)
	if clock.Byoyomi > 0 {
		caption := c.T("byoyomi")
		if clock.Main > 0 {
			caption = c.T("then %s", c.DurationText(clock.Byoyomi))
		}
		face = face.Padded(0, 2)
		c.Label(face.Bottom(14), caption, widget.Type{Size: 11, Color: c.Theme.Muted, Align: widget.Center})
	}
	c.Label(face, fmt.Sprintf("%d:%02d", shown/time.Minute, shown%time.Minute/time.Second), text)
}

func (p *gamePage) actions(c *shell.Context, row widget.Box) {
	table := p.Game.Table()
	all := []widget.Action{
		{Button: widget.Button{ID: "undo", Label: c.T("Undo"), Icon: widget.UndoIcon, Disabled: !table.CanUndo()}, Do: func() { p.Game.Undo(c.Now()) }},
		{Button: widget.Button{ID: "redo", Label: c.T("Redo"), Icon: widget.RedoIcon, Disabled: !table.CanRedo()}, Do: func() { table.Redo(c.Now()) }},
	}
	if c.Settings.HintButton && !table.Watching() {
		all = append(all, widget.Action{Button: widget.Button{ID: "hint", Label: c.T("Hint"), Icon: widget.HintIcon, Disabled: !table.MayMove()}, Do: p.Advice.AskHint})
	}
	if table.Watching() || table.Record().Clock.Timed() {
		pause := widget.Button{ID: "pause", Label: c.T("Pause"), Icon: widget.PauseIcon, Disabled: !table.Playing() || p.Game.Paused()}
		all = append(all, widget.Action{Button: pause, Do: func() { p.Game.SetPaused(true) }})
	}
	if !table.Watching() {
		all = append(all, widget.Action{Button: widget.Button{ID: "resign", Label: c.T("Resign"), Icon: widget.FlagIcon, Disabled: !table.Playing()}, Do: func() {
			c.Open(&shell.Question{Title: c.T("Resign this game?"), Text: c.T("It will count as a loss."), Action: c.T("Resign"), Yes: table.Resign})
		}})
	}
	for i := range all {
		all[i].Stacked = true
	}
	c.ActionRow(row, all)
}
