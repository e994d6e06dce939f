package review

import (
	"math"

	"sanban/ai"
	"sanban/ai/internal/motif"
	"sanban/logic"
)

// Guide is what a review must know about one game: what its scores are worth
// and how its mistakes are explained. Use Reversi, Tricolor or Shogi.
type Guide struct {
	// scale is the advantage that multiplies the odds of winning by e.
	scale func(logic.Board) float64
	// wasteful is a fall in score that deserves a remark even when the game
	// is already decided.
	wasteful float64
	// weakLoss is the mean loss of winning chance a move that makes accuracy 50.
	weakLoss float64
	// final scores a finished game for one side, which has just moved.
	final func(logic.Position, logic.Side) ai.Score
	// nodes is the budget of one search at Normal effort.
	nodes  int64
	motifs motif.Set
}

// Chance turns a score of the side to move in pos into that side's chance of
// winning, from 0 to 1. A draw counts as half.
func (g Guide) Chance(pos logic.Position, score ai.Score) float64 {
	switch {
	case score.Kind != ai.Exact && score.Kind != ai.Mate:
		return 1 / (1 + math.Exp(-score.Value/g.scale(pos.Board())))
	case score.Value > 0:
		return 1
	case score.Value == 0 && score.Kind == ai.Exact:
		return 0.5
	default:
		return 0
	}
}

// FirstChance is Chance seen by the first player, as an evaluation bar shows
// it. A finished game goes by its result.
func (g Guide) FirstChance(pos logic.Position, score ai.Score) float64 {
	if result := pos.Outcome().Result; result != logic.Ongoing {
		return firstShare(result)
	}
	if pos.Turn() == logic.Second {
		return 1 - g.Chance(pos, score)
	}
	return g.Chance(pos, score)
}

func firstShare(result logic.Result) float64 {
	switch result {
	case logic.FirstWins:
		return 1
	case logic.SecondWins:
		return 0
	default:
		return 0.5
	}
}

// resigned is the score of an outside engine that gives up: hopeless, but not
// a proof of anything.
func (g Guide) resigned(pos logic.Position) ai.Score {
	const logOdds = -6
	return ai.Score{Kind: ai.Estimate, Value: logOdds * g.scale(pos.Board())}
}

// AsNumber puts a score on one scale for graphs and files. A mate is 30,000 less
// its plies, near where other Shogi programs put it.
func AsNumber(score ai.Score) float64 {
	const mate = 30_000
	switch {
	case mates(score):
		return mate - score.Value
	case isMated(score):
		return -mate - score.Value
	default:
		return score.Value
	}
}

// backUp turns the score after a move into the score of that move.
func backUp(score ai.Score) ai.Score {
	switch {
	case score.Kind != ai.Mate:
		score.Value = 0 - score.Value // Not -x, which would print 0 as "-0".
	case score.Value > 0:
		score.Value = -score.Value - 1
	default:
		score.Value = -score.Value + 1
	}
	return score
}
