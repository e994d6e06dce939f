package play

import "sanban/logic"

// MoveNumber returns the number of the move to be made at pos, from 1. As in
// Othello records, a pass takes no number.
func MoveNumber(pos logic.Position) int {
	_, moves := logic.History(pos)
	number := 1
	for _, move := range moves {
		if move != logic.Pass {
			number++
		}
	}
	return number
}

// Points returns each side's count at pos. Once the game has ended that is its
// score, in which Reversi gives the empty squares to the winner.
func Points(pos logic.Position) [2]int {
	if scored, ok := pos.(interface{ Tally() [2]int }); ok && pos.Outcome().Over() {
		return scored.Tally()
	}
	return pos.Board().Points
}
