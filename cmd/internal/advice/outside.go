package advice

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"sanban/ai"
	"sanban/cmd/internal/catalog"
	"sanban/logic"
)

// outsideEngine is another program as an adviser's engine.
type outsideEngine struct {
	spec   catalog.Spec
	player ai.Player
	// failure is why the program was not found.
	failure error
	// ours scores the moves of a program that gives no scores, as GTP engines do.
	ours      ai.Engine
	usingOurs sync.Mutex
	borrowed  atomic.Bool
}

func newOutsideEngine(entry catalog.Entry, spec catalog.Spec, options ai.Options) *outsideEngine {
	e := &outsideEngine{spec: spec, ours: entry.NewEngine(options)}
	// The program's table is its own affair.
	e.player, e.failure = entry.Open(spec, ai.Options{Threads: options.Threads, NoBook: true})
	return e
}

// Search gives the program at least its own time for a move, because our node
// budgets mean nothing to it.
func (e *outsideEngine) Search(ctx context.Context, pos logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	if e.failure != nil {
		return ai.Info{}, e.failure
	}
	own := e.player.Limits
	own.Lines, own.Analysis = limits.Lines, true
	// GTP has no way to stop a search, so a long one would hold up the next.
	if e.spec.Kind != catalog.GTP {
		own.Time = max(own.Time, limits.Time)
	}
	info, err := e.player.Engine.Search(ctx, pos, own, report)
	if err != nil || info.Resign || info.Best().Score.Kind != ai.Unknown {
		return info, err
	}
	return e.score(ctx, pos, info)
}

func (e *outsideEngine) score(ctx context.Context, pos logic.Position, info ai.Info) (ai.Info, error) {
	const scoringTime = 300 * time.Millisecond
	e.usingOurs.Lock()
	defer e.usingOurs.Unlock()
	select {
	case <-ctx.Done():
		// Our engine may have been closed.
		return info, nil
	default:
	}
	// A client never asks its program for a forced pass.
	e.borrowed.Store(!logic.MustPass(pos))
	all, err := e.ours.Search(ctx, pos, ai.Limits{Time: scoringTime, Lines: len(pos.Legal()), Analysis: true}, nil)
	if at := slices.IndexFunc(all.Lines, func(line ai.Line) bool { return line.Moves[0] == info.Move() }); at >= 0 {
		info.Lines = all.Lines[at : at+1]
	}
	return info, err
}

func (e *outsideEngine) NewGame() {
	if e.failure == nil {
		e.player.Engine.NewGame()
	}
}

// Close may come during a search, whose context has ended by then.
func (e *outsideEngine) Close() error {
	if e.failure == nil {
		_ = e.player.Engine.Close() // The program is killed if it does not quit.
	}
	e.usingOurs.Lock()
	defer e.usingOurs.Unlock()
	return e.ours.Close()
}

// Use makes an outside engine answer from the next question on. The zero Spec
// is our own engine.
func (a *Adviser) Use(outside catalog.Spec) { a.wanted = outside }

// Analysing reports whether the board's position is being searched, or why that
// failed.
func (f *Follower) Analysing() (running bool, err error) {
	if n := &f.analyst; n.job != nil && n.question.node == f.table.Cursor() {
		status := n.job.Poll()
		return !status.Done, status.Err
	}
	return false, nil
}

// AnalyseAgain starts the engine afresh after a failure.
func (f *Follower) AnalyseAgain() {
	f.analyst.adviser.Release()
	f.analyst.question, f.analyst.job = question{}, nil
}

// ScoresAreOurs reports that the outside engine which analyses gives only moves,
// and that our engine scores them.
func (f *Follower) ScoresAreOurs() bool {
	outside, is := f.analyst.adviser.lane.Engine.(*outsideEngine)
	return is && outside.borrowed.Load()
}
