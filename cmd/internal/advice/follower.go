package advice

import (
	"sanban/ai/review"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/prefs"
	"sanban/logic/play"
	"sanban/logic/record"
)

// Follower keeps advice in step with a table, and drops what no longer fits the
// board. It is used from one goroutine.
type Follower struct {
	settings *prefs.Settings
	reviews  *Reviews
	table    *play.Table
	// live is the table's latest node when Follow last looked.
	live    *record.Node
	analyst analyst
	tutor   tutor
	help    help
	kept    kept
	finest  *job.Job[review.Hint]
}

// NewFollower returns a follower that has no table yet.
func NewFollower(settings *prefs.Settings, reviews *Reviews, threads int) *Follower {
	return &Follower{
		settings: settings, reviews: reviews,
		analyst: analyst{adviser: NewAdviser(threads)}, tutor: tutor{adviser: NewAdviser(threads)},
	}
}

// Follow catches up with table, which may be nil or another than before.
func (f *Follower) Follow(table *play.Table) {
	if table != f.table {
		f.analyst.adviser.Release()
		f.tutor.adviser.Release()
		f.finest.Cancel()
		*f = Follower{
			settings: f.settings, reviews: f.reviews, table: table,
			analyst: analyst{adviser: f.analyst.adviser}, tutor: tutor{adviser: f.tutor.adviser},
		}
	}
	if table == nil {
		return
	}
	if live := table.Live(); live != f.live {
		f.startCoach(f.live, live)
		f.live = live
		drop(&f.finest)
	}
	f.dropOutdated()
	f.findKept()
}

// Busy reports whether advice is being worked out.
func (f *Follower) Busy() bool {
	return f.analyst.busy() || f.tutoring() || f.kept.reading.Running() || f.finest.Running()
}

// Close waits until every search has ended.
func (f *Follower) Close() {
	f.analyst.adviser.Close()
	f.tutor.adviser.Close()
	f.kept.reading.Wait()
	f.finest.Cancel()
	f.finest.Wait()
}
