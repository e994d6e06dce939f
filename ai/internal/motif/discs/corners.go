package discs

import (
	"slices"

	"sanban/ai/internal/motif"
	"sanban/logic"
)

// cornerHorizon is how many plies a corner may lie ahead and still be the point of a move.
const cornerHorizon = 6

// cornerWeight is what a corner is worth when it is taken after so many plies.
func cornerWeight(plies int) float64 { return 13 - float64(plies) }

// lostCorner finds a corner that the opponent gets after the move and not after
// the better one, with the ply at which it is taken, or -1 if it is only on offer.
// The corner beside the move comes first, and then the one that goes soonest.
func (m mistake) lostCorner() (square, ply int) {
	square, ply = noSquare, -1
	for _, corner := range without(m.before.corners(), []int{m.better.square}) {
		taken := m.played.when(m.opponent, corner)
		atOnce := m.move.after.canMove(m.opponent, corner) && !m.played.has(m.mover, corner)
		soon := taken >= 0 && taken < cornerHorizon+2 && m.best.reaches(taken+1)
		// A corner that goes soon after the better move as well is not the difference.
		kept := !m.better.after.canMove(m.opponent, corner) && !m.best.upTo(max(taken, 1)+cornerHorizon+1).has(m.opponent, corner)
		if !kept || !atOnce && !soon {
			continue
		}
		if corner == m.before.cornerBeside(m.move.square) {
			return corner, taken
		}
		if square == noSquare || taken >= 0 && (ply < 0 || taken < ply) {
			square, ply = corner, taken
		}
	}
	return square, ply
}

func givesCorner(m mistake) motif.Finding {
	lost, ply := m.lostCorner()
	if lost == noSquare {
		return motif.Finding{}
	}
	atOnce := m.move.after.canMove(m.opponent, lost)
	f := motif.Finding{
		Kind: corner, Sentence: "gives up the {square} corner", Detail: "your opponent can take it at once",
		Squares: []int{lost}, Line: m.played.shown(ply + 1), Weight: cornerWeight(ply),
	}
	if atOnce {
		f.Line = motif.Walk(m.move.Before, []logic.Move{m.move.Move, m.before.name(lost)})
	}
	if atOnce {
		// A corner that is there for the taking is lost, however long the engine puts it off.
		f.Weight = cornerWeight(min(ply, 3))
	}
	if ply < 0 {
		f.Weight = cornerWeight(cornerHorizon)
	}
	// Little else in these games explains a very heavy loss.
	f.Weight = max(f.Weight, m.drop/3)
	if !atOnce && ply >= cornerHorizon && m.drop < cornerWeight(0) {
		f.Weight *= 0.7 // So far ahead, it is a result of the mistake more than its cause.
	}
	if soon := ply + cornerHorizon; ply >= 0 && m.played.upTo(soon).cornerLead(m.mover) >= m.best.upTo(soon).cornerLead(m.mover) {
		f.Weight /= 3 // It is traded for another. One that comes much later may have been due anyway.
	}
	beside := func(square int) bool { return m.before.cornerBeside(square) == lost }
	turned := first(m.move.turned(), func(square int) bool { return beside(square) && m.before.isXSquare(square) })
	switch {
	case beside(m.move.square) && m.before.isXSquare(m.move.square):
		f.Kind, f.Detail = xSquare, "{square2} is an X-square, diagonally next to it"
		f.Squares, f.Weight = append(f.Squares, m.move.square), f.Weight+m.empties/4
	case beside(m.move.square):
		f.Kind, f.Detail = cSquare, "{square2} is a C-square, next to it on the edge"
		f.Squares, f.Weight = append(f.Squares, m.move.square), f.Weight+m.empties/8
	case turned != noSquare && atOnce && !m.before.canMove(m.opponent, lost):
		f.Detail, f.Squares = "it turns {square2}, diagonally next to it", append(f.Squares, turned)
	case atOnce && m.before.canMove(m.opponent, lost):
		f.Detail, f.Squares = "your opponent was threatening to take it, and {square2} would have stopped that", append(f.Squares, m.better.square)
	case !atOnce && m.played[1].square != noSquare:
		f.Detail, f.Squares = "your opponent answers {square2} and gets there within {number} moves", append(f.Squares, m.played[1].square)
		f.Number = (ply + 1) / 2
	case !atOnce:
		f.Detail = ""
	}
	return f
}

func missedCorner(m mistake) motif.Finding {
	const nextTurn = 3
	missed := m.better.square
	if !m.better.takesCorner() || !m.played.reaches(nextTurn) || m.played.upTo(nextTurn).has(m.mover, missed) {
		return motif.Finding{}
	}
	f := motif.Finding{Kind: corner, Sentence: "missed the {square} corner", Squares: []int{missed}, Line: m.best.shown(1), Weight: cornerWeight(3)}
	switch ply := m.played.when(m.opponent, missed); {
	case ply >= 0:
		f.Detail, f.Weight = "your opponent gets it instead", 1.5*cornerWeight(0)
	case m.played.has(m.mover, missed):
		f.Weight /= 3 // It is only put off.
	case len(m.played) > 1 && !m.played[1].after.canMove(m.mover, missed) && m.played[1].square != noSquare:
		f.Detail, f.Squares = "after {square2} you can no longer take it", append(f.Squares, m.played[1].square)
		f.Weight = cornerWeight(0)
	}
	if m.move.takesCorner() {
		f.Weight /= 3 // One corner was chosen over another.
	}
	return f
}

func missedWayToCorner(m mistake) motif.Finding {
	ply := m.best.firstCorner(m.mover, cornerHorizon)
	if ply <= 0 || !m.played.reaches(ply+1) || m.best.cornerLead(m.mover) <= m.played.cornerLead(m.mover) {
		return motif.Finding{}
	}
	won := m.best[ply].square
	if m.played.has(m.mover, won) || m.before.canMove(m.mover, won) || m.played.upTo(2).end().canMove(m.mover, won) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: corner, Sentence: "missed a way to the {square} corner", Detail: "it starts with {square2}",
		Squares: []int{won, m.better.square}, Line: m.best.shown(ply + 1), Weight: cornerWeight(ply + 2),
	}
}

// endangers reports whether the move leaves a new stone of the mover's beside a
// corner that the mover does not go on to take.
func (m mistake) endangers(square int) bool {
	return m.move.after.isRisky(square) && m.move.after.ownedBy(m.mover)(square) && !m.before.ownedBy(m.mover)(square) &&
		!m.played.has(m.mover, m.before.cornerBeside(square))
}

func playsXSquare(m mistake) motif.Finding {
	square := m.move.square
	if !m.before.isXSquare(square) || !m.endangers(square) || m.before.isXSquare(m.better.square) {
		return motif.Finding{}
	}
	f := motif.Finding{
		Kind: xSquare, Sentence: "puts the {square} corner at risk", Detail: "{square2} is an X-square, diagonally next to it",
		Squares: []int{m.before.cornerBeside(square), square}, Line: m.played.shown(cornerHorizon), Weight: 2 + m.empties/4,
	}
	if m.best.has(m.mover, square) || m.best.has(m.opponent, f.Squares[0]) {
		f.Weight /= 2 // Only the timing is wrong.
	}
	return f
}

func turnsXSquare(m mistake) motif.Finding {
	square := first(m.move.turned(), func(square int) bool {
		return m.before.isXSquare(square) && m.endangers(square) && !m.better.after.ownedBy(m.mover)(square)
	})
	if square == noSquare || m.before.isXSquare(m.better.square) || m.best.has(m.opponent, m.before.cornerBeside(square)) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: xSquare, Sentence: "puts the {square} corner at risk", Detail: "it turns {square2}, the X-square diagonally next to it",
		Squares: []int{m.before.cornerBeside(square), square}, Line: m.played.shown(2), Weight: 2 + m.empties/6,
	}
}

func playsCSquare(m mistake) motif.Finding {
	square := m.move.square
	if !m.before.isCSquare(square) || !m.endangers(square) || m.before.isRisky(m.better.square) ||
		slices.Contains(m.move.after.stable(m.mover), square) || every(inner(m.before.edgeOf(square)), m.move.after.ownedBy(m.mover)) {
		return motif.Finding{}
	}
	f := motif.Finding{
		Kind: cSquare, Sentence: "puts the {square} corner at risk", Detail: "{square2} is a C-square, next to it on the edge",
		Squares: []int{m.before.cornerBeside(square), square}, Line: m.played.shown(cornerHorizon), Weight: 2 + m.empties/10,
	}
	switch neighbour := first(inner(m.before.edgeOf(square)), func(s int) bool { return slices.Contains(m.before.around(square), s) }); {
	case m.best.has(m.mover, square) || m.best.has(m.opponent, f.Squares[0]):
		f.Weight /= 2 // Only the timing is wrong.
	case m.move.after.ownedBy(m.mover)(neighbour):
		f.Weight *= 0.7 // It is harder to attack than a lone stone.
	default:
		f.Weight *= 1.2
	}
	return f
}

func takesCorner(c choice) motif.Finding {
	if !c.takesCorner() {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: corner, Sentence: "takes the {square} corner", Detail: "a stone there can never be turned",
		Squares: []int{c.square}, Line: c.line.shown(1), Weight: cornerWeight(0),
	}
}

func winsCorner(c choice) motif.Finding {
	ply := c.line.firstCorner(c.side, cornerHorizon)
	if ply <= 0 || c.before.canMove(c.side, c.line[ply].square) || c.line.upTo(ply+2).cornerLead(c.side) <= 0 {
		return motif.Finding{}
	}
	f := motif.Finding{
		Kind: corner, Sentence: "leads to the {square} corner within {number} more moves",
		Squares: []int{c.line[ply].square}, Number: ply / 2, Line: c.line.shown(ply + 1), Weight: cornerWeight(2 * ply),
	}
	if f.Number == 1 {
		f.Sentence = "prepares to take the {square} corner next"
	}
	return f
}

func deniesCorner(c choice) motif.Finding {
	saved := first(c.before.moves(c.opponent), c.before.isCorner)
	if saved == noSquare || saved == c.square || c.after.offersCorner(c.opponent) || c.line.upTo(cornerHorizon).has(c.opponent, saved) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: corner, Sentence: "stops the threat to take the {square} corner",
		Squares: []int{saved}, Line: c.line.shown(1), Weight: cornerWeight(2),
	}
}
