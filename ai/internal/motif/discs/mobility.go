package discs

import (
	"math"
	"slices"

	"sanban/ai/internal/motif"
	"sanban/logic"
)

// choiceWorth is what it is worth to have so many moves. Three more matter among
// four, and hardly among twenty.
func choiceWorth(moves int) float64 { return 9 * math.Log(float64(moves)+2) }

// freedom is what side's Plays are worth, without the X-squares that nobody wants.
func (b board) freedom(side logic.Side) float64 {
	return choiceWorth(len(filter(b.plays(side), func(square int) bool { return !b.isXSquare(square) })))
}

// afterReplies returns the mover's next position in each line, if both have one.
func (m mistake) afterReplies() (played, best board, ok bool) {
	if len(m.played) < 2 || len(m.best) < 2 || m.played[1].square == noSquare {
		return played, best, false
	}
	played, best = m.played[1].after, m.best[1].after
	return played, best, !played.pos.Outcome().Over() && !best.pos.Outcome().Over()
}

// lasting scales the weight of a motif that costs mobility by whether the lines
// bear it out: a few moves on, the mover should still be the worse for choice.
func (m mistake) lasting(weight float64) float64 {
	plies := min(len(m.played), len(m.best), 4)
	lead := func(l line) float64 { return l[plies-1].after.freedom(m.mover) - l[plies-1].after.freedom(m.opponent) }
	if m.move.isChange() && !m.better.isChange() {
		weight /= 3 // A Change adds no stone, so it always looks cramped; its fault is the token.
	}
	const lateGame = 18
	return weight * min(max(0.8+(lead(m.best)-lead(m.played))/10, 0.5), 1.4) * min(m.empties/lateGame, 1)
}

func forcedToPass(m mistake) motif.Finding {
	played, best, ok := m.afterReplies()
	if !ok || !logic.MustPass(played.pos) || logic.MustPass(best.pos) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: pass, Sentence: "leaves you without a move", Detail: "after {square} you must pass",
		Squares: []int{m.played[1].square}, Line: m.played.shown(4), Weight: 7,
	}
}

func missedPass(m mistake) motif.Finding {
	if !logic.MustPass(m.better.After) || logic.MustPass(m.move.After) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: pass, Sentence: "missed making your opponent pass", Detail: "after {square} you would move again",
		Squares: []int{m.better.square}, Line: m.best.shown(3), Weight: 7,
	}
}

func forcesPass(c choice) motif.Finding {
	if !logic.MustPass(c.After) {
		return motif.Finding{}
	}
	return motif.Finding{Kind: pass, Sentence: "leaves the other side without a move", Squares: []int{c.square}, Line: c.line.shown(3), Weight: 7}
}

// isSqueezed reports whether side must move, with no corner lost yet and no
// Change to fall back on, and has at most so many safe moves.
func (b board) isSqueezed(side logic.Side, most int) bool {
	moves := b.moves(side)
	return len(moves) > most && every(moves, b.isEmpty) && !b.offersCorner(side.Other()) && !b.offersCorner(side) && len(b.safeMoves(side)) <= most
}

func runsOutOfSafeMoves(m mistake) motif.Finding {
	played, best, ok := m.afterReplies()
	if !ok || !played.isSqueezed(m.mover, 1) {
		return motif.Finding{}
	}
	safe := played.safeMoves(m.mover)
	if len(best.safeMoves(m.mover)) < 2*len(safe)+1 {
		return motif.Finding{}
	}
	f := motif.Finding{
		Kind: safeMoves, Sentence: "leaves you no safe move",
		Detail:  "after {square}, each of your moves gives up a corner or is diagonally next to an empty one",
		Squares: []int{m.played[1].square}, Group: played.plays(m.mover), Line: m.played.shown(4), Weight: 10,
	}
	if len(safe) == 1 {
		f.Sentence, f.Detail = "leaves you one safe move", "after {square}, every move but {square2} gives up a corner or is diagonally next to an empty one"
		f.Squares, f.Group, f.Weight = append(f.Squares, safe[0]), nil, 6.5
	}
	return f
}

func missedSqueeze(m mistake) motif.Finding {
	if !m.better.after.isSqueezed(m.opponent, 0) || len(m.move.after.safeMoves(m.opponent)) == 0 {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: safeMoves, Sentence: "missed leaving your opponent no safe move",
		Detail:  "after {square}, each of their moves gives up a corner or is diagonally next to an empty one",
		Squares: []int{m.better.square}, Group: m.better.after.plays(m.opponent), Line: m.best.shown(3), Weight: 10,
	}
}

func squeezes(c choice) motif.Finding {
	if !c.after.isSqueezed(c.opponent, 0) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: safeMoves, Sentence: "leaves the other side no safe move", Detail: "each answer gives up a corner or is diagonally next to an empty one",
		Group: c.after.plays(c.opponent), Line: c.line.shown(3), Weight: 9.5,
	}
}

// extraMoves returns the Plays that the move opens to the opponent and the better move does not.
func (m mistake) extraMoves() []int {
	return without(m.move.opened(), append(m.better.after.plays(m.opponent), m.better.square))
}

// givenFreedom is what the opponent's choice is worth after the move, over the better one.
func (m mistake) givenFreedom() float64 {
	return m.move.after.freedom(m.opponent) - m.better.after.freedom(m.opponent)
}

func opensMoves(m mistake) motif.Finding {
	given, otherwise := m.move.after.plays(m.opponent), m.better.after.plays(m.opponent)
	extra := len(given) - len(otherwise)
	if extra < 2 || m.better.After.Outcome().Over() {
		return motif.Finding{}
	}
	f := motif.Finding{
		Kind: mobility, Sentence: "gives your opponent {number} more moves to choose from", Detail: "{square} would keep them from {squares}",
		Squares: []int{m.better.square}, Group: without(given, append(otherwise, m.better.square)), Number: extra,
		Line: m.played.shown(1), Weight: m.lasting(1 + m.givenFreedom()),
	}
	if len(f.Group) > extra {
		f.Detail = "{square} would keep them from {squares}, and allow fewer in their place"
	}
	if m.before.stepwise {
		f.Sentence = "gives your opponent {number} more empty squares to play on"
	}
	return f
}

// narrowed compares the mover's choice in the two lines after so many plies.
func (m mistake) narrowed(plies int) motif.Finding {
	if len(m.played) < plies || len(m.best) < plies || slices.ContainsFunc(m.played[:plies], func(s step) bool { return s.square == noSquare }) {
		return motif.Finding{}
	}
	played, best := m.played[plies-1].after, m.best[plies-1].after
	left, kept := played.plays(m.mover), best.plays(m.mover)
	if len(left) == 0 || len(kept) <= len(left)+plies/2 || m.played[1].square == m.better.square {
		return motif.Finding{}
	}
	f := motif.Finding{
		Kind: mobility, Sentence: "narrows your choice of moves", Detail: "after {square2} you have {number}, against {count} in the line with {square}",
		Squares: []int{m.better.square}, Number: len(left), Count: len(kept), Line: m.played.shown(plies),
		Weight: m.lasting(0.5 + best.freedom(m.mover) - played.freedom(m.mover)),
	}
	if m.before.stepwise {
		f.Sentence = "narrows your choice of empty squares to play on"
	}
	for _, s := range m.played[1:plies] {
		f.Squares = append(f.Squares, s.square)
	}
	return f
}

func losesMoves(m mistake) motif.Finding { return m.narrowed(2) }

func losesMovesLater(m mistake) motif.Finding {
	f := m.narrowed(4)
	f.Detail = "after {square2}, {square3} and {square4} you have {number}, against {count} in the line with {square}"
	f.Weight *= 0.6 // The move is only one of four that led there.
	return f
}

// outside returns the stones that a move adds to its side's frontier.
func (s step) outside() []int { return filter(append(s.exposed(), s.square), s.after.onFrontier) }

func buildsWall(m mistake) motif.Finding {
	const shortestWall = 4
	exposed := m.move.exposed()
	more := len(m.move.outside()) - len(m.better.outside())
	if len(exposed) < 2 || more < 1 || len(exposed) <= len(m.better.exposed()) {
		return motif.Finding{}
	}
	f := motif.Finding{
		Kind: frontier, Sentence: "turns too many outside stones", Detail: "{squares} touch empty squares, and such stones give your opponent moves",
		Group: exposed, Line: m.played.shown(2), Weight: m.lasting(1.5 + 1.4*float64(more) + max(m.givenFreedom(), 0)/3),
	}
	row := m.move.after.longestWall(m.mover, exposed)
	if len(row) >= shortestWall && len(row) > len(m.better.after.longestWall(m.mover, row))+1 {
		f.Kind, f.Sentence, f.Detail = wall, "builds a wall from {square} to {square2}", "a row facing empty squares gives moves to your opponent and none to you"
		f.Squares, f.Group, f.Weight = ends(row), row, f.Weight+1.5
	}
	return f
}

func breaksWall(m mistake) motif.Finding {
	const shortestWall = 3
	row, opened := m.before.longestWall(m.opponent, m.move.turned()), m.extraMoves()
	opened = filter(opened, func(square int) bool {
		return slices.ContainsFunc(m.before.around(square), func(s int) bool { return slices.Contains(row, s) })
	})
	if len(row) < shortestWall || len(opened) < 2 || !every(row, m.better.after.ownedBy(m.opponent)) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: wall, Sentence: "breaks through your opponent's wall from {square} to {square2}", Detail: "that opens {squares} to them",
		Squares: ends(row), Group: opened, Line: m.played.shown(2), Weight: m.lasting(1 + float64(len(row))/2 + max(m.givenFreedom(), 1)),
	}
}

func missedQuietMove(m mistake) motif.Finding {
	exposed := filter(m.move.turned(), m.move.after.onFrontier)
	if !m.better.isQuiet() || len(exposed) == 0 || m.before.isRisky(m.better.square) {
		return motif.Finding{}
	}
	f := motif.Finding{
		Kind: quietMove, Sentence: "missed the quiet move {square}", Detail: "that turns only inside stones, while this one turns {squares} on the outside",
		Squares: []int{m.better.square}, Group: exposed, Line: m.best.shown(1),
		Weight: m.lasting(3 + 1.2*float64(len(exposed)) + max(m.givenFreedom(), 0)/3),
	}
	if m.before.stepwise {
		f.Weight /= 2 // A stone that only turns gray gives less away.
	}
	return f
}

func allowsQuietMove(m mistake) motif.Finding {
	reply, ok := m.reply()
	if !ok || !reply.isQuiet() || m.before.stepwise || reply.takesCorner() || reply.square == m.better.square {
		return motif.Finding{}
	}
	if otherwise, ok := m.better.after.try(m.opponent, reply.square); ok && otherwise.isQuiet() {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: quietMove, Sentence: "gives your opponent a quiet move at {square}", Detail: "it turns only {squares}, on the inside, away from the empty squares",
		Squares: []int{reply.square}, Group: reply.turned(), Line: m.played.shown(2), Weight: m.lasting(5),
	}
}

func playsQuietly(c choice) motif.Finding {
	const lateGame = 10
	if !c.isQuiet() || c.empties < lateGame || c.before.isXSquare(c.square) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: quietMove, Sentence: "is a quiet move", Detail: "it turns only {squares}, on the inside, away from the empty squares",
		Group: c.turned(), Line: c.line.shown(1), Weight: 3.9,
	}
}

// rivals returns the other Plays that the mover could have made, but for the X-squares.
func (c choice) rivals() (steps []step) {
	for _, square := range c.before.plays(c.side) {
		if rival, ok := c.before.try(c.side, square); ok && square != c.square && !c.before.isXSquare(square) {
			steps = append(steps, rival)
		}
	}
	return steps
}

// isLeast reports whether no rival has a smaller count, and at least half have a greater one.
func (c choice) isLeast(count func(step) int) bool {
	own, greater, rivals := count(c.step), 0, c.rivals()
	for _, rival := range rivals {
		switch other := count(rival); {
		case other < own:
			return false
		case other > own:
			greater++
		}
	}
	return greater > 0 && 2*greater >= len(rivals)
}

func limitsMoves(c choice) motif.Finding {
	left := c.after.plays(c.opponent)
	if len(left) == 0 || !c.isLeast(func(s step) int { return len(s.after.plays(c.opponent)) }) {
		return motif.Finding{}
	}
	f := motif.Finding{
		Kind: mobility, Sentence: "holds the other side to {number} moves",
		Group: left, Number: len(left), Line: c.line.shown(1), Weight: 2 + 6/float64(len(left)),
	}
	switch {
	case len(left) == 1:
		f.Sentence = "leaves the other side only {squares} to play on"
	case c.before.stepwise:
		f.Sentence = "holds the other side to {number} empty squares to play on"
	}
	return f
}

func keepsFrontierSmall(c choice) motif.Finding {
	const lateGame = 14
	outside := func(s step) int { return len(filter(s.turned(), s.after.onFrontier)) }
	if c.empties < lateGame || outside(c.step) != 1 || c.isChange() || !slices.ContainsFunc(c.rivals(), func(s step) bool { return outside(s) > 1 }) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: frontier, Sentence: "keeps the frontier small", Detail: "of the stones that it turns, only {squares} touches an empty square",
		Group: filter(c.turned(), c.after.onFrontier), Line: c.line.shown(1), Weight: 2,
	}
}

func gainsMoves(c choice) motif.Finding {
	before, after := c.before.plays(c.side), c.after.plays(c.side)
	gained := filter(without(after, before), func(square int) bool { return !c.after.isRisky(square) })
	if len(gained) < 2 || len(after) <= len(before) {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: mobility, Sentence: "widens the choice for later", Detail: "it opens the way to {squares}",
		Group: gained, Line: c.line.shown(1), Weight: min(0.7*float64(len(gained)), 3),
	}
}
