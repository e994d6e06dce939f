package advice

import (
	"slices"

	"sanban/ai/review"
	"sanban/cmd/internal/job"
	"sanban/logic/record"
)

// kept is the stored review of the table's main line.
type kept struct {
	// end and count say what reading was started for.
	end     *record.Node
	count   int64
	line    []*record.Node
	reading *job.Job[Review]
}

// findKept reads the review again if the main line or the stored reviews have
// changed. A game in progress has none.
func (f *Follower) findKept() {
	end, count := f.table.Live(), f.reviews.Kept()
	if f.table.Playing() {
		f.kept = kept{}
	} else if end != f.kept.end || count != f.kept.count {
		f.kept = kept{end, count, end.Path(), f.reviews.Find(SubjectOf(f.table.Record(), end))}
	}
}

// Judgement returns what the stored review says of n's move, or nil.
func (f *Follower) Judgement(n *record.Node) *review.Judgement {
	found, _ := f.kept.reading.Result()
	ply := slices.Index(f.kept.line, n)
	if found.Report == nil || ply < 0 {
		return nil
	}
	return &found.Moves[ply]
}
