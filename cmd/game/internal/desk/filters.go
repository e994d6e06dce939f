package desk

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/library"
	"sanban/cmd/internal/library/explorer"
	"sanban/logic"
)

// myGames is the source that stands for My games. The others are paths, and
// the empty one is all of them.
const myGames = "mine"

// filters narrow the explorer's games. They apply only while they are shown, so
// that no count is ever filtered unseen.
type filters struct {
	shown         bool
	source        string
	player, years widget.Field
	colour        logic.Owner
}

// TakesText reports whether typing is meant for a filter, and so is no move.
func TakesText(c *shell.Context) bool { return c.Focused("filter-player") || c.Focused("filter-years") }

func (f *filters) filter() explorer.Filter {
	if !f.shown {
		return explorer.Filter{}
	}
	years, _ := explorer.ParseYears(f.years.Text()) // A year half typed chooses all, and is marked.
	return explorer.Filter{Player: f.player.Text(), Colour: f.colour, Years: years}
}

func (f *filters) sources(games *library.Library) []*explorer.Collection {
	all := !f.shown || f.source == ""
	var sources []*explorer.Collection
	if all || f.source == myGames {
		sources = append(sources, games.Index().Positions)
	}
	for _, collection := range games.Collections() {
		if read := collection.Games(); read != nil && (all || f.source == collection.Path) {
			sources = append(sources, read)
		}
	}
	return sources
}

func (f *filters) button(c *shell.Context, row *widget.Box) {
	button := widget.Button{ID: "filter", Label: c.T("Filter"), Icon: widget.SettingsIcon, Look: widget.Quiet}
	box := row.Right(c.ButtonWidth(button) - 8)
	c.Highlight(box, widget.State{}, f.shown)
	if c.Button(box, button) {
		f.shown = !f.shown
	}
}

func (f *filters) describe(c *shell.Context, box *widget.Box, games *library.Library, pos logic.Position) {
	if !f.shown {
		return
	}
	box.Top(2)
	upper := box.Row(32, 4).Padded(2, 0).Columns(2, 4)
	c.Edit("filter-player", upper[0], &f.player, c.T("Player|filter"))
	colours := []widget.Option[logic.Owner]{widget.Choice(logic.Nobody, c.T("Either side"))}
	for side := range logic.Side(2) {
		label := c.T("As %s", c.SideName(pos, side))
		if len(explorer.Words(f.player.Text())) == 0 {
			label = c.T("You as %s", c.SideName(pos, side))
		}
		colours = append(colours, widget.Choice(side.Owner(), label))
	}
	widget.Dropdown(&c.UI, "filter-colour", upper[1], &f.colour, colours...)

	lower := box.Row(32, 4).Padded(2, 0).Columns(2, 4)
	c.Edit("filter-years", lower[0], &f.years, c.T("Years"))
	c.Tip("filter-years", lower[0], c.T("A year, or a span such as 1990-1999 or 2010-"))
	if _, err := explorer.ParseYears(f.years.Text()); err != nil {
		c.Outline(lower[0].Rectangle, c.Px(8), c.Px(2), c.Theme.Warning)
	}
	sources := []widget.Option[string]{widget.Choice("", c.T("All games")), widget.Choice(myGames, c.T("My games"))}
	offered := f.source == myGames
	for _, collection := range games.Collections() {
		sources = append(sources, widget.Choice(collection.Path, collection.Name()))
		offered = offered || f.source == collection.Path
	}
	if !offered {
		f.source = ""
	}
	widget.Dropdown(&c.UI, "filter-source", lower[1], &f.source, sources...)
}
