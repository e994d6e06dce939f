package play

import (
	"fmt"
	"time"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/graphics/sound"
	"sanban/logic"
)

// A seat's card is a row, or from tallSeat up has its figures on a line of their own.
const shortSeat, tallSeat, tallestSeat = 54, 96, 150

// player is the card of a seat: who sits there, their stones and their clock.
func (p *gamePage) player(c *shell.Context, box widget.Box, side logic.Side, board logic.Board) {
	table, l := p.Game.Table(), p.look()
	if board.Turn == side && !table.Cursor().Outcome().Over() {
		c.Chosen(box)
	} else {
		c.Card(box)
	}
	head := box.Padded(10, 6)
	figures, size := &head, 26
	if box.Height() >= tallSeat {
		head.Bottom(3)
		below := head.Bottom(head.Height() - 44)
		head.Bottom(4)
		figures, size = &below, min(below.Height()*4/5, 56)
	}
	emblem := head.Left(34).Centered(34, 34)
	head.Left(8)
	if l.CountsStones && c.Settings.Dark {
		c.Fill(emblem.Rectangle, emblem.Dy(), c.Theme.Disabled)
	}
	l.View.DrawPiece(&c.List, emblem.Rectangle, logic.Piece{Kind: l.Emblem, Owner: side.Owner()}, c.Style(l.Game))
	switch score := (widget.Type{Size: size, Bold: true, Align: widget.Center}); {
	case !l.CountsStones:
	case figures != &head && !p.isTimed():
		c.Label(*figures, c.T("%d", board.Points[side]), score)
	default:
		c.Label(figures.Right(c.Measure("00", score)+size/4), c.T("%d", board.Points[side]), score)
		figures.Right(4)
	}
	switch {
	case !p.isTimed():
	case figures != &head:
		p.clock(c, *figures, side, size*4/5)
	default:
		p.clock(c, head.Right(66), side, widget.Heading)
		head.Right(4)
	}
	head = head.Centered(head.Width(), 38)
	name, strong := c.PlayerName(table.Record(), side), widget.Type{Bold: true}
	if c.Measure(name, strong) > head.Width() {
		strong.Size = widget.Small
	}
	c.Label(head.Top(20), name, strong)
	role := p.role(c, side, board)
	if c.Measure(role, c.Muted(widget.Small)) > head.Width() {
		role = p.sideName(c, side)
	}
	c.Label(head, role, c.Muted(widget.Small))
}

func (p *gamePage) isTimed() bool {
	table := p.Game.Table()
	return table.Record().Clock.Timed() && !table.Studying()
}

// role names a side, with what there is to say of it.
func (p *gamePage) role(c *shell.Context, side logic.Side, board logic.Board) string {
	table, name := p.Game.Table(), p.sideName(c, side)
	info, _ := p.Game.Thinking()
	_, searching := p.Game.Searching()
	switch {
	case board.Entered[logic.First] || board.Entered[logic.Second]:
		return c.T("%s · %d points", name, board.Points[side])
	case board.Turn != side || table.Cursor().Outcome().Over():
		return name
	case table.AtLive() && searching && info.Best().Depth > 0 && p.thinkingLong(c):
		return c.T("%s · depth %d", name, info.Best().Depth)
	default:
		return c.T("%s · to move", name)
	}
}

func (p *gamePage) clock(c *shell.Context, face widget.Box, side logic.Side, size int) {
	const low = 10 * time.Second
	table := p.Game.Table()
	clock := table.Clock(side, c.Now())
	left := clock.Main
	if left == 0 {
		left = clock.Byoyomi
	}
	shown := (left + time.Second - 1).Truncate(time.Second)
	text := widget.Type{Size: size, Bold: true, Align: widget.Center}
	if clock.Allowance() <= low {
		text.Color = c.Theme.Danger
	}
	if table.Playing() && table.Live().Position.Turn() == side && !p.Game.Paused() {
		c.WakeAt(c.Now().Add(left%time.Second + time.Millisecond))
		if clock.Allowance() <= low && shown != p.beeped && table.IsHuman(side) {
			c.Cues, p.beeped = append(c.Cues, sound.LowTime), shown
		}
	}
	c.Fill(face.Rectangle, c.Px(6), c.Theme.Well)
	if clock.Byoyomi > 0 {
		caption := c.T("byoyomi")
		if clock.Main > 0 {
			caption = c.T("then %s", c.DurationText(clock.Byoyomi))
		}
		face = face.Padded(0, 2)
		c.Label(face.Bottom(14), caption, widget.Type{Size: 11, Color: c.Theme.Muted, Align: widget.Center})
		text.Size = min(size, face.Height()-2)
	}
	c.Label(face, fmt.Sprintf("%d:%02d", shown/time.Minute, shown%time.Minute/time.Second), text)
}
