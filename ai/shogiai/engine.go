// Package shogiai is the Shogi engine: a principal-variation search over a
// fitted evaluation, with an opening book and a ladder of levels.
package shogiai

import (
	"context"
	_ "embed"
	"fmt"
	"sync"
	"time"

	"sanban/ai"
	"sanban/ai/internal/search"
	"sanban/ai/internal/shogi/book"
	"sanban/ai/internal/shogi/eval"
	"sanban/ai/internal/tt"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

const (
	defaultHashMB = 64
	// tableBytesPerNode leaves room for the entries of the last few moves.
	tableBytesPerNode = 48
	// nodesPerSecond is more than any thread searches.
	nodesPerSecond = 4_000_000
)

//go:embed weights.bin
var embeddedWeights []byte

var embeddedNetwork = sync.OnceValues(func() (*eval.Network, error) { return eval.Load(embeddedWeights) })

// Engine plays Shogi. It implements ai.Engine.
type Engine struct {
	options ai.Options
	network *eval.Network
	table   table
	workers []*worker
	// inGame reports that the table and histories hold this game's searches.
	inGame bool
	// vision is what the evaluations in the table were made with.
	vision vision
}

// vision is the part of the limits that changes what a position seems worth.
type vision struct {
	noise float64
	seed  uint64
	sight int
}

// New returns an engine that allocates its tables when it first searches.
func New(options ai.Options) *Engine {
	options.Threads = max(options.Threads, 1)
	if options.HashMB <= 0 {
		options.HashMB = defaultHashMB
	}
	return &Engine{options: options, table: table{shared: options.Threads > 1}}
}

// UseWeights replaces the built-in weights by a file that the trainer wrote.
func (e *Engine) UseWeights(data []byte) error {
	network, err := eval.Load(data)
	if err != nil {
		return err
	}
	e.network = network
	e.NewGame()
	return nil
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
	began := time.Now()
	board := shogiboard.Of(pos)
	if board == nil {
		return ai.Info{}, fmt.Errorf("the Shogi engine cannot play %s", pos.Game().Name())
	}
	if pos.Outcome().Over() {
		return ai.Info{}, ai.ErrGameOver
	}
	if info, ok := e.shortcut(pos, board, limits); ok {
		info.Elapsed = time.Since(began)
		return info, nil
	}
	if e.network == nil {
		var err error
		if e.network, err = embeddedNetwork(); err != nil {
			return ai.Info{}, err
		}
	}
	past := footprints(pos)
	return search.Run(ctx, search.Plan{
		Position:  pos,
		Limits:    limits,
		MovesLeft: max(50-len(past)/4, 20),
		Report:    report,
		Workers: func(control *search.Control) []search.Worker {
			e.prepareTables(limits)
			workers := make([]search.Worker, len(e.workers))
			for i, w := range e.workers {
				w.network, w.limits = e.network, limits
				w.prepare(pos, past, control)
				workers[i] = w
			}
			return workers
		},
	})
}

// shortcut finds a move that needs no search.
func (e *Engine) shortcut(pos logic.Position, board *shogiboard.Board, limits ai.Limits) (ai.Info, bool) {
	if board.DeclarationRefusal() == "" {
		return ai.Info{Lines: []ai.Line{{Moves: []logic.Move{logic.Declare}, Score: ai.Score{Kind: ai.Mate, Value: 1}, Depth: 1}}}, true
	}
	if limits.Analysis || limits.Lines > 1 {
		return ai.Info{}, false
	}
	if moves := book.Moves(board); len(moves) > 0 && !e.options.NoBook {
		move := moves[ai.Dice(pos, limits.Seed).IntN(len(moves))]
		return ai.Info{Lines: []ai.Line{{Moves: []logic.Move{move}, Score: ai.Score{Kind: ai.Estimate}}}, Book: true}, true
	}
	return shortestMate(board, limits.Sight)
}

// prepareTables keeps what earlier searches learned, where it still holds.
func (e *Engine) prepareTables(limits ai.Limits) {
	sees := vision{noise: limits.Noise, sight: limits.Sight}
	if limits.Noise > 0 {
		sees.seed = limits.Seed
	}
	if buckets := e.tableBytes(limits) / bucketBytes; !e.inGame || sees != e.vision || buckets > len(e.table.buckets) {
		e.table.reset(buckets)
	}
	e.table.age = (e.table.age + 1) & ageMask
	if !e.inGame {
		for _, w := range e.workers {
			*w.history, w.unrated = history{}, replies{}
		}
	}
	for len(e.workers) < e.options.Threads {
		e.workers = append(e.workers, &worker{table: &e.table, history: &tt.Allocate[history](1)[0]})
	}
	e.inGame, e.vision = true, sees
}

// tableBytes is the size of table that a search can fill, up to the option.
func (e *Engine) tableBytes(limits ai.Limits) int {
	nodes := float64(e.options.HashMB) * (1 << 20) / tableBytesPerNode
	if limits.Nodes > 0 {
		nodes = min(nodes, float64(limits.Nodes))
	}
	if limits.Depth > 0 && limits.Depth < 16 {
		nodes = min(nodes, float64(max(limits.Lines, 1))*float64(int(500)<<limits.Depth))
	}
	if limits.Time > 0 {
		nodes = min(nodes, limits.Time.Seconds()*nodesPerSecond*float64(e.options.Threads))
	}
	return max(int(nodes*tableBytesPerNode), 1<<16)
}
