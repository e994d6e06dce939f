// Package eval is Reversi's evaluation: a network over the contents of 46 groups
// of squares, who can play along the rim, and counts of moves. Play and training
// share it.
package eval

import (
	"math/bits"
	"strings"
	"unsafe"

	"sanban/ai/internal/network"
	"sanban/internal/bitboard/reversiboard"
)

const (
	// Disc is the score of one disc.
	Disc = network.Disc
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

// The shapes from firstSideShape to lastSideShape lie along one side of the board.
const (
	firstSideShape, lastSideShape = 1, 6
	// sidePlacements is how many placements of them each side has.
	sidePlacements = 7
)

// Centre returns the feature of an empty placement.
func Centre(placement int) int { return placements[placement].centre }

// SideOf returns the side that a placement lies along, or network.Sides for none.
func SideOf(placement int) int { return min(placements[placement].input/perSide, network.Sides) }

type placement struct {
	squares []int
	// input is its place in Inputs.
	centre, input int
}

var placements = func() (all [Placements]placement) {
	count, start := 0, 0
	var listed [network.Sides + 1]int
	for i, shape := range shapes {
		seen := map[uint64]bool{}
		for image := range reversiboard.Symmetries {
			squares, set := place(shape, image)
			if seen[set] {
				continue
			}
			// Each two images take the top to the top, the bottom, the left and the right.
			side := network.Sides
			if firstSideShape <= i && i <= lastSideShape {
				side = image / 2
			}
			all[count] = placement{squares, start + power(3, len(squares))/2, side*perSide + listed[side]}
			seen[set], count = true, count+1
			listed[side]++
		}
		start += power(3, len(all[count-1].squares))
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

func power(base, n int) int {
	if n == 0 {
		return 1
	}
	return base * power(base, n-1)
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
			ranks[square/8][1<<(square%8)][i] = int16(power(3, digit))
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
