// Package store keeps the game on the board, the earlier games, the settings
// and other versioned files in a folder that several windows may share.
//
// Saving never waits for the disk and never fails: what cannot be written is
// held in memory, tried again, and reported through Problems.
package store

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"sanban/internal/phrase"

	"github.com/gofrs/flock"
)

const (
	// retryDelay is how long unwritten work waits before it is tried again.
	retryDelay = 2 * time.Second
	// slotPatience is how long a window that was just killed may still hold the first slot.
	slotPatience = 400 * time.Millisecond
)

// Store is one window's view of a data folder. It is safe for concurrent use.
type Store struct {
	dir      string
	wake     chan struct{}
	stop     func()
	problems problemList
	// write is writeFile, except in tests that stop the store between two writes.
	write func(path string, data []byte) error

	// mu guards what the window has asked for, and is never held over I/O.
	mu      sync.Mutex
	current *snapshot
	backlog backlog
	// documents are those that have been opened, by path.
	documents map[string]*documentFile
	journals  []journal

	// disk serializes I/O and guards the rest. Take it before mu.
	disk sync.Mutex
	// slot is the file of this window's game, held by slotLock; "" until one
	// could be claimed.
	slot     string
	slotLock *flock.Flock
	// inSlot is what this window last read from or wrote to the slot.
	inSlot *boardFile
	// bases holds the base of each game that this window has loaded or stored.
	bases map[string]base
	index index
	// scanned reports that the index has been checked in this round of writing.
	scanned bool
}

// backlog is the games that have yet to reach the disk.
type backlog struct {
	games   map[string]*snapshot
	current *snapshot
}

// DefaultDir returns the usual place for a program's data on this system.
func DefaultDir() (string, error) {
	base, err := dataHome()
	if err != nil {
		return "", phrase.Errorf("cannot find a folder for saved games: %w", err)
	}
	return filepath.Join(base, "sanban"), nil
}

func dataHome() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// Open takes up the folder dir, creating it if need be. Whatever goes wrong is
// reported through Problems.
func Open(dir string) *Store {
	s := openIdle(dir, writeFile, slotPatience)
	quit := make(chan struct{})
	var writer sync.WaitGroup
	writer.Go(func() { s.writeUntil(quit) })
	s.stop = sync.OnceFunc(func() {
		close(quit)
		writer.Wait()
	})
	return s
}

// openIdle returns a store that writes only when it is flushed.
func openIdle(dir string, write func(path string, data []byte) error, patience time.Duration) *Store {
	s := &Store{
		dir:       filepath.Clean(dir),
		wake:      make(chan struct{}, 1),
		stop:      func() {},
		write:     write,
		backlog:   backlog{games: map[string]*snapshot{}},
		documents: map[string]*documentFile{},
		bases:     map[string]base{},
	}
	s.resume(patience)
	return s
}

// Dir returns the data folder.
func (s *Store) Dir() string { return s.dir }

// HoldsWork reports whether more than settings is waiting to be written.
func (s *Store) HoldsWork() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, file := range s.documents {
		if len(file.unwritten) > 0 && file.key != settingsName {
			return true
		}
	}
	for _, game := range s.backlog.games {
		if !game.blank {
			return true
		}
	}
	return slices.ContainsFunc(s.journals, journal.waits) || s.backlog.current != nil && !s.backlog.current.blank
}

// Close writes what is left and gives up this window's file. If anything could
// not be written, Unsaved and Problems say so afterwards.
func (s *Store) Close() {
	s.stop()
	s.Flush()
	s.disk.Lock()
	defer s.disk.Unlock()
	s.releaseSlot()
}

func (s *Store) writeUntil(quit <-chan struct{}) {
	var retry <-chan time.Time
	for {
		select {
		case <-quit:
			return
		case <-s.wake:
		case <-retry:
		}
		retry = nil
		if !s.Flush() {
			retry = time.After(retryDelay)
		}
	}
}

// request changes the backlog and wakes the writer.
func (s *Store) request(change func()) {
	s.mu.Lock()
	change()
	s.mu.Unlock()
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *Store) waiting() backlog {
	s.mu.Lock()
	defer s.mu.Unlock()
	work := s.backlog
	work.games = maps.Clone(work.games)
	return work
}

// Flush waits for everything saved so far to be written, and reports whether
// it all was.
func (s *Store) Flush() bool {
	s.disk.Lock()
	defer s.disk.Unlock()
	return s.flush()
}

func (s *Store) flush() bool {
	failure := cmp.Or(s.flushGames(), s.flushJournals(), s.flushDocuments())
	s.problems.setFailure(s.dir, failure)
	return failure == nil
}

func (s *Store) flushGames() (failure error) {
	work := s.waiting()
	s.scanned = false
	for _, id := range slices.Sorted(maps.Keys(work.games)) {
		err := s.keep(work.games[id])
		if err != nil {
			delete(work.games, id)
		}
		if err != nil && s.slotHolds(id) {
			work.current = nil // The board's file is the only place that has this game.
		}
		failure = cmp.Or(failure, err)
	}
	if work.current != nil {
		if err := s.writeCurrent(work.current); err != nil {
			work.current, failure = nil, cmp.Or(failure, err)
		}
	}
	s.strikeOff(work)
	return failure
}

// strikeOff removes finished work from the backlog, unless something newer has
// taken its place.
func (s *Store) strikeOff(done backlog) {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.backlog.games, func(id string, game *snapshot) bool { return done.games[id] == game })
	if s.backlog.current == done.current {
		s.backlog.current = nil
	}
}

func (s *Store) flushDocuments() (failure error) {
	work := map[*documentFile][]change{}
	s.mu.Lock()
	for _, file := range s.documents {
		if len(file.unwritten) > 0 {
			work[file] = slices.Clone(file.unwritten)
		}
	}
	s.mu.Unlock()
	for file, changes := range work {
		failure = cmp.Or(failure, s.shared(func() error { return s.writeDocument(file, changes) }))
	}
	return failure
}
