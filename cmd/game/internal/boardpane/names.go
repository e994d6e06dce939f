package boardpane

import (
	"slices"
	"strings"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// nameCache keeps the names of one node, since finding them replays the game.
type nameCache struct {
	node  *record.Node
	names []catalog.Name
}

// Names writes the opening and each side's strategy and castle in the strip
// under the board, or as much of that as fits.
func (p *Pane) Names(c *shell.Context, strip widget.Box, table *play.Table) {
	text := widget.Type{Size: 13, Color: c.Theme.Muted, Align: widget.Center}
	c.Label(strip.Bottom(30), p.namesText(c, table.Cursor(), strip.Width(), text), text)
}

func (p *Pane) namesText(c *shell.Context, cursor *record.Node, width int, text widget.Type) string {
	if p.named.node != cursor {
		p.named = nameCache{cursor, catalog.Of(cursor.Position.Game()).Names(cursor.Position)}
	}
	// A side's castle stands for the whole game, but an opening alone is soon old news.
	const openingPlies = 24
	sided := slices.ContainsFunc(p.named.names, func(n catalog.Name) bool { return n.Side != logic.Nobody })
	if !sided && len(cursor.Path()) > openingPlies {
		return ""
	}
	return NamesText(c, p.named.names, width, text)
}

// NamesText words the latest of a game's names, with fewer of them if the width
// is small.
func NamesText(c *shell.Context, names []catalog.Name, width int, text widget.Type) string {
	var all [3][]string
	for _, owner := range []logic.Owner{logic.Nobody, logic.OwnedByFirst, logic.OwnedBySecond} {
		for _, name := range catalog.Latest(names, owner) {
			all[owner] = append(all[owner], name.In(c.Language))
		}
	}
	lastOf := func(side []string) []string { return side[max(len(side)-1, 0):] }
	first, second := all[logic.OwnedByFirst], all[logic.OwnedBySecond]
	var line string
	for _, choice := range [][3][]string{all, {nil, first, second}, {nil, lastOf(first), lastOf(second)}} {
		line = joinNames(choice)
		if c.Measure(line, text) <= width {
			break
		}
	}
	return line
}

// joinNames takes the names of nobody and of each side.
func joinNames(names [3][]string) string {
	var parts []string
	for owner, sign := range [...]string{"", "☗ ", "☖ "} {
		if len(names[owner]) > 0 {
			parts = append(parts, sign+strings.Join(names[owner], " · "))
		}
	}
	return strings.Join(parts, "    ")
}
