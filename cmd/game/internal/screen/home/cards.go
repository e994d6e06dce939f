package home

import (
	"strings"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/looks"
	"sanban/graphics/board"
	"sanban/logic"
)

// cover returns what a game's card shows: the player's unfinished game, or else a sample.
func (p *Page) cover(c *shell.Context, l looks.Look) (shown logic.Position, caption string) {
	if !p.isUnfinished(l) {
		return after(l.Game.Start(), l.Cover), c.T(l.Tagline)
	}
	table := p.Game.Table()
	shown, caption = table.Live().Position, c.T("Unfinished game")
	if p.Game.IsTimeAtStake() {
		// The clock stands still at home, so the position is not to be studied here.
		shown = l.Game.Start()
	}
	if side, alone := table.LoneHuman(); alone {
		caption = c.T("Unfinished, against %s", c.PlayerName(table.Record(), side.Other()))
	}
	return shown, caption
}

// gameCard shows a game's board beside its name, or above it where there is
// room, and reports a click.
func (p *Page) gameCard(c *shell.Context, box widget.Box, l looks.Look, chosen bool) bool {
	shown, caption := p.cover(c, l)
	state := c.Use("game/"+widget.ID(l.Game.Name()), box)
	name, tagline := widget.Type{Size: 18, Bold: true}, c.Muted(13)
	if chosen {
		c.Chosen(box)
		name.Color = c.Theme.Accent
	} else {
		c.Card(box)
		c.Highlight(box, state, false)
	}
	c.Ring(box, state)
	picture := box.Padded(10, 10)
	var words widget.Box
	if picture.Height() > picture.Width()*3/4 {
		words = picture.Bottom(28 + tagline.Leading())
		picture.Bottom(4)
		name.Align, tagline.Align = widget.Center, widget.Center
	} else {
		words = picture.Right(picture.Width() - min(picture.Height(), picture.Width()/2) - 10)
		picture.Right(10)
		words = words.Centered(words.Width(), 28+c.TextHeight(words, caption, tagline))
	}
	l.View.Draw(&c.List, picture.Rectangle, &board.Scene{Board: shown.Board(), Bare: true, Style: c.Style(l.Game)})
	title := words.Top(28)
	c.Label(title, c.T(l.Name), name)
	c.Paragraph(&words, caption, tagline)
	if corner := box.Padded(8, 8); chosen {
		corner = corner.Top(18)
		c.Icon(corner.Right(18), widget.CheckIcon, 16, c.Theme.Accent)
	}
	return state.Clicked
}

// after plays moves that the program itself wrote, so an error is a bug.
func after(pos logic.Position, moves string) logic.Position {
	for move := range strings.FieldsSeq(moves) {
		next, err := pos.Play(logic.Move(move))
		if err != nil {
			panic(err)
		}
		pos = next
	}
	return pos
}

const doorHeight = 128

func door(c *shell.Context, box widget.Box, d shell.Door) {
	c.Card(box)
	shortcuts := box
	if len(d.Shortcuts) > 0 {
		shortcuts = box.Bottom(42)
	}
	state := c.Use(d.ID, box)
	c.Highlight(box.Padded(3, 3), state, false)
	c.Ring(box, state)
	inner := box.Padded(cardPadding, 0)
	inner.Top(10)
	head := inner.Row(30, 3)
	badge := head.Left(30)
	c.Fill(badge.Rectangle, c.Px(8), c.Theme.Selected)
	c.Icon(badge, d.Icon, 18, c.Theme.Accent)
	head.Left(10)
	c.Icon(head.Right(16), widget.ForwardIcon, 16, c.Theme.Muted)
	c.Label(head, d.Title, widget.Type{Size: widget.Large, Bold: true})
	c.Paragraph(&inner, d.Text, c.Muted(13))
	if len(d.Shortcuts) > 0 {
		shortcuts = shortcuts.Padded(10, 0)
		c.ActionRow(shortcuts.Top(32), d.Shortcuts)
	}
	if state.Clicked {
		d.Open()
	}
}
