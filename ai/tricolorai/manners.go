package tricolorai

import (
	"slices"

	"sanban/ai"
	"sanban/ai/internal/search"
)

// The search wants every stone it can get, and Changes can go on winning stones
// long after the game is decided. A player would rather see it end.

// toll is what the mover would pay to see a Play made. It grows as a run of
// Changes goes on, for two sides that both put off a Play can go on for many
// thousands of moves. It grows the faster the more hopeless the game is, and a
// side that is ahead gives up its lead very slowly.
func toll(n *node) int {
	const patience, stubbornness, resignation = 4, 8, 4
	overdue := max(len(n.run)-patience, 0)
	toll := overdue * max(stone, -n.static/resignation)
	if n.static > 0 {
		toll = min(toll, max(n.static/2, toll/stubbornness))
	}
	return min(toll, 2*maxEstimate)
}

// chargeToll makes the search pay for every line without a Play, which also
// lets a side that has only Changes steer toward the end. The toll joins the
// root's key, and so those of exactly the positions that it affects.
func (w *worker) chargeToll() {
	root := &w.stack[0]
	if w.toll = toll(root); w.toll != 0 {
		root.key.B ^= mix(uint64(w.toll), uint64(len(root.run)))
	}
}

// afterToll returns a node's estimate less the toll, if it is due.
func (w *worker) afterToll(n *node) int {
	root := w.stack[0].run
	switch {
	case &n.run[0] != &root[0]:
		return n.static
	case (len(n.run)-len(root))%2 == 0:
		return max(n.static-w.toll, -maxEstimate)
	default:
		return min(n.static+w.toll, maxEstimate)
	}
}

// beforeToll returns the score to show for a choice.
func (r *root) beforeToll(c *choice) int {
	if r.toll == 0 {
		return c.score
	}
	run := r.stack[0].run
	for _, move := range c.line.moves[:c.line.length] {
		if run = run.Then(move); len(run) == 1 || run.Over() {
			return c.score
		}
	}
	return min(c.score+r.toll, maxEstimate)
}

// withManners takes a win that is there to take, and makes no more Changes in a
// game that is proven lost. If that gives up stones, the score is not the
// position's, and is not called exact.
func (r *root) withManners(found search.Iteration, best *choice, depth int) search.Iteration {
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
