package tricolorai

import "sanban/internal/bitboard/tricolorboard"

const probCutDepth = 4

// Margins are in sixteenths of a standard deviation.
const (
	sixteenths = 16
	futileHigh = 20
	futileLow  = 28
	probCutAt  = 16
)

// volatility is about the standard deviation between a position's estimate and its
// score three plies deep. It is small until the fight for the edges begins.
func volatility(state *tricolorboard.State) int {
	const calm, stormy, calmEmpties, stormyEmpties = stone, 9 * stone / 2, 48, 24
	progress := min(max(calmEmpties-state.Empty().Count(), 0), calmEmpties-stormyEmpties)
	return calm + (stormy-calm)*progress/(calmEmpties-stormyEmpties)
}

// gainRange is how much a search of some depth, at least 1, may be expected to
// add to an estimate at least and at most.
func gainRange(volatility, depth int) (least, most int) {
	// Whoever makes the last move of a line seems to gain by it.
	mean := volatility / 2 * (depth & 1)
	const plies = 6
	deviation := volatility * (depth + plies/2)
	return mean - deviation*futileHigh/(plies*sixteenths), mean + deviation*futileLow/(plies*sixteenths)
}

// futile returns a bound if an estimate is so far from beta that searching
// would hardly bring it to the other side.
func futile(n *node, depth, beta int) (score int, ok bool) {
	least, most := gainRange(volatility(n.run.Now()), depth)
	switch {
	case abs(beta) > maxEstimate:
		return 0, false
	case n.static+least >= beta:
		return min(n.static+least, maxEstimate), true
	default:
		return n.static + most, n.static+most < beta
	}
}

// probCut returns a bound if a shallow search puts the score so far from beta
// that the deep one would very likely agree (Buro's ProbCut).
func (w *worker) probCut(ply, depth, beta int) (score int, ok bool) {
	n := &w.stack[ply]
	// Searches agree far better when the same side moves last in both.
	shallow := depth/4*2 + depth&1
	const plies = 12
	margin := volatility(n.run.Now()) * (depth - shallow + plies - 2) * probCutAt / (plies * sixteenths)
	if abs(beta)+margin >= maxEstimate {
		return 0, false
	}
	if high := beta + margin; n.static >= beta && w.search(ply, shallow, high-1, high) >= high {
		return beta, true
	}
	if low := beta - margin; n.static < beta && w.search(ply, shallow, low-1, low) < low {
		return beta - 1, true
	}
	return 0, false
}
