// Package reversiai is the Reversi engine: negascout with Multi-ProbCut over a
// small learned network, an exact endgame solver and an opening book.
package reversiai

import (
	"context"
	_ "embed" // for the weights
	"errors"
	"math/bits"
	"sync"

	"sanban/ai"
	"sanban/ai/internal/human"
	"sanban/ai/internal/human/discs"
	"sanban/ai/internal/reversi/eval"
	"sanban/ai/internal/search"
	"sanban/ai/internal/tt"
	"sanban/ai/internal/weights"
	"sanban/ai/reversiai/internal/kernel"
	"sanban/logic"
	"sanban/logic/reversi"
)

//go:embed weights.bin
var weightsFile []byte

var builtInWeights = weights.NewShared(weightsFile, eval.Load)

var errNotReversi = errors.New("the Reversi engine was given a position of another game")

// Engine implements ai.Engine.
type Engine struct {
	options ai.Options
	tuning  tuning
	weights weights.Source[eval.Weights]
	table   tt.Holder
	threads []*searcher
	// stale is set when what the threads hold must be forgotten.
	stale bool
}

// New returns an engine. It allocates nothing until it searches.
func New(options ai.Options) *Engine {
	return &Engine{options: options, tuning: defaultTuning(), weights: builtInWeights.Source()}
}

// UseWeights replaces the built-in weights by a file that the trainer wrote.
func (e *Engine) UseWeights(data []byte) error {
	e.NewGame()
	e.threads = nil
	return e.weights.Replace(data, eval.Load)
}

// Prepare does now what a first search within limits would have to do, so that
// no clock need run meanwhile.
func (e *Engine) Prepare(limits ai.Limits) {
	// A search reports weights or a book that cannot be read.
	if !e.options.NoBook {
		_, _ = builtInBook()
	}
	const empties = 60
	_ = e.prepare(e.tableBytes(withinSight(limits, empties), empties))
}

// NewGame forgets earlier searches.
func (e *Engine) NewGame() {
	e.table.Forget()
	e.stale = true
}

// Close releases the engine's tables. Its weights go with the last engine that refers to them.
func (e *Engine) Close() error {
	e.table.Release()
	e.threads = nil
	return nil
}

// Solve finds the exact result, with the empty squares going to the winner. If
// ctx ends first, the score is an estimate. A finished game has a score but no move.
func (e *Engine) Solve(ctx context.Context, pos logic.Position, report func(ai.Info)) (ai.Info, error) {
	if b, ok := reversi.Discs(pos); ok && b.Over() {
		return ai.Info{Lines: []ai.Line{{Score: ai.Score{Kind: ai.Exact, Value: float64(b.Score())}}}}, nil
	}
	return e.Search(ctx, pos, ai.Limits{Analysis: true}, report)
}

// Search implements ai.Engine.
func (e *Engine) Search(ctx context.Context, pos logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	found, err := e.search(ctx, pos, limits, report)
	if err != nil || found.Book || !human.Applies(limits) {
		return found, err
	}
	return discs.Choose(ctx, pos, limits, found, e.search)
}

// search is Search without a manner.
func (e *Engine) search(ctx context.Context, pos logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	b, ok := reversi.Discs(pos)
	if !ok {
		return ai.Info{}, errNotReversi
	}
	if b.Over() {
		return ai.Info{}, ai.ErrGameOver
	}
	if !e.options.NoBook && !limits.Analysis && limits.Noise == 0 && limits.Lines <= 1 {
		openings, err := builtInBook()
		if err != nil {
			return ai.Info{}, err
		}
		if line, ok := openings.choose(b, ai.Dice(pos, limits.Seed)); ok {
			return ai.Info{Lines: []ai.Line{line}, Book: true}, nil
		}
	}
	limits = withinSight(limits, b.Empties())
	if err := e.prepare(e.tableBytes(limits, b.Empties())); err != nil {
		return ai.Info{}, err
	}
	root := e.threads[0].newRoot(b, limits.Depth)
	if limits.Noise > 0 && !root.passing {
		root.noise = drawNoise(pos, limits)
	}
	limits.Depth = len(root.steps)

	var helpers sync.WaitGroup
	defer helpers.Wait()
	const solvedInNoTime = 16
	return search.Run(ctx, search.Plan{
		Position:  pos,
		Limits:    limits,
		MovesLeft: max(b.Empties()-solvedInNoTime, 0) / 2,
		Report:    report,
		Workers: func(control *search.Control) []search.Worker {
			e.start(control, &helpers)
			return []search.Worker{root}
		},
	})
}

// withinSight returns the limits with the depth that the search aims for, which
// is the number of empty squares if it may solve the game.
func withinSight(limits ai.Limits, empties int) ai.Limits {
	if limits.Depth <= 0 || limits.Depth > empties {
		limits.Depth = empties
	}
	if empties <= limits.Sight {
		limits.Depth, limits.Nodes, limits.Noise = empties, 0, 0
	} else if limits.Sight > 0 {
		limits.Depth = min(limits.Depth, empties-1)
	}
	return limits
}

func drawNoise(pos logic.Position, limits ai.Limits) *[64]int {
	var noise [64]int
	dice := ai.Dice(pos, limits.Seed)
	for square := range noise {
		noise[square] = int(dice.NormFloat64() * min(limits.Noise, 1000) * disc)
	}
	return &noise
}

// tableBytes is the size of table that a search can fill.
func (e *Engine) tableBytes(limits ai.Limits, empties int) int {
	sizing := tt.Sizing{DefaultMB: 128, LeastBytes: 1 << 18, BytesPerNode: 8, NodesPerSecond: 20_000_000}
	doublings := limits.Depth - 6
	if limits.Depth == empties {
		doublings = empties - 17
	}
	depthBytes := tt.Unbounded
	if doublings < bits.LeadingZeros(uint(sizing.LeastBytes)) {
		depthBytes = sizing.LeastBytes << max(doublings, 0)
	}
	return sizing.Bytes(e.options, limits, depthBytes)
}

// prepare readies the weights, the threads and a table of some size.
func (e *Engine) prepare(bytes int) error {
	evaluation, err := e.weights()
	if err != nil {
		return err
	}
	for len(e.threads) < max(e.options.Threads, 1) {
		e.threads = append(e.threads, newSearcher(e.tuning, evaluation))
	}
	table := e.table.Prepare(bytes, len(e.threads) > 1)
	for _, s := range e.threads {
		s.table = table
		if e.stale {
			s.forget()
		}
	}
	e.stale = false
	return nil
}

func (s *searcher) forget() {
	*s.cache = kernel.Cache{}
	for n := s.path; n != nil; n = n.next {
		n.killer = 0
	}
}

// start puts the threads under a control. All but the first wait for work
// until it is stopped.
func (e *Engine) start(control *search.Control, helpers *sync.WaitGroup) {
	var shared *team
	if len(e.threads) > 1 {
		shared = &team{control: control}
	}
	for i, s := range e.threads {
		s.meter, s.stopped, s.teamwork = control.Meter(), false, teamwork{team: shared}
		if i > 0 {
			helpers.Go(func() { s.help(nil, s.path, control.Stopped) })
		}
	}
}
