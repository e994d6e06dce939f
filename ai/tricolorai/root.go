package tricolorai

import (
	"math/rand/v2"
	"slices"

	"sanban/ai"
	"sanban/ai/internal/search"
	"sanban/internal/bitboard/tricolorboard"
	"sanban/logic"
	"sanban/logic/tricolor"
)

// choice is a legal move at the root.
type choice struct {
	move   tricolorboard.Square
	name   logic.Move
	change bool
	// ends reports that the move ends the game, so that score is final.
	ends bool
	// bias is added to the score when moves are compared, and never shown.
	bias  int
	score int
	line  line
}

// root is one thread's view of the position to search. It is a search.Worker.
type root struct {
	*worker
	// choices are kept with the best first.
	choices []*choice
	empties int
	// playing is set when a move is wanted, and not the truth about each.
	playing bool
	proves  bool
	// proven are the exact best lines so far, in order.
	proven []ai.Line
	// lost is set once that is proven, and conceded once Changes are left out for it.
	lost, conceded bool
}

func newRoot(w *worker, limits ai.Limits, varied, main bool) *root {
	n := &w.stack[0]
	r := &root{worker: w, empties: n.run.Now().Empty().Count(), playing: !limits.Analysis && limits.Lines <= 1}
	r.proves = main && (limits.Sight <= 0 || r.empties <= limits.Sight)
	if r.playing {
		w.applyDelayPenalty()
	}
	list := w.order(0, n.candidates[:0], n.moves, 0, infinity)
	if len(list) == 0 {
		w.enter(0, tricolorboard.Pass)
		list = append(list, candidate{move: tricolorboard.Pass, static: int16(-w.stack[1].static)})
	}
	choices := make([]choice, len(list))
	for i, c := range list {
		choices[i] = choice{move: c.move, name: tricolor.Name(c.move), change: n.isChange(c.move), score: int(c.static)}
		if choices[i].change {
			// Even without a penalty, a Play wins a tie.
			choices[i].bias = -max(w.delayPenalty, 1)
		}
		choices[i].line.set(c.move, &line{})
		choices[i].ends = n.run.Then(c.move).Over()
		r.choices = append(r.choices, &choices[i])
	}
	if varied && r.playing {
		r.varyOpening(limits.Seed)
	}
	return r
}

// varyOpening stands in for a book: in the first moves, the seed chooses among
// those that are about equally good.
func (r *root) varyOpening(seed uint64) {
	const openingEmpties, leeway = 66, stone
	if r.empties > openingEmpties {
		dice := rand.New(rand.NewPCG(seed, r.stack[0].key.B))
		for _, c := range r.choices {
			c.bias += dice.IntN(leeway + 1)
		}
	}
}

// Deepen implements search.Worker.
func (r *root) Deepen(depth int, skip []logic.Move) search.Iteration {
	defer r.meter.Flush()
	if len(skip) < len(r.proven) {
		return search.Iteration{Line: r.proven[len(skip)], Final: true}
	}
	open := r.without(skip)
	began := r.nodes
	best := r.aspire(open, depth)
	if best == nil {
		return search.Iteration{}
	}
	found := search.Iteration{Line: r.report(best, depth, ai.Estimate)}
	if r.proves && !r.halted && (r.empties <= min(depth, provableEmpties) || abs(best.score) > maxEstimate) {
		// Most attempts fail, so they get only a part of the time.
		const leastEffort, share = 200, 4
		if exact := r.prove(open, leastEffort+(r.nodes-began)/share); exact != nil {
			best, found = exact, search.Iteration{Line: r.report(exact, depth, ai.Exact), Final: true}
		}
	}
	if r.playing {
		return r.preferFinishing(found, best, depth)
	}
	if found.Final && len(skip) == len(r.proven) {
		r.proven = append(r.proven, found.Line)
	}
	return found
}

// without moves the skipped choices to the front and returns the others.
func (r *root) without(skip []logic.Move) []*choice {
	open := r.choices
	for _, name := range skip {
		promote(open, slices.IndexFunc(open, func(c *choice) bool { return c.name == name }))
		open = open[1:]
	}
	return open
}

func promote(choices []*choice, i int) {
	c := choices[i]
	copy(choices[1:], choices[:i])
	choices[0] = c
}

// aspire searches in a narrow window around the last score, and widens it as
// needed. It returns nil if it was stopped before it learned anything.
func (r *root) aspire(open []*choice, depth int) (best *choice) {
	const firstWidth, firstDepth = 2 * stone, 4
	if depth == 1 {
		// Making the choices has searched them this deep.
		slices.SortStableFunc(open, func(a, b *choice) int { return b.score + b.bias - a.score - a.bias })
		return open[0]
	}
	bias := func(c *choice) int { return c.bias }
	alpha, beta, width := -2*infinity, 2*infinity, firstWidth
	if guess := open[0].score + bias(open[0]); depth >= firstDepth {
		alpha, beta = guess-width, guess+width
	}
	for {
		score := r.pick(open, depth, alpha, beta, bias, func(_ *choice, rank, alpha, beta int) int {
			return r.scout(0, depth, rank, alpha, beta)
		})
		if score > alpha {
			best = open[0]
		}
		width *= 2
		switch {
		case r.halted:
			return best
		case score <= alpha:
			alpha = score - width
		case score >= beta:
			beta = score + width
		default:
			return best
		}
	}
}

// pick finds the best choice by its biased score, and moves it to the front if
// that beats alpha. value scores the move that has just been entered.
func (w *worker) pick(open []*choice, depth, alpha, beta int, bias func(*choice) int, value func(c *choice, rank, alpha, beta int) int) int {
	best := -2 * infinity
	queue := append(make([]*choice, 0, 2*tricolorboard.Squares), open...)
	for rank := 0; rank < len(queue) && alpha < beta; rank++ {
		c := queue[rank]
		taken, free := w.claims.take(w.stack[0].key, c.move, depth)
		if !free && rank > 0 && rank < len(open) {
			queue = append(queue, c)
			continue
		}
		w.enter(0, c.move)
		shift, place := bias(c), slices.Index(open, c)
		score := value(c, place, alpha-shift, beta-shift)
		w.claims.release(taken)
		if w.halted {
			break
		}
		best = max(best, score+shift)
		if score+shift > alpha {
			alpha, c.score = score+shift, score
			c.line.set(c.move, &w.stack[1].line)
			promote(open, place)
		}
	}
	return best
}

func (r *root) report(c *choice, depth int, kind ai.ScoreKind) ai.Line {
	moves := make([]logic.Move, c.line.length)
	for i := range moves {
		moves[i] = tricolor.Name(c.line.moves[i])
	}
	return ai.Line{Moves: moves, Score: inStones(r.beforeDelayPenalty(c), kind), Depth: depth}
}
