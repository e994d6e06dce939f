package discs

import (
	"sanban/ai/internal/human"
	"sanban/internal/bitboard/tricolorboard"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/tricolor"
)

type (
	set   = tricolorboard.Set
	board = tricolorboard.Board
)

// point is a square, or a step between two.
type point struct{ x, y int }

func (p point) plus(step point) point { return point{p.x + step.x, p.y + step.y} }

func (p point) square() tricolorboard.Square { return tricolorboard.At(p.y*tricolorboard.Size + p.x) }

func pointOf(move logic.Move) point { return point{int(move[0] - 'a'), int(move[1] - '1')} }

func directions() [8]point {
	return [8]point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}
}

// cell is what is on a square, as the mover sees it.
type cell int

const (
	empty cell = iota
	own
	opposing
	gray
	outside
)

// view is a position of either game on Tricolor's board, of which Reversi uses a corner.
type view struct {
	board
	size  int
	token tricolorboard.Token
	// inside holds every square, and risky those beside an empty corner.
	inside, corners, risky set
}

func viewOf(pos logic.Position) *view {
	v := &view{size: tricolorboard.Size}
	if run, ok := tricolor.Run(pos); ok {
		v.board, v.token, v.inside = run.Now().Board, run.Now().Token, new(board).Empty()
	} else {
		discs, _ := reversi.Discs(pos)
		v.size, v.board, v.inside = 8, board{Ours: widen(discs.Own), Theirs: widen(discs.Other)}, widen(1<<64-1)
	}
	for _, corner := range []point{{0, 0}, {v.size - 1, 0}, {0, v.size - 1}, {v.size - 1, v.size - 1}} {
		v.corners = v.corners.Or(corner.square().Set())
	}
	v.risky = v.corners.And(v.Empty()).Around().Without(v.corners)
	return v
}

// widen lays Reversi's rows out as Tricolor's.
func widen(discs uint64) (s set) {
	for row := 0; row < 8; row += 2 {
		s.Even |= discs >> (8 * row) & 0xff << (5 * row)
		s.Odd |= discs >> (8 * (row + 1)) & 0xff << (5 * (row + 1))
	}
	return s
}

func (v *view) hasGrays() bool { return v.size == tricolorboard.Size }

func (v *view) startingStones() int {
	if v.hasGrays() {
		return 9
	}
	return 4
}

func (v *view) at(b *board, p point) (c cell) {
	if uint(p.x) >= uint(v.size) || uint(p.y) >= uint(v.size) {
		return outside
	}
	square := p.square()
	if b.Ours.Has(square) {
		c = own
	}
	if b.Theirs.Has(square) {
		c += opposing
	}
	return c
}

// flanked returns the stones that a move turns in one direction.
func (v *view) flanked(from, step point) (stones set) {
	for p := from.plus(step); ; p = p.plus(step) {
		switch v.at(&v.board, p) {
		case own:
			return stones
		case empty, outside:
			return set{}
		default:
			stones = stones.Or(p.square().Set())
		}
	}
}

// flips returns the stones that a move turns, and those of them that a player
// sees. Diagonals and long lines are the hardest to see.
func (v *view) flips(move point, attention human.Attention) (all, seen set) {
	for i, step := range directions() {
		stones := v.flanked(move, step)
		if !stones.Any() {
			continue
		}
		obscurity := 0.1 * float64(min(stones.Count(), 5))
		if step.x != 0 && step.y != 0 {
			obscurity *= 2
		}
		all = all.Or(stones)
		if !attention.Misses(int(move.square())*8+i, obscurity) {
			seen = seen.Or(stones)
		}
	}
	return all, seen
}

// after returns the board, still as the mover sees it, once a move has turned some stones.
func (v *view) after(move point, flips set) board {
	placed := move.square().Set()
	taken := flips
	if v.hasGrays() {
		taken = flips.And(v.Gray())
	}
	return board{Ours: v.Ours.Or(flips).Or(placed), Theirs: v.Theirs.Without(taken.Or(placed))}
}

// plays returns the empty squares where the mover, and the opponent, could play.
func (v *view) plays(b *board) (ours, theirs set) {
	open, passed := b.Empty().And(v.inside), b.Passed()
	return b.Moves().And(open), passed.Moves().And(open)
}

// isSquare is false for a pass, and for no move at all.
func isSquare(move logic.Move) bool { return len(move) == 2 }
