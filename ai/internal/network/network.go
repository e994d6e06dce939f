// Package network is the evaluation that the disc games share. Each feature of
// a position, such as the contents of a group of squares, selects a row of
// numbers. The rows along each side of the board are added up and rectified, so
// that neighbouring features can depend on each other. Those four sums and the
// other rows are added in turn, and a head for the stage of the game turns the
// total into a score.
package network

import (
	"math"

	"sanban/ai/internal/tt"
)

const (
	// Lanes is the length of a row: one AVX2 register in play, and one cache
	// line in training.
	Lanes = 16
	// Sides is the number of sums that are rectified.
	Sides = 4
	// Disc is the score of one disc or stone.
	Disc = 128
	// mostFeatures is the most that a position has in a packed network.
	mostFeatures = 64
)

// These stand for 1 in each kind of number.
const (
	RowUnit    = 1 << 8
	LinearUnit = 1 << 10
	SquareUnit = LinearUnit << productShift / RowUnit
)

const (
	productShift = 15
	// ScoreShift takes the product of a row and a linear factor to a score.
	ScoreShift = 11
)

// Row is what a feature adds. Its numbers are even.
type Row [Lanes]int16

// Head scores a total h as the sum over its lanes of Linear×h + Square×max(h, 0)².
// The assembly knows its layout.
type Head struct {
	// Floor is the least that a side adds.
	Floor, Linear, Square Row
}

// Network is a whole evaluation.
type Network struct {
	Rows []Row
	// RowOf has the number of each feature's row in a packed network. In any
	// other it is nil, and each feature has the row of its own number.
	RowOf   []uint32
	Heads   []Head
	perSide int
}

// New returns a network that scores everything as even.
func New(layout *Layout) *Network {
	return &Network{Rows: tt.Allocate[Row](len(layout.Twins)), Heads: make([]Head, layout.Stages), perSide: layout.PerSide}
}

// Row returns a feature's row.
func (n *Network) Row(feature int) *Row {
	if n.RowOf != nil {
		return &n.Rows[n.RowOf[feature]]
	}
	return &n.Rows[feature]
}

// Score returns the worth of a position's features. They must be within the
// layout, which is not checked, and at least one must follow the sides'.
func (n *Network) Score(features []uint32, stage int) int {
	return int(n.weigh(&n.Heads[stage], features) >> ScoreShift)
}

// SumOf returns the head that takes one lane as the score, with Disc for a disc.
// It makes the network a plain sum of weights, as the first release's were.
func SumOf(lane int) (head Head) {
	for i := range head.Floor {
		head.Floor[i] = math.MinInt16
	}
	head.Linear[lane] = 1 << ScoreShift
	return head
}
