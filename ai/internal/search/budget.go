package search

import (
	"time"

	"sanban/ai"
)

// lag is kept back from the clock for unwinding and for delivering the move.
const lag = 40 * time.Millisecond

// budget is the time for one move: no iteration starts after soft, and the
// search stops at hard. Zero is no limit.
type budget struct{ soft, hard time.Duration }

func newBudget(limits ai.Limits, movesLeft int) budget {
	fixed := budget{soft: limits.Time, hard: limits.Time}
	clock := limits.Clock
	if !clock.Timed() {
		return fixed
	}
	allowance := clock.Allowance()
	usable := max(allowance-min(lag+allowance/50, allowance/2), time.Millisecond)
	share := clock.Main/time.Duration(max(movesLeft, 1)+2) + clock.Increment*3/4
	// Byoyomi that is not used is lost, so it counts in full.
	hard := min(min(share*3, clock.Main/2)+clock.Byoyomi, usable)
	hard = max(hard, time.Millisecond)
	if limits.Time > 0 {
		hard = min(hard, limits.Time)
	}
	return budget{soft: max(min(share*2/3+clock.Byoyomi, hard), 1), hard: hard}
}
