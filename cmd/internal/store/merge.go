package store

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// One rule keeps edits from being undone and games from being doubled: every
// copy of a game knows its base, the stored copy that it grew from, and may
// replace only that. The base is written into the board's file, so it outlasts
// restarts. Comparing the two copies alone cannot do this, since a deletion in
// one looks just like an addition to the other.

// base is the stored copy that a game grew from. It is zero for a new game.
type base struct {
	digest digest
	// game is nil if the copy had already been replaced when this window started.
	game *snapshot
}

func baseAt(game *snapshot) base { return base{digest: game.digest(), game: game} }

// merge puts game among the stored games and returns its new base. The caller
// holds the shared lock.
func (s *Store) merge(game *snapshot, from base) (base, error) {
	stored, err := s.readArchived(game.ID)
	switch {
	case isFree(err) && (game.blank || s.isStoredStudy(game)):
		return from, nil
	case isFree(err):
		err = s.writeGame(game.ID, game)
	case err == nil && isSameWork(stored, game, from):
		err = s.replace(stored, game)
	default:
		err = s.mergeDiverged(game, from, stored)
	}
	if err != nil {
		return from, err
	}
	return baseAt(game), nil
}

// isSameWork reports whether stored is game or its base.
func isSameWork(stored, game *snapshot, from base) bool {
	return stored.is(from.digest) || stored.is(game.digest())
}

// mergeDiverged is merge when someone else has written the game's file since
// from. A file that cannot be read is a nil stored.
func (s *Store) mergeDiverged(game *snapshot, from base, stored *snapshot) error {
	if moved := s.findMoved(game, from); moved != nil {
		return s.replace(moved, game)
	}
	aside := unusedName(filepath.Join(s.dir, gamesFolder, game.ID), extension)
	switch {
	case stored == nil:
		return s.write(aside, game.data)
	case game.is(from.digest), includesChanges(stored, game, from):
		return nil
	case includesChanges(game, stored, from):
		return s.replace(stored, game)
	}
	// Each copy has something of its own, so both are kept.
	if err := os.Rename(s.gamePath(game.ID), aside); err != nil {
		return err
	}
	return s.writeGame(game.ID, game)
}

// includesChanges reports whether part only added to the base, and whole has
// the same additions.
func includesChanges(whole, part *snapshot, from base) bool {
	return from.game != nil && part.extends(from.game) && whole.extends(part)
}

// findMoved returns the copy of game that another window moved to ID-2, ID-3 or
// the like to make way for its own, or nil.
func (s *Store) findMoved(game *snapshot, from base) *snapshot {
	files, _ := os.ReadDir(filepath.Join(s.dir, gamesFolder)) // At worst one copy more is kept.
	for _, file := range files {
		id, _ := idOfFile(file.Name())
		number, isCopy := strings.CutPrefix(id, game.ID+"-")
		if _, err := strconv.Atoi(number); !isCopy || err != nil {
			continue
		}
		if moved, err := s.readArchived(id); err == nil && isSameWork(moved, game, from) {
			return moved
		}
	}
	return nil
}

func (s *Store) replace(stored, game *snapshot) error {
	if bytes.Equal(stored.data, game.data) {
		return nil
	}
	return s.writeGame(stored.ID, game)
}

func (s *Store) writeGame(id string, game *snapshot) error {
	if err := s.write(s.gamePath(id), game.data); err != nil {
		return err
	}
	// An entry without a size and time makes the next listing read the file.
	if s.index.Games != nil {
		s.index.Games[id] = indexEntry{Digest: game.digest()}
	}
	return nil
}

// isStoredStudy reports whether game is an opened record that holds just what
// some stored game does.
func (s *Store) isStoredStudy(game *snapshot) bool {
	if !game.Study {
		return false
	}
	if !s.scanned {
		s.scanGames()
	}
	for _, entry := range s.index.Games {
		if game.is(entry.Digest) {
			return true
		}
	}
	return false
}
