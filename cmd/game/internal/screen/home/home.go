// Package home is the first page: it starts a game, and leads to the other areas.
package home

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/setupform"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/profile"
	"sanban/cmd/internal/session"
	"sanban/logic"
	"sanban/logic/play"
)

// Page is the first page of a window.
type Page struct {
	Game    *session.Session
	Results *profile.Log
	// Doors lead to the other areas, the one that teaches game first.
	Doors func(game logic.Game) []shell.Door
}

// Describe shows the games, the way to play the chosen one, and the doors.
func (p *Page) Describe(c *shell.Context) {
	const widest, tallest, spacing = 1000, 760, 12
	page := c.Window.Padded(20, 14).Centered(widest, tallest)
	chosen := looks.Named(c.Settings.Game)
	p.header(c, page.Row(44, 8), chosen)
	doors := page.Bottom(doorHeight)
	page.Bottom(spacing)
	rows := max(setupform.TermsRows(chosen, c.Settings.Setup(chosen.Game.Name()), true), 3)
	play := page.Bottom(rows*(widget.ControlHeight+widget.Gap) - widget.Gap + playHeight + 2*cardPadding + spacing)
	page.Bottom(spacing)

	all := looks.All()
	for i, box := range page.Columns(len(all), spacing) {
		if p.gameCard(c, box, all[i], all[i].Game == chosen.Game) {
			c.Settings.Game = all[i].Game.Name()
		}
	}
	p.playCard(c, play, chosen)
	offered := p.Doors(chosen.Game)
	for i, box := range doors.Columns(len(offered), spacing) {
		door(c, box, offered[i])
	}
	switch {
	case !c.Key(widget.Enter):
	case p.isUnfinished(chosen):
		c.Go.Board()
	default:
		start(c, chosen)
	}
}

// isUnfinished reports whether a game of l waits, and so comes before a new one.
func (p *Page) isUnfinished(l looks.Look) bool {
	return p.Game.InProgress() && p.Game.Entry().Game == l.Game
}

func start(c *shell.Context, l looks.Look) { c.Go.Start(l.Game, c.Settings.Setup(l.Game.Name())) }

func (p *Page) header(c *shell.Context, bar widget.Box, chosen looks.Look) {
	title := widget.Type{Size: widget.Display, Bold: true}
	c.Label(bar.Left(c.Measure("Sanban", title)+10), "Sanban", title)
	c.Label(bar.Left(50), "三盤", c.Muted(widget.Heading))
	bar = bar.Padded(0, 4)
	c.SettingsButton(&bar)
	c.MenuRight(&bar, widget.Button{ID: "open", Label: c.T("Open"), Icon: widget.FolderIcon, Look: widget.Quiet}, []widget.Item{
		{Label: c.T("Open a record…"), Keys: widget.WithControl("O"), Do: c.Go.OpenRecord},
		{Label: c.T("Paste a record or position"), Keys: widget.WithControl("V"), Do: c.Go.PasteRecord},
		{Label: c.T("Set up a position…"), Do: func() { c.Go.Editor(chosen.Game.Start()) }},
	})
	if c.ButtonRight(&bar, widget.Button{ID: "rules", Label: c.T("How to play"), Icon: widget.BookIcon, Look: widget.Quiet}) {
		c.Go.Rules(chosen.Game)
	}
}

const (
	cardPadding = 14
	playHeight  = 46
)

// playCard asks who plays, or at first whether the player knows the game.
func (p *Page) playCard(c *shell.Context, box widget.Box, l looks.Look) {
	c.Card(box)
	box = box.Padded(cardPadding, cardPadding)
	footer := box.Bottom(playHeight)
	setup, known := c.Settings.Setups[l.Game.Name()]
	if known {
		columns := box.Columns(2, 28)
		setupform.Seats(c, &columns[0], l, &setup)
		setupform.Terms(c, &columns[1], l, &setup, true)
		c.Settings.Setups[l.Game.Name()] = setup
	} else {
		p.askExperience(c, box, l)
	}
	play := widget.Button{ID: "play", Label: c.T("Play %s", c.T(l.Name)), Icon: widget.PlayIcon, Look: widget.Primary}
	if p.isUnfinished(l) {
		play = widget.Button{ID: "play", Label: c.T("New game"), Icon: widget.PlusIcon}
	}
	if c.Button(footer.Right(max(c.ButtonWidth(play), 200)), play) {
		start(c, l)
	}
	footer.Right(12)
	p.continueButton(c, &footer, l)
	if known && setup.Mode == prefs.AgainstAI {
		p.ladderButton(c, footer, l, setup)
	}
}

func (p *Page) continueButton(c *shell.Context, row *widget.Box, chosen looks.Look) {
	table := p.Game.Table()
	if table == nil || table.Record().Root.Children == nil && !table.Studying() {
		return
	}
	name := c.T(looks.Of(table.Record().Game()).Name)
	resume := widget.Button{ID: "continue", Label: c.T("Continue %s, move %d", name, play.MoveNumber(table.Live().Position)), Icon: widget.RedoIcon}
	if !table.Playing() {
		resume.Label = c.T("Back to the %s board", name)
	}
	if p.isUnfinished(chosen) {
		resume.Look = widget.Primary
	}
	if c.Button(row.Right(c.ButtonWidth(resume)+8), resume) {
		c.Go.Board()
	}
}
