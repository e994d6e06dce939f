package reversiai

import (
	"math"
	"math/bits"
	"slices"

	"sanban/ai"
	"sanban/ai/internal/search"
	"sanban/internal/bitboard/reversiboard"
	"sanban/logic"
	"sanban/logic/reversi"
)

// step is one round of deepening.
type step struct {
	depth       int
	selectivity selectivity
}

// steps deepens to a depth. If that is the end of the game, the last plies are
// not added one by one: the search goes to the end, ever less selectively.
func (t *tuning) steps(empties, depth int) (steps []step) {
	midgame := depth
	if depth == empties {
		midgame = min(max(empties-t.lead, 1), empties-1)
	}
	for d := range midgame {
		steps = append(steps, step{depth: d + 1})
	}
	if depth < empties {
		return steps
	}
	for level, from := range t.selectiveFrom {
		if empties >= from {
			steps = append(steps, step{empties, selectivity(level)})
		}
	}
	return append(steps, step{empties, exact})
}

// root is the search of one position, as a search.Worker.
type root struct {
	*searcher
	// passing is set if the mover must pass, and the path starts after that.
	passing bool
	steps   []step
	// earlier holds each line's result from the round before.
	earlier [64]choice
	// noise is added to each move's score when choosing between them.
	noise *[64]int
}

func (s *searcher) newRoot(b reversiboard.Board, depth int) *root {
	r := &root{searcher: s, passing: b.Moves() == 0, steps: s.steps(b.Empties(), depth)}
	if r.passing {
		b = b.Pass()
	}
	s.path.set(b)
	_, _, hint := s.recall(b, 0)
	for i := range r.earlier {
		r.earlier[i].square = hint
	}
	return r
}

// Deepen implements search.Worker.
func (r *root) Deepen(round int, skip []logic.Move) search.Iteration {
	defer r.meter.Flush()
	moves := r.path.moves
	for rest := moves; rest != 0 && len(skip) > 0; rest &= rest - 1 {
		if slices.Contains(skip, reversi.MoveAt(bits.TrailingZeros64(rest))) {
			moves &^= rest & -rest
		}
	}
	step := r.steps[min(round, len(r.steps))-1]
	best, found := r.take(step, moves, r.earlier[len(skip)])
	if !found {
		return search.Iteration{}
	}
	r.earlier[len(skip)] = best
	line := r.line(best, step.depth, step.selectivity == exact && !r.stopped)
	return search.Iteration{Line: line, Final: round >= len(r.steps)}
}

// take finds the best of some moves. If it is stopped, it still returns a move
// that it has shown to be no worse than the earlier one.
func (r *root) take(step step, moves uint64, earlier choice) (best choice, found bool) {
	r.selectivity = step.selectivity
	switch {
	case step.depth == r.path.empties:
		return r.converge(moves, earlier)
	case r.noise != nil:
		return r.misjudge(moves, step.depth)
	}
	return r.aspire(moves, earlier, step.depth)
}

// aspire searches the midgame in a window round the earlier score, and widens
// it until the score falls inside.
func (r *root) aspire(moves uint64, earlier choice, depth int) (best choice, found bool) {
	const firstSteadyDepth = 4
	width := r.aspiration * disc
	if depth < firstSteadyDepth {
		width = 2 * infinity
	}
	alpha, beta := earlier.score-width, earlier.score+width
	for best = earlier; ; width *= 2 {
		alpha, beta = max(alpha, -infinity), min(beta, infinity)
		result := r.scoutMoves(r.path, moves, best.square, alpha, beta, depth)
		if result.score > alpha {
			best, found = result, true
		}
		switch {
		case r.stopped:
			return best, found
		case result.score <= alpha:
			alpha = result.score - width
		case result.score >= beta:
			beta = result.score + width
		default:
			return best, true
		}
	}
}

// converge closes in on an ending's score with null windows alone. Scores are
// two discs apart, so a good guess is confirmed by two searches.
func (r *root) converge(moves uint64, earlier choice) (best choice, found bool) {
	const gap = 2 * disc
	best = choice{-infinity, earlier.square}
	upper, guess := wipeOut, (earlier.score+disc)&^(gap-1)
	for best.score < upper {
		goal := min(max(guess, best.score+gap), upper)
		result := r.testMoves(r.path, moves, best.square, goal-disc, r.path.empties)
		if r.stopped {
			return best, best.score > -infinity
		}
		guess = result.score
		if guess >= goal {
			best = result
		} else {
			upper = guess
		}
	}
	return best, true
}

// misjudge chooses the move that is best once the noise is added.
func (r *root) misjudge(moves uint64, depth int) (best choice, found bool) {
	n, highest := r.path, math.MinInt32
	for ; moves != 0; moves &= moves - 1 {
		square := bits.TrailingZeros64(moves)
		child, floor := n.child(square), max(highest-r.noise[square], -infinity)
		if floor >= wipeOut {
			continue
		}
		score := -r.scout(r.enter(n, &child, depth-1), -infinity, -floor, depth-1)
		if r.stopped {
			return best, false
		}
		if score > floor {
			best, highest = choice{score, square}, score+r.noise[square]
		}
	}
	return best, true
}

// line spells out a choice with its expected continuation.
func (r *root) line(best choice, depth int, proved bool) ai.Line {
	line := ai.Line{Depth: depth, Score: ai.Score{Kind: ai.Estimate}}
	if proved {
		line.Score.Kind = ai.Exact
	}
	score := best.score
	if r.passing {
		line.Moves, score = []logic.Move{logic.Pass}, -score
	}
	// Going through an integer avoids a negative zero.
	line.Score.Value = float64(int(math.Round(float64(score)*100/disc))) / 100

	for b := r.path.Board; best.square != noSquare; {
		line.Moves = append(line.Moves, reversi.MoveAt(best.square))
		b, score, depth = b.Play(best.square), -best.score, depth-1
		if depth == 0 || b.Over() {
			break
		}
		if b.Moves() == 0 {
			b, score, line.Moves = b.Pass(), -score, append(line.Moves, logic.Pass)
		}
		if _, _, hint := r.recall(b, 0); proved {
			best = choice{score, r.perfectMove(b, score, hint)}
		} else {
			best.square = hint
		}
	}
	return line
}

// perfectMove returns a move that keeps a known exact score, if the table has
// one or it is cheap to find again.
func (r *root) perfectMove(b reversiboard.Board, score, hint int) int {
	const cheap = 16
	n := r.path.next
	n.set(b)
	if lower, _, move := r.recall(b, r.draft(n.empties, n.empties)); lower >= score {
		return move
	}
	if n.empties > cheap {
		return noSquare
	}
	if best := r.testMoves(n, n.moves, hint, score-disc, n.empties); !r.stopped {
		return best.square
	}
	return noSquare
}
