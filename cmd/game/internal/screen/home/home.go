// Package home is the first page: it starts a game, and leads to the other areas.
package home

import (
	"strings"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/setupform"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/session"
	"sanban/graphics/board"
	"sanban/logic"
)

// page offers the three games, the opponent, and the unfinished game.
type page struct{ Game *session.Session }

// New returns the first page of a window.
func New(game *session.Session) shell.Page { return &page{Game: game} }

func (p *page) Describe(c *shell.Context) {
	const widest, tallest = 960, 690
	page := c.Window.Padded(24, 14).Centered(widest, tallest)
	p.header(c, page.Row(44, 12))

	chosen := looks.Named(c.Settings.Game)
	setup := c.Settings.Setup(chosen.Game.Name())
	footer := page.Bottom(48)
	page.Bottom(14)
	form := page.Bottom(max(3, setupform.TermsRows(chosen, setup, true))*(widget.ControlHeight+widget.Gap) - widget.Gap + 2*widget.Margin)
	page.Bottom(14)

	all := looks.All()
	for i, card := range page.Columns(len(all), 14) {
		if p.card(c, card, all[i], all[i].Game == chosen.Game) {
			c.Settings.Game = all[i].Game.Name()
		}
	}
	c.Card(form)
	columns := form.Padded(widget.Margin, widget.Margin).Columns(2, 28)
	setupform.Seats(c, &columns[0], chosen, &setup)
	setupform.Terms(c, &columns[1], chosen, &setup, true)
	c.Settings.Setups[chosen.Game.Name()] = setup

	learn := widget.Button{ID: "rules", Label: c.T("How to play"), Icon: widget.BookIcon, Look: widget.Quiet}
	if c.Button(footer.Left(c.ButtonWidth(learn)), learn) {
		c.Go.Rules(chosen.Game)
	}
	play := widget.Button{ID: "play", Label: c.T("Play %s", c.T(chosen.Name)), Icon: widget.PlayIcon, Look: widget.Primary}
	playClicked := c.Button(footer.Right(max(c.ButtonWidth(play), 220)), play)
	footer.Right(12)
	p.continueButton(c, footer)
	if playClicked || c.Key(widget.Enter) {
		c.Go.Start(chosen.Game, setup)
	}
}

func (p *page) header(c *shell.Context, bar widget.Box) {
	title := widget.Type{Size: widget.Display, Bold: true}
	c.Label(bar.Left(c.Measure("Sanban", title)+10), "Sanban", title)
	c.Label(bar.Left(50), "三盤", c.Muted(widget.Heading))
	bar = bar.Padded(0, 4)
	c.SettingsButton(&bar)
	if c.ButtonRight(&bar, widget.Button{ID: "library", Label: c.T("My games"), Icon: widget.ListIcon, Look: widget.Quiet}) {
		c.Go.MyGames()
	}
	chosen := looks.Named(c.Settings.Game)
	c.MenuRight(&bar, widget.Button{ID: "open", Label: c.T("Open"), Icon: widget.FolderIcon, Look: widget.Quiet}, []widget.Item{
		{Label: c.T("Open a record…"), Keys: widget.WithControl("O"), Do: c.Go.OpenRecord},
		{Label: c.T("Paste a record or position"), Keys: widget.WithControl("V"), Do: c.Go.PasteRecord},
		{Label: c.T("Set up a position…"), Do: func() { c.Go.Editor(chosen.Game.Start()) }},
	})
}

func (p *page) card(c *shell.Context, box widget.Box, l looks.Look, chosen bool) bool {
	state := c.Use("game/"+widget.ID(l.Game.Name()), box)
	name := widget.Type{Size: 18, Bold: true, Align: widget.Center}
	if chosen {
		c.Chosen(box)
		name.Color = c.Theme.Accent
	} else {
		c.Card(box)
		c.Highlight(box, state, false)
	}
	c.Ring(box, state)
	inner := box.Padded(12, 12)
	inner = inner.Centered(inner.Width(), inner.Width()+56)
	c.Label(inner.Bottom(20), c.T(l.Tagline), widget.Type{Size: 13, Color: c.Theme.Muted, Align: widget.Center})
	title := inner.Bottom(28)
	c.Label(title, c.T(l.Name), name)
	if chosen {
		tick := title.Centered(c.Measure(c.T(l.Name), name)+48, 28)
		c.Icon(tick.Left(20), widget.CheckIcon, 16, c.Theme.Accent)
	}
	inner.Bottom(6)
	l.View.Draw(&c.List, inner.Rectangle, &board.Scene{Board: after(l.Game.Start(), l.Cover).Board(), Bare: true, Style: c.Style()})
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

func (p *page) continueButton(c *shell.Context, row widget.Box) {
	table := p.Game.Table()
	if table == nil || table.Record().Root.Children == nil && !table.Studying() {
		return
	}
	name := c.T(looks.Of(table.Record().Game()).Name)
	resume := widget.Button{ID: "continue", Label: c.T("Continue %s, move %d", name, len(table.Live().Path())+1), Icon: widget.RedoIcon}
	if !table.Playing() {
		resume.Label = c.T("Back to the %s board", name)
	}
	if c.Button(row.Right(c.ButtonWidth(resume)+8), resume) {
		c.Go.Board()
	}
}
