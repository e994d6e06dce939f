// Package tricolorboard is Tricolor's board as the search needs it: a few machine
// words, with no history, no errors and no allocation.
//
// The 81 squares take two words, one for the even rows and one for the odd
// rows, and a square's bit is 5×row + column:
//
//	Even   0  1  2  3  4  5  6  7  8  ·
//	Odd    5  6  7  8  9 10 11 12 13  ·
//	Even  10 11 12 13 14 15 16 17 18  ·
//
// A step to another row is then a swap of the words and a plain shift, with no
// carry between them. No two squares of a line share a bit number, so a whole
// line also fits in one word, in order.
package tricolorboard

import (
	"iter"
	"math"
	"math/bits"
)

const (
	// Size is the length of a side.
	Size = 9
	// Squares is the number of squares.
	Squares = Size * Size

	rowStep = 5
	rowBits = 1<<Size - 1
	oddWord = 64

	evenRows = rowBits * (1 | 1<<10 | 1<<20 | 1<<30 | 1<<40)
	oddRows  = rowBits * (1<<5 | 1<<15 | 1<<25 | 1<<35)
)

// Square is a bit number, plus 64 in the odd rows.
type Square uint8

const (
	// Span is the length of a table indexed by Square.
	Span = 128
	// Pass stands for a pass wherever a Square stands for a move.
	Pass Square = Span - 1
)

// At returns the square with the given index in reading order.
func At(index int) Square {
	row, column := index/Size, index%Size
	return Square(row%2*oddWord + row*rowStep + column)
}

// Index returns the place of s in reading order.
func (s Square) Index() int {
	odd := int(s / oddWord)
	offset := int(s%oddWord) - odd*rowStep
	return offset/(2*rowStep)*2*Size + odd*Size + offset%(2*rowStep)
}

// Named returns the square with a valid name, such as "a1".
func Named(name string) Square { return At(int(name[1]-'1')*Size + int(name[0]-'a')) }

// Symmetries is the number of ways to turn and mirror the board.
const Symmetries = 8

// Mirror returns the image of s under one of the symmetries; 0 is the identity.
func (s Square) Mirror(symmetry int) Square {
	row, column := s.Index()/Size, s.Index()%Size
	if symmetry&1 != 0 {
		column = Size - 1 - column
	}
	if symmetry&2 != 0 {
		row = Size - 1 - row
	}
	if symmetry&4 != 0 {
		row, column = column, row
	}
	return At(row*Size + column)
}

// Set returns the set that holds only s, which is empty for Pass.
func (s Square) Set() Set { return stars[s%Span].centre }

// Set is a set of squares.
type Set struct{ Even, Odd uint64 }

// And returns the squares in both sets.
func (s Set) And(t Set) Set { return Set{s.Even & t.Even, s.Odd & t.Odd} }

// Or returns the squares in either set.
func (s Set) Or(t Set) Set { return Set{s.Even | t.Even, s.Odd | t.Odd} }

// Without returns the squares of s that are not in t.
func (s Set) Without(t Set) Set { return Set{s.Even &^ t.Even, s.Odd &^ t.Odd} }

// Any reports whether s holds a square.
func (s Set) Any() bool { return s.Even|s.Odd != 0 }

// Has reports whether s holds square.
func (s Set) Has(square Square) bool { return s.And(square.Set()).Any() }

// Count returns the number of squares in s.
func (s Set) Count() int { return bits.OnesCount64(s.Even) + bits.OnesCount64(s.Odd) }

// Drop returns s without a square.
func (s Set) Drop(square Square) Set { return s.Without(square.Set()) }

// ranks holds each square below its place in reading order. What is not a
// square comes last.
var ranks = func() (ranks [Span + 1]int16) {
	for i := range ranks {
		ranks[i] = math.MaxInt16
	}
	for index := range Squares {
		ranks[At(index)] = int16(index)<<8 | int16(At(index))
	}
	return ranks
}()

// All yields the squares of s in reading order.
func (s Set) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for s.Any() {
			even, odd := ranks[bits.TrailingZeros64(s.Even)], ranks[bits.TrailingZeros64(s.Odd)+oddWord]
			// A mask, since a branch would be mispredicted half the time.
			evenFirst := (int64(even) - int64(odd)) >> 63
			s.Even &= s.Even + uint64(evenFirst)
			s.Odd &= s.Odd + uint64(^evenFirst)
			if !yield(Square(odd + (even-odd)&int16(evenFirst))) {
				return
			}
		}
	}
}

// Around returns the squares of s and their neighbours.
func (s Set) Around() Set {
	even, odd := s.Even|s.Even<<1|s.Even>>1, s.Odd|s.Odd<<1|s.Odd>>1
	return Set{(even | odd<<rowStep | odd>>rowStep) & evenRows, (odd | even<<rowStep | even>>rowStep) & oddRows}
}

// Symmetric returns the named squares, such as "a1", with their mirror images.
func Symmetric(names ...string) (squares Set) {
	for _, name := range names {
		for symmetry := range Symmetries {
			squares = squares.Or(Named(name).Mirror(symmetry).Set())
		}
	}
	return squares
}

// EvenRow returns a bit for each square of s in row 0, 2, 4, 6 or 8.
func (s Set) EvenRow(row uint) uint64 { return s.Even >> (row * rowStep) & rowBits }

// OddRow returns a bit for each square of s in row 1, 3, 5 or 7.
func (s Set) OddRow(row uint) uint64 { return s.Odd >> (row * rowStep) & rowBits }

// Column returns a bit for each square of s in a column. The bits are shuffled,
// but alike in every column.
func (s Set) Column(column uint) uint64 {
	// The bits lie five apart, so no two are equal modulo nine, and adding
	// copies that lie nine apart gathers them without a carry.
	const copies = 1 | 1<<Size | 1<<(2*Size) | 1<<(3*Size) | 1<<(4*Size)
	spread := s.Even>>column&(evenRows/rowBits) | s.Odd>>column&(oddRows/rowBits)
	return spread * copies >> (4 * Size) & rowBits
}
