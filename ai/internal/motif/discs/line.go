package discs

import (
	"slices"

	"sanban/ai/internal/motif"
	"sanban/logic"
)

// step is a move of a line.
type step struct {
	motif.Step
	square        int
	side          logic.Side
	before, after board
}

// turned returns the stones that the move flanked.
func (s step) turned() []int {
	return s.after.squares(func(square int) bool { return square != s.square && s.before.cells[square] != s.after.cells[square] })
}

// exposed returns the flanked stones that are the mover's now and touch an empty square.
func (s step) exposed() []int {
	return filter(filter(s.turned(), s.after.ownedBy(s.side)), s.after.onFrontier)
}

// isQuiet reports whether the move turns only stones that touch no empty square.
func (s step) isQuiet() bool {
	return s.before.isEmpty(s.square) && !slices.ContainsFunc(s.turned(), s.after.onFrontier)
}

// opened returns the Plays that the move gave the opponent.
func (s step) opened() []int {
	return without(s.after.plays(s.side.Other()), s.before.plays(s.side.Other()))
}

// isFree reports whether the move is a safe Play that gives the opponent no new one.
func (s step) isFree() bool {
	return s.before.isEmpty(s.square) && !s.before.isXSquare(s.square) && len(s.opened()) == 0
}

func (s step) isChange() bool { return s.before.isGray(s.square) }

func (s step) takesCorner() bool { return s.before.isCorner(s.square) }

// attacked returns the opponent's unbalanced edge if the move is on the X-square
// beside its gap: taking that corner then allows a wedge. Otherwise the gap is noSquare.
func (s step) attacked() unbalanced {
	for _, edge := range s.after.unbalancedEdges(s.side.Other()) {
		if s.before.isXSquare(s.square) && s.before.cornerBeside(s.square) == s.before.cornerBeside(edge.gap) {
			return edge
		}
	}
	return unbalanced{gap: noSquare}
}

// seized returns the long diagonal that the move brought under control, or nil.
func (s step) seized() []int {
	for _, diagonal := range s.after.diagonals() {
		if s.after.controls(s.side, diagonal) && s.after.isContested(diagonal) &&
			(!s.before.controls(s.side, diagonal) || slices.Contains(diagonal, s.square)) {
			return diagonal
		}
	}
	return nil
}

// cut returns the opponent's long diagonal that the move broke into, or nil.
func (s step) cut() []int {
	for _, diagonal := range s.after.diagonals() {
		if s.before.controls(s.side.Other(), diagonal) && s.before.isContested(diagonal) &&
			slices.ContainsFunc(diagonal, s.after.ownedBy(s.side)) {
			return diagonal
		}
	}
	return nil
}

// isWedge reports whether the move lands on an edge between two opposing stones, and stays between them.
func (s step) isWedge() bool { return s.after.isGap(s.side.Other(), s.square) }

// try returns side's move on a square as if it were its turn, if that is legal.
func (b board) try(side logic.Side, square int) (step, bool) {
	path := motif.Walk(b.withTurn(side).pos, []logic.Move{b.name(square)})
	if len(path) == 0 {
		return step{}, false
	}
	return newLine(path, b.stepwise)[0], true
}

// line is moves played out. A pass is a step, so the sides alternate.
type line []step

func newLine(path motif.Path, stepwise bool) line {
	steps, before := make(line, len(path)), newBoard(path[0].Before, stepwise)
	for i, s := range path {
		after := newBoard(s.After, stepwise)
		steps[i], before = step{s, s.Target(), s.Before.Turn(), before, after}, after
	}
	return steps
}

// upTo returns the first plies steps, or all if there are fewer.
func (l line) upTo(plies int) line { return l[:min(len(l), plies)] }

func (l line) end() board { return l[len(l)-1].after }

func (l line) isOver() bool { return l.end().pos.Outcome().Over() }

// reaches reports whether the line shows what happens for so many plies.
func (l line) reaches(plies int) bool { return len(l) >= plies || l.isOver() }

// when returns the index of side's first move on a square, or -1.
func (l line) when(side logic.Side, square int) int {
	return slices.IndexFunc(l, func(s step) bool { return s.side == side && s.square == square })
}

func (l line) has(side logic.Side, square int) bool { return l.when(side, square) >= 0 }

// cornerLead is how many more corners side takes than its opponent.
func (l line) cornerLead(side logic.Side) (lead int) {
	for _, s := range l {
		switch {
		case s.takesCorner() && s.side == side:
			lead++
		case s.takesCorner():
			lead--
		}
	}
	return lead
}

// fills returns the index of the move that fills a region, or -1.
func (l line) fills(region []int) int {
	return slices.IndexFunc(l, func(s step) bool { return !slices.ContainsFunc(region, s.after.isEmpty) })
}

// endsRegion reports whether side makes the last move in a region.
func (l line) endsRegion(side logic.Side, region []int) bool {
	last := l.fills(region)
	return last >= 0 && l[last].side == side
}

// shown returns the first plies steps, for a finding.
func (l line) shown(plies int) (path motif.Path) {
	for _, s := range l.upTo(plies) {
		path = append(path, s.Step)
	}
	return path
}

// firstCorner returns the index of side's first move on a corner within so many plies, or -1.
func (l line) firstCorner(side logic.Side, plies int) int {
	return slices.IndexFunc(l.upTo(plies), func(s step) bool { return s.side == side && s.takesCorner() })
}

// stableGain returns the stones that are side's for good after so many plies, and were not at the start.
func (l line) stableGain(side logic.Side, plies int) []int {
	return without(l.upTo(plies).end().stable(side), l[0].before.stable(side))
}
