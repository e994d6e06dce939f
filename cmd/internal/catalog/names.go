package catalog

import (
	"slices"

	"sanban/cmd/internal/shoginames"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/reversi"
)

// Name is an opening, a strategy or a castle that a game has shown.
type Name struct {
	// Side is Nobody for an opening, which both sides make.
	Side              logic.Owner
	English, Japanese string
	Castle            bool
}

// In returns the name in a language.
func (n Name) In(language i18n.Language) string {
	if language == i18n.Japanese {
		return n.Japanese
	}
	return n.English
}

// Names returns the names that appeared on the way to pos, in that order. It
// replays the game, so a page should keep the result.
func (e Entry) Names(pos logic.Position) []Name {
	if e.names == nil {
		return nil
	}
	return e.names(pos)
}

// Latest returns side's last strategy and then its last castle, as far as it has
// them. For Nobody that is the last opening.
func Latest(names []Name, side logic.Owner) (latest []Name) {
	for _, castle := range []bool{false, true} {
		for _, name := range slices.Backward(names) {
			if name.Side == side && name.Castle == castle {
				latest = append(latest, name)
				break
			}
		}
	}
	return latest
}

func shogiNames(pos logic.Position) (names []Name) {
	for _, n := range shoginames.Of(pos) {
		names = append(names, Name{Side: n.Side, English: n.English, Japanese: n.Japanese, Castle: n.Kind == shoginames.Castle})
	}
	return names
}

func reversiNames(pos logic.Position) (names []Name) {
	japanese := i18n.NewPrinter(i18n.Japanese)
	for pos != nil {
		english := reversi.OpeningName(pos)
		if english != "" && (names == nil || names[0].English != english) {
			names = slices.Insert(names, 0, Name{English: english, Japanese: japanese.T(i18n.Key(english + "|opening"))})
		}
		pos, _ = pos.Previous()
	}
	return names
}
