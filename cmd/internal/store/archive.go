package store

import (
	"bytes"
	"crypto/sha256"
	"os"
	"path/filepath"
	"strings"

	"sanban/logic/record"
)

const gamesFolder = "games"

func (s *Store) gamePath(id string) string {
	return filepath.Join(s.dir, gamesFolder, id+extension)
}

// Archive keeps rec among the games under its Session.ID, in place of its
// earlier copy, without waiting for the disk. A record without an ID is given one.
func (s *Store) Archive(rec *record.Record) {
	game := s.freeze(rec)
	if game == nil {
		return
	}
	s.request(func() {
		s.backlog.games[game.ID] = game
		// An older state on the board would later be archived over this one.
		if s.current != nil && s.current.ID == game.ID {
			s.current, s.backlog.current = game, game
		}
	})
}

// Load returns a game that Games lists. The error wraps fs.ErrNotExist if there
// is none, and is a Problem if its file cannot be used.
func (s *Store) Load(id string) (*record.Record, error) {
	id = fileStem(id)
	s.disk.Lock()
	defer s.disk.Unlock()
	if game := s.waiting().games[id]; game != nil {
		return game.thaw()
	}
	game, err := s.readArchived(id)
	if err != nil {
		return nil, err
	}
	s.seen[id] = sha256.Sum256(game.data)
	return game.thaw()
}

// Delete removes a game for good. If it is the game on the board, that copy
// goes too, or the next game would archive it again.
func (s *Store) Delete(id string) error {
	id = fileStem(id)
	s.disk.Lock()
	defer s.disk.Unlock()
	if err := remove(s.gamePath(id)); err != nil {
		return err
	}
	delete(s.seen, id)
	s.request(func() {
		delete(s.backlog.games, id)
		if s.current != nil && s.current.ID == id {
			s.current, s.backlog.current = nil, nil
		}
	})
	if s.inSlot == nil || s.inSlot.ID != id {
		return nil
	}
	if game, err := s.occupant(); err != nil || game == nil || game.ID != id {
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
	game, err := s.readGame(s.gamePath(id))
	if err != nil {
		return nil, err
	}
	game.ID = id
	return game, nil
}

// keep archives a game of this window.
func (s *Store) keep(game *snapshot) error {
	return s.shared(func() error {
		replaced, err := s.merge(game, s.seen[game.ID])
		if replaced {
			s.seen[game.ID] = sha256.Sum256(game.data)
		}
		return err
	})
}

// rescue archives a game that another window left.
func (s *Store) rescue(game *snapshot) error {
	return s.shared(func() error {
		_, err := s.merge(game, digest{})
		return err
	})
}

// merge puts game in the archive and reports whether it is now the copy under
// its ID. An earlier copy other than known may be another window's work: it is
// replaced only if game holds all that it does.
func (s *Store) merge(game *snapshot, known digest) (bool, error) {
	path := s.gamePath(game.ID)
	stem := strings.TrimSuffix(path, extension)
	if err := os.MkdirAll(filepath.Dir(path), folderMode); err != nil {
		return false, err
	}
	old, err := s.readArchived(game.ID)
	switch {
	case isFree(err):
	case err != nil:
		return false, writeFile(s.gamePath(contentID(game.data)), game.data)
	case bytes.Equal(old.data, game.data):
		return true, nil
	case sha256.Sum256(old.data) == known || game.covers(old):
	case old.covers(game):
		return false, nil
	default:
		if err := os.Rename(path, unusedName(stem, extension)); err != nil {
			return false, err
		}
	}
	delete(s.index.Games, game.ID)
	err = writeFile(path, game.data)
	return err == nil, err
}
