package home

import (
	"time"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/profile"
)

// ownLevel is the ladder's other side: the player's level, its history, and the results behind it.
func (p *ladderPage) ownLevel(c *shell.Context, body widget.Box, career profile.Career) {
	const spacing = 10
	if len(career.Results) > 0 {
		p.resultList(c, body.Right(min(body.Width()/3, 280)), career.Results)
		body.Right(spacing)
	}
	p.levelCard(c, body.Row(150, spacing), career)
	c.Card(body)
	if len(career.Counted) == 0 {
		c.Label(body, c.T("Your level will be drawn here, game by game."), widget.Type{Color: c.Theme.Muted, Align: widget.Center})
		return
	}
	levelGraph(c, body.Padded(14, 12), career.Counted)
}

func (p *ladderPage) levelCard(c *shell.Context, box widget.Box, career profile.Career) {
	c.Card(box)
	box = box.Padded(16, 14)
	head := box.Row(60, widget.Gap)
	match := widget.Button{ID: "match-me", Label: c.T("Match me"), Icon: widget.PlayIcon, Look: widget.Primary}
	if c.Button(head.Right(c.ButtonWidth(match)+8).Centered(c.ButtonWidth(match)+8, 42), match) {
		setup := c.Settings.Setup(p.look.Game.Name())
		setup.Mode, setup.Handicap = prefs.AgainstAI, ""
		setup.Match()
		c.Go.Start(p.look.Game, setup)
	}
	own, known := career.Level()
	text := c.T("Match me chooses each opponent from your results, so that you win about half of your games.")
	if !known {
		c.Label(head, c.T("No game has counted yet"), widget.Type{Size: widget.Heading, Bold: true})
		c.Paragraph(&box, c.Join(c.T("A game counts if you play it through without hints, undo, the coach or analysis."), text), c.Muted(13))
		return
	}
	medal(c, head.Left(56), own.Whole(), 56)
	head.Left(12)
	figure, level := widget.Type{Size: 40, Bold: true}, c.LevelFigure(own)
	c.Label(head.Left(c.Measure(level, figure)+10), level, figure)
	head = head.Centered(head.Width(), 42)
	margin, basis := c.T("± %.1f", own.Margin()), c.T("after %d games", len(career.Counted))
	if own.Rough() {
		margin, basis = c.T("A rough guess"), c.T("± %.0f", own.Margin())+" · "+basis
	}
	c.Label(head.Top(22), margin, widget.Type{Size: widget.Large, Bold: true, Color: c.Theme.Muted})
	c.Label(head, basis, c.Muted(13))
	meaning := c.T("This is the AI level that you would be even with. It is no kyu or dan.")
	if own.BelowLadder() {
		meaning = c.T("Level 1 would still win most of your games.")
		text = c.T("Match me plays at level 1 until you catch up. The lessons and the coach show how.")
	}
	c.Paragraph(&box, c.Join(meaning, text), c.Muted(13))
}

// resultList lists the results of the log, the latest first.
func (p *ladderPage) resultList(c *shell.Context, box widget.Box, results []*profile.Game) {
	c.Card(box)
	box = box.Padded(6, 8)
	head := box.Row(28, 2).Padded(8, 0)
	c.Label(head, c.T("Results"), widget.Type{Size: 15, Bold: true})
	c.Label(head, c.T("Your level"), widget.Type{Size: widget.Small, Color: c.Theme.Muted, Align: widget.Finish})
	c.Paged(&p.results, box)
	c.Rows(&p.results, box, len(results), 44, func(i int, row widget.Box) {
		game := results[len(results)-1-i]
		c.Fill(row.Top(1).Padded(8, 0).Rectangle, 0, c.Theme.Line)
		row = row.Padded(8, 3)
		top, strong := row.Top(20), widget.Type{Size: 13, Bold: true, Color: c.Theme.Muted}
		mark := c.StandingMark(*game)
		if game.Counted {
			strong.Color = resultInk(c, game.Result)
			c.Label(top, c.LevelFigure(game.To), widget.Type{Size: 13, Bold: true, Align: widget.Finish})
		}
		result := c.OwnResult(game.Result)
		c.Label(top.Left(c.Measure(result, strong)+widget.Gap), result, strong)
		if game.Level > 0 {
			c.Label(top, c.T("AI level %v", game.Level), widget.Type{Size: 13})
		}
		c.Label(row, game.Time.Local().Format(time.DateOnly), c.Muted(widget.Small))
		c.Label(row, mark, widget.Type{Size: widget.Small, Color: c.Theme.Muted, Align: widget.Finish})
	})
}
