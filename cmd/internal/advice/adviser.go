// Package advice runs hints, analysis, the coach and reviews as jobs. An Adviser
// takes any position of any game, and a Follower keeps up with one table.
package advice

import (
	"context"
	"time"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/job"
	"sanban/logic"
)

const (
	// hashMB keeps an adviser's table small beside the opponent's.
	hashMB = 32
	// solvingTime ends a search that might otherwise take days.
	solvingTime = time.Minute
)

// Adviser answers questions about any position of any game, with an engine of
// its own. It works on one at a time: a new question cancels the last.
type Adviser struct {
	threads int
	lane    job.Lane
	// entry is the game that the lane's engine plays.
	entry catalog.Entry
	// outside is the program that the lane's engine is, if it is not ours, and
	// wanted the one for the next question.
	outside, wanted catalog.Spec
}

// NewAdviser returns an adviser that searches with so many threads.
func NewAdviser(threads int) *Adviser { return &Adviser{threads: threads} }

// turnTo gives the lane an engine for the game of pos.
func (a *Adviser) turnTo(pos logic.Position) {
	if a.lane.Engine != nil && a.entry.Game == pos.Game() && a.outside == a.wanted {
		return
	}
	a.lane.Release()
	a.entry, a.outside = catalog.Of(pos.Game()), a.wanted
	options := ai.Options{Threads: a.threads, HashMB: hashMB, NoBook: true}
	if a.outside.Kind.Outside() {
		a.lane.Engine, a.lane.Outside = newOutsideEngine(a.entry, a.outside, options), true
		return
	}
	a.lane.Engine = a.entry.NewEngine(options)
}

func (a *Adviser) reviewer(pos logic.Position) review.Reviewer {
	a.turnTo(pos)
	return review.Reviewer{Guide: a.entry.Guide, Engine: a.lane.Engine, Effort: review.Normal}
}

// Search looks for the best lines in pos.
func (a *Adviser) Search(pos logic.Position, limits ai.Limits) *ai.Job {
	a.turnTo(pos)
	return a.lane.Search(pos, limits)
}

// Judge grades a move.
func (a *Adviser) Judge(before logic.Position, move logic.Move) *job.Job[review.Judgement] {
	reviewer := a.reviewer(before)
	return job.StartOn(&a.lane, func(ctx context.Context, _ func(float64)) (review.Judgement, error) {
		return reviewer.Judge(ctx, before, move)
	})
}

// Solve looks for a mate or the exact result, in a game that has a solver.
func (a *Adviser) Solve(pos logic.Position) *job.Job[ai.Info] {
	solve, _ := catalog.Of(pos.Game()).Pose(pos)
	options := ai.Options{Threads: a.threads}
	return job.StartOn(&a.lane, func(ctx context.Context, _ func(float64)) (ai.Info, error) {
		ctx, cancel := context.WithTimeout(ctx, solvingTime)
		defer cancel()
		return solve(ctx, pos, options, nil)
	})
}

// Cancel drops the question in hand.
func (a *Adviser) Cancel() { a.lane.Cancel() }

// Release drops the question in hand, and gives back the engine's memory.
func (a *Adviser) Release() { a.lane.Release() }

// Close is Release, and waits until the search has ended.
func (a *Adviser) Close() { a.lane.Close() }
