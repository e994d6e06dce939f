package shogiai

import "sanban/ai"

const (
	maxPly = 128

	// mate is the score of mating at the root; each ply costs a point.
	mate     = 32000
	infinity = mate + 1
	noScore  = -infinity - 1
	// repetitionWin is for the opponent's perpetual check, or for reaching an
	// earlier position with more in hand.
	repetitionWin = 30000
	maxEstimate   = repetitionWin - 1
	// draw is the score of a repetition, which no evaluation has.
	draw = 0
)

func matedIn(ply int) int { return ply - mate }

func abs(value int) int { return max(value, -value) }

func isMate(score int) bool { return abs(score) > repetitionWin }

// decisive reports a score that is no estimate, so that margins do not apply.
func decisive(score int) bool { return abs(score) > maxEstimate }

// asEstimate keeps a value clear of the scores that are no estimates.
func asEstimate(value int) int {
	return min(max(value, -maxEstimate), maxEstimate) + oneIf(value == draw)
}

// dependsOnPath reports a score that came from a repetition.
func dependsOnPath(score int) bool { return score == draw || abs(score) == repetitionWin }

// shiftMate moves a mate nearer by plies. The table counts from its own node.
func shiftMate(score, plies int) int {
	switch {
	case !isMate(score):
		return score
	case score > 0:
		return score + plies
	default:
		return score - plies
	}
}

func publicScore(score int) ai.Score {
	switch {
	case !isMate(score):
		return ai.Score{Kind: ai.Estimate, Value: float64(score)}
	case score > 0:
		return ai.Score{Kind: ai.Mate, Value: float64(mate - score)}
	default:
		return ai.Score{Kind: ai.Mate, Value: float64(-mate - score)}
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
