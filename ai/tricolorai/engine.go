// Package tricolorai plays Tricolor: a selective negascout search over a
// learned evaluation, a prover for exact results, and the inventor's Classic
// player. docs/developers/tricolor-engine.md describes them.
package tricolorai

import (
	"context"
	_ "embed" // for the weights
	"fmt"
	"math/bits"
	"slices"

	"sanban/ai"
	"sanban/ai/internal/human"
	"sanban/ai/internal/human/discs"
	"sanban/ai/internal/search"
	"sanban/ai/internal/tricolor/eval"
	"sanban/ai/internal/tt"
	"sanban/ai/internal/weights"
	"sanban/internal/bitboard/tricolorboard"
	"sanban/logic"
	"sanban/logic/tricolor"
)

//go:embed weights.bin
var weightsFile []byte

var builtInWeights = weights.NewShared(weightsFile, eval.Load)

// Engine is an ai.Engine for Tricolor.
type Engine struct {
	options ai.Options
	weights weights.Source[eval.Weights]
	table   tt.Holder
	workers []*worker
}

// New returns an engine with the embedded weights.
func New(options ai.Options) *Engine {
	return &Engine{options: options, weights: builtInWeights.Source()}
}

// NewWithWeights returns an engine with other weights. With nil it uses the
// hand-made evaluation, from which training starts.
func NewWithWeights(options ai.Options, evaluation *eval.Weights) *Engine {
	return &Engine{options: options, weights: weights.Fixed(evaluation)}
}

// UseWeights replaces the built-in weights by a file that the trainer wrote.
func (e *Engine) UseWeights(data []byte) error {
	e.NewGame()
	return e.weights.Replace(data, eval.Load)
}

// Prepare does now what a first search within limits would have to do, so that
// no clock need run meanwhile.
func (e *Engine) Prepare(limits ai.Limits) {
	// A search reports weights that cannot be read.
	_, _ = e.weights()
	e.prepareTable(limits)
}

func (e *Engine) prepareTable(limits ai.Limits) *tt.Table {
	e.makeWorkers()
	return e.table.Prepare(e.tableBytes(limits), len(e.workers) > 1)
}

// Search implements ai.Engine.
func (e *Engine) Search(ctx context.Context, pos logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	found, err := e.search(ctx, pos, limits, report)
	if err != nil || !human.Applies(limits) {
		return found, err
	}
	return discs.Choose(ctx, pos, limits, found, e.search)
}

// search is Search without a manner.
func (e *Engine) search(ctx context.Context, pos logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	run, err := runOf(pos)
	if err != nil {
		return ai.Info{}, err
	}
	empties := run.Now().Empty().Count()
	limits = withinSight(limits, empties)
	evaluation, err := e.weights()
	if err != nil {
		return ai.Info{}, err
	}
	table := e.prepareTable(limits)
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
				w.begin(control, table, newEvaluator(evaluation, limits), run)
				threads[i] = newRoot(w, limits, !e.options.NoBook, i == 0)
			}
			return threads
		},
	})
}

// NewGame forgets what earlier searches learned.
func (e *Engine) NewGame() { e.table.Forget() }

// Close releases the engine's tables. Its weights go with the last engine that refers to them.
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

func (e *Engine) makeWorkers() {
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

// tableBytes is the size of table that a search can fill.
func (e *Engine) tableBytes(limits ai.Limits) int {
	sizing := tt.Sizing{DefaultMB: 64, LeastBytes: 16 << 10, BytesPerNode: 4, NodesPerSecond: 16_000_000}
	depthBytes := tt.Unbounded
	if limits.Depth > 0 && limits.Depth < bits.LeadingZeros(uint(sizing.LeastBytes)) {
		depthBytes = sizing.LeastBytes << limits.Depth
	}
	return sizing.Bytes(e.options, limits, depthBytes)
}
