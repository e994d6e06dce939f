package store

import (
	"cmp"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	indexName    = "games.index"
	indexVersion = 1
)

// index spares Games from replaying every file. It is only a cache: an entry
// counts while its file's size and time are unchanged.
type index struct {
	Version int
	Games   map[string]indexEntry
}

type indexEntry struct {
	Size, Modified int64
	Summary        Summary
}

// Games lists the archived games, newest first, including those that are still
// waiting to be written and those that a closed second window left.
func (s *Store) Games() []Summary {
	s.disk.Lock()
	defer s.disk.Unlock()
	s.adoptOrphans()
	s.refreshIndex()
	unwritten := s.waiting().games
	games := make([]Summary, 0, len(s.index.Games)+len(unwritten))
	for id, entry := range s.index.Games {
		if unwritten[id] == nil {
			games = append(games, entry.Summary)
		}
	}
	for _, game := range unwritten {
		games = append(games, game.Summary)
	}
	slices.SortFunc(games, func(a, b Summary) int {
		return cmp.Or(b.Started.Compare(a.Started), cmp.Compare(b.ID, a.ID))
	})
	return games
}

func (s *Store) refreshIndex() {
	path := filepath.Join(s.dir, indexName)
	if s.index.Games == nil {
		s.index = readIndex(path)
	}
	fresh := s.scanGames()
	if maps.Equal(fresh, s.index.Games) {
		return
	}
	s.index = index{Version: indexVersion, Games: fresh}
	if data, err := json.Marshal(s.index); err == nil {
		_ = s.shared(func() error { return writeFile(path, data) }) // Only speed is at stake.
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

func (s *Store) scanGames() map[string]indexEntry {
	folder := filepath.Join(s.dir, gamesFolder)
	files, err := os.ReadDir(folder)
	if err != nil && !isAbsent(err) {
		s.problems.add(CannotRead, folder, err)
	}
	entries := make(map[string]indexEntry, len(files))
	for _, file := range files {
		id, isGame := strings.CutSuffix(file.Name(), extension)
		info, err := file.Info()
		if !isGame || id != fileStem(id) || err != nil || info.IsDir() {
			continue
		}
		entry := indexEntry{Size: info.Size(), Modified: info.ModTime().UnixNano()}
		if known := s.index.Games[id]; known.Size == entry.Size && known.Modified == entry.Modified {
			entries[id] = known
		} else if game, err := s.readArchived(id); err == nil {
			entry.Summary = game.Summary
			entries[id] = entry
		}
	}
	return entries
}
