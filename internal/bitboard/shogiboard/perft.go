package shogiboard

import (
	"math/bits"

	"sanban/logic"
)

// Perft counts the leaves of the tree of legal moves.
func (b *Board) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	return b.perft(depth, make([]Move, 0, MaxMoves*min(depth, 16)))
}

func (b *Board) perft(depth int, room []Move) (leaves uint64) {
	if depth == 1 {
		return uint64(b.countLegal(room))
	}
	moves := b.AppendLegal(room)
	var next Board
	for _, m := range moves {
		next.Make(b, m)
		leaves += next.perft(depth-1, moves[len(moves):])
	}
	return leaves
}

// countLegal is the length of AppendLegal's list. Out of check it counts whole
// sets of squares and lists nothing.
func (b *Board) countLegal(room []Move) int {
	if b.InCheck() {
		return len(b.AppendLegal(room))
	}
	us := b.Turn()
	own, king, occupied := b.sides[us], b.kings[us], b.Occupied()
	count := b.countDrops()
	for set := Around(king).Without(own); set.Any(); set = set.Rest() {
		if !b.Attackers(us.Other(), set.First(), occupied).Any() {
			count++
		}
	}

	zone, pinned, stays := Zone(us), b.shields[us], &unpromotedSquares[1]
	pawns := b.movers[logic.Pawn].And(own).Without(pinned)
	steps := pawns.Forward(us).Without(own)
	count += steps.And(stays[PieceOf(us, logic.Pawn)]).Count() + steps.And(zone).Count()

	for set := own.Xor(pawns).Without(Only(king)); set.Any(); set = set.Rest() {
		from := set.First()
		piece := b.cells[from]
		targets := Attacks(piece, from, occupied).Without(own)
		if pinned.Has(from) {
			targets = targets.And(Ray(king, from))
		}
		count += targets.And(stays[piece%Pieces]).Count()
		if CanPromote(piece.Kind()) {
			if !zone.Has(from) {
				targets = targets.And(zone)
			}
			count += targets.Count()
		}
	}
	return count
}

// countDrops counts the legal drops of a side that is not in check.
func (b *Board) countDrops() (count int) {
	them, empty := b.Turn().Other(), b.Occupied().Not()
	for held := b.Hand(b.turn).Kinds(); held != 0; held &= held - 1 {
		kind := logic.Kind(bits.TrailingZeros8(held))
		targets := empty.And(b.DropSquares(kind))
		count += targets.Count()
		if check := targets.And(Reach(PieceOf(them, kind), b.kings[them])); kind == logic.Pawn && check.Any() && b.pawnDropMates(check.First()) {
			count--
		}
	}
	return count
}
