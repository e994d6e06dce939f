package tricolorai

import (
	"sanban/ai"
	"sanban/ai/internal/tricolor/eval"
	"sanban/internal/bitboard/tricolorboard"
)

// Scores are the mover's final lead, in fractions of a stone.
const (
	stone = eval.Stone
	// maxEstimate is the whole board.
	maxEstimate = tricolorboard.Squares * stone

	// earlyWin is added to a win that leaves more than earlyEmpties squares
	// empty. Few stones are on the board then, and without it the search would
	// rather be wiped out by 15 than expect to lose by 20.
	earlyWin     = 2 * maxEstimate
	earlyEmpties = 20

	infinity = 2 * earlyWin
)

// finalScore is the score of a finished game. A win by the token is worth less
// than one by a stone.
func finalScore(state *tricolorboard.State) int {
	score := state.Lead() * stone
	if score == 0 {
		score = state.Verdict() * stone / 2
	}
	if state.Empty().Count() > earlyEmpties {
		score += state.Verdict() * earlyWin
	}
	return score
}

func inStones(score int, kind ai.ScoreKind) ai.Score {
	switch {
	case score > earlyWin:
		score -= earlyWin
	case score < -earlyWin:
		score += earlyWin
	}
	return ai.Score{Kind: kind, Value: float64(score) / stone}
}

func abs(x int) int { return max(x, -x) }
