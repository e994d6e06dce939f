// Package kernel holds the inner loops of Reversi's search. Each has a portable
// version, and vector versions that are chosen at run time on amd64. ARM64
// has them for Play and the network, and its scalar instructions suit the others.
package kernel

import (
	"math/bits"

	"sanban/ai/internal/reversi/eval"
	"sanban/internal/bitboard/reversiboard"
)

// Child is a position one move on. The assembly knows its layout.
type Child struct {
	reversiboard.Board
	// Moves are the legal replies.
	Moves uint64
	// Score is higher for the moves that are better for the parent.
	Score  int32
	Square int32
}

// Children has room for the moves of any position.
type Children [64]Child

// MaxSolved is the most empty squares that Solve takes.
const MaxSolved = 11

// portableEvaluateFrom is a square later than with vectors, which help the network most.
const portableEvaluateFrom = 12

// Cache is one thread's memory of the bounds that Solve has proved: small
// enough to stay near the processor, and keyed by the whole board.
type Cache [MaxSolved - cachedFrom + 1][1 << cacheBits]struct {
	board        reversiboard.Board
	lower, upper int64
}

const cacheBits = 11

const (
	corners  = 0x8100000000000081
	xSquares = 0x0042000000004200
	cSquares = 0x4281000000008142
	files    = 0x8181818181818181
	ranks    = 0xff000000000000ff
)

// square is what the kernels know about a square, in one cache line.
type square struct {
	// lines are the file and the two diagonals through it.
	lines         [4]uint64
	bit, quadrant uint64
	// present has a byte for each line, with a bit for each rank it crosses.
	present uint64
	cost    int64
}

// layout is read by the assembly from one base address.
type layout struct {
	rays    [64][8]uint64
	squares [64]square
	// lastFlips counts the flips on a full line, by the place of the move and
	// the mover's discs.
	lastFlips [8][256]uint8
	// costs weigh the terms of the function Cost.
	costs struct{ reply, corner, frontier, even int64 }
}

var tables = func() (t layout) {
	// The costs of one quadrant, tuned on endings of self-play like the others.
	costs := [4][4]int64{{0, 18, 14, 18}, {18, 26, 28, 22}, {14, 28, 10, 12}, {18, 22, 12, 12}}
	t.costs.reply, t.costs.corner, t.costs.frontier, t.costs.even = 32, 30, 12, 10
	for i := range t.squares {
		x, y := i%8, i/8
		t.rays[i] = reversiboard.Rays(i)
		s := &t.squares[i]
		s.bit, s.quadrant = 1<<i, 0x0f0f0f0f<<(x&4+8*(y&4))
		s.cost = costs[min(y, 7-y)][min(x, 7-x)]
		for line := range 3 {
			s.lines[line] = t.rays[i][line+1] | t.rays[i][line+5]
			for rest := s.lines[line]; rest != 0; rest &= rest - 1 {
				s.present |= 1 << (8*line + bits.TrailingZeros64(rest)/8)
			}
		}
	}
	for place := range t.lastFlips {
		for own := range uint64(256) {
			line := reversiboard.Board{Own: own &^ (1 << place), Other: 0xff &^ own &^ (1 << place)}
			t.lastFlips[place][own] = uint8(bits.OnesCount64(line.Flips(place)))
		}
	}
	return t
}()

// take removes a square from a set, narrowing the choice to first and then to
// the squares that are usually better, wherever that leaves any.
func take(set *uint64, first uint64) int {
	choice := *set
	choice = narrow(narrow(narrow(narrow(choice, first), corners), ^uint64(xSquares)), ^uint64(cSquares))
	*set &^= choice & -choice
	return bits.TrailingZeros64(choice)
}

func narrow(choice, preferred uint64) uint64 {
	if both := choice & preferred; both != 0 {
		return both
	}
	return choice
}

func childOf(b reversiboard.Board, square int) Child {
	next := b.Play(square)
	return Child{Board: next, Moves: next.Moves(), Square: int32(square)}
}

// Static scores a position without search, passing if the mover must.
func Static(b reversiboard.Board, moves uint64, f *eval.Features, weights *eval.Weights) int {
	threats := b.Pass().Moves()
	switch {
	case moves != 0:
		return weigh(b, f, moves, threats, weights)
	case threats == 0:
		return b.Score() * eval.Disc
	}
	var passed eval.Features
	passed.Pass(f)
	return -weigh(b.Pass(), &passed, threats, 0, weights)
}

func portableEvaluate(b reversiboard.Board, moves, first uint64, f *eval.Features, weights *eval.Weights, beta int, children *Children) (best, count int) {
	var after eval.Features
	for moves != 0 {
		square := take(&moves, first)
		child := childOf(b, square)
		Play(&after, f, square, child.Own^b.Other)
		child.Score = int32(-Static(child.Board, child.Moves, &after, weights))
		children[count] = child
		if child.Score >= children[best].Score {
			best = count
		}
		count++
		if int(child.Score) >= beta {
			break
		}
	}
	return best, count
}
