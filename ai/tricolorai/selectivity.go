package tricolorai

import "math/bits"

const probCutDepth = 4

// futilityMargin is how far a search of some depth seldom strays from the
// static estimate.
func futilityMargin(depth int) int {
	if depth == 0 {
		return 0
	}
	return 3*stone + depth*2*stone
}

// futile returns a bound if an estimate is so far from beta that searching
// would hardly bring it to the other side.
func futile(static, depth, beta int) (score int, ok bool) {
	margin := futilityMargin(depth)
	switch {
	case abs(beta) > maxEstimate:
		return 0, false
	case static-margin >= beta:
		return static - margin, true
	default:
		return static + 2*margin, static+2*margin < beta
	}
}

// probCut returns a bound if a shallow search puts the score so far from beta
// that the deep one would very likely agree (Buro's ProbCut).
func (w *worker) probCut(ply, depth, beta int) (score int, ok bool) {
	shallow, margin := depth/2, 3*stone+depth*stone/4
	static := w.stack[ply].static
	if abs(beta)+margin >= maxEstimate {
		return 0, false
	}
	if high := beta + margin; static >= beta && w.search(ply, shallow, high-1, high) >= high {
		return beta, true
	}
	if low := beta - margin; static < beta && w.search(ply, shallow, low-1, low) < low {
		return beta - 1, true
	}
	return 0, false
}

// reduction is how many plies to take from a move that the evaluation ranks
// low, until it shows that it deserves them.
func reduction(depth, rank int, principal bool) int {
	if depth < 3 {
		return 0
	}
	less := (bits.Len(uint(rank)) - 1) * bits.Len(uint(depth)) / 4
	if principal {
		less--
	}
	return min(less, depth-2)
}
