//go:build !purego

package kernel

import (
	"math/bits"

	"golang.org/x/sys/cpu"

	"sanban/ai/internal/network"
	"sanban/ai/internal/reversi/eval"
	"sanban/internal/bitboard/reversiboard"
)

//go:generate go run sanban/ai/internal/reversi/asmgen -search -out kernels_amd64.s

var (
	hasAVX2   = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT && cpu.X86.HasSSE42
	hasAVX512 = hasAVX2 && cpu.X86.HasAVX512F && cpu.X86.HasAVX512VL && cpu.X86.HasAVX512CD
)

// These are read by the assembly.
//
//nolint:unused // The linter does not read assembly.
var (
	rankFeatures = eval.RankFeatures()
	rimDigits    = eval.Rims()
	// riskySquares is eval.Risky, by a bit for each empty corner.
	riskySquares = func() (squares [16]uint64) {
		for open := range uint64(len(squares)) {
			squares[open] = eval.Risky(open&1 | open&2<<6 | open&4<<54 | open&8<<60)
		}
		return squares
	}()
	// squareFeatures is what a disc of the opponent adds on each square.
	squareFeatures = func() (features [64]eval.Features) {
		for square := range features {
			features[square].Pass(&rankFeatures[square/8][1<<(square%8)])
		}
		return features
	}()
)

func stableAVX2(own, other uint64) uint64

//go:noescape
func playAVX2(after, before *eval.Features, square int, flips uint64)

//go:noescape
func scoreAVX2(other, empty, moves, threats uint64, features *eval.Features, rows *network.Row, head *network.Head, tempo int) int

//go:noescape
func expandAVX2(own, other, moves uint64, children *Children)

//go:noescape
func expandAVX512(own, other, moves uint64, children *Children)

//go:noescape
func evaluateAVX2(own, other, moves, first uint64, features *eval.Features, rows *network.Row, head *network.Head, tempo, beta int, children *Children) (best, count int)

//go:noescape
func evaluateAVX512(own, other, moves, first uint64, features *eval.Features, rows *network.Row, head *network.Head, tempo, beta int, children *Children) (best, count int)

//go:noescape
func solveAVX2(own, other, moves uint64, alpha int, cache *Cache) (score, nodes int)

//go:noescape
func solveAVX512(own, other, moves uint64, alpha int, cache *Cache) (score, nodes int)

// EvaluateFrom returns the number of empty squares from which Evaluate repays
// its time in ordering an ending's moves.
func EvaluateFrom() int {
	if hasAVX2 {
		return vectorEvaluateFrom
	}
	return portableEvaluateFrom
}

const vectorEvaluateFrom = 11

// Stable returns some of the mover's discs that can never be turned.
func Stable(b reversiboard.Board) uint64 {
	if hasAVX2 {
		return stableAVX2(b.Own, b.Other)
	}
	return portableStable(b)
}

// Play is eval.Features.Play.
func Play(after, before *eval.Features, square int, flips uint64) {
	if hasAVX2 {
		playAVX2(after, before, square&63, flips)
		return
	}
	after.Play(before, square, flips)
}

// weigh is eval.Weights.Score.
func weigh(b reversiboard.Board, f *eval.Features, moves, threats uint64, weights *eval.Weights) int {
	if hasAVX2 {
		return scoreAVX2(b.Other, b.Empty(), moves, threats, f, &weights.Rows[0], &weights.Heads[eval.Stage(b.Empties())], eval.Tempo(b.Empties()))
	}
	return weights.Score(b, f, moves, threats)
}

// Expand plays each of some legal moves, of which there must be one, and scores
// them for searching the fastest first.
func Expand(b reversiboard.Board, moves uint64, children *Children) []Child {
	switch {
	case hasAVX512:
		expandAVX512(b.Own, b.Other, moves, children)
	case hasAVX2:
		expandAVX2(b.Own, b.Other, moves, children)
	default:
		portableExpand(b, moves, children[:])
	}
	return children[:bits.OnesCount64(moves)]
}

// Evaluate plays each of some legal moves, of which there must be one, and
// scores them by the evaluation. It begins with those in first and
// stops at a score of beta. It returns the best child's index and how many
// there are.
func Evaluate(b reversiboard.Board, moves, first uint64, f *eval.Features, weights *eval.Weights, beta int, children *Children) (best, count int) {
	rows, head, tempo := &weights.Rows[0], &weights.Heads[eval.Stage(b.Empties()-1)], eval.Tempo(b.Empties()-1)
	switch {
	case hasAVX512:
		return evaluateAVX512(b.Own, b.Other, moves, first, f, rows, head, tempo, beta, children)
	case hasAVX2:
		return evaluateAVX2(b.Own, b.Other, moves, first, f, rows, head, tempo, beta, children)
	}
	return portableEvaluate(b, moves, first, f, weights, beta, children)
}

// Solve searches a board with at most MaxSolved empty squares to the end. The
// score, in discs, is a lower bound if above alpha and otherwise an upper one.
func Solve(b reversiboard.Board, moves uint64, alpha int, cache *Cache) (score, nodes int) {
	switch {
	case !hasAVX2 || b.Empties() < 2:
		return portableSolve(b, moves, alpha, cache)
	case hasAVX512:
		return solveAVX512(b.Own, b.Other, moves, alpha, cache)
	}
	return solveAVX2(b.Own, b.Other, moves, alpha, cache)
}
