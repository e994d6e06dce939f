package shogi

import (
	"sanban/ai/internal/human"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// How hard each sort of move is to see.
const (
	plainStep    = 0.02
	knightJump   = 0.5
	straightRun  = 0.5
	diagonalRun  = 1.0
	goesBackward = 0.25
	quietDrop    = 0.7
)

// missesCapture reports whether the player overlooks that a piece can reach a square.
func missesCapture(attention human.Attention, piece shogiboard.Piece, from, to shogiboard.Square) bool {
	obscurity, length := plainStep, float64(distance(from, to))
	const longRun = 4
	switch {
	case piece.Kind() == logic.Knight:
		obscurity = knightJump
	case length == 1:
	case from.File() != to.File() && from.Rank() != to.Rank():
		obscurity = diagonalRun * min(length/longRun, 1)
	default:
		obscurity = straightRun * min(length/longRun, 1)
	}
	if to.SeenBy(piece.Side()).Rank() > from.SeenBy(piece.Side()).Rank() {
		obscurity += goesBackward
	}
	return attention.Misses(int(from), min(obscurity, 1))
}

// misses reports whether the player overlooks a move of either side.
func misses(attention human.Attention, b *shogiboard.Board, m shogiboard.Move) bool {
	if m.IsDrop() {
		return attention.Misses(shogiboard.Squares+int(b.Mover(m)), quietDrop)
	}
	return missesCapture(attention, b.Mover(m), m.From(), m.To())
}
