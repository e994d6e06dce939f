package store

import (
	"os"

	"sanban/logic/record"
)

// Archive keeps rec among the games under its Session.ID, in place of the copy
// that it grew from, without waiting for the disk. A record without an ID is
// given one. A new study that equals a stored game is not stored again.
func (s *Store) Archive(rec *record.Record) {
	game := s.freeze(rec)
	if game == nil {
		return
	}
	game.blank = false
	s.request(func() {
		s.backlog.games[game.ID] = game
		// An older state on the board would later be archived over this one.
		if s.current != nil && s.current.ID == game.ID {
			s.current, s.backlog.current = game, game
		}
	})
}

// Load returns a game that Games lists, to be changed and handed to SaveCurrent
// or Archive. The error wraps fs.ErrNotExist if there is none, and is a Problem
// if its file cannot be used.
func (s *Store) Load(id string) (*record.Record, error) {
	s.disk.Lock()
	defer s.disk.Unlock()
	game, fromFile, err := s.latest(fileStem(id))
	if err != nil {
		return nil, err
	}
	if fromFile {
		s.bases[game.ID] = baseAt(game)
	}
	return game.thaw()
}

// Read is Load for a game that is only to be looked at.
func (s *Store) Read(id string) (*record.Record, error) {
	s.disk.Lock()
	defer s.disk.Unlock()
	game, _, err := s.latest(fileStem(id))
	if err != nil {
		return nil, err
	}
	return game.thaw()
}

// latest returns a game with all of this window's changes.
func (s *Store) latest(id string) (game *snapshot, fromFile bool, err error) {
	s.mu.Lock()
	game = s.backlog.games[id]
	if s.current != nil && s.current.ID == id {
		game = s.current
	}
	s.mu.Unlock()
	if game != nil {
		return game, false, nil
	}
	game, err = s.readArchived(id)
	return game, true, err
}

// Delete removes a game for good, with its review. If it is the game on the
// board, that copy goes too, or the next game would archive it again.
func (s *Store) Delete(id string) error {
	id = fileStem(id)
	s.disk.Lock()
	defer s.disk.Unlock()
	if game, _, err := s.latest(id); err == nil {
		if err := s.deleteReview(game); err != nil {
			return err
		}
	}
	if err := remove(s.gamePath(id)); err != nil {
		return err
	}
	delete(s.bases, id)
	s.request(func() {
		delete(s.backlog.games, id)
		if s.current != nil && s.current.ID == id {
			s.current, s.backlog.current = nil, nil
		}
	})
	if !s.slotHolds(id) {
		return nil
	}
	if held, err := s.occupant(); err != nil || held == nil || held.game.ID != id {
		return err
	}
	s.inSlot = nil
	return remove(s.slot)
}

func remove(path string) error {
	if err := os.Remove(path); err != nil && !isAbsent(err) {
		return newProblem(CannotWrite, path, err)
	}
	return nil
}

// readArchived reads a game under the name of its file, so that a copy made by
// hand is a game of its own.
func (s *Store) readArchived(id string) (*snapshot, error) {
	return s.readArchivedFile(id, s.gamePath(id))
}

func (s *Store) readArchivedFile(id, path string) (*snapshot, error) {
	game, err := s.readGame(path)
	if err != nil {
		return nil, err
	}
	game.ID = id
	return game, nil
}

// keep archives a game of this window. If the board's file holds the game, it
// is written first: after a kill it must never be older than the stored copy.
func (s *Store) keep(game *snapshot) error {
	if s.slotHolds(game.ID) {
		if err := s.writeCurrent(game); err != nil {
			return err
		}
	}
	err := s.shared(func() (err error) {
		s.bases[game.ID], err = s.merge(game, s.bases[game.ID])
		return err
	})
	if err != nil || !s.slotHolds(game.ID) {
		return err
	}
	return s.writeCurrent(game) // The game has a new base.
}

// rescue archives a game that another window left.
func (s *Store) rescue(left *boardFile) error {
	return s.shared(func() error {
		_, err := s.merge(left.game, s.baseOf(left))
		return err
	})
}
