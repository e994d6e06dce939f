package advice

import (
	"sanban/cmd/internal/prefs"
	"sanban/logic/play"
	"sanban/logic/record"
)

// Follower keeps advice in step with a table, and drops what no longer fits the
// board. It is used from one goroutine.
type Follower struct {
	settings *prefs.Settings
	table    *play.Table
	// live is the table's latest node when Follow last looked.
	live    *record.Node
	analyst analyst
	tutor   tutor
}

// NewFollower returns a follower that has no table yet.
func NewFollower(settings *prefs.Settings, threads int) *Follower {
	return &Follower{settings: settings, analyst: analyst{adviser: NewAdviser(threads)}, tutor: tutor{adviser: NewAdviser(threads)}}
}

// Follow catches up with table, which may be nil or another than before.
func (f *Follower) Follow(table *play.Table) {
	if table != f.table {
		f.analyst.adviser.Release()
		f.tutor.adviser.Release()
		*f = Follower{settings: f.settings, table: table, analyst: analyst{adviser: f.analyst.adviser}, tutor: tutor{adviser: f.tutor.adviser}}
	}
	if table == nil {
		return
	}
	if live := table.Live(); live != f.live {
		if f.live != nil && table.Playing() {
			f.CloseReview()
		}
		f.startCoach(f.live, live)
		f.live = live
	}
	f.dropOutdated()
}

// Busy reports whether advice is being worked out.
func (f *Follower) Busy() bool { return f.analyst.busy() || f.tutor.busy() }

// Close waits until every search has ended.
func (f *Follower) Close() {
	f.analyst.adviser.Close()
	f.tutor.adviser.Close()
}
