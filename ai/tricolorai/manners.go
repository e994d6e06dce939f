package tricolorai

import (
	"slices"

	"sanban/ai"
	"sanban/ai/search"
)

// The search wants every stone it can get, and Changes can go on winning stones
// long after the game is decided. A player would rather see it end.

// toll is how much better than every Play a Change must be. It grows as a run
// of Changes goes on, for two sides that both put off a Play can go on for many
// thousands of moves. A side that is ahead gives up its lead far more slowly.
func (r *root) toll(score int) int {
	const patience, stubbornness = 4, 8
	overdue := len(r.stack[0].run) - patience
	if !r.playing || overdue <= 0 {
		return 1
	}
	toll := overdue * stone
	if score > 0 {
		toll = min(toll, max(score/2, toll/stubbornness))
	}
	return min(toll, 2*maxEstimate)
}

// withManners takes a win that is there to take, and makes no more Changes in a
// game that is proven lost. If that gives up stones, the score is not the
// position's, and is not called exact.
func (r *root) withManners(found search.Iteration, best *choice, depth int) search.Iteration {
	if win := r.winningMove(); win != nil && !(found.Final && win.score == best.score && best.ends) {
		// A little more search may still show that the win is also the best move.
		const enoughDepth = 8
		final := found.Final || depth >= enoughDepth || win.score > maxEstimate
		return search.Iteration{Line: win.report(depth, ai.Estimate), Final: final}
	}
	if r.conceded {
		found.Line.Score.Kind = ai.Estimate
	}
	isPlay := func(c *choice) bool { return !c.change }
	if found.Final && best.score < 0 && best.change && slices.ContainsFunc(r.choices, isPlay) {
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
