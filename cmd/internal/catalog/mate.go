package catalog

import (
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// Mate is what makes a checkmate, in the squares of a logic.Board.
type Mate struct {
	King int
	// Checkers attack the king, and Guards only the squares that it could flee to.
	Checkers, Guards []int
}

func shogiMate(pos logic.Position) Mate {
	board := shogiboard.Of(pos)
	loser := board.Turn()
	king := board.King(loser)
	// Without the king, a line that runs through it is seen to go on.
	occupied := board.Occupied().Without(shogiboard.Only(king))
	var guards shogiboard.Bitboard
	for flights := shogiboard.Attacks(board.At(king), king, occupied).Without(board.Side(loser)); flights.Any(); flights = flights.Rest() {
		guards = guards.Or(board.Attackers(loser.Other(), flights.First(), occupied))
	}
	return Mate{King: king.Cell(), Checkers: cellsOf(board.Checkers()), Guards: cellsOf(guards.Without(board.Checkers()))}
}

func cellsOf(squares shogiboard.Bitboard) (cells []int) {
	for ; squares.Any(); squares = squares.Rest() {
		cells = append(cells, squares.First().Cell())
	}
	return cells
}
