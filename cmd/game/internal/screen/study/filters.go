package study

import (
	"strconv"

	"sanban/cmd/game/internal/desk"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/library"
	"sanban/cmd/internal/looks"
	"sanban/logic"
)

// filters cuts the search and its four filters off the top of body.
func (p *libraryPage) filters(c *shell.Context, body *widget.Box) {
	top := body.Row(widget.ControlHeight, widget.Gap)
	if p.search != (library.Search{Game: p.search.Game}) {
		if c.ButtonRight(&top, widget.Button{ID: "show-all", Label: c.T("Show all"), Icon: widget.CloseIcon, Look: widget.Quiet}) {
			p.search = library.Search{Game: p.search.Game}
			p.text.Set("")
		}
		count := c.T("%d of %d|games", len(p.found), len(p.all))
		c.Label(top.Right(c.Measure(count, widget.Type{})+2*widget.Gap), count, widget.Type{Color: c.Theme.Muted, Align: widget.Center})
	}
	c.Edit("search", top, &p.text, c.T("Search by player, event, date or opening"))

	places := body.Row(widget.ControlHeight, 12).Columns(4, widget.Gap)
	opponents := []widget.Option[string]{widget.Choice("", c.T("Any opponent"))}
	for _, name := range p.choices.Opponents {
		opponents = append(opponents, widget.Choice(name, name))
	}
	widget.Dropdown(&c.UI, "opponent", places[0], &p.search.Opponent, opponents...)

	sides := looks.Named(p.search.Game).Sides
	widget.Dropdown(&c.UI, "result", places[1], &p.search.Verdict,
		widget.Choice(library.AnyVerdict, c.T("Any result")), widget.Choice(library.Won, c.T("Won")),
		widget.Choice(library.Lost, c.T("Lost")), widget.Choice(library.Drawn, c.T("Drawn")),
		widget.Choice(library.FirstWon, c.T("%s wins", c.T(sides[logic.First]))),
		widget.Choice(library.SecondWon, c.T("%s wins", c.T(sides[logic.Second]))),
		widget.Choice(library.Unfinished, c.T("Unfinished")))

	periods := []widget.Option[library.Period]{widget.Choice(library.Period{}, c.T("Any date"))}
	for _, days := range []int{7, 30, 90} {
		periods = append(periods, widget.Choice(library.Period{Days: days}, c.T("Last %d days", days)))
	}
	for _, year := range p.choices.Years {
		periods = append(periods, widget.Choice(library.Period{Year: year}, strconv.Itoa(year)))
	}
	widget.Dropdown(&c.UI, "period", places[2], &p.search.Period, periods...)

	if len(p.choices.Openings) == 0 && p.search.Opening == "" {
		return
	}
	openings := []widget.Option[string]{widget.Choice("", c.T("Any opening"))}
	for _, opening := range p.choices.Openings {
		openings = append(openings, widget.Choice(opening.English, opening.In(c.Language)))
	}
	widget.Dropdown(&c.UI, "opening", places[3], &p.search.Opening, openings...)
}

func (p *libraryPage) toolbar(c *shell.Context, bar widget.Box) {
	c.MenuRight(&bar, widget.Button{ID: "more", Label: c.T("More"), Icon: widget.DownIcon, Look: widget.Quiet}, []widget.Item{
		{Label: c.T("Open a record…"), Keys: widget.WithControl("O"), Do: c.Go.OpenRecord},
		{Label: c.T("Review the games listed…"), Disabled: len(p.found) == 0, Do: func() { c.Go.ReviewGames(library.Summaries(p.found)) }},
		{Label: c.T("Your name in records…"), Apart: true, Do: func() { p.askOwnNames(c) }},
		{Label: c.T("Collections of games…"), Do: func() { desk.OpenCollections(c, p.Library) }},
	})
	if len(p.all) > 0 && c.ButtonRight(&bar, widget.Button{ID: "insights", Label: c.T("Insights"), Icon: widget.ChartIcon, Look: widget.Quiet}) {
		c.Push(&insightsPage{Area: p.Area, game: p.search.Game})
	}
}
