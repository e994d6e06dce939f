package store

import (
	"cmp"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

const (
	indexName    = "games.index"
	indexVersion = 4
)

// index spares Games from replaying every file. It is only a cache: an entry
// counts while its file's size and time are unchanged.
type index struct {
	Version int
	Games   map[string]indexEntry
	// changed reports that the file is behind.
	changed bool
}

type indexEntry struct {
	Size, Modified int64
	Summary        Summary
	Digest         digest
	Original       string
}

// Games lists the archived games, newest first, including those that are still
// waiting to be written and those that a closed second window left.
func (s *Store) Games() []Summary {
	s.disk.Lock()
	defer s.disk.Unlock()
	s.adoptOrphans()
	s.storeBoardAgain()
	s.flush()
	s.scanGames()
	s.writeIndex()
	listed := maps.Clone(s.index.Games)
	for id, game := range s.waiting().games {
		if !game.blank {
			listed[id] = indexEntry{Summary: game.Summary, Original: game.original}
		}
	}
	games := summarize(listed)
	slices.SortFunc(games, func(a, b Summary) int {
		return cmp.Or(b.Started.Compare(a.Started), cmp.Compare(b.ID, a.ID))
	})
	return games
}

// storeBoardAgain brings the stored copy of the game on the board up to date,
// if it has one.
func (s *Store) storeBoardAgain() {
	s.mu.Lock()
	game := s.current
	s.mu.Unlock()
	if game == nil {
		return
	}
	if _, err := os.Stat(s.gamePath(game.ID)); err != nil || game.is(s.bases[game.ID].digest) {
		return
	}
	s.request(func() {
		if s.current != nil && s.current.ID == game.ID {
			s.backlog.games[game.ID] = s.current
		}
	})
}

// summarize marks the repeats. Of one game's finished copies, the one under
// its own ID counts, or else the first by name.
func summarize(entries map[string]indexEntry) []Summary {
	games := make([]Summary, 0, len(entries))
	counted := map[string]bool{}
	hasResult := func(game Summary) bool { return game.Outcome.Over() && !game.Study }
	for id, entry := range entries {
		if id == entry.Original && hasResult(entry.Summary) {
			counted[id] = true
		}
	}
	for _, id := range slices.Sorted(maps.Keys(entries)) {
		game, original := entries[id].Summary, entries[id].Original
		if id != original && hasResult(game) {
			game.Repeat, counted[original] = counted[original], true
		}
		games = append(games, game)
	}
	return games
}

func (s *Store) writeIndex() {
	if !s.index.changed {
		return
	}
	s.index.changed = false
	if data, err := json.Marshal(s.index); err == nil {
		_ = s.shared(func() error { return s.write(filepath.Join(s.dir, indexName), data) }) // Only speed is at stake.
	}
}

func readIndex(path string) index {
	var stored index
	data, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(data, &stored) != nil || stored.Version != indexVersion {
		return index{}
	}
	return stored
}

// scanGames brings the index up to date with the folder.
func (s *Store) scanGames() {
	if s.index.Games == nil {
		s.index = readIndex(filepath.Join(s.dir, indexName))
	}
	folder := filepath.Join(s.dir, gamesFolder)
	files, err := os.ReadDir(folder)
	if err != nil && !isAbsent(err) {
		s.problems.add(CannotRead, folder, err)
	}
	entries := make(map[string]indexEntry, len(files))
	for _, file := range files {
		id, isGame := idOfFile(file.Name())
		info, err := file.Info()
		if !isGame || err != nil || info.IsDir() {
			continue
		}
		entry := indexEntry{Size: info.Size(), Modified: info.ModTime().UnixNano()}
		if known := s.index.Games[id]; known.Size == entry.Size && known.Modified == entry.Modified {
			entries[id] = known
		} else if game, err := s.readArchivedFile(id, filepath.Join(folder, file.Name())); err == nil {
			entry.Summary, entry.Digest, entry.Original = game.Summary, game.digest(), game.original
			entries[id] = entry
		}
	}
	changed := s.index.changed || !maps.Equal(entries, s.index.Games)
	s.index, s.scanned = index{Version: indexVersion, Games: entries, changed: changed}, true
}
