// Package eval is Reversi's evaluation: a sum of learned weights, one for
// the contents of each of 46 groups of squares and a few for mobility. Play and
// training share it.
package eval

import (
	"math/bits"
	"strings"
	"unsafe"

	"sanban/internal/bitboard/reversiboard"
)

const (
	// Disc is the score of one disc.
	Disc = 128
	// MaxScore keeps estimates short of a certain wipe-out.
	MaxScore = 63 * Disc
	// Placements is how many groups of squares are looked up.
	Placements = 46
)

// shapes are the groups of squares. Each is placed on the board in every
// distinct way, and its placements share their weights.
var shapes = [...]string{
	"a1 b1 c1 a2 b2 c2 a3 b3 c3",
	"a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
	"a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
	"a1 c1 d1 e1 f1 h1 c2 d2 e2 f2",
	"a2 b2 c2 d2 e2 f2 g2 h2",
	"a3 b3 c3 d3 e3 f3 g3 h3",
	"a4 b4 c4 d4 e4 f4 g4 h4",
	"a1 b2 c3 d4 e5 f6 g7 h8",
	"b1 c2 d3 e4 f5 g6 h7",
	"c1 d2 e3 f4 g5 h6",
	"d1 e2 f3 g4 h5",
}

// A Table holds the shapes' weights, then mobility's, then the tempo's.
const (
	mobilityStart = 19683 + 3*59049 + 4*6561 + 2187 + 729 + 243
	moveClasses   = 4
	tempoStart    = mobilityStart + 2*moveClasses*64
	tableSize     = tempoStart + 64
)

// MoveClasses returns the sets of squares on which each side's legal moves are
// counted: all, the corners, and the X and C squares beside them.
func MoveClasses() [moveClasses]uint64 {
	return [...]uint64{1<<64 - 1, 0x8100000000000081, 0x0042000000004200, 0x4281000000008142}
}

// Mobility returns where in a Table the weights for counts of moves begin.
// Side 0 is the mover.
func Mobility(side, class int) int { return mobilityStart + (side*moveClasses+class)*64 }

// Centre returns where in a Table the weight of an empty placement is.
func Centre(placement int) int { return placements[placement].centre }

type placement struct {
	squares []int
	centre  int
}

var placements = func() (all [Placements]placement) {
	count, start := 0, 0
	for _, shape := range shapes {
		seen := map[uint64]bool{}
		for image := range reversiboard.Symmetries {
			if squares, set := place(shape, image); !seen[set] {
				seen[set] = true
				all[count] = placement{squares, start + power3(len(squares))/2}
				count++
			}
		}
		start += power3(len(all[count-1].squares))
	}
	return all
}()

func place(shape string, image int) (squares []int, set uint64) {
	for name := range strings.FieldsSeq(shape) {
		bit := reversiboard.Reflect(1<<(name[0]-'a'+8*(name[1]-'1')), image)
		squares, set = append(squares, bits.TrailingZeros64(bit)), set|bit
	}
	return squares, set
}

func power3(n int) int {
	if n == 0 {
		return 1
	}
	return 3 * power3(n-1)
}

// Features holds each placement's contents in balanced ternary: 1 for the
// mover's disc and -1 for the opponent's, so that negating changes sides. It is
// padded to whole vectors.
type Features [48]int16

// Ranks holds the features of every set of the mover's discs within one rank.
type Ranks [8][256]Features

var ranks = func() *Ranks {
	ranks := new(Ranks)
	for i, placement := range placements {
		for digit, square := range placement.squares {
			ranks[square/8][1<<(square%8)][i] = int16(power3(digit))
		}
	}
	for rank := range ranks {
		for discs := 1; discs < 256; discs++ {
			sum := ranks[rank][discs&-discs]
			sum.add(&ranks[rank][discs&(discs-1)])
			ranks[rank][discs] = sum
		}
	}
	return ranks
}()

// RankFeatures returns the table from which features are summed. It is read-only.
func RankFeatures() *Ranks { return ranks }

// words is Features four to a word. Sums of one side's discs are never negative
// and never overflow, so no carry crosses from one feature into the next.
type words [len(Features{}) / 4]uint64

func (f *Features) words() *words { return (*words)(unsafe.Pointer(f)) }

func (f *Features) add(other *Features) {
	sum, term := f.words(), other.words()
	for i := range sum {
		sum[i] += term[i]
	}
}

// featuresOf returns the features of a set of the mover's discs.
func featuresOf(discs uint64) (f Features) {
	for rank := range ranks {
		f.add(&ranks[rank][uint8(discs>>(8*rank))])
	}
	return f
}

// Extract computes a board's features from nothing.
func Extract(b reversiboard.Board) Features {
	own, other := featuresOf(b.Own), featuresOf(b.Other)
	for i := range own {
		own[i] -= other[i]
	}
	return own
}

// Play sets f to the features after a move from before, as the opponent sees them.
func (f *Features) Play(before *Features, square int, flips uint64) {
	// With its top bit turned over, a feature is never negative either, so four
	// can be added to and negated as one word.
	const signs, ones = 0x8000800080008000, 0x0001000100010001
	var turned Features
	for flips != 0 {
		shift := bits.TrailingZeros64(flips) & 56
		turned.add(&ranks[shift/8][uint8(flips>>shift)])
		flips &^= 0xff << shift
	}
	after, old, twice, once := f.words(), before.words(), turned.words(), ranks[square/8&7][uint8(1<<(square&7))].words()
	for i := range after {
		after[i] = (^((old[i] ^ signs) + 2*twice[i] + once[i]) + ones) ^ signs
	}
}

// Pass sets f to before as the opponent sees it.
func (f *Features) Pass(before *Features) {
	for i, feature := range before {
		f[i] = -feature
	}
}

// Table is the weights for one phase of the game.
type Table [tableSize]int16

// Tempo is the worth of having the move with a number of empty squares.
func (t *Table) Tempo(empties int) int { return int(t[tempoStart+empties&63]) }

// Score estimates the final margin of a mover who has a move. The opponent's
// moves are those it would have if it were to play.
func (t *Table) Score(f *Features, moves, opponentMoves uint64, empties int) int {
	sum := int16(t.Tempo(empties))
	for i := range placements {
		sum += t[placements[i].centre+int(f[i])]
	}
	for class, squares := range MoveClasses() {
		sum += t[Mobility(0, class)+bits.OnesCount64(moves&squares)]
		sum += t[Mobility(1, class)+bits.OnesCount64(opponentMoves&squares)]
	}
	return min(max(int(sum), -MaxScore), MaxScore)
}
