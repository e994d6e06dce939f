package kernel

import (
	"math/bits"

	"sanban/internal/bitboard/reversiboard"
)

// OddQuadrants returns the quadrants with an odd number of empty squares,
// where the mover can hope to play last.
func OddQuadrants(empty uint64) (odd uint64) {
	for _, corner := range [...]int{0, 7, 56, 63} {
		quadrant := tables.squares[corner].quadrant
		odd |= quadrant & -uint64(bits.OnesCount64(empty&quadrant)&1)
	}
	return odd
}

// Cost guesses the work of searching a child: mostly its replies, and the empty
// squares beside the discs of the side that has just moved.
func Cost(child *Child, odd uint64) int64 {
	across, down, aslant := child.Other&^files, child.Other&^ranks, child.Other&^(files|ranks)
	frontier := across<<1 | across>>1 | down<<8 | down>>8 | aslant<<7 | aslant>>7 | aslant<<9 | aslant>>9
	count := func(squares uint64) int64 { return int64(bits.OnesCount64(squares)) }
	costs := &tables.costs
	return costs.reply*count(child.Moves) + costs.corner*count(child.Moves&corners) + costs.frontier*count(frontier&child.Empty()) +
		costs.even*int64(^odd>>child.Square&1) + tables.squares[child.Square].cost
}

func portableExpand(b reversiboard.Board, moves uint64, children []Child) {
	listChildren(b, moves, OddQuadrants(b.Empty()), children)
}

// listChildren plays each move and scores it by its cost. The solver keeps the
// odd quadrants up to date, so they are handed in.
func listChildren(b reversiboard.Board, moves, odd uint64, room []Child) []Child {
	count := 0
	for ; moves != 0; count, moves = count+1, moves&(moves-1) {
		square, child := bits.TrailingZeros64(moves), &room[count]
		child.Board, child.Square = b.Play(square), int32(square)
		child.Moves = child.Board.Moves()
		child.Score = int32(-Cost(child, odd))
	}
	return room[:count]
}

// Promote moves the child with the highest score to the front.
func Promote(children []Child) {
	// With the index packed under the score, the loop needs no branch.
	best := int64(children[0].Score)<<8 | 0xff
	for i := 1; i < len(children); i++ {
		best = max(best, int64(children[i].Score)<<8|int64(0xff-i))
	}
	i := 0xff - best&0xff
	children[0], children[i] = children[i], children[0]
}

func portableStable(b reversiboard.Board) (stable uint64) {
	// In each direction, the squares off the rim whose line is not yet full.
	var exposed [4]uint64
	for empty := b.Empty(); empty != 0; empty &= empty - 1 {
		rays := &tables.rays[bits.TrailingZeros64(empty)]
		for i := range exposed {
			exposed[i] |= rays[i] | rays[i+4]
		}
	}
	for {
		grown := b.Own &^ (exposed[0]&^(files|stable<<1|stable>>1) | exposed[1]&^(ranks|stable<<8|stable>>8) |
			exposed[2]&^(files|ranks|stable<<9|stable>>9) | exposed[3]&^(files|ranks|stable<<7|stable>>7))
		if grown == stable {
			return stable
		}
		stable = grown
	}
}
