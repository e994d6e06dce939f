package library

import (
	"slices"
	"strings"
	"time"

	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/library/explorer"
	"sanban/cmd/internal/store"
	"sanban/cmd/internal/wording"
	"sanban/logic"
	"sanban/logic/play"
)

// Entry is a line of My games.
type Entry struct {
	store.Summary
	// Mine is the side that the player took: the one human seat of a game that was
	// played here, or the side with the player's name in an imported one.
	Mine logic.Owner
	// When is the record's own date, as near as it can be read, or else when the
	// game was started or imported.
	When time.Time
	details
}

// details are what only replaying a game can tell.
type details struct {
	Start    logic.Position
	Openings []catalog.Name
}

func newEntry(game store.Summary, known details, names []string) Entry {
	if entry, err := catalog.Find(game.Game); known.Start == nil && err == nil {
		known.Start = entry.Game.Start()
	}
	return Entry{Summary: game, Mine: ownSide(game.Seats, game.Players, names), When: when(game), details: known}
}

// OwnSide returns what Entry.Mine would be for a game. A job may call it.
func (l *Library) OwnSide(seats, players [2]string) logic.Owner {
	return ownSide(seats, players, nameKeys(l.OwnNames()))
}

func ownSide(seats, players [2]string, names []string) logic.Owner {
	mine := [2]bool{seats[0] == play.Human, seats[1] == play.Human}
	if mine[0] == mine[1] {
		for side, player := range players {
			mine[side] = len(names) > 0 && slices.Contains(names, nameKey(player))
		}
	}
	switch {
	case mine[0] == mine[1]:
		return logic.Nobody
	case mine[logic.First]:
		return logic.OwnedByFirst
	}
	return logic.OwnedBySecond
}

// nameKey is the same for a name in any order of words, and with or without the
// rating that servers put after it in brackets.
func nameKey(name string) string {
	name, _, _ = strings.Cut(explorer.Fold(name), "(")
	words := explorer.Words(name)
	slices.Sort(words)
	return strings.Join(words, " ")
}

func nameKeys(names string) []string {
	var keys []string
	for name := range strings.Lines(names) {
		if key := nameKey(name); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

func when(game store.Summary) time.Time {
	for _, layout := range []string{time.DateTime, "2006-01-02 15:04", time.DateOnly, "2006-01"} {
		if date, err := time.ParseInLocation(layout, game.Date[:min(len(layout), len(game.Date))], time.Local); err == nil {
			return date
		}
	}
	if year := explorer.YearOf(game.Date); year != 0 {
		return time.Date(year, time.January, 1, 0, 0, 0, 0, time.Local)
	}
	return game.Started.Local()
}

// DateText is the record's own date to the minute, or else when it came here.
func (e Entry) DateText() string {
	const layout = "2006-01-02 15:04"
	if explorer.YearOf(e.Date) == 0 || strings.HasPrefix(e.Date, e.When.Format(layout)) {
		return e.When.Format(layout)
	}
	return e.Date
}

// Day is DateText without the time of day.
func (e Entry) Day() string {
	if day := e.When.Format(time.DateOnly); strings.HasPrefix(e.DateText(), day) {
		return day
	}
	return e.DateText()
}

// Result returns what wording needs to tell how the game ended.
func (e Entry) Result() wording.GameResult {
	return wording.GameResult{Start: e.Start, Outcome: e.Outcome, Points: e.Points, Mine: e.Mine, Study: e.Study && e.Players == [2]string{}}
}

// Names returns the players as they are shown.
func (e Entry) Names(w wording.Words) [2]string { return w.NamesOf(e.Study, e.Seats, e.Players) }

// Opponents returns whom the player met, or both players of another's game.
func (e Entry) Opponents(w wording.Words) []string {
	names := e.Names(w)
	opponents := names[:]
	if e.Mine != logic.Nobody {
		opponents = []string{names[e.Mine.Side().Other()]}
	}
	return slices.DeleteFunc(opponents, func(name string) bool { return name == "" })
}

// Summaries returns what the store knows of entries.
func Summaries(entries []Entry) []store.Summary {
	summaries := make([]store.Summary, len(entries))
	for i, e := range entries {
		summaries[i] = e.Summary
	}
	return summaries
}
