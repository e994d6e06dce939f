package library

import (
	"time"

	"sanban/cmd/internal/store"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// sitting is how far back a series of games is counted.
const sitting = 12 * time.Hour

// Tally counts one person's results against another.
type Tally struct{ Wins, Draws, Losses int }

func (t *Tally) add(other Tally) {
	t.Wins, t.Draws, t.Losses = t.Wins+other.Wins, t.Draws+other.Draws, t.Losses+other.Losses
}

// Series returns the running score of the two people who play rec, for the one
// who moves first in it. It includes rec, if that has ended.
func (l *Library) Series(rec *record.Record) Tally {
	games, _ := l.Games()
	return series(games, rec)
}

// series is given the games newest first.
func series(games []store.Summary, rec *record.Record) Tally {
	score := tallyOf(rec.Outcome().Result, logic.First)
	names, session := rec.Players, rec.Session
	for _, game := range games {
		if session.Started.Sub(game.Started) > sitting {
			break
		}
		counts := !game.Study && !game.Repeat && game.Seats == [2]string{play.Human, play.Human} && game.Game == rec.Game().Name()
		switch {
		case !counts || game.ID == session.ID || game.Started.After(session.Started):
		case game.Players == names:
			score.add(tallyOf(game.Outcome.Result, logic.First))
		case game.Players == [2]string{names[1], names[0]}:
			score.add(tallyOf(game.Outcome.Result, logic.Second))
		}
	}
	return score
}

func tallyOf(result logic.Result, side logic.Side) Tally {
	switch result {
	case logic.Win(side):
		return Tally{Wins: 1}
	case logic.Win(side.Other()):
		return Tally{Losses: 1}
	case logic.Draw:
		return Tally{Draws: 1}
	default:
		return Tally{}
	}
}
