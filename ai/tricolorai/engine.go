// Package tricolorai plays Tricolor: a selective negascout search over a
// learned evaluation, a prover for exact results, and the inventor's Classic
// player. docs/developers/tricolor-engine.md describes them.
package tricolorai

import (
	"cmp"
	"context"
	_ "embed" // for the weights
	"fmt"
	"math/bits"
	"slices"

	"sanban/ai"
	"sanban/ai/internal/search"
	"sanban/ai/internal/tricolor/eval"
	"sanban/ai/internal/tt"
	"sanban/internal/bitboard/tricolorboard"
	"sanban/logic"
	"sanban/logic/tricolor"
)

const defaultHashMB = 64

//go:embed weights.bin
var embeddedWeights string

// Engine is an ai.Engine for Tricolor.
type Engine struct {
	options ai.Options
	weights *eval.Weights
	table   tt.Holder
	workers []*worker
}

// New returns an engine with the embedded weights.
func New(options ai.Options) *Engine {
	weights, err := eval.Load(embeddedWeights)
	if err != nil {
		panic(err) // The program was built from a broken checkout.
	}
	return NewWithWeights(options, weights)
}

// NewWithWeights returns an engine with other weights. With nil it uses the
// hand-made evaluation, from which training starts.
func NewWithWeights(options ai.Options, weights *eval.Weights) *Engine {
	return &Engine{options: options, weights: weights}
}

// Search implements ai.Engine.
func (e *Engine) Search(ctx context.Context, pos logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	run, err := runOf(pos)
	if err != nil {
		return ai.Info{}, err
	}
	empties := run.Now().Empty().Count()
	limits = withinSight(limits, empties)
	e.hireWorkers()
	table := e.table.Prepare(e.tableBytes(limits), len(e.workers) > 1)
	// Changes make a game longer than its empty squares.
	const spareMoves = 6
	return search.Run(ctx, search.Plan{
		Position:  pos,
		Limits:    limits,
		MovesLeft: empties*2/3 + spareMoves,
		Report:    report,
		Workers: func(control *search.Control) []search.Worker {
			threads := make([]search.Worker, len(e.workers))
			for i, w := range e.workers {
				w.begin(control, table, newEvaluator(e.weights, limits), run)
				threads[i] = newRoot(w, limits, !e.options.NoBook, i == 0)
			}
			return threads
		},
	})
}

// NewGame forgets what earlier searches learned.
func (e *Engine) NewGame() { e.table.Forget() }

// Close releases the engine's memory.
func (e *Engine) Close() error {
	e.table.Release()
	e.workers = nil
	return nil
}

func runOf(pos logic.Position) (tricolorboard.Run, error) {
	run, ok := tricolor.Run(pos)
	if !ok {
		return nil, fmt.Errorf("a Tricolor engine cannot play %s", pos.Game().Name())
	}
	if pos.Outcome().Over() {
		return nil, ai.ErrGameOver
	}
	return slices.Clip(run), nil
}

// withinSight lifts a level's handicaps once the end is near enough. Few
// endings can be solved, so the search still needs a limit.
func withinSight(limits ai.Limits, empties int) ai.Limits {
	const solvingNodes = 10_000
	if empties <= limits.Sight {
		limits.Noise, limits.Depth, limits.Nodes = 0, 0, max(limits.Nodes, solvingNodes)
	}
	return limits
}

func (e *Engine) hireWorkers() {
	if e.workers != nil {
		return
	}
	var shared *claims
	if e.options.Threads > 1 {
		shared = new(claims)
	}
	for range max(e.options.Threads, 1) {
		e.workers = append(e.workers, &worker{claims: shared})
	}
}

// tableBytes is as much of the allowed memory as a search can use, as a power
// of two.
func (e *Engine) tableBytes(limits ai.Limits) int {
	const (
		least         = 16 << 10
		bytesPerNode  = 4
		nodesPerMicro = 16
	)
	size := int64(cmp.Or(max(e.options.HashMB, 0), defaultHashMB)) << 20
	if limits.Nodes > 0 {
		size = min(size, min(limits.Nodes, size)*bytesPerNode)
	}
	if limits.Time > 0 {
		size = min(size, limits.Time.Microseconds()*nodesPerMicro*bytesPerNode)
	}
	if limits.Depth > 0 {
		size = min(size, least<<min(limits.Depth, 20))
	}
	return 1 << (bits.Len64(uint64(max(size, least))) - 1)
}
