package home

import (
	"sanban/ai"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/library"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
)

// levelOf returns the level that setup plays against, or zero for another opponent.
func levelOf(setup prefs.Setup) int {
	if spec, err := catalog.ParseSpec(setup.Opponent); err == nil && spec.Kind == catalog.Level {
		return spec.Number
	}
	return 0
}

// ladderButton shows the opponent's emblem, and leads to the ladder.
func (p *Page) ladderButton(c *shell.Context, row widget.Box, l looks.Look, setup prefs.Setup) {
	label, text := c.T("The ladder"), widget.Type{Bold: true}
	box := row.Left(c.Measure(label, text) + 74)
	state := c.Use("ladder", box)
	c.Highlight(box, state, false)
	c.Ring(box, state)
	medal(c, box.Left(48), max(levelOf(setup), 1), 36)
	c.Icon(box.Right(24), widget.ForwardIcon, 14, c.Theme.Muted)
	c.Label(box, label, text)
	if state.Clicked {
		p.Library.Refresh()
		c.Push(&ladderPage{library: p.Library, look: l})
	}
}

// ladderPage shows the levels with the player's results, and starts a game
// against the one that is clicked.
type ladderPage struct {
	library *library.Library
	look    looks.Look
}

func (p *ladderPage) Describe(c *shell.Context) {
	const perRow, spacing = 3, 10
	bar, body := c.TopBar(c.T("The ladder") + " · " + c.T(p.look.Name))
	games, _ := p.library.Games()
	tallies := library.Tallies(games, p.look.Game.Name())
	beaten, next := 0, 1
	for i, tally := range tallies {
		if tally.Wins > 0 {
			beaten, next = beaten+1, i+2
		}
	}
	c.Label(bar.Padded(12, 0), c.T("Beaten: %d of %d", beaten, ai.Levels), widget.Type{Color: c.Theme.Muted, Align: widget.Finish})

	body = body.Padded(20, 0).Centered(1000, 640)
	body.Bottom(widget.Margin)
	rowHeight := (body.Height()+spacing)/(ai.Levels/perRow) - spacing
	for row := range ai.Levels / perRow {
		// A ladder is climbed from the bottom.
		for column, box := range body.Bottom(rowHeight).Columns(perRow, spacing) {
			level := row*perRow + column + 1
			p.rung(c, box, level, tallies[level-1], level == next)
		}
		body.Bottom(spacing)
	}
	c.BackOnEscape()
}

func (p *ladderPage) rung(c *shell.Context, box widget.Box, level int, tally library.Tally, next bool) {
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
	if tally.Wins > 0 {
		seal := head.Right(22).Centered(22, 22)
		c.Fill(seal.Rectangle, seal.Dy(), c.Theme.Primary)
		c.Icon(seal, widget.CheckIcon, 14, c.Theme.OnPrimary)
	}
	c.Label(head.Top(18), c.T("Level %d", level), c.Muted(widget.Small))
	c.Label(head, c.LevelName(level), widget.Type{Size: widget.Large, Bold: true})
	if tally != (library.Tally{}) {
		c.Label(inner.Bottom(18), c.T("Won %d · drawn %d · lost %d", tally.Wins, tally.Draws, tally.Losses), c.Muted(widget.Small))
	} else if next {
		c.Label(inner.Bottom(18), c.T("Your next challenge"), widget.Type{Size: widget.Small, Bold: true, Color: c.Theme.Accent})
	}
	c.Paragraph(&inner, c.T(rungs()[level-1].manner), widget.Type{Size: 13})
	if state.Clicked {
		setup := c.Settings.Setup(p.look.Game.Name())
		setup.Mode, setup.Opponent = prefs.AgainstAI, prefs.LevelSeat(level)
		c.Go.Start(p.look.Game, setup)
	}
}
