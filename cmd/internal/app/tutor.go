package app

import (
	"context"
	"time"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/logic"
	"sanban/logic/record"
)

// tutor does one thing at a time: coach, review, solve, or mark a puzzle.
type tutor struct {
	lane
	// coached is the game's node after the move that coaching judges.
	coached  *record.Node
	coaching *Work[review.Judgement]
	// reviewed is the line that reviewing covers.
	reviewed  []*record.Node
	reviewing *Work[*review.Report]
	solved    *record.Node
	solving   *Work[ai.Info]
	marking   *Work[review.Judgement]
}

func (t *tutor) busy() bool {
	return t.coaching.Running() || t.reviewing.Running() || t.solving.Running() || t.marking.Running()
}

func (t *tutor) holdsReply() bool {
	// In this order, work that ends between the two questions is not missed.
	running := t.coaching.Running()
	judgement, _ := t.coaching.Result()
	return running || worthInterrupting(judgement)
}

// worthInterrupting spares a player the lesser mistakes that cannot be explained.
func worthInterrupting(j review.Judgement) bool {
	return j.Verdict == review.Blunder || j.Serious() && j.Reason.Kind != review.NoReason
}

func (a *App) reviewer() review.Reviewer {
	return review.Reviewer{Guide: a.entry.Guide, Engine: a.adviser(&a.tutor.lane)}
}

// startCoach judges the move from before to live, if a person has just made it.
func (a *App) startCoach(before, live *record.Node) {
	side, alone := a.table.LoneHuman()
	if !a.Settings.Coach || !alone || !a.table.Playing() || before == nil || live.Parent != before ||
		before.Position.Turn() != side || a.tutor.reviewing.Running() {
		return
	}
	reviewer, pos, move := a.reviewer(), before.Position, live.Move
	a.tutor.coached = live
	a.tutor.coaching = startWork(&a.tutor.lane, func(ctx context.Context, _ func(float64)) (review.Judgement, error) {
		return reviewer.Judge(ctx, pos, move)
	})
}

func (a *App) updateCoach() {
	if t := &a.tutor; t.coaching != nil && (t.coached != a.table.Live() || !a.Settings.Coach || !a.table.Playing()) {
		a.DismissWarning()
	}
	if t := &a.tutor; t.solving != nil && t.solved != a.table.Cursor() {
		a.StopSolving()
	}
}

// Warning returns the serious mistake that the coach offers to take back.
func (a *App) Warning() *review.Judgement {
	if judgement, ok := a.tutor.coaching.Result(); ok && worthInterrupting(judgement) {
		return &judgement
	}
	return nil
}

// DismissWarning lets the game go on.
func (a *App) DismissWarning() { drop(&a.tutor.coaching) }

func drop[T any](work **Work[T]) {
	if *work != nil {
		(*work).job.Cancel()
		*work = nil
	}
}

// StartReview reviews the line on the board.
func (a *App) StartReview() {
	reviewer, end := a.reviewer(), a.table.Cursor().End().Position
	a.StopSolving()
	a.tutor.reviewed = a.table.Line()
	a.tutor.reviewing = startWork(&a.tutor.lane, func(ctx context.Context, progress func(float64)) (*review.Report, error) {
		return reviewer.Game(ctx, end, progress)
	})
}

// Review returns the review, running or done, and the moves that it covers.
func (a *App) Review() (*Work[*review.Report], []*record.Node) {
	return a.tutor.reviewing, a.tutor.reviewed
}

// CloseReview cancels or forgets the review.
func (a *App) CloseReview() { drop(&a.tutor.reviewing) }

// solvingTime ends a search that might otherwise take days.
const solvingTime = time.Minute

// StartSolving looks for a mate or the exact result of the board's position.
func (a *App) StartSolving() {
	solve, pos, options := a.entry.Solve, a.table.Cursor().Position, a.engineOptions()
	if a.tutor.reviewing.Running() {
		a.CloseReview()
	}
	a.tutor.solved = a.table.Cursor()
	a.tutor.solving = startWork(&a.tutor.lane, func(ctx context.Context, _ func(float64)) (ai.Info, error) {
		ctx, cancel := context.WithTimeout(ctx, solvingTime)
		defer cancel()
		return solve(ctx, pos, options, nil)
	})
}

// Solving returns the solver's work on the board's position, or nil.
func (a *App) Solving() *Work[ai.Info] { return a.tutor.solving }

// StopSolving cancels or forgets the solver's work.
func (a *App) StopSolving() { drop(&a.tutor.solving) }

// Mark judges another try at a mistake of the review.
func (a *App) Mark(puzzle review.Judgement, move logic.Move) *Work[review.Judgement] {
	reviewer := a.reviewer()
	a.tutor.marking = startWork(&a.tutor.lane, func(ctx context.Context, _ func(float64)) (review.Judgement, error) {
		return reviewer.Retry(ctx, puzzle, move)
	})
	return a.tutor.marking
}
