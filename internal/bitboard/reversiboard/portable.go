package reversiboard

import "math/bits"

// inner leaves out the a and h files, so that a run cannot wrap round the board.
const inner = 0x7e7e7e7e7e7e7e7e

// rays is laid out for the vector kernels: see Rays.
var rays = func() (rays [64][8]uint64) {
	steps := [8][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}, {-1, 0}, {0, -1}, {-1, -1}, {1, -1}}
	for square := range rays {
		for i, step := range steps {
			for x, y := square%8+step[0], square/8+step[1]; x&^7 == 0 && y&^7 == 0; x, y = x+step[0], y+step[1] {
				rays[square][i] |= 1 << (y*8 + x)
			}
		}
	}
	return rays
}()

func portableMoves(own, other uint64) uint64 {
	middle := other & inner
	ends := above(own, middle, 1) | above(own, other, 8) | above(own, middle, 7) | above(own, middle, 9) |
		below(own, middle, 1) | below(own, other, 8) | below(own, middle, 7) | below(own, middle, 9)
	return ends &^ (own | other)
}

// above returns the squares just past the runs of other that rise from own.
func above(own, other uint64, step uint) uint64 {
	pairs := other & (other << step)
	run := other & (own << step)
	run |= other & (run << step)
	run |= pairs & (run << (2 * step))
	run |= pairs & (run << (2 * step))
	return run << step
}

func below(own, other uint64, step uint) uint64 {
	pairs := other & (other >> step)
	run := other & (own >> step)
	run |= other & (run >> step)
	run |= pairs & (run >> (2 * step))
	run |= pairs & (run >> (2 * step))
	return run >> step
}

func portableFlips(own, other uint64, square int) (flips uint64) {
	lines := &rays[square&63]
	for i := range 4 {
		stops := lines[i] &^ other
		end := stops & -stops & own
		flips |= lines[i] & (end - min(end, 1))

		end = 1 << 63 >> (bits.LeadingZeros64(lines[i+4]&^other|1) & 63) & own & lines[i+4]
		flips |= lines[i+4] & (-end << 1)
	}
	return flips
}

// portableCountReplies is perft 2 for a side that has moves.
func portableCountReplies(own, other, moves uint64) (lines uint64) {
	for ; moves != 0; moves &= moves - 1 {
		square := bits.TrailingZeros64(moves)
		next := Board{own, other}.Apply(square, portableFlips(own, other, square))
		lines += uint64(max(bits.OnesCount64(portableMoves(next.Own, next.Other)), 1))
	}
	return lines
}
