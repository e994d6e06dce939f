package store

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"sanban/logic/record"
)

// maxWindows bounds the search for a free slot.
const maxWindows = 100

// Current returns a copy of the game on the board: at the start, the one that
// the last run left, finished or not. It is nil if there is none.
func (s *Store) Current() *record.Record {
	s.mu.Lock()
	game := s.current
	s.mu.Unlock()
	if game == nil {
		return nil
	}
	rec, err := game.thaw()
	if err != nil {
		s.problems.add(CannotRead, s.dir, err)
	}
	return rec
}

// SaveCurrent makes rec the game on the board, without waiting for the disk.
// The game that it replaces is archived first, unless it had no move or comment.
// A record without a Session.ID is given one.
func (s *Store) SaveCurrent(rec *record.Record) {
	game := s.freeze(rec)
	if game == nil {
		return
	}
	s.request(func() {
		if old := s.current; old != nil && old.ID != game.ID && !old.blank {
			s.backlog.games[old.ID] = old
		}
		s.current, s.backlog.current = game, game
	})
}

func (s *Store) slotPath(window int) string {
	if window == 1 {
		return filepath.Join(s.dir, "current"+extension)
	}
	return filepath.Join(s.dir, fmt.Sprintf("current-%d%s", window, extension))
}

func lockSlot(path string, patience time.Duration) (*flock.Flock, error) {
	return acquire(strings.TrimSuffix(path, extension)+".lock", patience)
}

// resume finds the game to offer at the start.
func (s *Store) resume() {
	game, err := s.claimSlot()
	if err != nil {
		s.problems.setFailure(s.dir, err)
		game, _ = s.readGame(s.slotPath(1)) // A folder that takes no lock may still be read.
	}
	s.current, s.inSlot = game, game
	if game != nil {
		if kept, err := s.readArchived(game.ID); err == nil && game.covers(kept) {
			s.seen[game.ID] = sha256.Sum256(kept.data)
		}
	}
	s.adoptOrphans()
}

// claimSlot takes the first slot that no window holds and whose file may be
// written, and returns the game in it, if any.
func (s *Store) claimSlot() (*snapshot, error) {
	s.releaseSlot()
	// A window that was killed a moment ago may still hold the first slot.
	patience := 400 * time.Millisecond
	for window := 1; window <= maxWindows; window++ {
		path := s.slotPath(window)
		lock, err := lockSlot(path, patience)
		if patience = 0; errors.Is(err, errLocked) {
			continue
		}
		if err != nil {
			return nil, err
		}
		s.slot, s.slotLock = path, lock
		if game, err := s.readGame(path); err == nil || isFree(err) {
			return game, nil
		}
		s.releaseSlot()
	}
	return nil, errLocked
}

func (s *Store) releaseSlot() {
	if s.slotLock != nil {
		_ = s.slotLock.Unlock() // At worst the lock lasts until the process ends.
	}
	s.slot, s.slotLock = "", nil
}

// occupant returns the game that writing this window's file would replace.
func (s *Store) occupant() (*snapshot, error) {
	if s.slot != "" {
		if data, err := os.ReadFile(s.slot); err == nil && s.inSlot != nil && bytes.Equal(data, s.inSlot.data) {
			return s.inSlot, nil
		}
		if game, err := s.readGame(s.slot); err == nil || isFree(err) {
			return game, nil
		}
	}
	return s.claimSlot()
}

func (s *Store) writeCurrent(game *snapshot) error {
	old, err := s.occupant()
	if err != nil {
		return err
	}
	if err := s.secure(old, game); err != nil {
		return err
	}
	if err := writeFile(s.slot, game.data); err != nil {
		return err
	}
	s.inSlot = game
	return nil
}

// secure makes sure that nothing is lost when next is written over old.
func (s *Store) secure(old, next *snapshot) error {
	if old == nil || old.blank {
		return nil
	}
	if s.inSlot == nil || !bytes.Equal(old.data, s.inSlot.data) {
		return s.rescue(old)
	}
	// SaveCurrent has put the last state of a replaced game in the backlog.
	if last := s.waiting().games[old.ID]; last != nil && old.ID != next.ID {
		return s.keep(last)
	}
	return nil
}

// adoptOrphans moves to the archive the games that further windows left behind.
// The first window's file stays, for the next start to offer.
func (s *Store) adoptOrphans() {
	furtherSlot := regexp.MustCompile(`^current-\d+\.json$`)
	entries, _ := os.ReadDir(s.dir) // What cannot be listed now is adopted another time.
	for _, entry := range entries {
		if path := filepath.Join(s.dir, entry.Name()); path != s.slot && furtherSlot.MatchString(entry.Name()) {
			s.adopt(path)
		}
	}
}

func (s *Store) adopt(path string) {
	lock, err := lockSlot(path, 0)
	if err != nil {
		return
	}
	defer func() { _ = lock.Unlock() }()
	game, err := s.readGame(path)
	if err != nil {
		return
	}
	if !game.blank {
		err = s.rescue(game)
	}
	if err == nil {
		err = os.Remove(path)
	}
	if err != nil {
		s.problems.setFailure(s.dir, err)
	}
}
