package library

import (
	"sanban/ai"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/store"
	"sanban/logic"
	"sanban/logic/play"
)

// Tally counts a person's results against one level.
type Tally struct{ Wins, Draws, Losses int }

// againstLevel returns the level that a person finished a game against, and
// that game's tally. The level is zero for any other game.
func againstLevel(game store.Summary) (int, Tally) {
	for _, side := range []logic.Side{logic.First, logic.Second} {
		spec, err := catalog.ParseSpec(game.Seats[side.Other()])
		if game.Study || game.Repeat || game.Seats[side] != play.Human || err != nil || spec.Kind != catalog.Level {
			continue
		}
		if game.Outcome.Over() {
			return spec.Number, tallyOf(game.Outcome.Result, side)
		}
	}
	return 0, Tally{}
}

func (t *Tally) add(other Tally) {
	t.Wins, t.Draws, t.Losses = t.Wins+other.Wins, t.Draws+other.Draws, t.Losses+other.Losses
}

// Tallies returns a person's results in the named game, level 1 first.
func Tallies(games []store.Summary, name string) [ai.Levels]Tally {
	var tallies [ai.Levels]Tally
	for _, game := range games {
		if level, tally := againstLevel(game); level > 0 && game.Game == name {
			tallies[level-1].add(tally)
		}
	}
	return tallies
}

// suggestLevel returns the level to try after a run of wins or losses against
// one level, or zero. The games are newest first.
func suggestLevel(games []store.Summary, name string) int {
	const runLength = 3
	var run Tally
	level := 0
	for _, game := range games {
		against, tally := againstLevel(game)
		if against == 0 || game.Game != name {
			continue
		}
		if level != 0 && against != level || run.Wins+run.Draws+run.Losses == runLength {
			break
		}
		level = against
		run.add(tally)
	}
	switch {
	case run.Wins == runLength && level < ai.Levels:
		return level + 1
	case run.Losses == runLength:
		return level - 1
	default:
		return 0
	}
}

// Suggestion returns the level to try after the game id, if that is the
// newest, or zero.
func (l *Library) Suggestion(id string) int {
	games, _ := l.Games()
	if len(games) == 0 || games[0].ID != id {
		return 0
	}
	if level, _ := againstLevel(games[0]); level == 0 {
		return 0
	}
	return suggestLevel(games, games[0].Game)
}
