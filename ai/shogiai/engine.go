// Package shogiai is the Shogi engine: a principal-variation search over a
// fitted evaluation, with an opening book and a ladder of levels.
package shogiai

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"time"

	"sanban/ai"
	"sanban/ai/internal/search"
	"sanban/ai/internal/shogi/eval"
	"sanban/ai/internal/tt"
	"sanban/ai/internal/weights"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

//go:embed weights.bin
var weightsFile []byte

var builtInWeights = weights.NewShared(weightsFile, eval.Load)

// Engine plays Shogi. It implements ai.Engine.
type Engine struct {
	options ai.Options
	weights weights.Source[eval.Network]
	table   table
	workers []*worker
	// inGame reports that the table and histories hold this game's searches.
	inGame bool
	// handicap is what the evaluations in the table were made with.
	handicap handicap
}

// handicap is the part of the limits that changes what a position seems worth.
type handicap struct {
	noise float64
	seed  uint64
	sight int
}

// New returns an engine that allocates its tables when it first searches.
func New(options ai.Options) *Engine {
	options.Threads = max(options.Threads, 1)
	return &Engine{options: options, weights: builtInWeights.Source(), table: table{shared: options.Threads > 1}}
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
	e.prepareTables(limits)
}

// NewGame forgets what earlier searches learned.
func (e *Engine) NewGame() { e.inGame = false }

// Close releases the tables.
func (e *Engine) Close() error {
	e.table.buckets, e.workers, e.inGame = nil, nil, false
	return nil
}

// Search implements ai.Engine. It declares a win whenever it may.
func (e *Engine) Search(ctx context.Context, pos logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	return e.SearchAmong(ctx, pos, nil, limits, report)
}

// SearchAmong is Search over some of the legal moves, or all if none is named.
func (e *Engine) SearchAmong(ctx context.Context, pos logic.Position, among []logic.Move, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	began := time.Now()
	if shogiboard.Of(pos) == nil {
		return ai.Info{}, fmt.Errorf("the Shogi engine cannot play %s", pos.Game().Name())
	}
	if pos.Outcome().Over() {
		return ai.Info{}, ai.ErrGameOver
	}
	for _, move := range among {
		if _, err := pos.Play(move); err != nil {
			return ai.Info{}, err
		}
	}
	among = slices.Compact(slices.Sorted(slices.Values(among)))
	info, err := e.choose(ctx, pos, among, limits, report)
	info.Elapsed = time.Since(began)
	return info, err
}

// search is the search alone, with no book, strategy or manner.
func (e *Engine) search(ctx context.Context, pos logic.Position, among []logic.Move, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	network, err := e.weights()
	if err != nil {
		return ai.Info{}, err
	}
	past := footprints(pos)
	return search.Run(ctx, search.Plan{
		Position:  pos,
		Moves:     among,
		Limits:    limits,
		MovesLeft: max(50-len(past)/4, 20),
		Report:    report,
		Workers: func(control *search.Control) []search.Worker {
			e.prepareTables(limits)
			workers := make([]search.Worker, len(e.workers))
			for i, w := range e.workers {
				w.network, w.limits, w.among = network, limits, among
				w.prepare(pos, past, control)
				workers[i] = w
			}
			return workers
		},
	})
}

// prepareTables keeps what earlier searches learned, where it still holds.
func (e *Engine) prepareTables(limits ai.Limits) {
	wanted := handicap{noise: limits.Noise, sight: limits.Sight}
	if limits.Noise > 0 {
		wanted.seed = limits.Seed
	}
	if buckets := e.tableBytes(limits) / bucketBytes; !e.inGame || wanted != e.handicap || buckets > len(e.table.buckets) {
		e.table.reset(buckets)
	}
	e.table.age = (e.table.age + 1) & ageMask
	for _, w := range e.workers {
		switch {
		case !e.inGame:
			*w.history, w.unrated = history{}, replies{}
		case wanted != e.handicap:
			clear(w.history.corrections[:])
		}
	}
	for len(e.workers) < e.options.Threads {
		e.workers = append(e.workers, &worker{tuning: tuned, table: &e.table, history: &tt.Allocate[history](1)[0]})
	}
	e.inGame, e.handicap = true, wanted
}

// tableBytes is the size of table that a search can fill.
func (e *Engine) tableBytes(limits ai.Limits) int {
	sizing := tt.Sizing{DefaultMB: 64, LeastBytes: 1 << 16, BytesPerNode: 48, NodesPerSecond: 4_000_000}
	depthBytes := tt.Unbounded
	if limits.Depth > 0 && limits.Depth < 16 {
		const nodesAtDepthZero = 500
		depthBytes = min(max(limits.Lines, 1), shogiboard.MaxMoves) * sizing.BytesPerNode * nodesAtDepthZero << limits.Depth
	}
	return sizing.Bytes(e.options, limits, depthBytes)
}
