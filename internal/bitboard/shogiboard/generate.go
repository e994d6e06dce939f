package shogiboard

import (
	"math/bits"

	"sanban/logic"
)

// Scope says which declined promotions a generator includes.
type Scope bool

const (
	// Every gives all moves.
	Every Scope = true
	// Sensible leaves out a pawn, bishop or rook that declines to promote,
	// and a lance that declines on the second rank. They help only to avoid a
	// mate by pawn drop.
	Sensible Scope = false
)

// deadRanks is how many far ranks a kind could never leave.
var deadRanks = [16]uint{logic.Pawn: 1, logic.Lance: 1, logic.Knight: 2}

// Stranded returns the squares from which a piece could never move.
func Stranded(piece Piece) Bitboard { return FarRanks(piece.Side(), deadRanks[piece.Kind()]) }

// AppendLegal appends every legal move.
func (b *Board) AppendLegal(list []Move) []Move {
	start := len(list)
	if b.InCheck() {
		list = b.AppendEvasions(list, Every)
	} else {
		targets := b.Side(b.turn).Not()
		list = b.appendKingMoves(b.appendPieceMoves(list, b.officers(), targets, targets, Every), targets)
		list = b.AppendDrops(list)
	}
	return b.keepLegal(list, start)
}

func (b *Board) keepLegal(list []Move, start int) []Move {
	kept := list[:start]
	for _, m := range list[start:] {
		if b.IsLegal(m) {
			kept = append(kept, m)
		}
	}
	return kept
}

// HasMove reports whether there is any legal move.
func (b *Board) HasMove() bool {
	king := b.King(b.turn)
	for set := Around(king).Without(b.Side(b.turn)); set.Any(); set = set.Rest() {
		if b.IsLegal(Step(king, set.First())) {
			return true
		}
	}
	var room [64]Move // enough in check; otherwise the list may grow
	return len(b.AppendLegal(room[:0])) > 0
}

// AppendCaptures appends the sensible captures and pawn promotions of a side
// that is not in check. They still need IsLegal.
func (b *Board) AppendCaptures(list []Move) []Move { return b.appendCaptures(list, b.officers()) }

func (b *Board) appendCaptures(list []Move, officers Bitboard) []Move {
	enemies := b.Side(b.turn.Other())
	pawnTargets := enemies.Or(Zone(b.turn).Without(b.Side(b.turn)))
	return b.appendKingMoves(b.appendPieceMoves(list, officers, enemies, pawnTargets, Sensible), enemies)
}

// AppendSurveyedCaptures is AppendCaptures, given what the mover attacks. It looks
// only at the groups of pieces that attack something.
func (b *Board) AppendSurveyedCaptures(list []Move, control *Control) []Move {
	own, enemies := b.Side(b.turn), b.Side(b.turn.Other())
	var takers Bitboard
	for kind := logic.Lance; kind <= logic.Gold; kind++ {
		// The mask is all ones if the group has a capture, and costs no branch.
		hits := control.By[kind].And(enemies)
		mask := uint64(-int64(hits.Lo|hits.Hi) >> 63)
		takers = takers.Or(b.movers[kind].And(Bitboard{mask, mask}))
	}
	return b.appendCaptures(list, takers.And(own))
}

// AppendQuiets appends the sensible moves on the board that AppendCaptures
// leaves out. They still need IsLegal.
func (b *Board) AppendQuiets(list []Move) []Move {
	empty := b.Occupied().Not()
	return b.appendKingMoves(b.appendPieceMoves(list, b.officers(), empty, empty.Without(Zone(b.turn)), Sensible), empty)
}

// AppendDrops appends the drops of a side that is not in check. They still
// need IsLegal.
func (b *Board) AppendDrops(list []Move) []Move { return b.appendDrops(list, b.Occupied().Not()) }

// AppendEvasions appends the answers to a check. They still need IsLegal.
func (b *Board) AppendEvasions(list []Move, scope Scope) []Move {
	list = b.appendKingMoves(list, b.Side(b.turn).Not())
	if b.checkers.Several() {
		return list
	}
	blocks := Between(b.King(b.turn), b.checkers.First())
	targets := blocks.Or(b.checkers)
	list = b.appendPieceMoves(list, b.officers(), targets, targets, scope)
	if blocks.Any() {
		list = b.appendDrops(list, blocks)
	}
	return list
}

// AppendChecks appends the legal moves that give check, also from within check.
func (b *Board) AppendChecks(list []Move, scope Scope) []Move {
	start, us := len(list), b.Turn()
	if b.InCheck() {
		list = b.AppendEvasions(list, scope)
	} else {
		king, occupied := b.King(us.Other()), b.Occupied()
		// A direct check lands on a line to the king or a knight's jump away.
		near := RookAttacks(king, occupied).Or(BishopAttacks(king, occupied)).
			Or(Reach(PieceOf(us.Other(), logic.Knight), king))
		targets := b.Side(us).Not()
		if !b.Shields(us.Other()).Meets(b.Side(us)) {
			targets = targets.And(near)
		}
		list = b.appendKingMoves(b.appendPieceMoves(list, b.officers(), targets, targets, scope), targets)
		for kind := logic.Pawn; kind <= logic.Gold; kind++ {
			if b.hands[us].Has(kind) {
				checks := Attacks(PieceOf(us.Other(), kind), king, occupied).Without(occupied)
				list = appendTo(list, Drop(kind, 0), checks.And(b.DropSquares(kind)))
			}
		}
	}
	kept := list[:start]
	for _, m := range list[start:] {
		if b.GivesCheck(m) && b.IsLegal(m) {
			kept = append(kept, m)
		}
	}
	return kept
}

// appendTo appends a move to each target; origin is the move to square 0.
func appendTo(list []Move, origin Move, targets Bitboard) []Move {
	for ; targets.Any(); targets = targets.Rest() {
		list = append(list, origin|Move(targets.First()))
	}
	return list
}

func (b *Board) appendKingMoves(list []Move, targets Bitboard) []Move {
	king := b.King(b.turn)
	return appendTo(list, Step(king, 0), Around(king).And(targets))
}

// unpromotedSquares gives, for Sensible and Every, where a piece that could
// promote may arrive without doing so.
var unpromotedSquares = func() (table [2][Pieces]Bitboard) {
	for piece := range Piece(Pieces) {
		table[1][piece] = Stranded(piece).Not()
		switch piece.Kind() {
		case logic.Lance, logic.Knight:
			table[0][piece] = FarRanks(piece.Side(), 2).Not()
		case logic.Silver:
			table[0][piece] = table[1][piece]
		}
	}
	return table
}()

// officers returns the mover's pieces other than the king and the pawns.
func (b *Board) officers() Bitboard {
	return b.Side(b.turn).Without(b.movers[logic.Pawn]).Without(Only(b.King(b.turn)))
}

// appendPieceMoves appends the moves of the pawns and of some officers.
func (b *Board) appendPieceMoves(list []Move, officers, targets, pawnTargets Bitboard, scope Scope) []Move {
	us := b.Turn()
	own, occupied, zone := b.sides[us], b.Occupied(), Zone(us)
	declines := &unpromotedSquares[0]
	if scope == Every {
		declines = &unpromotedSquares[1]
	}

	pawns := b.movers[logic.Pawn].And(own)
	behind := Square(1 - 2*us)
	for set := pawns.Forward(us).And(pawnTargets); set.Any(); set = set.Rest() {
		to := set.First()
		m := Step(to+behind, to)
		if zone.Has(to) {
			list = append(list, m.Promoting())
			if !declines[PieceOf(us, logic.Pawn)].Has(to) {
				continue
			}
		}
		list = append(list, m)
	}

	for set := officers; set.Any(); set = set.Rest() {
		from := set.First()
		piece := b.cells[from]
		if !Reach(piece, from).Meets(targets) {
			continue
		}
		plain := Attacks(piece, from, occupied).And(targets)
		if CanPromote(piece.Kind()) {
			promoting := plain
			if !zone.Has(from) {
				promoting = plain.And(zone)
			}
			list = appendTo(list, Step(from, 0).Promoting(), promoting)
			plain = plain.Without(promoting.Without(declines[piece%Pieces]))
		}
		list = appendTo(list, Step(from, 0), plain)
	}
	return list
}

// DropSquares returns where the mover may drop a kind, were the squares empty.
func (b *Board) DropSquares(kind logic.Kind) Bitboard {
	barred := Stranded(PieceOf(b.turn, kind))
	if kind == logic.Pawn {
		barred = barred.Or(b.PawnFiles(b.turn))
	}
	return barred.Not()
}

// PawnFiles returns the files on which side has an unpromoted pawn.
func (b *Board) PawnFiles(side logic.Side) Bitboard {
	return b.movers[logic.Pawn].And(b.Side(side)).Files()
}

func (b *Board) appendDrops(list []Move, empty Bitboard) []Move {
	for held := b.Hand(b.turn).Kinds(); held != 0; held &= held - 1 {
		kind := logic.Kind(bits.TrailingZeros8(held))
		list = appendTo(list, Drop(kind, 0), empty.And(b.DropSquares(kind)))
	}
	return list
}
