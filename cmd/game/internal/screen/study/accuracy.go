package study

import (
	"image"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/library"
	"sanban/graphics/paint"
)

const meanHeight = 26

// history is a bar for each reviewed game, which opens its review.
func (p *insightsPage) history(c *shell.Context, box widget.Box) {
	const narrowest, widest = 6, 28
	in := p.insights
	head, body := section(c, box, c.T("Accuracy over time"))
	c.Label(head, c.T("%.0f%% over %d games", in.Overall.Accuracy(), in.Overall.Games), widget.Type{Bold: true, Color: c.Theme.Accent, Align: widget.Finish})
	if recent, earlier := in.Trend(); recent.Games > 0 {
		c.Label(body.Row(18, 4), c.T("Last %d games: %.0f%%. The %d before: %.0f%%.", recent.Games, recent.Accuracy(), earlier.Games, earlier.Accuracy()), c.Muted(13))
	}
	dates := body.Bottom(18)
	body.Top(8)
	scale := body.Left(30)
	dates.Left(30)
	for _, accuracy := range []int{0, 50, 100} {
		y := body.Max.Y - body.Dy()*accuracy/100
		c.Fill(image.Rect(body.Min.X, y, body.Max.X, y+1), 0, c.Theme.Line)
		label := scale.With(image.Rect(scale.Min.X, y-c.Px(8), scale.Max.X-c.Px(6), y+c.Px(8)))
		c.Label(label, c.T("%d", accuracy), widget.Type{Size: 11, Color: c.Theme.Muted, Align: widget.Finish})
	}
	games := in.Games[max(len(in.Games)-max(body.Width()/narrowest, 1), 0):]
	bars := body.Left(len(games) * widest)
	c.Untabbed(func() {
		for i, column := range bars.Columns(len(games), 2) {
			p.gameBar(c, widget.ID("reviewed").Sub(i), column, games[i])
		}
	})
	small := widget.Type{Size: 11, Color: c.Theme.Muted}
	first, last := games[0].Day(), games[len(games)-1].Day()
	c.Label(dates, first, small)
	dates.Max.X = bars.Max.X
	if last != first && dates.Width() > 2*c.Measure(last, small)+widget.Gap {
		small.Align = widget.Finish
		c.Label(dates, last, small)
	}
}

func (p *insightsPage) gameBar(c *shell.Context, id widget.ID, column widget.Box, game library.Reviewed) {
	state := c.Use(id, column)
	bar, ink := column.Rectangle, paint.Faded(c.Theme.Accent, 0.7)
	bar.Min.Y = bar.Max.Y - max(int(float64(bar.Dy())*game.Accuracy/100), 1)
	if state.Hovered {
		ink = c.Theme.Accent
	}
	c.Fill(bar, c.Px(2), ink)
	c.Tip(id, column, c.T("%.0f%% · %s · %s · %s", game.Accuracy, game.Day(), c.Versus(game.Names(c.Words)), c.ListedResult(game.Result())))
	if state.Clicked {
		p.openReview(c, game.ID, 0)
	}
}

func (p *insightsPage) phases(c *shell.Context, box widget.Box) {
	_, body := section(c, box, c.T("By phase"))
	for phase, name := range [advice.Phases]string{c.T("Opening|phase"), c.T("Middlegame"), c.T("Endgame")} {
		p.mean(c, body.Top(meanHeight), name, p.insights.Phases[phase])
	}
}

func (p *insightsPage) byOpening(c *shell.Context, box widget.Box) {
	openings := p.insights.Openings
	if len(openings) == 0 {
		return
	}
	_, body := section(c, box, c.T("By opening"))
	c.Rows(&p.openings, body, len(openings), meanHeight, func(i int, row widget.Box) {
		count := c.T("%d games", openings[i].Games)
		c.Label(row.Right(64).Padded(2, 0), count, widget.Type{Size: widget.Small, Color: c.Theme.Muted, Align: widget.Finish})
		p.mean(c, row, openings[i].Opening.In(c.Language), openings[i].Mean)
	})
}

// mean is a name with a bar and a figure. One well under the player's own mean is marked.
func (p *insightsPage) mean(c *shell.Context, row widget.Box, name string, mean library.Mean) {
	const weak = 5
	figure := widget.Type{Size: 13, Bold: true, Align: widget.Finish}
	if mean.Games > 0 && mean.Accuracy() < p.insights.Overall.Accuracy()-weak {
		figure.Color = c.Theme.Warning
	}
	place := row.Right(44)
	c.Label(row.Left(max(row.Width()*45/100, 170)), name, widget.Type{Size: 13})
	if mean.Games == 0 {
		c.Label(place, "–", figure)
		return
	}
	c.Label(place, c.T("%.0f%%", mean.Accuracy()), figure)
	c.Progress(row.Centered(row.Width(), 8), mean.Accuracy()/100)
}
