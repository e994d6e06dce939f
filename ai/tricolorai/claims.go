package tricolorai

import (
	"sync/atomic"

	"sanban/ai/internal/tt"
	"sanban/internal/bitboard/tricolorboard"
)

// claimDepth is the least depth at which sharing out moves repays its cost.
const claimDepth = 4

// claims are the moves that threads are searching just now. A thread puts off
// a move that another has claimed, and later finds its score in the table
// (ABDADA). They are only hints, so collisions and races do no harm.
type claims [1 << 12]atomic.Uint64

// claim names a move at a depth. The zero claim is none.
type claim uint64

// take claims a move, unless another thread has. A lone thread has nil claims.
func (c *claims) take(key tt.Key, move tricolorboard.Square, depth int) (taken claim, free bool) {
	if c == nil || depth < claimDepth {
		return 0, true
	}
	name := mix(key.A, uint64(depth)<<8|uint64(move))
	if c[name%uint64(len(c))].Swap(name) == name {
		return 0, false
	}
	return claim(name), true
}

func (c *claims) release(taken claim) {
	if taken != 0 {
		c[uint64(taken)%uint64(len(c))].CompareAndSwap(uint64(taken), 0)
	}
}
