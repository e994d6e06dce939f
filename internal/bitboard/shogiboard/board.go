package shogiboard

import (
	"math/rand/v2"

	"sanban/logic"
)

// Board is a position without its history. Build one with Setup.Board.
type Board struct {
	sides [2]Bitboard
	// movers groups the pieces by how they move; see Movers. Entry 0 takes
	// the updates that concern no group.
	movers   [logic.King + 1]Bitboard
	checkers Bitboard
	shields  [2]Bitboard
	boardKey uint64
	handKey  uint64
	hands    [2]Hand
	cells    [Squares]Piece
	kings    [2]Square
	turn     logic.Side
	// odds are the declaration points that the giver of a handicap left out.
	odds uint8
}

// Of returns the board of a Shogi position, which must not be changed, or nil
// for a position of another game.
func Of(pos logic.Position) *Board {
	if holder, ok := pos.(interface{ Concrete() *Board }); ok {
		return holder.Concrete()
	}
	return nil
}

// groups gives the one or two sets of movers that each kind belongs to.
var groups = [16][2]logic.Kind{
	logic.Pawn: {logic.Pawn}, logic.Lance: {logic.Lance}, logic.Knight: {logic.Knight},
	logic.Silver: {logic.Silver}, logic.Bishop: {logic.Bishop}, logic.Rook: {logic.Rook},
	logic.Gold: {logic.Gold}, logic.King: {logic.King},
	logic.PromotedPawn: {logic.Gold}, logic.PromotedLance: {logic.Gold},
	logic.PromotedKnight: {logic.Gold}, logic.PromotedSilver: {logic.Gold},
	logic.Horse: {logic.Bishop, logic.King}, logic.Dragon: {logic.Rook, logic.King},
}

// turnKey is the low bit of every key, which no other part of a key touches.
const turnKey = 1

// zobrist has a key for each piece on each square, and at NoSquare in hand.
var zobrist = func() (table [tableSquares][Pieces]uint64) {
	random := rand.NewPCG(9, 81)
	for s := range NoSquare + 1 {
		for piece := range Pieces {
			table[s][piece] = random.Uint64() &^ turnKey
		}
	}
	return table
}()

func pieceKey(piece Piece, s Square) uint64 { return zobrist[s%tableSquares][piece%Pieces] }

// Turn returns the side to move.
func (b *Board) Turn() logic.Side { return b.turn & 1 }

// At returns the piece on a square.
func (b *Board) At(s Square) Piece { return b.cells[s] }

// Hand returns side's captured pieces.
func (b *Board) Hand(side logic.Side) Hand { return b.hands[side&1] }

// King returns the square of side's king, or NoSquare.
func (b *Board) King(side logic.Side) Square { return b.kings[side&1] }

// Key hashes the pieces, the hands and the side to move.
func (b *Board) Key() uint64 { return b.boardKey ^ b.handKey }

// BoardKey hashes the pieces on the board and the side to move, but no hand.
func (b *Board) BoardKey() uint64 { return b.boardKey }

// Occupied returns the squares with a piece.
func (b *Board) Occupied() Bitboard { return b.sides[0].Or(b.sides[1]) }

// Side returns the squares of side's pieces.
func (b *Board) Side(side logic.Side) Bitboard { return b.sides[side&1] }

// Movers returns both sides' pieces that have the moves of an unpromoted
// kind: Gold includes the promoted small pieces, Bishop the horses, Rook the
// dragons, and King both horses and dragons.
func (b *Board) Movers(kind logic.Kind) Bitboard { return b.movers[kind] }

// Checkers returns the pieces that attack the mover's king.
func (b *Board) Checkers() Bitboard { return b.checkers }

// InCheck reports whether the mover is in check.
func (b *Board) InCheck() bool { return b.checkers.Any() }

// Shields returns the pieces, of either side, that stand alone between side's
// king and an enemy slider.
func (b *Board) Shields(side logic.Side) Bitboard { return b.shields[side&1] }

// Same reports whether the positions count as a repetition.
func (b *Board) Same(other *Board) bool {
	return b.boardKey == other.boardKey && b.hands == other.hands && b.cells == other.cells
}

// Mover returns the piece that m moves or drops, before any promotion.
func (b *Board) Mover(m Move) Piece {
	if m.IsDrop() {
		return PieceOf(b.turn, m.Dropped())
	}
	return b.cells[m.From()]
}

// Placed returns the piece that stands on m's destination afterwards.
func (b *Board) Placed(m Move) Piece { return b.Mover(m) | Piece(m&promotes>>11) }

func (b *Board) toggle(piece Piece, s Square) {
	only, group := Only(s), &groups[piece.Kind()]
	side, first, second := &b.sides[piece.Side()], &b.movers[group[0]], &b.movers[group[1]]
	*side = side.Xor(only)
	*first = first.Xor(only)
	*second = second.Xor(only)
	b.boardKey ^= pieceKey(piece, s)
}

// Make sets b to the position after the legal move m in before, which may be b.
func (b *Board) Make(before *Board, m Move) {
	*b = *before
	us, to, placed := b.Turn(), m.To(), b.Placed(m)
	if m.IsDrop() {
		b.hands[us] -= One(placed.Kind())
		b.handKey -= pieceKey(placed, NoSquare)
	} else {
		from := m.From()
		b.toggle(b.cells[from], from)
		b.cells[from] = 0
		if captured := b.cells[to]; captured != 0 {
			b.toggle(captured, to)
			kind := captured.Kind() & 7
			b.hands[us] += One(kind)
			b.handKey += pieceKey(PieceOf(us, kind), NoSquare)
		}
		if placed.Kind() == logic.King {
			b.kings[us] = to
		}
	}
	b.toggle(placed, to)
	b.cells[to] = placed
	b.turn ^= 1
	b.boardKey ^= turnKey

	b.scanLines(us)
	b.checkers = b.scanLines(us.Other())
	if king := b.King(us.Other()); Reach(placed, to).Has(king) && !Between(to, king).Any() {
		b.checkers = b.checkers.Or(Only(to))
	}
}

// Pass sets b to before, which must not be in check, with the other side to move.
func (b *Board) Pass(before *Board) {
	*b = *before
	b.turn ^= 1
	b.boardKey ^= turnKey
}

// HandBack gives the mover a piece from the opponent's hand, which must hold one.
func (b *Board) HandBack(kind logic.Kind) {
	us, them := b.Turn(), b.Turn().Other()
	b.hands[us] += One(kind)
	b.hands[them] -= One(kind)
	b.handKey += pieceKey(PieceOf(us, kind), NoSquare) - pieceKey(PieceOf(them, kind), NoSquare)
}

// KeyAfter returns the Key that Make would give, early enough to prefetch.
func (b *Board) KeyAfter(m Move) uint64 {
	to, placed := m.To(), b.Placed(m)
	board, hand := b.boardKey^turnKey^pieceKey(placed, to), b.handKey
	if m.IsDrop() {
		return board ^ (hand - pieceKey(placed, NoSquare))
	}
	if captured := b.cells[to]; captured != 0 {
		board ^= pieceKey(captured, to)
		hand += pieceKey(PieceOf(b.turn, captured.Kind()&7), NoSquare)
	}
	return board ^ pieceKey(b.cells[m.From()], m.From()) ^ hand
}

// scanLines finds the shields of side's king, and returns the sliders that check it.
func (b *Board) scanLines(side logic.Side) (checkers Bitboard) {
	king := b.King(side)
	reach := &reaches[king%tableSquares]
	aimed := reach[logic.Rook].And(b.movers[logic.Rook]).
		Or(reach[logic.Bishop].And(b.movers[logic.Bishop])).
		Or(reach[PieceOf(side&1, logic.Lance)].And(b.movers[logic.Lance])).
		And(b.Side(side.Other()))
	var shields Bitboard
	for ; aimed.Any(); aimed = aimed.Rest() {
		slider := aimed.First()
		switch blockers := Between(king, slider).And(b.Occupied()); {
		case !blockers.Any():
			checkers = checkers.Or(Only(slider))
		case !blockers.Several():
			shields = shields.Or(blockers)
		}
	}
	b.shields[side&1] = shields
	return checkers
}

// Attackers returns side's pieces that attack a square, given what blocks sliders.
func (b *Board) Attackers(side logic.Side, s Square, occupied Bitboard) Bitboard {
	// A piece attacks s from where the opponent's piece on s would attack.
	reach, back := &reaches[s%tableSquares], PieceOf(side&1^1, 0)
	own := b.Side(side)
	found := reach[back|Piece(logic.Pawn)].And(b.movers[logic.Pawn]).
		Or(reach[back|Piece(logic.Knight)].And(b.movers[logic.Knight])).
		Or(reach[back|Piece(logic.Silver)].And(b.movers[logic.Silver])).
		Or(reach[back|Piece(logic.Gold)].And(b.movers[logic.Gold])).
		Or(reach[logic.King].And(b.movers[logic.King]))
	c, inner := &crossings[s%tableSquares], innerFiles(occupied)
	onFile := b.movers[logic.Rook].Or(reach[back|Piece(logic.Lance)].And(b.movers[logic.Lance]))
	return found.Or(c.file.fileAttacks(occupied).And(onFile)).
		Or(c.rank.attacks(inner).And(b.movers[logic.Rook])).
		Or(c.rising.attacks(inner).Or(c.falling.attacks(inner)).And(b.movers[logic.Bishop])).
		And(own)
}

// GivesCheck reports whether a legal move checks the opponent.
func (b *Board) GivesCheck(m Move) bool {
	them, to := b.Turn().Other(), m.To()
	king := b.King(them)
	if Reach(b.Placed(m), to).Has(king) && !Between(to, king).Meets(b.Occupied()) {
		return true
	}
	return b.shields[them].Has(m.From()) && !sameRay(king, m.From(), to)
}
