package store

import (
	"bytes"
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
// The game that it replaces is archived first, unless it was empty and new.
// A record without a Session.ID is given one.
func (s *Store) SaveCurrent(rec *record.Record) {
	game := s.freeze(rec)
	if game == nil {
		return
	}
	s.request(func() {
		if old := s.current; old != nil && old.ID != game.ID {
			s.backlog.games[old.ID] = old
		}
		// A state that still waits to be archived must not be written after this one.
		if s.backlog.games[game.ID] != nil {
			s.backlog.games[game.ID] = game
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
func (s *Store) resume(patience time.Duration) {
	file, err := s.claimSlot(patience)
	if err != nil {
		s.problems.setFailure(s.dir, err)
		file, _ = s.readBoardFile(s.slotPath(1)) // A folder that takes no lock may still be read.
	}
	if file != nil {
		s.inSlot, s.current, s.bases[file.game.ID] = file, file.game, s.baseOf(file)
	}
	s.adoptOrphans()
	if file != nil {
		s.catchUp()
	}
}

// catchUp puts the stored copy on the board, if only that one has been changed.
func (s *Store) catchUp() {
	game, from := s.current, s.bases[s.current.ID]
	stored, err := s.readArchived(game.ID)
	if err == nil && game.is(from.digest) && !stored.is(from.digest) && s.findMoved(game, from) == nil {
		s.current, s.bases[game.ID] = stored, baseAt(stored)
	}
}

// claimSlot takes the first slot that no window holds and whose file may be
// written, and returns the game in it, if any. It waits only for the first slot.
func (s *Store) claimSlot(patience time.Duration) (*boardFile, error) {
	s.releaseSlot()
	for window := 1; window <= maxWindows; window++ {
		path := s.slotPath(window)
		lock, err := lockSlot(path, patience)
		patience = 0
		if errors.Is(err, errLocked) {
			continue
		}
		if err != nil {
			return nil, err
		}
		s.slot, s.slotLock = path, lock
		if file, err := s.readBoardFile(path); err == nil || isFree(err) {
			return file, nil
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

func (s *Store) slotHolds(id string) bool { return s.inSlot != nil && s.inSlot.game.ID == id }

// occupant returns what writing this window's file would replace. That is
// inSlot, unless someone else has written there.
func (s *Store) occupant() (*boardFile, error) {
	file, err := s.readOrClaimSlot()
	if file != nil && s.inSlot != nil && bytes.Equal(file.content, s.inSlot.content) {
		return s.inSlot, nil
	}
	return file, err
}

func (s *Store) readOrClaimSlot() (*boardFile, error) {
	if s.slot == "" {
		return s.claimSlot(0)
	}
	// The usual case is spared the replaying of the game.
	if data, err := os.ReadFile(s.slot); err == nil && s.inSlot != nil && bytes.Equal(data, s.inSlot.content) {
		return s.inSlot, nil
	}
	if file, err := s.readBoardFile(s.slot); err == nil || isFree(err) {
		return file, nil
	}
	return s.claimSlot(0)
}

func (s *Store) writeCurrent(game *snapshot) error {
	old, err := s.occupant()
	if err != nil {
		return err
	}
	next := newBoardFile(game, s.bases[game.ID].digest)
	if old != nil && old == s.inSlot && bytes.Equal(old.content, next.content) {
		return nil
	}
	if old != nil && old != s.inSlot {
		if err := s.rescue(old); err != nil {
			return err
		}
	}
	if err := s.write(s.slot, next.content); err != nil {
		return err
	}
	s.inSlot = next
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
	file, err := s.readBoardFile(path)
	if err != nil {
		return
	}
	s.scanned = false
	err = s.rescue(file)
	if err == nil {
		err = os.Remove(path)
	}
	if err != nil {
		s.problems.setFailure(s.dir, err)
	}
}
