package tricolorai

import (
	"math"

	"sanban/ai"
	"sanban/ai/internal/tricolor/eval"
	"sanban/internal/bitboard/tricolorboard"
)

// evaluator guesses the scores of unfinished games.
type evaluator struct {
	// weights are nil for the hand-made evaluation.
	weights *eval.Weights
	// noise is the standard deviation of the error to add.
	noise int
	// salt decides the errors, and keeps the scores that contain them apart
	// from others in the table.
	salt uint64
}

func newEvaluator(weights *eval.Weights, limits ai.Limits) evaluator {
	e := evaluator{weights: weights}
	if limits.Noise > 0 {
		e.noise = int(math.Ceil(min(limits.Noise*stone, infinity)))
		e.salt = mix(limits.Seed, uint64(e.noise))
	}
	return e
}

func (e *evaluator) estimate(state *tricolorboard.State, indices *eval.Indices, mobility *tricolorboard.Mobility) (score int) {
	if e.weights != nil {
		score = e.weights.Evaluate(state, indices, mobility)
	} else {
		score = handMade(state, mobility)
	}
	if e.noise != 0 {
		score = e.addNoise(score, state)
	}
	return max(min(score, maxEstimate), -maxEstimate)
}

// addNoise adds an error that is always the same for one position and seed.
func (e *evaluator) addNoise(score int, state *tricolorboard.State) int {
	// Three random bytes add up to a nearly normal 382 ± 128.
	const mean, deviation = 382, 128
	dice := hash(state, e.salt).A
	score += (int(uint8(dice>>8)) + int(uint8(dice>>24)) + int(uint8(dice>>40)) - mean) * e.noise / deviation
	// Scaled down, large errors do not pile up as ties at the greatest estimate.
	const widest = maxEstimate / 4
	if e.noise > widest {
		score = score * widest / e.noise
	}
	return score
}
