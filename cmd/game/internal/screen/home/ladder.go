package home

import (
	"image"

	"sanban/ai"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/profile"
	"sanban/logic"
)

// ladderButton shows the opponent's emblem and the player's level, and leads to the ladder.
func (p *Page) ladderButton(c *shell.Context, row widget.Box, l looks.Look, setup prefs.Setup) {
	label, text := c.T("The ladder"), widget.Type{Bold: true}
	var standing string
	own, known := p.Results.History().Career(l.Game.Name()).Level()
	if known {
		standing = c.T("Your level: %s", c.OwnLevel(own))
	}
	box := row.Left(max(c.Measure(label, text), c.Measure(standing, c.Muted(widget.Small))) + 74)
	state := c.Use("ladder", box)
	c.Highlight(box, state, false)
	c.Ring(box, state)
	level := 1
	if spec, err := catalog.ParseSpec(p.Game.Opponent(l.Game, setup)); err == nil && spec.Kind == catalog.Level {
		level = spec.Number
	}
	if known && setup.Matched {
		// The emblem must agree with the level beside it, which is rounded.
		level = own.Whole()
	}
	medal(c, box.Left(48), level, 36)
	c.Icon(box.Right(24), widget.ForwardIcon, 14, c.Theme.Muted)
	if standing != "" {
		box = box.Padded(0, 4)
		c.Label(box.Bottom(18), standing, c.Muted(widget.Small))
	}
	c.Label(box, label, text)
	if state.Clicked {
		c.Push(&ladderPage{log: p.Results, look: l})
	}
}

// ladderPage shows the levels with the player's results, and starts a game
// against the one that is clicked.
type ladderPage struct {
	log  *profile.Log
	look looks.Look
	// onOwnLevel shows the player's level in place of the ladder.
	onOwnLevel bool
	results    widget.Scroll
}

// OpenOwnLevel shows the player's level in a game, and its history.
func OpenOwnLevel(c *shell.Context, log *profile.Log, game logic.Game) {
	c.Push(&ladderPage{log: log, look: looks.Of(game), onOwnLevel: true})
}

func (p *ladderPage) Describe(c *shell.Context) {
	bar, body := c.TopBar(c.T(p.look.Name))
	tabs := c.Window.With(image.Rect(c.Window.Min.X, bar.Min.Y, c.Window.Max.X, bar.Max.Y)).Centered(280, bar.Height())
	widget.Segments(&c.UI, "part", tabs, &p.onOwnLevel, widget.Choice(false, c.T("The ladder")), widget.Choice(true, c.T("Your level")))
	body = body.Padded(20, 0).Centered(1000, 640)
	body.Bottom(widget.Margin)
	if career := p.log.History().Career(p.look.Game.Name()); p.onOwnLevel {
		p.ownLevel(c, body, career)
	} else {
		p.ladder(c, bar, body, career)
	}
	c.BackOnEscape()
}

func (p *ladderPage) ladder(c *shell.Context, bar, body widget.Box, career profile.Career) {
	const perRow, spacing = 3, 10
	// Who has beaten none is pointed to the level that they have chosen.
	chosen, _ := catalog.ParseSpec(c.Settings.Setup(p.look.Game.Name()).Opponent)
	beaten, next := 0, 1
	if chosen.Kind == catalog.Level {
		next = chosen.Number
	}
	for i, tally := range career.Tallies {
		if tally.Wins > 0 {
			beaten, next = beaten+1, i+2
		}
	}
	c.Label(bar.Padded(12, 0), c.T("Beaten: %d of %d", beaten, ai.Levels), widget.Type{Color: c.Theme.Muted, Align: widget.Finish})
	rowHeight := (body.Height()+spacing)/(ai.Levels/perRow) - spacing
	for row := range ai.Levels / perRow {
		// A ladder is climbed from the bottom.
		for column, box := range body.Bottom(rowHeight).Columns(perRow, spacing) {
			level := row*perRow + column + 1
			p.rung(c, box, level, career.Tallies[level-1], career.Earlier[level-1], level == next)
		}
		body.Bottom(spacing)
	}
}

func (p *ladderPage) rung(c *shell.Context, box widget.Box, level int, tally, earlier profile.Tally, next bool) {
	state := c.Use(widget.ID("level").Sub(level), box)
	if next {
		c.Chosen(box)
	} else {
		c.Card(box)
	}
	c.Highlight(box.Padded(2, 2), state, false)
	c.Ring(box, state)
	inner := box.Padded(12, 0).Centered(box.Width(), 108)
	head := inner.Row(48, 2)
	medal(c, head.Left(44), level, 44)
	head = head.Padded(0, 4)
	head.Left(10)
	switch seal := head.Right(22).Centered(22, 22); {
	case tally.Wins > 0:
		c.Fill(seal.Rectangle, seal.Dy(), c.Theme.Primary)
		c.Icon(seal, widget.CheckIcon, 14, c.Theme.OnPrimary)
	case earlier.Wins > 0:
		c.Outline(seal.Rectangle, seal.Dy(), c.Px(1), c.Theme.Muted)
		c.Icon(seal, widget.CheckIcon, 14, c.Theme.Muted)
	}
	c.Label(head.Top(18), c.T("Level %d", level), c.Muted(widget.Small))
	c.Label(head, c.LevelName(level), widget.Type{Size: widget.Large, Bold: true})
	switch {
	case tally != profile.Tally{}:
		c.Label(inner.Bottom(18), c.T("Won %d · drawn %d · lost %d", tally.Wins, tally.Draws, tally.Losses), c.Muted(widget.Small))
	case earlier != profile.Tally{}:
		c.Label(inner.Bottom(18), c.T("From before: won %d · lost %d", earlier.Wins, earlier.Losses), c.Muted(widget.Small))
	case next:
		c.Label(inner.Bottom(18), c.T("Your next challenge"), widget.Type{Size: widget.Small, Bold: true, Color: c.Theme.Accent})
	}
	c.Paragraph(&inner, c.T(rungs()[level-1].manner), widget.Type{Size: 13})
	if state.Clicked {
		setup := c.Settings.Setup(p.look.Game.Name())
		setup.Mode, setup.Opponent, setup.Matched = prefs.AgainstAI, prefs.LevelSeat(level), false
		c.Go.Start(p.look.Game, setup)
	}
}
