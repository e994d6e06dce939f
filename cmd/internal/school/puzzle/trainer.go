package puzzle

import (
	"cmp"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"sanban/ai/review"
	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/store"
	"sanban/logic"
)

// Trainer picks puzzles for the player, marks moves and keeps the results. It is
// used from one goroutine.
type Trainer struct {
	progress *store.Document[map[string]Progress]
	adviser  *advice.Adviser
	random   *rand.Rand
	sets     map[logic.Game][]Entry
}

// Open reads the player's progress. The picks repeat if seed is not zero.
func Open(s *store.Store, threads int, seed uint64) *Trainer {
	return &Trainer{
		progress: store.OpenDocument(s, "puzzles", 1, map[string]Progress{}),
		adviser:  advice.NewAdviser(threads),
		random:   rand.New(rand.NewPCG(cmp.Or(seed, rand.Uint64()), 0)),
		sets:     map[logic.Game][]Entry{},
	}
}

// Close waits until any search has ended.
func (t *Trainer) Close() { t.adviser.Close() }

// Rest ends any search, and gives back the engine's memory.
func (t *Trainer) Rest() { t.adviser.Release() }

func (t *Trainer) set(game logic.Game) []Entry {
	if t.sets[game] == nil {
		t.sets[game] = BuiltIn(game)
	}
	return t.sets[game]
}

// Progress returns the player's record in a game.
func (t *Trainer) Progress(game logic.Game) Progress { return t.progress.Value()[game.Name()] }

func (t *Trainer) change(game logic.Game, edit func(*Progress)) {
	t.progress.Change(func(all *map[string]Progress) {
		if *all == nil {
			*all = map[string]Progress{}
		}
		progress := (*all)[game.Name()]
		edit(&progress)
		(*all)[game.Name()] = progress
	})
}

// Record keeps the result of a puzzle.
func (t *Trainer) Record(p Puzzle, result Result) {
	t.change(p.Start.Game(), func(progress *Progress) { progress.record(p.ID, p.Rating, result) })
}

// RecordDaily keeps that a day's puzzle was finished.
func (t *Trainer) RecordDaily(game logic.Game, day Day) {
	t.change(game, func(p *Progress) {
		if p.Daily != day {
			p.Daily, p.Days = day, p.DaysInARow(day)+1
		}
	})
}

// RecordStreak keeps the length of a streak, if it is the longest.
func (t *Trainer) RecordStreak(game logic.Game, length int) {
	t.change(game, func(p *Progress) { p.BestStreak = max(p.BestStreak, length) })
}

// Filter narrows the choice of puzzles. The zero value lets all through.
type Filter struct {
	Type Type
	// Least and Most bound the plies of a mate, or the empty squares of an ending.
	Least, Most int
	Theme       review.Theme
}

func (f Filter) admits(e Entry) bool {
	return (f.Type == "" || f.Type == e.Type) && (f.Theme == "" || slices.Contains(e.Themes, string(f.Theme))) &&
		(f.Most == 0 || f.Least <= e.size() && e.size() <= f.Most)
}

func (e Entry) size() int {
	if e.Type == Ending {
		return strings.Count(e.Position, "-")
	}
	return len(e.Solution)
}

// Has reports whether a game has puzzles of a theme.
func (t *Trainer) Has(game logic.Game, theme review.Theme) bool {
	return slices.ContainsFunc(t.set(game), Filter{Theme: theme}.admits)
}

// Shelf is a choice of puzzles, with how many there are and have been solved.
type Shelf struct {
	Filter
	Count, Solved int
}

// Shelves returns a game's puzzles by type and length, and by theme, the commonest
// first. A theme with only a handful is left out.
func (t *Trainer) Shelves(game logic.Game) (lengths, themes []Shelf) {
	const handful = 5
	filters := []Filter{
		{Mate, 1, 1, ""}, {Mate, 3, 3, ""}, {Mate, 5, 5, ""}, {Mate, 7, 7, ""}, {Mate, 9, 11, ""},
		{Ending, 4, 6, ""}, {Ending, 7, 9, ""}, {Ending, 10, 12, ""}, {Ending, 13, 16, ""}, {Type: Tactic},
	}
	for _, filter := range filters {
		if shelf := t.Shelf(game, filter); shelf.Count > 0 {
			lengths = append(lengths, shelf)
		}
	}
	seen := map[string]bool{}
	for _, e := range t.set(game) {
		for _, theme := range e.Themes {
			if !seen[theme] {
				seen[theme] = true
				themes = append(themes, t.Shelf(game, Filter{Theme: review.Theme(theme)}))
			}
		}
	}
	slices.SortStableFunc(themes, func(a, b Shelf) int { return b.Count - a.Count })
	return lengths, slices.DeleteFunc(themes, func(s Shelf) bool { return s.Count < handful })
}

// Shelf counts the puzzles that a filter admits.
func (t *Trainer) Shelf(game logic.Game, filter Filter) Shelf {
	shelf, results := Shelf{Filter: filter}, t.Progress(game).Results
	for _, e := range t.set(game) {
		if filter.admits(e) {
			shelf.Count++
			if results[e.ID] == Solved {
				shelf.Solved++
			}
		}
	}
	return shelf
}

// Next picks a puzzle near the player's rating: a new one while there are any,
// and then one that was not solved. It avoids those just posed, if it can.
func (t *Trainer) Next(game logic.Game, filter Filter, posed []string) (Puzzle, bool) {
	progress := t.Progress(game)
	return t.nearest(game, progress.Standing(), func(e Entry) (int, bool) {
		wear := map[Result]int{Failed: 1, Helped: 1, Solved: 2}[progress.Results[e.ID]]
		return wear + 3*(slices.Index(posed, e.ID)+1), filter.admits(e)
	})
}

// NextInStreak picks the puzzle that follows those posed: the first is among the
// easiest, and each is a little harder.
func (t *Trainer) NextInStreak(game logic.Game, posed []string) (Puzzle, bool) {
	const first, step = 350, 45
	return t.nearest(game, first+step*len(posed), func(e Entry) (int, bool) { return 0, !slices.Contains(posed, e.ID) })
}

// nearest picks among the admitted puzzles with the least wear, by chance but near a rating.
func (t *Trainer) nearest(game logic.Game, rating int, weigh func(Entry) (wear int, admitted bool)) (Puzzle, bool) {
	const spread, wearWeight = 80, 1e5
	target := float64(rating) + spread*t.random.NormFloat64()
	var best Entry
	least := math.Inf(1)
	for _, e := range t.set(game) {
		wear, admitted := weigh(e)
		cost := wearWeight*float64(wear) + math.Abs(float64(e.Rating)-target) + spread*t.random.Float64()
		if admitted && cost < least {
			best, least = e, cost
		}
	}
	if best.ID == "" {
		return Puzzle{}, false
	}
	return best.Open(game), true
}

// Daily returns the puzzle of a day, which is the same for everyone. The days go
// through all the puzzles of two to four moves before any comes again.
func (t *Trainer) Daily(game logic.Game, day Day) (Puzzle, bool) {
	type lot struct {
		Entry
		place uint32
	}
	var lots []lot
	for _, e := range t.set(game) {
		if plies := len(e.Solution); 3 <= plies && plies <= 7 {
			hash := fnv.New32a()
			hash.Write([]byte(e.ID))
			lots = append(lots, lot{e, hash.Sum32()})
		}
	}
	if len(lots) == 0 {
		return Puzzle{}, false
	}
	slices.SortStableFunc(lots, func(a, b lot) int { return cmp.Compare(a.place, b.place) })
	return lots[max(Day("2000-01-01").Until(day), 0)%len(lots)].Open(game), true
}
