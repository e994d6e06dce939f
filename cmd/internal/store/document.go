package store

import (
	"encoding/json"
	"path/filepath"
	"sync"
)

// Document is a JSON file of the data folder that holds one T, written as
// {"version": 1, "NAME": T}. T must survive encoding/json. Only opening and
// reloading wait for the disk. It is safe for concurrent use.
//
// A damaged file is set aside. A file of a newer version is left as it is, and
// changes to it last until the window closes.
type Document[T any] struct {
	store *Store
	file  *documentFile
	// defaults is kept as JSON, so that no value shares its maps and slices.
	defaults json.RawMessage

	mu sync.Mutex
	// value was decoded from the file's content at revision.
	value    T
	revision int
}

// OpenDocument reads NAME.json. Whatever the file lacks is taken from defaults,
// so a later release may add fields without a new version.
func OpenDocument[T any](s *Store, name string, version int, defaults T) *Document[T] {
	d := newDocument(s, s.documentFile(filepath.Join(s.dir, name+extension), name, version), defaults)
	d.Reload()
	return d
}

func newDocument[T any](s *Store, file *documentFile, defaults T) *Document[T] {
	encoded, err := json.Marshal(defaults)
	if err != nil {
		s.problems.add(CannotWrite, file.path, err)
	}
	return &Document[T]{store: s, file: file, defaults: encoded, revision: -1}
}

// Reload takes in what another window has written. A value of the wrong type
// costs only itself: the file is set aside and written again with the rest.
func (d *Document[T]) Reload() {
	s := d.store
	s.disk.Lock()
	defer s.disk.Unlock()
	stored, err := s.readDocument(d.file)
	if err != nil {
		return // The failure has been reported, and what is in memory stands.
	}
	s.rebase(d.file, stored, 0)
	if _, err := d.decode(stored); err != nil {
		d.Change(func(*T) {})
		s.flush()
	}
}

// Value returns the document with every change so far. It is cheap enough for
// each frame, because its maps and slices are shared: do not write to them.
func (d *Document[T]) Value() T {
	d.mu.Lock()
	defer d.mu.Unlock()
	if content, revision := d.store.contentOf(d.file); revision != d.revision {
		d.value, _ = d.decode(content) // A mistyped value is reported when the file is written.
		d.revision = revision
	}
	return d.value
}

// Change edits the document. The edit shows in Value at once, and is made again
// on another goroutine to whatever the file then holds, so two windows lose
// nothing of each other's. It must therefore depend only on its argument and on
// values that stay as they are, and must not call the store.
func (d *Document[T]) Change(edit func(*T)) {
	d.store.changeDocument(d.file, func(content json.RawMessage) (revised, error) {
		value, mistyped := d.decode(content)
		edit(&value)
		edited, err := json.Marshal(value)
		return revised{content: edited, mistyped: mistyped}, err
	})
}

// decode lays content over the defaults. With an error, it still returns all
// the values that fit.
func (d *Document[T]) decode(content json.RawMessage) (T, error) {
	var value T
	err := json.Unmarshal(d.defaults, &value)
	if err == nil && content != nil {
		err = json.Unmarshal(content, &value)
	}
	return value, err
}
