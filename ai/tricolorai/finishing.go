package tricolorai

import (
	"slices"

	"sanban/ai"
	"sanban/ai/internal/search"
)

// The search wants every stone it can get, and Changes can go on winning stones
// long after the game is decided. A player would rather see it end.

// delayPenalty is what the mover would pay to see a Play made. It grows as a run of
// Changes goes on, for two sides that both put off a Play can go on for many
// thousands of moves. It grows the faster the more hopeless the game is, and a
// side that is ahead gives up its lead very slowly.
func delayPenalty(n *node) int {
	const freeChanges, leadDivisor, deficitDivisor = 4, 8, 4
	overdue := max(len(n.run)-freeChanges, 0)
	penalty := overdue * max(stone, -n.static/deficitDivisor)
	if n.static > 0 {
		penalty = min(penalty, max(n.static/2, penalty/leadDivisor))
	}
	return min(penalty, 2*maxEstimate)
}

// applyDelayPenalty makes the search pay for every line without a Play, which also
// lets a side that has only Changes steer toward the end. The penalty joins the
// root's key, and so those of exactly the positions that it affects.
func (w *worker) applyDelayPenalty() {
	root := &w.stack[0]
	w.delayPenalty = delayPenalty(root)
	if w.delayPenalty != 0 {
		root.key.B ^= mix(uint64(w.delayPenalty), uint64(len(root.run)))
	}
}

// afterDelayPenalty returns a node's estimate less the penalty, if it is due.
func (w *worker) afterDelayPenalty(n *node) int {
	root := w.stack[0].run
	switch {
	case &n.run[0] != &root[0]:
		return n.static
	case (len(n.run)-len(root))%2 == 0:
		return max(n.static-w.delayPenalty, -maxEstimate)
	default:
		return min(n.static+w.delayPenalty, maxEstimate)
	}
}

// beforeDelayPenalty returns the score to show for a choice.
func (r *root) beforeDelayPenalty(c *choice) int {
	if r.delayPenalty == 0 {
		return c.score
	}
	run := r.stack[0].run
	for _, move := range c.line.moves[:c.line.length] {
		run = run.Then(move)
		if len(run) == 1 || run.Over() {
			return c.score
		}
	}
	return min(c.score+r.delayPenalty, maxEstimate)
}

// preferFinishing takes a win that is there to take, and makes no more Changes in a
// game that is proven lost. If that gives up stones, the score is not the
// position's, and is not called exact.
func (r *root) preferFinishing(found search.Iteration, best *choice, depth int) search.Iteration {
	provenWin := found.Final && best.ends && best.score > 0
	if win := r.winningMove(); win != nil && !provenWin {
		// A little more search may still show that the win is also the best move.
		const enoughDepth = 8
		final := found.Final || depth >= enoughDepth || win.score > maxEstimate
		return search.Iteration{Line: r.report(win, depth, ai.Estimate), Final: final}
	}
	if r.conceded {
		found.Line.Score.Kind = ai.Estimate
	}
	isPlay := func(c *choice) bool { return !c.change }
	if r.lost && best.change && slices.ContainsFunc(r.choices, isPlay) {
		r.choices, r.conceded = slices.DeleteFunc(r.choices, func(c *choice) bool { return c.change }), true
		return r.Deepen(depth, nil)
	}
	return found
}

// winningMove returns the move that ends the game with the greatest win, if
// there is one.
func (r *root) winningMove() (win *choice) {
	for _, c := range r.choices {
		if c.ends && c.score > 0 && (win == nil || c.score > win.score) {
			win = c
		}
	}
	return win
}
