// Package eval is Tricolor's learned evaluation: a network over the contents of
// groups of squares, who can play along the rim, the token, and counts of stones
// and moves. Play and training read a position through the same code.
package eval

import (
	"slices"
	"strings"

	"sanban/internal/bitboard/tricolorboard"
)

// shapes are groups of at most eight squares. A shape and its mirror images
// share a table, which holds a weight for each way to fill the squares.
var shapes = [...]string{
	"a1 b1 c1 d1 a2 b2 c2 d2",
	"a1 b1 c1 a2 b2 c2 a3 b3",
	"a1 b2 c3 d4 e5 f6 g7 h8",
	"b1 c2 d3 e4 f5 g6 h7 i8",
	"c1 d1 e1 f1 g1 e2",
	"b2 c2 d2 e2 f2 g2 h2",
	"b3 c3 d3 e3 f3 g3 h3",
}

const (
	lanes = 32
	// quad is how many lanes fill a word.
	quad = 4

	digitBits = 2
	digitMask = 1<<digitBits - 1
	// The digits are 0 for empty, then 1 opposing, 2 gray and 3 own, so that
	// a flanked stone and a Change both add one.
	ownDigit = 3
	lowBits  = 0x5555
)

// Indices holds the contents of each image of each shape as a number in base
// four, seen by the side to move.
type Indices [lanes]uint16

// places holds what a digit of 1 on each square adds to the indices.
var places = func() (places [tricolorboard.Span]Indices) {
	lane := 0
	for _, shape := range shapes {
		distinct, _ := images(shape)
		for _, image := range distinct {
			for digit, square := range image {
				places[square][lane] = 1 << (digitBits * digit)
			}
			lane++
		}
	}
	return places
}()

// images returns the distinct mirror images of a shape, itself first. If a
// symmetry maps the shape to itself, twin says where each digit goes.
func images(shape string) (distinct [][]tricolorboard.Square, twin []int) {
	var covered []tricolorboard.Set
	for symmetry := range tricolorboard.Symmetries {
		var image []tricolorboard.Square
		var squares tricolorboard.Set
		for name := range strings.FieldsSeq(shape) {
			square := tricolorboard.Named(name).Mirror(symmetry)
			image, squares = append(image, square), squares.Or(square.Set())
		}
		switch slices.Index(covered, squares) {
		case -1:
			distinct, covered = append(distinct, image), append(covered, squares)
		case 0:
			for _, square := range image {
				twin = append(twin, slices.Index(distinct[0], square))
			}
		}
	}
	return distinct, twin
}

// Set computes the indices of a board afresh.
func (x *Indices) Set(board *tricolorboard.Board) {
	*x = Indices{}
	for _, stones := range [ownDigit]tricolorboard.Set{board.Ours.Or(board.Theirs), board.Ours, board.Own()} {
		advance(x, x, &places, stones.Even, stones.Odd, 0, 0)
		x.Pass(x)
	}
}

// Play sets x to the indices after a Play that touched some squares.
func (x *Indices) Play(before *Indices, move tricolorboard.Square, touched tricolorboard.Set) {
	flanked := touched.Drop(move)
	advance(x, before, &places, flanked.Even, flanked.Odd, uint64(move), ownDigit)
}

// Change sets x to the indices after a Change that touched some squares.
func (x *Indices) Change(before *Indices, move tricolorboard.Square, touched tricolorboard.Set) {
	flanked := touched.Drop(move)
	advance(x, before, &places, flanked.Even, flanked.Odd, uint64(move), 1)
}

// Pass sets x to the indices after a pass from before.
func (x *Indices) Pass(before *Indices) { advance(x, before, &places, 0, 0, 0, 0) }
