package advice

import (
	"context"

	"sanban/ai/review"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/job"
	"sanban/logic"
	"sanban/logic/record"
)

// Hint finds a strong move, and why it is good.
func (a *Adviser) Hint(pos logic.Position) *job.Job[review.Hint] {
	reviewer := a.reviewer(pos)
	return job.StartOn(&a.lane, func(ctx context.Context, _ func(float64)) (review.Hint, error) { return reviewer.Hint(ctx, pos) })
}

// Threat finds what the waiting side would like to do next.
func (a *Adviser) Threat(pos logic.Position) *job.Job[review.Hint] {
	reviewer := a.reviewer(pos)
	return job.StartOn(&a.lane, func(ctx context.Context, _ func(float64)) (review.Hint, error) { return reviewer.Threat(ctx, pos) })
}

// Step is what a person is being told of the position on the board.
type Step uint8

// The steps of a hint, in order, and the opponent's threat.
const (
	NoStep Step = iota
	IdeaStep
	PlaceStep
	MoveStep
	ThreatStep
)

// help is what has been asked about one position.
type help struct {
	node         *record.Node
	hint, threat *job.Job[review.Hint]
	// reached is how far the hint has been given away, and step what is shown.
	reached, step Step
}

func (f *Follower) helpHere() *help {
	if cursor := f.table.Cursor(); f.help.node != cursor {
		f.help.hint.Cancel()
		f.help.threat.Cancel()
		f.help = help{node: cursor}
	}
	return &f.help
}

// isAnswering reports whether a job has an answer, or will have.
func isAnswering(work *job.Job[review.Hint]) bool {
	// In this order, work that ends between the two questions is not missed.
	running := work.Running()
	_, answered := work.Result()
	return running || answered
}

// AskHint gives the next step of the hint for the position on the board.
func (f *Follower) AskHint() {
	h := f.helpHere()
	if !isAnswering(h.hint) {
		f.StopSolving()
		h.hint = f.tutor.adviser.Hint(h.node.Position)
	}
	// A second click during the search must not skip a step unseen.
	if step, _ := f.Help(); step != NoStep && step != ThreatStep && !h.hint.Running() {
		h.reached = min(step+1, MoveStep)
	}
	h.reached = max(h.reached, IdeaStep)
	h.step = h.reached
}

// AskThreat shows what the opponent threatens in the position on the board.
func (f *Follower) AskThreat() {
	h := f.helpHere()
	if !isAnswering(h.threat) {
		f.StopSolving()
		h.threat = f.tutor.adviser.Threat(h.node.Position)
	}
	h.step = ThreatStep
}

// CloseHelp puts the hint or threat away.
func (f *Follower) CloseHelp() { f.help.step = NoStep }

// Help returns what is being told of the position on the board, and the job
// that has the answer. Steps that would say nothing are passed over.
func (f *Follower) Help() (Step, *job.Job[review.Hint]) {
	h := f.helpHere()
	if h.step == ThreatStep {
		return h.step, h.threat
	}
	hint, ready := h.hint.Result()
	switch {
	case !ready || h.step == NoStep:
		return h.step, h.hint
	case len(hint.Area) == 0 && hint.Piece == logic.Empty:
		return MoveStep, h.hint
	case catalog.Of(hint.Before.Game()).Guide.Term(hint.Reason.Theme).Idea == "":
		return max(h.step, PlaceStep), h.hint
	default:
		return h.step, h.hint
	}
}
