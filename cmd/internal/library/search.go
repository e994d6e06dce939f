package library

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/library/explorer"
	"sanban/cmd/internal/wording"
	"sanban/logic"
)

// Verdict is a way in which a game may have ended, to search by.
type Verdict uint8

// The verdicts. Won and Lost are the player's own results.
const (
	AnyVerdict Verdict = iota
	Won
	Lost
	Drawn
	FirstWon
	SecondWon
	Unfinished
)

func (v Verdict) fits(e Entry) bool {
	result, own := e.Outcome.Result, e.Mine != logic.Nobody
	return [...]bool{
		AnyVerdict: true,
		Won:        own && result == logic.Win(e.Mine.Side()),
		Lost:       own && result == logic.Win(e.Mine.Side().Other()),
		Drawn:      result == logic.Draw,
		FirstWon:   result == logic.FirstWins,
		SecondWon:  result == logic.SecondWins,
		Unfinished: result == logic.Ongoing,
	}[v]
}

// Period is the last so many Days, or one Year. The zero value is all time.
type Period struct{ Days, Year int }

func (p Period) has(when, now time.Time) bool {
	return (p.Year == 0 || when.Year() == p.Year) && (p.Days == 0 || when.After(now.AddDate(0, 0, -p.Days)))
}

// Search chooses among My games. An empty field chooses all.
type Search struct {
	// Game is the name of the rules.
	Game string
	// Text is words that must all be among the names, event, place, date and openings.
	Text     string
	Opponent string
	Verdict  Verdict
	Period   Period
	// Opening is an English name.
	Opening string
}

// Run returns the entries that s chooses, in their order. Names are matched as
// w shows them.
func (s Search) Run(entries []Entry, w wording.Words, now time.Time) []Entry {
	words := explorer.Words(s.Text)
	var found []Entry
	for _, e := range entries {
		switch {
		case s.Game != "" && e.Game != s.Game, !s.Verdict.fits(e), !s.Period.has(e.When, now):
		case s.Opponent != "" && !slices.Contains(e.Opponents(w), s.Opponent):
		case s.Opening != "" && !slices.ContainsFunc(e.Openings, func(o catalog.Name) bool { return o.English == s.Opening }):
		case len(words) > 0 && !explorer.HasWords(e.searchText(w), words):
		default:
			found = append(found, e)
		}
	}
	return found
}

func (e Entry) searchText(w wording.Words) string {
	names := e.Names(w)
	parts := []string{names[0], names[1], e.Event, e.Site, e.DateText()}
	for _, opening := range e.Openings {
		parts = append(parts, opening.English, opening.Japanese)
	}
	return explorer.Fold(strings.Join(parts, "\n"))
}

// Choices are the values that some entries have, to offer as filters.
type Choices struct {
	// Opponents and Openings come the most frequent first, Years the latest first.
	Opponents []string
	Openings  []catalog.Name
	Years     []int
}

// ChoicesIn returns the choices among entries.
func ChoicesIn(entries []Entry, w wording.Words) Choices {
	opponents, openings, years := map[string]int{}, map[catalog.Name]int{}, map[int]bool{}
	for _, e := range entries {
		years[e.When.Year()] = true
		for _, name := range e.Opponents(w) {
			opponents[name]++
		}
		for _, opening := range e.Openings {
			opening.Side = logic.Nobody
			openings[opening]++
		}
	}
	return Choices{
		Opponents: slices.SortedFunc(maps.Keys(opponents), func(a, b string) int { return cmp.Or(opponents[b]-opponents[a], cmp.Compare(a, b)) }),
		Openings: slices.SortedFunc(maps.Keys(openings), func(a, b catalog.Name) int {
			return cmp.Or(openings[b]-openings[a], cmp.Compare(a.English, b.English))
		}),
		Years: slices.SortedFunc(maps.Keys(years), func(a, b int) int { return b - a }),
	}
}
