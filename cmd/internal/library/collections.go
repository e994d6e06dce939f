package library

import (
	"context"
	"path/filepath"
	"slices"

	"sanban/cmd/internal/job"
	"sanban/cmd/internal/library/explorer"
	"sanban/cmd/internal/store"
)

// shelf is library.json. Its keys are a stored format: add to them, and never
// change what one means.
type shelf struct {
	// Collections are the paths of files and folders.
	Collections []string `json:"collections"`
	// Names are what the player is called in imported records, one a line.
	Names string `json:"names"`
}

const shelfVersion = 1

func openShelf(st *store.Store) *store.Document[shelf] {
	return store.OpenDocument(st, "library", shelfVersion, shelf{})
}

// OwnNames returns what the player is called in imported records, one name a line.
func (l *Library) OwnNames() string { return l.shelf.Value().Names }

// SetOwnNames changes OwnNames.
func (l *Library) SetOwnNames(names string) { l.shelf.Change(func(s *shelf) { s.Names = names }) }

// Collection is a file or folder of games that the player has added. Only its
// path is stored: the games are read when the explorer is first opened.
type Collection struct {
	Path    string
	loading *job.Job[loaded]
}

type loaded struct {
	games    *explorer.Collection
	problems []error
}

// Name is the last part of the path.
func (c *Collection) Name() string { return filepath.Base(c.Path) }

// Loading returns how far reading has come, while it goes on.
func (c *Collection) Loading() (done float64, running bool) {
	return c.loading.Progress(), c.loading.Running()
}

// Games returns the games, or nil while they are being read or after Cancel.
func (c *Collection) Games() *explorer.Collection {
	result, _ := c.loading.Result()
	return result.games
}

// Problems name the files that could not be read in full.
func (c *Collection) Problems() []error {
	result, _ := c.loading.Result()
	return result.problems
}

// Cancel stops reading.
func (c *Collection) Cancel() { c.loading.Cancel() }

// Reload reads the games afresh.
func (c *Collection) Reload() {
	c.loading.Cancel()
	path := c.Path
	c.loading = job.Start(func(ctx context.Context, progress func(float64)) (result loaded, err error) {
		result.games, result.problems, err = explorer.Load(ctx, []string{path}, func(p explorer.Progress) { progress(p.Done) })
		return result, err
	})
}

// Collections returns the player's collections, and starts reading those that
// this window has not yet seen.
func (l *Library) Collections() []*Collection {
	paths := l.shelf.Value().Collections
	if slices.EqualFunc(paths, l.collections, func(path string, c *Collection) bool { return path == c.Path }) {
		return l.collections
	}
	left := slices.Clone(l.collections)
	l.collections = nil
	for _, path := range paths {
		c := &Collection{Path: path}
		if at := slices.IndexFunc(left, func(c *Collection) bool { return c.Path == path }); at >= 0 {
			c = left[at]
			left = slices.Delete(left, at, at+1)
		} else {
			c.Reload()
		}
		l.collections = append(l.collections, c)
	}
	for _, removed := range left {
		removed.Cancel()
	}
	return l.collections
}

// AddCollection remembers an absolute path, and returns the collection that
// holds it. No game may count twice, so a folder takes the place of what is in
// it, and adding what a collection already holds reads that one afresh.
func (l *Library) AddCollection(path string) *Collection {
	holder := func() *Collection {
		all := l.Collections()
		if at := slices.IndexFunc(all, func(c *Collection) bool { return holds(c.Path, path) }); at >= 0 {
			return all[at]
		}
		return nil
	}
	if known := holder(); known != nil {
		known.Reload()
		return known
	}
	l.shelf.Change(func(s *shelf) {
		s.Collections = append(slices.DeleteFunc(s.Collections, func(other string) bool { return holds(path, other) }), path)
	})
	return holder()
}

// RemoveCollection forgets a collection. Its files stay as they are.
func (l *Library) RemoveCollection(c *Collection) {
	path := c.Path
	l.shelf.Change(func(s *shelf) {
		s.Collections = slices.DeleteFunc(s.Collections, func(other string) bool { return other == path })
	})
}

func holds(folder, path string) bool {
	inside, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(inside)
}
