package eval

import (
	"math/bits"

	"sanban/ai/internal/network"
	"sanban/internal/bitboard/reversiboard"
)

// Each side of the board has four groups of squares whose contents also say who
// can play there. A square is a digit in base six: 1 for the opponent's disc or
// the mover's move, plus 2 for the opponent's move, plus 4 if it is taken.
var rimShapes = [RimGroups]string{"a1 b1 c1 d1 b2", "h1 g1 f1 e1 g2", "b1 c1 d1 e1 f1 g1", "b2 c2 d2 e2 f2 g2"}

const (
	// RimGroups is how many of those groups a side has.
	RimGroups = 4

	rimBase    = 6
	cornerRows = rimBase * rimBase * rimBase * rimBase * rimBase
	lineRows   = cornerRows * rimBase
	rimRows    = cornerRows + 2*lineRows
)

// RimStart returns the first feature of a group. The two corners share theirs.
func RimStart(group int) int {
	return rimStart + [RimGroups]int{2: cornerRows, 3: cornerRows + lineRows}[group]
}

// RimDigits holds what a line of squares adds to the four groups' numbers, which
// share a word: by the bit of the digit, the line from the edge, and its squares.
type RimDigits [3][2][256]uint64

var rimDigits = func() *RimDigits {
	digits := new(RimDigits)
	for group, shape := range rimShapes {
		squares, _ := place(shape, 0)
		for digit, square := range squares {
			for bit := range digits {
				for line := range uint64(256) {
					digits[bit][square/8][line] += line >> (square % 8) & 1 * uint64(power(rimBase, digit)) << (16*group + bit)
				}
			}
		}
	}
	return digits
}()

// Rims returns the table from which the groups are numbered. It is read-only.
func Rims() *RimDigits { return rimDigits }

// readRims returns the numbers of the groups at the top, bottom, left and right.
func readRims(b reversiboard.Board, moves, threats uint64) (rims [network.Sides]uint64) {
	var top, bottom, left, right uint64
	for bit, set := range [...]uint64{moves | b.Other, threats, b.Own | b.Other} {
		edge, inner := &rimDigits[bit][0], &rimDigits[bit][1]
		top += edge[uint8(set)] + inner[uint8(set>>8)]
		bottom += edge[set>>56] + inner[uint8(set>>48)]
		left += edge[reversiboard.FileByte(set, 0)] + inner[reversiboard.FileByte(set, 1)]
		right += edge[reversiboard.FileByte(set, 7)] + inner[reversiboard.FileByte(set, 6)]
	}
	return [...]uint64{top, bottom, left, right}
}

// The two sides' moves are counted together in several ways: in each of the
// MoveClasses, away from empty corners, and where the other side has none.
const (
	moveClasses = 4
	SafeMoves   = moveClasses
	SoleMoves   = SafeMoves + 1
	tallies     = SoleMoves + 1
	// TallyShift takes the mover's count to its place beside the opponent's.
	TallyShift = 6
)

const corners = 0x8100000000000081

// MoveClasses returns sets of squares on which moves are counted: all, the
// corners, and the X and C squares beside them.
func MoveClasses() [moveClasses]uint64 {
	return [...]uint64{1<<64 - 1, corners, 0x0042000000004200, 0x4281000000008142}
}

// TallyStart returns the first feature of a way of counting moves.
func TallyStart(tally int) int { return tallyStart + tally<<(2*TallyShift) }

func tallyOf(tally int, moves, threats uint64) uint32 {
	return uint32(TallyStart(tally) + bits.OnesCount64(moves)<<TallyShift + bits.OnesCount64(threats))
}

// Risky returns the squares beside the empty corners.
func Risky(empty uint64) uint64 {
	open := empty & corners
	beside := open | (open<<1|open>>1)&0x4200000000000042
	return (beside | beside<<8 | beside>>8) &^ open
}
