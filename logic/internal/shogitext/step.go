// Package shogitext is what Shogi's notations and record formats share:
// squares by file and rank, the names of pieces, and finding the move that a
// written description means.
package shogitext

import (
	"strings"

	"sanban/logic"
)

// Square is a place by file and rank, both from 1. The zero value is no
// square, which as an origin means the hand.
type Square struct{ File, Rank int }

// SquareAt returns the square of one of a board's cells.
func SquareAt(cell int) Square { return Square{File: 9 - cell%9, Rank: 1 + cell/9} }

// Cell is the inverse of SquareAt.
func (s Square) Cell() int { return (s.Rank-1)*9 + 9 - s.File }

// OnBoard reports whether s is one of the 81 squares.
func (s Square) OnBoard() bool { return 1 <= s.File && s.File <= 9 && 1 <= s.Rank && s.Rank <= 9 }

// String returns s as USI spells it: "7f".
func (s Square) String() string { return string([]byte{byte('0' + s.File), byte('a' - 1 + s.Rank)}) }

func (s Square) inZoneOf(side logic.Side) bool {
	if side == logic.First {
		return s.Rank <= 3
	}
	return s.Rank >= 7
}

// Letters are the Western names of Pawn to King.
const Letters = "PLNSBRGK"

// Step is a move with all that notations say of it.
type Step struct {
	From, To Square
	// Kind is the piece as it stood before the move.
	Kind    logic.Kind
	Promote bool
}

// Decode takes m apart. It reports false for a declaration, and for text that
// moves none of the pieces on board.
func Decode(board logic.Board, m logic.Move) (Step, bool) {
	to, ok := destination(m)
	if !ok || len(board.Cells) != 81 {
		return Step{}, false
	}
	if m[1] == '*' {
		kind := logic.Kind(strings.IndexByte(Letters, m[0]) + 1)
		return Step{To: to, Kind: kind}, kind != logic.Empty
	}
	from := usiSquare(m)
	if !from.OnBoard() {
		return Step{}, false
	}
	kind := board.Cells[from.Cell()].Kind
	return Step{From: from, To: to, Kind: kind, Promote: m[4:] == "+"}, kind != logic.Empty
}

// Recaptures reports whether the move before pos ended on the square to.
func Recaptures(pos logic.Position, to Square) bool {
	last, ok := lastDestination(pos)
	return ok && last == to
}

func lastDestination(pos logic.Position) (Square, bool) {
	_, last := pos.Previous()
	return destination(last)
}

func destination(m logic.Move) (Square, bool) {
	if len(m) < 4 {
		return Square{}, false
	}
	to := usiSquare(m[2:])
	return to, to.OnBoard()
}

func usiSquare(text logic.Move) Square { return Square{int(text[0]) - '0', int(text[1]) - 'a' + 1} }

// Drop reports whether the piece comes from the hand.
func (s Step) Drop() bool { return !s.From.OnBoard() }

// Declines reports whether side could have promoted the piece and did not.
func (s Step) Declines(side logic.Side) bool {
	return !s.Promote && !s.Drop() && s.Kind.Promoted() != s.Kind && (s.From.inZoneOf(side) || s.To.inZoneOf(side))
}

// Move is the inverse of Decode.
func (s Step) Move() logic.Move {
	switch {
	case s.Drop():
		return logic.Move(Letters[s.Kind-1:s.Kind] + "*" + s.To.String())
	case s.Promote:
		return logic.Move(s.From.String() + s.To.String() + "+")
	}
	return logic.Move(s.From.String() + s.To.String())
}
