// Package library is "My games" and the player's collections: the stored games,
// the search through them, and what their results and reviews add up to.
package library

import (
	"context"

	"sanban/cmd/internal/job"
	"sanban/cmd/internal/library/explorer"
	"sanban/cmd/internal/store"
	"sanban/logic/record"
)

// Library is a window's view of the stored games. It is used from one goroutine.
type Library struct {
	// Taking is told of a game that is about to be loaded or deleted, in the job that does so.
	Taking func(id string)

	store   *store.Store
	lane    job.Lane
	listing *job.Job[[]store.Summary]

	// index is of the listing indexed, for a player who goes by indexedNames.
	index        *Index
	indexLane    job.Lane
	indexing     *job.Job[*Index]
	indexed      *job.Job[[]store.Summary]
	indexedNames string

	shelf       *store.Document[shelf]
	collections []*Collection
}

// New returns the library of st. No game is read until Refresh.
func New(st *store.Store) *Library {
	return &Library{Taking: func(string) {}, store: st, shelf: openShelf(st), index: &Index{Positions: explorer.New()}}
}

// Refresh starts reading the list of stored games.
func (l *Library) Refresh() {
	l.listing = job.StartOn(&l.lane, func(context.Context, func(float64)) ([]store.Summary, error) { return l.store.Games(), nil })
}

// Games returns the stored games, newest first, once Refresh has read them.
func (l *Library) Games() ([]store.Summary, bool) { return l.listing.Result() }

// Busy reports whether the list is being read.
func (l *Library) Busy() bool { return l.listing.Running() }

// Load starts reading a stored game that is not on the board.
func (l *Library) Load(id string) *job.Job[*record.Record] {
	return job.Start(func(context.Context, func(float64)) (*record.Record, error) {
		l.Taking(id)
		return l.store.Load(id)
	})
}

// Delete starts removing a stored game for good. Take it off the board first.
func (l *Library) Delete(id string) *job.Job[struct{}] {
	return job.Start(func(context.Context, func(float64)) (struct{}, error) {
		l.Taking(id)
		return struct{}{}, l.store.Delete(id)
	})
}

// Close waits until the stored games are no longer being read.
func (l *Library) Close() {
	for _, collection := range l.collections {
		collection.Cancel()
	}
	l.lane.Close()
	l.indexLane.Close()
}
