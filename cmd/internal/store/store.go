// Package store keeps the game on the board, the earlier games and the
// settings in a folder that several windows may share.
//
// Saving never waits for the disk and never fails: what cannot be written is
// held in memory, tried again, and reported through Problems.
package store

import (
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"sanban/internal/phrase"

	"github.com/gofrs/flock"
)

// retryDelay is how long unwritten work waits before it is tried again.
const retryDelay = 2 * time.Second

// Store is one window's view of a data folder. It is safe for concurrent use.
type Store struct {
	dir      string
	wake     chan struct{}
	stop     func()
	problems problemList

	// mu guards what the window has asked for, and is never held over I/O.
	mu      sync.Mutex
	current *snapshot
	backlog backlog

	// disk serializes I/O and guards the rest. Take it before mu.
	disk sync.Mutex
	// slot is the file of this window's game, held by slotLock; "" until one
	// could be claimed.
	slot     string
	slotLock *flock.Flock
	// inSlot is the game last read from or written to the slot.
	inSlot *snapshot
	// seen holds, for each archived game that this window has read or written,
	// the copy it knows. Any other copy is another window's work.
	seen  map[string]digest
	index index
}

// backlog is what has yet to reach the disk.
type backlog struct {
	games    map[string]*snapshot
	current  *snapshot
	settings *[]byte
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
	s := &Store{
		dir:     filepath.Clean(dir),
		wake:    make(chan struct{}, 1),
		backlog: backlog{games: map[string]*snapshot{}},
		seen:    map[string]digest{},
	}
	s.resume()
	quit := make(chan struct{})
	var writer sync.WaitGroup
	writer.Go(func() { s.writeUntil(quit) })
	s.stop = sync.OnceFunc(func() {
		close(quit)
		writer.Wait()
	})
	return s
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
	work := s.waiting()
	var failure error
	succeeded := func(err error) bool {
		if failure == nil {
			failure = err
		}
		return err == nil
	}

	for id, game := range work.games {
		if !succeeded(s.keep(game)) {
			delete(work.games, id)
		}
	}
	if work.current != nil && !succeeded(s.writeCurrent(work.current)) {
		work.current = nil
	}
	if work.settings != nil && !succeeded(s.writeSettings(*work.settings)) {
		work.settings = nil
	}
	s.strikeOff(work)
	s.problems.setFailure(s.dir, failure)
	return failure == nil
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
	if s.backlog.settings == done.settings {
		s.backlog.settings = nil
	}
}
