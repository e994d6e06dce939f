package library

import (
	"slices"
	"strings"

	"sanban/cmd/internal/catalog"
	"sanban/graphics/i18n"
	"sanban/logic"
)

// OpeningText names a game's opening, or else what each side went for: its
// strategy, or failing that its castle.
func (e Entry) OpeningText(language i18n.Language) string {
	var names []string
	for _, side := range []logic.Owner{logic.Nobody, logic.OwnedByFirst, logic.OwnedBySecond} {
		if latest := catalog.Latest(e.Openings, side); len(latest) > 0 && !slices.Contains(names, latest[0].In(language)) {
			names = append(names, latest[0].In(language))
		}
	}
	return strings.Join(names[:min(len(names), 2)], " · ")
}

// OwnOpening returns the one name that a game is filed under: the player's own
// strategy, or else the opening that both sides made, or else the player's castle.
func (e Entry) OwnOpening() (catalog.Name, bool) {
	own, shared := catalog.Latest(e.Openings, e.Mine), catalog.Latest(e.Openings, logic.Nobody)
	switch {
	case len(shared) > 0 && (len(own) == 0 || own[0].Castle):
		return shared[0], true
	case len(own) > 0:
		return own[0], true
	}
	return catalog.Name{}, false
}
