package tricolorai

import (
	"math"
	"math/bits"

	"sanban/ai"
	"sanban/internal/tricolor/bitboard"
	"sanban/internal/tricolor/pattern"
)

// evaluator guesses the scores of unfinished games.
type evaluator struct {
	// weights are nil for the hand-made evaluation.
	weights *pattern.Weights
	// noise is the standard deviation of the error to add.
	noise int
	// salt decides the errors, and keeps the scores that contain them apart
	// from others in the table.
	salt uint64
}

func newEvaluator(weights *pattern.Weights, limits ai.Limits) evaluator {
	e := evaluator{weights: weights}
	if limits.Noise > 0 {
		e.noise = int(math.Ceil(min(limits.Noise*stone, infinity)))
		e.salt = mix(limits.Seed, uint64(e.noise))
	}
	return e
}

func (e *evaluator) estimate(state *bitboard.State, indices *pattern.Indices, mobility *bitboard.Mobility) (score int) {
	if e.weights != nil {
		score = e.weights.Evaluate(state, indices, mobility)
	} else {
		score = handMade(state, mobility)
	}
	if e.noise != 0 {
		// The ones in 64 random bits are nearly normal, around 32 ± 4.
		score += (bits.OnesCount64(hash(state, e.salt).A) - 32) * e.noise / 4
	}
	return max(min(score, maxEstimate), -maxEstimate)
}
