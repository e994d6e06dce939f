package shogiboard

import (
	"math/bits"

	"sanban/logic"
)

// Bitboard is a set of squares. Files 1 to 7 fill Lo and files 8 and 9 lie in
// Hi, so that no file is split between the words.
type Bitboard struct{ Lo, Hi uint64 }

const (
	loSquares = 63
	allLo     = 1<<loSquares - 1
	allHi     = 1<<(Squares-loSquares) - 1
	// rankA has the top square of each file of a word.
	rankA = allLo / 511
)

var singles = func() (table [256]Bitboard) {
	for s := range Squares {
		if s < loSquares {
			table[s].Lo = 1 << s
		} else {
			table[s].Hi = 1 << (s - loSquares)
		}
	}
	return table
}()

// Only returns the set of one square; NoSquare gives the empty set.
func Only(s Square) Bitboard { return singles[s] }

// And returns the intersection.
func (b Bitboard) And(o Bitboard) Bitboard { return Bitboard{b.Lo & o.Lo, b.Hi & o.Hi} }

// Or returns the union.
func (b Bitboard) Or(o Bitboard) Bitboard { return Bitboard{b.Lo | o.Lo, b.Hi | o.Hi} }

// Xor returns the squares in exactly one of the sets.
func (b Bitboard) Xor(o Bitboard) Bitboard { return Bitboard{b.Lo ^ o.Lo, b.Hi ^ o.Hi} }

// Without returns the squares that are not in o.
func (b Bitboard) Without(o Bitboard) Bitboard { return Bitboard{b.Lo &^ o.Lo, b.Hi &^ o.Hi} }

// Not returns the rest of the board.
func (b Bitboard) Not() Bitboard { return Bitboard{b.Lo ^ allLo, b.Hi ^ allHi} }

// Any reports whether the set has a square.
func (b Bitboard) Any() bool { return b.Lo|b.Hi != 0 }

// Meets reports whether the sets share a square.
func (b Bitboard) Meets(o Bitboard) bool { return b.Lo&o.Lo|b.Hi&o.Hi != 0 }

// Has reports whether s is in the set.
func (b Bitboard) Has(s Square) bool { return b.Meets(singles[s]) }

// Count returns the number of squares.
func (b Bitboard) Count() int { return bits.OnesCount64(b.Lo) + bits.OnesCount64(b.Hi) }

// Several reports whether the set has more than one square.
func (b Bitboard) Several() bool { return b.Rest().Any() }

// First returns the lowest square of a set that is not empty. With Rest it
// walks a set in registers: for ; set.Any(); set = set.Rest() { set.First() }.
func (b Bitboard) First() Square {
	word, base := b.Lo, 0
	if word == 0 {
		word, base = b.Hi, loSquares
	}
	return Square(base + bits.TrailingZeros64(word|1<<loSquares))
}

// Rest returns the set without its First.
func (b Bitboard) Rest() Bitboard {
	// The borrow reaches the top bit, which is no square, only from an empty word.
	below := b.Lo - 1
	return Bitboard{b.Lo & below, b.Hi & (b.Hi - below>>loSquares)}
}

// Forward moves every square one rank ahead, as side sees it.
func (b Bitboard) Forward(side logic.Side) Bitboard {
	if side == logic.First {
		return Bitboard{b.Lo &^ rankA >> 1, b.Hi &^ rankA >> 1}
	}
	return Bitboard{b.Lo << 1 &^ rankA & allLo, b.Hi << 1 &^ rankA & allHi}
}

// OnFile returns the set's squares on one file, a bit for each rank.
func (b Bitboard) OnFile(file int) uint {
	word, shift := b.Lo, file*9
	if shift >= loSquares {
		word, shift = b.Hi, shift-loSquares
	}
	return uint(word>>(shift&63)) & 511
}

// Files returns the whole of every file that the set touches.
func (b Bitboard) Files() Bitboard { return Bitboard{fillFiles(b.Lo), fillFiles(b.Hi)} }

func fillFiles(word uint64) uint64 {
	const upperEight = rankA * 255
	touched := (word&upperEight + upperEight | word) >> 8 & rankA
	return touched * 511
}

// FarRanks returns the last n ranks in side's direction of play.
func FarRanks(side logic.Side, n uint) Bitboard {
	word := uint64(rankA) * (1<<n - 1) << (uint(side) * (9 - n) & 15)
	return Bitboard{word, word & allHi}
}

// Zone returns side's promotion zone.
func Zone(side logic.Side) Bitboard { return FarRanks(side, 3) }

// Sideways returns the set moved one file down, and moved one file up.
func (b Bitboard) Sideways() (down, up Bitboard) {
	const lastFile = loSquares - 9
	return Bitboard{b.Lo>>9 | b.Hi&511<<lastFile, b.Hi >> 9}, Bitboard{b.Lo << 9 & allLo, (b.Hi<<9 | b.Lo>>lastFile) & allHi}
}
