package advice

import (
	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/job"
	"sanban/logic/record"
)

// tutor does one thing at a time: coach, review or solve.
type tutor struct {
	adviser *Adviser
	// coached is the game's node after the move that coaching judges.
	coached  *record.Node
	coaching *job.Job[review.Judgement]
	// reviewed is the line that reviewing covers.
	reviewed  []*record.Node
	reviewing *job.Job[*review.Report]
	solved    *record.Node
	solving   *job.Job[ai.Info]
}

func (t *tutor) busy() bool {
	return t.coaching.Running() || t.reviewing.Running() || t.solving.Running()
}

// HoldsReply reports whether the AI's move must wait for the coach.
func (f *Follower) HoldsReply() bool {
	t := &f.tutor
	// In this order, work that ends between the two questions is not missed.
	running := t.coaching.Running()
	judgement, _ := t.coaching.Result()
	return running || worthInterrupting(judgement)
}

// worthInterrupting spares a player the lesser mistakes that cannot be explained.
func worthInterrupting(j review.Judgement) bool {
	return j.Verdict == review.Blunder || j.Serious() && j.Reason.Kind != review.NoReason
}

// startCoach judges the move from before to live, if a person has just made it.
func (f *Follower) startCoach(before, live *record.Node) {
	side, alone := f.table.LoneHuman()
	if !f.settings.Coach || !alone || !f.table.Playing() || before == nil || live.Parent != before ||
		before.Position.Turn() != side || f.tutor.reviewing.Running() {
		return
	}
	f.tutor.coached = live
	f.tutor.adviser.Use(catalog.Spec{})
	f.tutor.coaching = f.tutor.adviser.Judge(before.Position, live.Move)
}

func (f *Follower) dropOutdated() {
	if t := &f.tutor; t.coaching != nil && (t.coached != f.table.Live() || !f.settings.Coach || !f.table.Playing()) {
		f.DismissWarning()
	}
	if t := &f.tutor; t.solving != nil && t.solved != f.table.Cursor() {
		f.StopSolving()
	}
}

// Warning returns the serious mistake that the coach offers to take back.
func (f *Follower) Warning() *review.Judgement {
	if judgement, ok := f.tutor.coaching.Result(); ok && worthInterrupting(judgement) {
		return &judgement
	}
	return nil
}

// DismissWarning lets the game go on.
func (f *Follower) DismissWarning() { drop(&f.tutor.coaching) }

func drop[T any](work **job.Job[T]) {
	(*work).Cancel()
	*work = nil
}

// StartReview reviews the line on the board.
func (f *Follower) StartReview() {
	f.StopSolving()
	f.tutor.reviewed = f.table.Line()
	f.tutor.adviser.Use(f.settings.AnalystSpec(f.table.Record().Game()))
	f.tutor.reviewing = f.tutor.adviser.Review(f.table.Cursor().End().Position)
}

// Review returns the review, running or done, and the moves that it covers.
func (f *Follower) Review() (*job.Job[*review.Report], []*record.Node) {
	return f.tutor.reviewing, f.tutor.reviewed
}

// CloseReview cancels or forgets the review.
func (f *Follower) CloseReview() { drop(&f.tutor.reviewing) }

// StartSolving looks for a mate or the exact result of the board's position.
func (f *Follower) StartSolving() {
	if f.tutor.reviewing.Running() {
		f.CloseReview()
	}
	f.tutor.solved = f.table.Cursor()
	f.tutor.solving = f.tutor.adviser.Solve(f.table.Cursor().Position)
}

// Solving returns the solver's work on the board's position, or nil.
func (f *Follower) Solving() *job.Job[ai.Info] { return f.tutor.solving }

// StopSolving cancels or forgets the solver's work.
func (f *Follower) StopSolving() { drop(&f.tutor.solving) }
