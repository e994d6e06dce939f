package profile

import (
	"cmp"
	"math"
	"slices"

	"sanban/ai"
)

// History is the log at one moment. It never changes.
type History struct {
	events int
	// games are in the order in which they began.
	games []*Game
	byID  map[string]*Game
	// careers are by the name of the rules.
	careers map[string]*Career
	// unjudged are the events whose positions wait for a verdict.
	unjudged []event
}

// Career is the player's record in one of the games.
type Career struct {
	// Results are all the games with a result, and Counted those that count.
	// Both have the oldest first.
	Results, Counted []*Game
	// Tallies are of the counted games, and Earlier of those from before the
	// log. Level 1 comes first, and 4.5 is tallied with 4.
	Tallies, Earlier [ai.Levels]Tally
}

// Tally counts results.
type Tally struct{ Wins, Draws, Losses int }

func (t *Tally) add(result Result) {
	switch result {
	case Won:
		t.Wins++
	case Drawn:
		t.Draws++
	case Lost:
		t.Losses++
	}
}

func historyOf(events []event) *History {
	h := &History{events: len(events), byID: map[string]*Game{}, careers: map[string]*Career{}}
	for _, e := range events {
		h.apply(e)
	}
	return h
}

// apply lets the earlier of two events stand where they disagree, as those of
// two windows may.
func (h *History) apply(e event) {
	game := h.byID[e.ID]
	if game == nil {
		if e.Game == "" {
			return
		}
		game = &Game{ID: e.ID, Name: e.Game, Level: e.Level, Earlier: e.Kind == earlier}
		if !game.isRanked() {
			game.Why, game.Earlier = cmp.Or(e.Why, Unranked), false
		}
		h.byID[e.ID], h.games = game, append(h.games, game)
	}
	if e.Kind == turned && game.Open() && e.Position != "" {
		h.unjudged = append(h.unjudged, e)
	}
	game.Why = cmp.Or(game.Why, e.Why)
	switch e.Kind {
	case judged:
		h.unjudged = slices.DeleteFunc(h.unjudged, func(waiting event) bool { return waiting.ID == e.ID })
		if e.Result == Lost && !game.Counted && game.isRanked() {
			h.finish(game, e, true)
		}
	case ended, earlier:
		if game.Result == "" && slices.Contains([]Result{Won, Drawn, Lost}, e.Result) {
			h.finish(game, e, game.Open() && !game.Earlier)
		}
	}
}

func (h *History) finish(game *Game, e event, counts bool) {
	career := h.careers[game.Name]
	if career == nil {
		career = &Career{}
		h.careers[game.Name] = career
	}
	if game.Result == "" {
		career.Results = append(career.Results, game)
	}
	game.Result, game.Time, game.Counted = e.Result, e.Time, counts
	switch {
	case counts:
		game.From = firstGuess(game.Level, game.Result)
		if last := career.last(); last != nil {
			game.From = last.To.aged(game.Time.Sub(last.Time))
		}
		game.To = game.From.after(game.Level, game.Result)
		career.Counted = append(career.Counted, game)
		career.Tallies[int(game.Level)-1].add(game.Result)
	case game.Earlier:
		career.Earlier[int(game.Level)-1].add(game.Result)
	}
}

// Find returns what is known of the game id.
func (h *History) Find(id string) (Game, bool) {
	if game := h.byID[id]; game != nil {
		return *game, true
	}
	return Game{}, false
}

// Career returns the record in the named game. Do not write to its games.
func (h *History) Career(name string) Career {
	if career := h.careers[name]; career != nil {
		return *career
	}
	return Career{}
}

func (c Career) last() *Game {
	if len(c.Counted) == 0 {
		return nil
	}
	return c.Counted[len(c.Counted)-1]
}

// Level returns the player's level, once a game has counted.
func (c Career) Level() (Estimate, bool) {
	if last := c.last(); last != nil {
		return last.To, true
	}
	return Estimate{}, false
}

// IsFirstWin reports whether game, the latest, is the one that ticks its level on the ladder.
func (c Career) IsFirstWin(game Game) bool {
	return game.Counted && game.Result == Won && c.Tallies[int(game.Level)-1].Wins == 1
}

// endsRun returns the game id, if it is the latest and the third with its result at its
// level in a row. It is only for advice, so it goes by practice too.
func (c Career) endsRun(id string) (*Game, bool) {
	const runLength = 3
	if len(c.Results) < runLength {
		return nil, false
	}
	run := c.Results[len(c.Results)-runLength:]
	last := run[runLength-1]
	differs := func(g *Game) bool {
		return g.Level != last.Level || g.Result != last.Result || g.Why == Handicap || g.Why == Position
	}
	return last, last.ID == id && last.Level >= 1 && !slices.ContainsFunc(run, differs)
}

// NeedsLessons reports whether the game id ends a run of losses that no lower level can end.
func (c Career) NeedsLessons(id string) bool {
	last, isRun := c.endsRun(id)
	return isRun && last.Result == Lost && last.Level == 1
}

// Suggestion returns the whole level to try after the game id, if that ends a run of
// wins or losses, or else zero.
func (c Career) Suggestion(id string) int {
	last, isRun := c.endsRun(id)
	if !isRun {
		return 0
	}
	switch whole := int(last.Level); {
	case last.Result == Won && whole < ai.Levels:
		return whole + 1
	case last.Result == Lost:
		lower := int(math.Ceil(last.Level)) - 1
		// One step down is no help to someone who was far out of their depth.
		if own, known := c.Level(); known {
			return min(lower, own.Whole())
		}
		return lower
	default:
		return 0
	}
}
