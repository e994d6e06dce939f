package discs

import (
	"slices"

	"sanban/ai/internal/motif"
	"sanban/logic"
)

// wedgeWeight is what the wedge at a ply of a line is worth: much if it wins a
// corner, and little if the edge has none left to win.
func wedgeWeight(l line, ply int) float64 {
	corners := ends(l[ply].before.edgeOf(l[ply].square))
	switch {
	case slices.ContainsFunc(corners, func(corner int) bool { return l[ply:].has(l[ply].side, corner) }):
		return 14 - float64(ply)
	case slices.ContainsFunc(corners, func(corner int) bool { return l[ply].after.canMove(l[ply].side, corner) }):
		return 9 - float64(ply)
	default:
		return 4.5 - float64(ply)/2
	}
}

func allowsWedge(m mistake) motif.Finding {
	ply := slices.IndexFunc(m.played.upTo(4), func(s step) bool { return s.side == m.opponent && s.isWedge() })
	if ply < 0 || !m.best.reaches(ply+1) {
		return motif.Finding{}
	}
	square := m.played[ply].square
	if m.best.has(m.opponent, square) || m.better.after.canMove(m.opponent, square) && m.better.after.isGap(m.mover, square) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: wedge, Sentence: "lets your opponent wedge at {square}", Detail: "a stone between two of yours on the edge is very hard to turn back",
		Squares: []int{square}, Line: m.played.shown(ply + 3), Weight: wedgeWeight(m.played, ply),
	}
}

func missedWedge(m mistake) motif.Finding {
	if !m.better.isWedge() || m.move.isWedge() || m.played.has(m.mover, m.better.square) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: wedge, Sentence: "missed the wedge at {square}", Detail: "a stone between two opposing ones on the edge is very hard to turn back",
		Squares: []int{m.better.square}, Line: m.best.shown(3), Weight: wedgeWeight(m.best, 0),
	}
}

func wedges(c choice) motif.Finding {
	if !c.isWedge() {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: wedge, Sentence: "wedges at {square}", Detail: "a stone between two opposing ones on the edge is very hard to turn back",
		Squares: []int{c.square}, Line: c.line.shown(3), Weight: wedgeWeight(c.line, 0),
	}
}

func unbalancesEdge(m mistake) motif.Finding {
	for _, edge := range m.move.after.unbalancedEdges(m.mover) {
		if !slices.Contains(edge.stones, m.move.square) || len(m.better.after.unbalancedEdges(m.mover)) >= len(m.move.after.unbalancedEdges(m.mover)) {
			continue
		}
		f := motif.Finding{
			Kind: unbalancedEdge, Sentence: "leaves you an unbalanced edge",
			Detail:  "your row stops short of {square}, so your opponent can offer the {square2} corner and then get into that gap",
			Squares: []int{edge.gap, m.before.cornerBeside(edge.gap)}, Group: edge.stones, Line: m.played.shown(cornerHorizon), Weight: 5,
		}
		if slices.ContainsFunc(m.played, func(s step) bool { return s.side == m.opponent && s.attacked().gap == edge.gap }) {
			f.Weight = 11
		}
		return f
	}
	return motif.Finding{}
}

func missedEdgeAttack(m mistake) motif.Finding {
	edge := m.better.attacked()
	if edge.gap == noSquare || m.played.upTo(3).has(m.mover, m.better.square) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: unbalancedEdge, Sentence: "missed the attack at {square} on an unbalanced edge",
		Detail:  "if your opponent takes the {square2} corner, that leaves a gap at {square3} to get into",
		Squares: []int{m.better.square, m.before.cornerBeside(edge.gap), edge.gap}, Group: edge.stones, Line: m.best.shown(5), Weight: 7,
	}
}

func attacksEdge(c choice) motif.Finding {
	edge := c.attacked()
	if edge.gap == noSquare {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: unbalancedEdge, Sentence: "attacks an unbalanced edge",
		Detail:  "taking the {square} corner would leave a gap at {square2} to get into",
		Squares: []int{c.before.cornerBeside(edge.gap), edge.gap}, Group: edge.stones, Line: c.line.shown(5), Weight: 8,
	}
}

// edgeCaptures returns the opposing edge stones that a move turns.
func (s step) edgeCaptures() []int {
	return filter(filter(s.turned(), s.before.onEdge), s.before.ownedBy(s.side.Other()))
}

// heldBy returns those of some stones that are side's at the end of the line.
func (l line) heldBy(side logic.Side, stones []int) []int {
	return filter(stones, l.end().ownedBy(side))
}

func losesEdge(m mistake) motif.Finding {
	reply, ok := m.reply()
	if !ok || reply.takesCorner() || m.best.upTo(4).has(m.opponent, reply.square) {
		return motif.Finding{}
	}
	lost := reply.edgeCaptures()
	if len(lost) == 0 || len(m.played.heldBy(m.mover, lost)) > 0 || len(m.best.heldBy(m.opponent, lost)) > 0 {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: edgePlay, Sentence: "loses ground on the edge", Detail: "your opponent answers {square} and turns {squares}",
		Squares: []int{reply.square}, Group: lost, Line: m.played.shown(2), Weight: m.before.edgeWorth() + float64(len(lost)),
	}
}

// edgeWorth is what a move on an edge gains over one inside. In Tricolor, where
// a stone takes two flanks to win, edges are good; in Reversi they cut both ways.
func (b board) edgeWorth() float64 {
	if b.stepwise {
		return 4
	}
	return 2
}

// holdsEdge reports whether a line starts on a harmless edge square that its mover keeps.
func (l line) holdsEdge() bool {
	s := l[0]
	return s.before.isEmpty(s.square) && s.before.onEdge(s.square) && !s.before.isRisky(s.square) && l.end().ownedBy(s.side)(s.square)
}

func missedEdge(m mistake) motif.Finding {
	won := m.best.heldBy(m.mover, filter(m.better.turned(), m.before.onEdge))
	if m.better.takesCorner() || m.played.upTo(3).has(m.mover, m.better.square) {
		return motif.Finding{}
	}
	f := motif.Finding{Kind: edgePlay, Squares: []int{m.better.square}, Line: m.best.shown(1), Weight: m.before.edgeWorth() + float64(len(won))}
	switch {
	case len(won) > 0 && len(m.played.heldBy(m.mover, won)) == 0 && every(won, m.better.after.ownedBy(m.mover)):
		f.Sentence, f.Detail, f.Group = "missed a gain on the edge", "{square} wins {squares} there", won
	case m.before.stepwise && m.best.holdsEdge() && !m.before.onEdge(m.move.square) && !m.move.takesCorner():
		f.Sentence, f.Detail = "missed the edge square {square}", "a stone there can be flanked only along the edge"
		if m.played.has(m.opponent, m.better.square) {
			f.Weight++
		}
	default:
		return motif.Finding{}
	}
	return f
}

func opensEdge(m mistake) motif.Finding {
	reply, ok := m.reply()
	if !ok || !m.before.stepwise || !m.played[1:].holdsEdge() || !m.opens(reply.square) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: edgePlay, Sentence: "opens the edge square {square} to your opponent", Detail: "a stone there can be flanked only along the edge",
		Squares: []int{reply.square}, Line: m.played.shown(2), Weight: m.before.edgeWorth() + 1,
	}
}

func capturesEdge(c choice) motif.Finding {
	won := c.line.heldBy(c.side, filter(filter(c.turned(), c.before.onEdge), c.after.ownedBy(c.side)))
	if len(won) == 0 {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: edgePlay, Sentence: "wins {squares} on the edge", Group: won, Line: c.line.shown(1), Weight: c.before.edgeWorth() + float64(len(won)),
	}
}

func takesEdge(c choice) motif.Finding {
	if !c.before.stepwise || !c.line.holdsEdge() {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: edgePlay, Sentence: "takes the edge square {square}", Detail: "a stone there can be flanked only along the edge",
		Squares: []int{c.square}, Line: c.line.shown(1), Weight: c.before.edgeWorth(),
	}
}
