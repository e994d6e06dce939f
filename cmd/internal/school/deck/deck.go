// Package deck brings the player's own mistakes back at growing intervals, until
// each has been put right often enough.
package deck

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/internal/school/puzzle"
	"sanban/cmd/internal/store"
	"sanban/internal/puzzlefile"
	"sanban/logic"
)

// intervals are the days until a card comes back after each right answer in a
// row. One more right answer, and it is learned.
var intervals = [...]int{1, 3, 7, 21}

// card is a mistake as it is stored.
type card struct {
	// Position is where the mistake was made, or the one before if Last leads there.
	Position string     `json:"position"`
	Last     logic.Move `json:"last,omitempty"`
	Played   logic.Move `json:"played"`
	// Best is the better line, or for a drill the right moves, with spaces between the moves.
	Best  string       `json:"best"`
	Kind  ai.ScoreKind `json:"kind,omitempty"`
	Score float64      `json:"score,omitempty"`
	Drill bool         `json:"drill,omitempty"`
	// Origin names the game, so that reviewing it again adds nothing.
	Origin string `json:"origin,omitempty"`
	// Step counts the right answers in a row.
	Step int        `json:"step"`
	Due  puzzle.Day `json:"due"`
}

func (c card) isLearned() bool { return c.Step > len(intervals) }

// cards holds each game's cards by their puzzles' IDs.
type cards map[string]map[string]card

// Deck is the player's mistakes in all games. No method waits for the disk.
type Deck struct {
	document *store.Document[cards]
}

// Open reads the deck.
func Open(s *store.Store) *Deck { return &Deck{store.OpenDocument(s, "mistakes", 1, cards{})} }

func newCard(before logic.Position, played logic.Move, best []logic.Move, now time.Time) card {
	c := card{Position: before.String(), Played: played, Best: puzzlefile.Join(best), Due: puzzle.DayOf(now)}
	if earlier, last := before.Previous(); earlier != nil {
		c.Position, c.Last = earlier.String(), last
	}
	return c
}

func cardOf(j review.Judgement, now time.Time) card {
	const plies = 12
	c := newCard(j.Before, j.Move, j.Best.Moves[:min(len(j.Best.Moves), plies)], now)
	c.Kind, c.Score = j.Best.Score.Kind, j.Best.Score.Value
	return c
}

// isPosable reports whether the better move can be made on the board.
func isPosable(j review.Judgement) bool {
	return len(j.Best.Moves) > 0 && j.Best.Moves[0] != j.Move && len(j.Before.Clicks(j.Best.Moves[0])) > 0
}

// Add takes in the player's mistakes from the review of a game that origin names.
// They are due at once. A mistake that is made again in another game starts afresh.
func (d *Deck) Add(origin string, mistakes []review.Judgement, now time.Time) {
	for _, j := range mistakes {
		if !isPosable(j) {
			continue
		}
		c := cardOf(j, now)
		c.Origin = origin
		if old, held := d.document.Value()[j.Before.Game().Name()][puzzle.IDOf(j.Before)]; !held || old.Origin != origin {
			d.put(j.Before, c)
		}
	}
}

// AddDrill takes in a move that was missed in a drill. It is due tomorrow, as the
// drill has just shown the answer.
func (d *Deck) AddDrill(before logic.Position, right []logic.Move, played logic.Move, now time.Time) {
	c := newCard(before, played, right, now.AddDate(0, 0, 1))
	c.Drill = true
	d.put(before, c)
}

// Keep takes in a puzzle from Puzzles or Due that has just been posed. It is due tomorrow.
func (d *Deck) Keep(p puzzle.Puzzle, now time.Time) {
	c := newCard(p.Start, p.Played, slices.Concat(p.Solution, p.Sequel, p.Others), now.AddDate(0, 0, 1))
	c.Kind, c.Score, c.Drill = p.Score.Kind, p.Score.Value, p.Type == puzzle.Recall
	d.put(p.Start, c)
}

func (d *Deck) put(before logic.Position, c card) {
	game, id := before.Game().Name(), puzzle.IDOf(before)
	d.document.Change(func(all *cards) {
		if *all == nil {
			*all = cards{}
		}
		if (*all)[game] == nil {
			(*all)[game] = map[string]card{}
		}
		(*all)[game][id] = c
	})
}

// Puzzles returns mistakes as puzzles, whether or not they are in the deck.
func Puzzles(mistakes []review.Judgement) []puzzle.Puzzle {
	var puzzles []puzzle.Puzzle
	for _, j := range mistakes {
		if isPosable(j) {
			puzzles = append(puzzles, cardOf(j, time.Time{}).posedAt(puzzle.IDOf(j.Before), j.Before))
		}
	}
	return puzzles
}

func (c card) posedAt(id string, start logic.Position) puzzle.Puzzle {
	best := puzzlefile.Split(c.Best)
	p := puzzle.Puzzle{ID: id, Type: puzzle.Mistake, Start: start, Played: c.Played, Solution: best[:1], Sequel: best[1:], Score: ai.Score{Kind: c.Kind, Value: c.Score}}
	if c.Drill {
		p.Type, p.Others, p.Sequel = puzzle.Recall, p.Sequel, nil
	}
	return p
}

// open returns false for a card whose moves do not fit its position, as after a careless edit.
func (c card) open(game logic.Game, id string) (puzzle.Puzzle, bool) {
	start, err := game.Parse(c.Position)
	if err == nil && c.Last != "" {
		start, err = start.Play(c.Last)
	}
	best := puzzlefile.Split(c.Best)
	if err != nil || len(best) == 0 || !slices.Contains(start.Legal(), best[0]) {
		return puzzle.Puzzle{}, false
	}
	if _, err := start.Play(c.Played); err != nil && !c.Drill {
		return puzzle.Puzzle{}, false
	}
	return c.posedAt(id, start), true
}

// Due returns a game's mistakes that are due, the longest overdue first.
func (d *Deck) Due(game logic.Game, now time.Time) []puzzle.Puzzle {
	held, today := d.document.Value()[game.Name()], puzzle.DayOf(now)
	ids := slices.SortedFunc(maps.Keys(held), func(a, b string) int { return cmp.Or(cmp.Compare(held[a].Due, held[b].Due), cmp.Compare(a, b)) })
	var due []puzzle.Puzzle
	for _, id := range ids {
		if held[id].isLearned() || held[id].Due > today {
			continue
		}
		if p, ok := held[id].open(game, id); ok {
			due = append(due, p)
		} else {
			d.Remove(game, id)
		}
	}
	return due
}

// Tally counts a game's cards.
type Tally struct {
	Due, Waiting, Learned int
	// Days is how long it is until the first waiting card is due.
	Days int
}

// Tally is cheap enough for every frame.
func (d *Deck) Tally(game logic.Game, now time.Time) Tally {
	var t Tally
	var soonest puzzle.Day
	today := puzzle.DayOf(now)
	for _, c := range d.document.Value()[game.Name()] {
		switch {
		case c.isLearned():
			t.Learned++
		case c.Due <= today:
			t.Due++
		default:
			t.Waiting, soonest = t.Waiting+1, min(cmp.Or(soonest, c.Due), c.Due)
		}
	}
	if t.Waiting > 0 {
		t.Days = today.Until(soonest)
	}
	return t
}

// Answer keeps how a card went. A right answer counts only once the card is due,
// and a wrong one brings it back tomorrow.
func (d *Deck) Answer(p puzzle.Puzzle, right bool, now time.Time) {
	game, today := p.Start.Game().Name(), puzzle.DayOf(now)
	d.document.Change(func(all *cards) {
		c, held := (*all)[game][p.ID]
		switch {
		case !held || right && (c.Due > today || c.isLearned()):
			return
		case right:
			step := min(max(c.Step, 0), len(intervals)-1)
			c.Step, c.Due = c.Step+1, today.Add(intervals[step])
		default:
			c.Step, c.Due = 0, today.Add(1)
		}
		(*all)[game][p.ID] = c
	})
}

// Fate says in how many days a card comes back, or that it is learned. Both are
// zero for a puzzle that is not in the deck.
func (d *Deck) Fate(p puzzle.Puzzle, now time.Time) (days int, learned bool) {
	c, held := d.document.Value()[p.Start.Game().Name()][p.ID]
	if !held || c.isLearned() {
		return 0, held
	}
	return puzzle.DayOf(now).Until(c.Due), false
}

// Remove takes a card out of the rounds. It is kept as learned, so that a second
// review of its game does not bring it back.
func (d *Deck) Remove(game logic.Game, id string) {
	d.document.Change(func(all *cards) {
		if c, held := (*all)[game.Name()][id]; held {
			c.Step = len(intervals) + 1
			(*all)[game.Name()][id] = c
		}
	})
}
