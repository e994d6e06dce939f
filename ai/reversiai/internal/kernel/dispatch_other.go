//go:build !amd64 || purego

package kernel

import (
	"math/bits"

	"sanban/ai/internal/reversi/eval"
	"sanban/internal/bitboard/reversiboard"
)

// EvaluateFrom returns the number of empty squares from which Evaluate repays
// its time in ordering an ending's moves.
func EvaluateFrom() int { return portableEvaluateFrom }

// Stable returns some of the mover's discs that can never be turned.
func Stable(b reversiboard.Board) uint64 { return portableStable(b) }

func weigh(b reversiboard.Board, f *eval.Features, moves, threats uint64, weights *eval.Weights) int {
	return weights.Score(b, f, moves, threats)
}

// Expand plays some legal moves and scores them for searching the fastest first.
func Expand(b reversiboard.Board, moves uint64, children *Children) []Child {
	portableExpand(b, moves, children[:])
	return children[:bits.OnesCount64(moves)]
}

// Evaluate plays some legal moves and scores them, until one reaches beta.
func Evaluate(b reversiboard.Board, moves, first uint64, f *eval.Features, weights *eval.Weights, beta int, children *Children) (best, count int) {
	return portableEvaluate(b, moves, first, f, weights, beta, children)
}

// Solve is a null-window search to the end of the game.
func Solve(b reversiboard.Board, moves uint64, alpha int, cache *Cache) (score, nodes int) {
	return portableSolve(b, moves, alpha, cache)
}
