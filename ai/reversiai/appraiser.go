package reversiai

import (
	"sanban/ai"
	"sanban/ai/internal/reversi/eval"
	"sanban/ai/internal/search"
	"sanban/ai/internal/weights"
	"sanban/internal/bitboard/reversiboard"
)

// Appraiser is the search without clocks, threads or lines, for training.
type Appraiser struct{ searcher *searcher }

// NewAppraiser returns an Appraiser with the given weights, or the built-in
// ones if they are nil.
func NewAppraiser(evaluation *eval.Weights, tableBytes int) (*Appraiser, error) {
	e := New(ai.Options{})
	if evaluation != nil {
		e.weights = weights.Fixed(evaluation)
	}
	e.tuning.solveAtOnce()
	if err := e.prepare(min(tableBytes, e.tableBytes(ai.Limits{Depth: 60}, 60))); err != nil {
		return nil, err
	}
	e.start(new(search.Control), nil)
	return &Appraiser{e.threads[0]}, nil
}

// Forget makes the next result independent of the earlier ones.
func (a *Appraiser) Forget() {
	a.searcher.table.Clear()
	a.searcher.forget()
}

// Best returns the best of some legal moves and its score in discs, which is
// exact if the depth reaches the end. At depth 0 it returns the evaluation alone.
func (a *Appraiser) Best(b reversiboard.Board, moves uint64, depth int) (square int, score float64) {
	a.searcher.table.Age()
	r := a.searcher.newRoot(b, min(depth, b.Empties()))
	best := choice{r.static(r.path), r.earlier[0].square}
	for i, step := range r.steps {
		// Every other depth is enough to order the moves.
		if (len(r.steps)-i)%2 == 1 {
			best, _ = r.take(step, moves, best)
		}
	}
	return best.square, float64(best.score) / disc
}
