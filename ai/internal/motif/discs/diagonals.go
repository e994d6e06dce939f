package discs

import (
	"slices"

	"sanban/ai/internal/motif"
	"sanban/logic"
)

// holds reports whether side controls a long diagonal at some point of the line.
func (l line) holds(side logic.Side, diagonal []int) bool {
	return slices.ContainsFunc(l, func(s step) bool {
		return s.side == side && s.after.controls(side, diagonal) && s.after.isContested(diagonal)
	})
}

func losesDiagonal(m mistake) motif.Finding {
	for ply, s := range m.played.upTo(4) {
		diagonal := s.seized()
		if s.side != m.opponent || diagonal == nil || m.best.holds(m.opponent, diagonal) || !m.best.reaches(ply+1) ||
			slices.ContainsFunc(ends(diagonal), func(corner int) bool { return m.played.has(m.mover, corner) }) {
			continue
		}
		return motif.Finding{
			Kind: longDiagonal, Sentence: "gives your opponent the diagonal from {square} to {square2}",
			Detail:  "after {square3} you have no stone on it, so you cannot reach a corner along it",
			Squares: append(ends(diagonal), s.square), Group: inner(diagonal), Line: m.played.shown(ply + 1), Weight: 8 - float64(ply),
		}
	}
	return motif.Finding{}
}

func missedDiagonal(m mistake) motif.Finding {
	diagonal := m.better.seized()
	if diagonal == nil || m.played.upTo(3).holds(m.mover, diagonal) ||
		slices.ContainsFunc(ends(diagonal), func(corner int) bool { return m.best.upTo(4).has(m.opponent, corner) }) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: longDiagonal, Sentence: "missed control of the diagonal from {square} to {square2}",
		Detail:  "after {square3} every stone on it is yours, so your opponent cannot reach a corner along it",
		Squares: append(ends(diagonal), m.better.square), Group: inner(diagonal), Line: m.best.shown(1), Weight: 7,
	}
}

func missedCut(m mistake) motif.Finding {
	diagonal := m.better.cut()
	if diagonal == nil || !m.move.after.controls(m.opponent, diagonal) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: longDiagonal, Sentence: "leaves your opponent the diagonal from {square} to {square2}",
		Detail:  "{square3} would have won you a stone on it, which you need to reach a corner",
		Squares: append(ends(diagonal), m.better.square), Group: inner(diagonal), Line: m.best.shown(3), Weight: 6,
	}
}

func seizesDiagonal(c choice) motif.Finding {
	diagonal := c.seized()
	if diagonal == nil || slices.ContainsFunc(ends(diagonal), func(corner int) bool { return c.line.upTo(4).has(c.opponent, corner) }) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: longDiagonal, Sentence: "controls the diagonal from {square} to {square2}",
		Detail:  "the other side has no stone on it, and cannot reach a corner along it",
		Squares: ends(diagonal), Group: inner(diagonal), Line: c.line.shown(1), Weight: 7.5,
	}
}

func cutsDiagonal(c choice) motif.Finding {
	diagonal := c.cut()
	if diagonal == nil {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: longDiagonal, Sentence: "breaks into the diagonal from {square} to {square2}", Detail: "a stone on it is the way to a corner",
		Squares: ends(diagonal), Group: inner(diagonal), Line: c.line.shown(3), Weight: 6,
	}
}
