package shogiboard

import (
	"sanban/logic"
)

// Setup is a position that has not been checked.
type Setup struct {
	Cells [Squares]Piece
	Hands [2]logic.Hand
	Turn  logic.Side
	// Odds are the points that the giver of a handicap left in the box. They
	// count towards the second player's declaration.
	Odds int
}

// InSet is how many pieces of each unpromoted kind a set holds.
var InSet = logic.Hand{
	logic.Pawn: 18, logic.Lance: 4, logic.Knight: 4, logic.Silver: 4,
	logic.Bishop: 2, logic.Rook: 2, logic.Gold: 4,
}

var kindNames = [...]string{"", "pawn", "lance", "knight", "silver", "bishop", "rook", "gold", "king"}

// Board checks the setup; an impossible one gives a *logic.SetupError.
func (s *Setup) Board() (Board, error) {
	b := Board{kings: [2]Square{NoSquare, NoSquare}, turn: s.Turn, boardKey: uint64(s.Turn), odds: uint8(s.Odds)}
	if err := s.checkCounts(); err != nil {
		return b, err
	}
	for square := range NoSquare {
		piece := s.Cells[square]
		if piece == 0 {
			continue
		}
		if piece.Kind() == logic.King {
			if b.kings[piece.Side()] != NoSquare {
				return b, &logic.SetupError{Flaw: logic.TooManyKings, Detail: square.String()}
			}
			b.kings[piece.Side()] = square
		}
		b.cells[square] = piece
		b.toggle(piece, square)
	}
	if b.kings == [2]Square{NoSquare, NoSquare} {
		return b, &logic.SetupError{Flaw: logic.NoKings}
	}
	for side := range logic.Side(2) {
		for kind := logic.Pawn; kind <= logic.Gold; kind++ {
			count := s.Hands[side][kind]
			b.hands[side] += One(kind) * Hand(count)
			b.handKey += pieceKey(PieceOf(side, kind), NoSquare) * uint64(count)
		}
		b.scanLines(side)
	}
	us, them := b.turn, b.turn.Other()
	if attackers := b.Attackers(us, b.kings[them], b.Occupied()); attackers.Any() {
		return b, &logic.SetupError{Flaw: logic.OpponentInCheck, Detail: attackers.First().String()}
	}
	b.checkers = b.Attackers(them, b.kings[us], b.Occupied())
	return b, nil
}

func (s *Setup) checkCounts() error {
	var onBoard [logic.King + 1]int
	for _, piece := range s.Cells {
		onBoard[piece.Kind().Unpromoted()]++
	}
	for kind := logic.Pawn; kind <= logic.Gold; kind++ {
		first, second := s.Hands[0][kind], s.Hands[1][kind]
		if min(first, second) < 0 {
			return &logic.SetupError{Flaw: logic.WrongBoard, Detail: kindNames[kind]}
		}
		if max(first, second) > InSet[kind] || onBoard[kind]+first+second > InSet[kind] {
			return &logic.SetupError{Flaw: logic.TooManyPieces, Detail: kindNames[kind]}
		}
	}
	return nil
}

// Warnings lists the flaws that composed problems may have.
func (b *Board) Warnings() (warnings []*logic.SetupError) {
	for side := range logic.Side(2) {
		for file := range 9 {
			if pawns := Only(At(file, 0)).Files().And(b.movers[logic.Pawn]).And(b.sides[side]); pawns.Several() {
				warnings = append(warnings, &logic.SetupError{Flaw: logic.DoubledPawns, Detail: pawns.First().String()})
			}
		}
	}
	for square := range NoSquare {
		if Stranded(b.cells[square]).Has(square) {
			warnings = append(warnings, &logic.SetupError{Flaw: logic.DeadPiece, Detail: square.String()})
		}
	}
	return warnings
}

// WithRestOfSet gives the defender every piece that is neither on the board nor
// in the attacker's hand, as in a mate problem.
func WithRestOfSet(board logic.Board, defender logic.Side) logic.Board {
	rest := InSet
	for _, piece := range board.Cells {
		if kind := piece.Kind.Unpromoted(); logic.Pawn <= kind && kind <= logic.Gold {
			rest[kind]--
		}
	}
	for kind, held := range board.Hands[defender.Other()] {
		rest[kind] = max(rest[kind]-held, 0)
	}
	board.Hands[defender] = rest
	return board
}
