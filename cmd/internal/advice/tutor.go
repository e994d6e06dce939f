package advice

import (
	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/internal/job"
	"sanban/logic/record"
)

// tutor does one thing at a time: coach, hint or solve.
type tutor struct {
	adviser *Adviser
	// coached is the game's node after the move that coaching judges.
	coached  *record.Node
	coaching *job.Job[review.Judgement]
	// praise is for the move at praised, once the game has gone on from there.
	praised *record.Node
	praise  review.Judgement
	solved  *record.Node
	solving *job.Job[ai.Info]
}

func (f *Follower) tutoring() bool {
	return f.tutor.coaching.Running() || f.tutor.solving.Running() || f.help.hint.Running() || f.help.threat.Running()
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

func (f *Follower) hasCoach() bool { return f.settings.HasCoach(f.table.Record().Game()) }

// startCoach judges the move from before to live, if a person has just made it.
func (f *Follower) startCoach(before, live *record.Node) {
	side, alone := f.table.LoneHuman()
	if !f.hasCoach() || !alone || !f.table.Playing() || before == nil || live.Parent != before ||
		before.Position.Turn() != side {
		return
	}
	f.tutor.coached = live
	f.tutor.coaching = f.tutor.adviser.Judge(before.Position, live.Move)
}

func (f *Follower) dropOutdated() {
	if judgement, _ := f.tutor.coaching.Result(); judgement.Praised() {
		f.tutor.praised, f.tutor.praise = f.tutor.coached, judgement
	}
	if t := &f.tutor; t.coaching != nil && (t.coached != f.table.Live() || !f.hasCoach() || !f.table.Playing()) {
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

// Praise returns the person's last move if the coach found it a fine one.
func (f *Follower) Praise() *review.Judgement {
	live := f.table.Live()
	if t := &f.tutor; t.praised != nil && (t.praised == live || t.praised == live.Parent) && f.hasCoach() {
		return &t.praise
	}
	return nil
}

// DismissWarning lets the game go on.
func (f *Follower) DismissWarning() { drop(&f.tutor.coaching) }

func drop[T any](work **job.Job[T]) {
	(*work).Cancel()
	*work = nil
}

// StartSolving looks for a mate or the exact result of the board's position.
func (f *Follower) StartSolving() {
	f.CloseHelp()
	f.tutor.solved = f.table.Cursor()
	f.tutor.solving = f.tutor.adviser.Solve(f.table.Cursor().Position)
}

// Solving returns the solver's work on the board's position, or nil.
func (f *Follower) Solving() *job.Job[ai.Info] { return f.tutor.solving }

// StopSolving cancels or forgets the solver's work.
func (f *Follower) StopSolving() { drop(&f.tutor.solving) }
