package reversiboard

import "math/bits"

// inner leaves out the a and h files, so that a run cannot wrap round the board.
const inner = 0x7e7e7e7e7e7e7e7e

const fileA = 0x0101010101010101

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
	// Along a rank, a carry runs through the opponent's discs in one addition.
	ends := (own<<1&middle+middle)&^middle | above(own, other, 8) | above(own, middle, 7) | above(own, middle, 9) |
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

// FileByte gathers a file's squares into a byte, with the first rank lowest.
func FileByte(squares uint64, file int) uint8 {
	return uint8(squares >> (file & 7) & fileA * 0x0102040810204080 >> 56)
}

// DiagonalByte gathers the squares on a diagonal into a byte, with the a file lowest.
func DiagonalByte(squares, diagonal uint64) uint8 { return uint8(squares & diagonal * fileA >> 56) }

// lineTable finds the flips on a line that has been gathered into a byte, by the
// place of the move on it.
type lineTable struct {
	// ends has the squares just past the runs of the opponent's discs.
	ends [256]uint8
	// turned is indexed by those ends that the mover holds.
	turned [256]uint8
}

var lineTables = func() (tables [8]lineTable) {
	for place := range tables {
		for line := range 256 {
			for _, step := range []int{-1, 1} {
				end := place + step
				for end&^7 == 0 && line>>end&1 != 0 {
					end += step
				}
				if end&^7 == 0 {
					tables[place].ends[line] |= 1 << end
				}
				var run uint8
				for end = place + step; end&^7 == 0 && line>>end&1 == 0; end += step {
					run |= 1 << end
				}
				if end&^7 == 0 {
					tables[place].turned[line] |= run
				}
			}
		}
	}
	return tables
}()

func (t *lineTable) flips(own, other uint8) uint64 { return uint64(t.turned[t.ends[other]&own]) }

// diagonals holds the two through each square.
var diagonals = func() (diagonals [64][2]uint64) {
	for square, lines := range rays {
		diagonals[square] = [2]uint64{lines[2] | lines[6], lines[3] | lines[7]}
	}
	return diagonals
}()

// portableFlips gathers each of the four lines into a byte, looks its flips up,
// and spreads them back.
func portableFlips(own, other uint64, square int) uint64 {
	x, rank := square&7, square&56
	across, down := &lineTables[x], &lineTables[rank/8]
	first, second := diagonals[square&63][0], diagonals[square&63][1]
	return across.flips(uint8(own>>rank), uint8(other>>rank))<<rank |
		// The end squares are never turned, so these products do not overlap.
		down.flips(FileByte(own, x), FileByte(other, x))*0x0002040810204081&fileA<<x |
		across.flips(DiagonalByte(own, first), DiagonalByte(other, first))*fileA&first |
		across.flips(DiagonalByte(own, second), DiagonalByte(other, second))*fileA&second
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
