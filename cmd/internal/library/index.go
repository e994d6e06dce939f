package library

import (
	"context"
	"slices"

	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/library/explorer"
	"sanban/cmd/internal/store"
	"sanban/logic/record"
)

// Index is My games at one moment. It never changes: a new one takes its place.
type Index struct {
	// Entries are the latest first.
	Entries []Entry
	// Positions holds the games for the explorer.
	Positions *explorer.Collection
	// Complete reports that every game has been replayed, so openings are known.
	Complete bool

	// replayed spares the next index from reading the games that have not changed.
	replayed map[store.Summary]details
	names    string
}

// Index returns My games as far as they are known, and starts finding out the
// rest. Ask again until it is Complete.
func (l *Library) Index() *Index {
	if l.listing == nil {
		l.Refresh()
	}
	names := l.OwnNames()
	if games, listed := l.Games(); listed && (l.indexed != l.listing || l.indexedNames != names) {
		known := l.index
		l.index = known.relisted(games, names)
		l.indexed, l.indexedNames = l.listing, names
		l.indexing = job.StartOn(&l.indexLane, func(ctx context.Context, _ func(float64)) (*Index, error) {
			return known.completed(ctx, l.store, games, names)
		})
	}
	if l.indexed != l.listing && l.index.Complete {
		outdated := *l.index
		outdated.Complete = false
		l.index = &outdated
	}
	if index, done := l.indexing.Result(); done && l.indexed == l.listing {
		l.index, l.indexing = index, nil
	}
	return l.index
}

// relisted lists games with what x already knows of them.
func (x *Index) relisted(games []store.Summary, names string) *Index {
	next := &Index{Positions: x.Positions, replayed: x.replayed, names: x.names}
	keys := nameKeys(names)
	for _, game := range games {
		next.Entries = append(next.Entries, newEntry(game, x.replayed[game], keys))
	}
	slices.SortStableFunc(next.Entries, func(a, b Entry) int { return b.When.Compare(a.When) })
	return next
}

// completed reads the games that x does not know.
func (x *Index) completed(ctx context.Context, st *store.Store, games []store.Summary, names string) (*Index, error) {
	next := &Index{replayed: map[store.Summary]details{}, names: names}
	unchanged := map[string]bool{}
	for _, game := range games {
		if known, found := x.replayed[game]; found && names == x.names {
			next.replayed[game], unchanged[game.ID] = known, true
		}
	}
	next.Positions = x.Positions.Subset(func(game *explorer.Game) bool { return unchanged[game.ID] })
	keys := nameKeys(names)
	for _, game := range games {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if unchanged[game.ID] {
			continue
		}
		rec, err := st.Read(game.ID)
		if err != nil {
			continue // The store reports what it cannot read.
		}
		next.replayed[game] = details{Start: rec.Root.Position, Openings: catalog.Of(rec.Game()).Names(rec.End().Position)}
		addPositions(next.Positions, rec, newEntry(game, next.replayed[game], keys))
	}
	next.Positions.Sort()
	next = next.relisted(games, names)
	next.Complete = true
	return next, nil
}

// addPositions leaves out further copies, and lines that were only tried out on
// the board: nobody played those.
func addPositions(positions *explorer.Collection, rec *record.Record, e Entry) {
	if e.Repeat || e.Study && !e.Outcome.Over() && e.Players == [2]string{} {
		return
	}
	game := positions.Add(rec, explorer.Source{ID: e.ID})
	game.Mine = e.Mine
	if !e.Study {
		game.Year = e.When.Year()
	}
}

// Find returns the entry of a game.
func (x *Index) Find(id string) (Entry, bool) {
	at := slices.IndexFunc(x.Entries, func(e Entry) bool { return e.ID == id })
	if at < 0 {
		return Entry{}, false
	}
	return x.Entries[at], true
}
