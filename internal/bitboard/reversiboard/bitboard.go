// Package reversiboard is Reversi on two 64-bit words, for code that must be
// fast. Bit 0 is a1 and bit 63 is h8.
package reversiboard

import "math/bits"

// Board is the discs of the side to move and of its opponent.
type Board struct{ Own, Other uint64 }

// Start returns the starting position, with Black to move.
func Start() Board { return Board{Own: 1<<28 | 1<<35, Other: 1<<27 | 1<<36} }

// Empty returns the empty squares.
func (b Board) Empty() uint64 { return ^(b.Own | b.Other) }

// Empties counts the empty squares.
func (b Board) Empties() int { return bits.OnesCount64(b.Empty()) }

// Pass returns the board as the opponent sees it.
func (b Board) Pass() Board { return Board{Own: b.Other, Other: b.Own} }

// Play returns the board after a legal move.
func (b Board) Play(square int) Board { return b.Apply(square, b.Flips(square)) }

// Apply is Play for a caller that already knows the flips.
func (b Board) Apply(square int, flips uint64) Board {
	return Board{Own: b.Other ^ flips, Other: b.Own ^ flips | 1<<(square&63)}
}

// Over reports whether neither side can move.
func (b Board) Over() bool { return b.Moves() == 0 && b.Pass().Moves() == 0 }

// Score is the mover's final margin, with the empty squares going to the winner.
func (b Board) Score() int {
	own, other := bits.OnesCount64(b.Own), bits.OnesCount64(b.Other)
	switch {
	case own > other:
		return 64 - 2*other
	case own < other:
		return 2*own - 64
	}
	return 0
}

// Symmetries is the number of ways to turn and mirror the board.
const Symmetries = 8

// Reflect returns one of the board's symmetric images; image 0 is the board.
func (b Board) Reflect(image int) Board {
	return Board{Own: Reflect(b.Own, image), Other: Reflect(b.Other, image)}
}

// Canonical returns the same board for all the symmetric images of b.
func (b Board) Canonical() Board {
	least := b
	for image := 1; image < Symmetries; image++ {
		if r := b.Reflect(image); r.Own < least.Own || r.Own == least.Own && r.Other < least.Other {
			least = r
		}
	}
	return least
}

// Reflect returns one of the symmetric images of a set of squares.
func Reflect(squares uint64, image int) uint64 {
	if image&1 != 0 {
		squares = bits.ReverseBytes64(bits.Reverse64(squares))
	}
	if image&2 != 0 {
		squares = bits.ReverseBytes64(squares)
	}
	if image&4 != 0 {
		squares = exchange(squares, 0x00aa00aa00aa00aa, 7)
		squares = exchange(squares, 0x0000cccc0000cccc, 14)
		squares = exchange(squares, 0x00000000f0f0f0f0, 28)
	}
	return squares
}

// exchange swaps the bits under mask with those a distance above them.
func exchange(word, mask uint64, distance uint) uint64 {
	differ := (word ^ word>>distance) & mask
	return word ^ differ ^ differ<<distance
}

// Perft counts the lines of play of a given length. A pass is a ply, and a
// finished game is one line.
func (b Board) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	moves := b.Moves()
	switch {
	case moves == 0 && b.Pass().Moves() == 0:
		return 1
	case moves == 0:
		return b.Pass().Perft(depth - 1)
	case depth == 1:
		return uint64(bits.OnesCount64(moves))
	case depth == 2:
		return countReplies(b.Own, b.Other, moves)
	}
	var lines uint64
	for ; moves != 0; moves &= moves - 1 {
		lines += b.Play(bits.TrailingZeros64(moves)).Perft(depth - 1)
	}
	return lines
}

// Moves returns the squares where the mover may play.
func (b Board) Moves() uint64 { return moves(b.Own, b.Other) }

// Flips returns the discs that a move on an empty square would turn.
func (b Board) Flips(square int) uint64 { return flips(b.Own, b.Other, square) }

// Rays returns the lines that leave a square: east, south, south-east and
// south-west, which lead to higher squares, and then their opposites.
func Rays(square int) [8]uint64 { return rays[square] }
