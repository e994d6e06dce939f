package store

import (
	"bytes"
	"encoding/json"
	"fmt"

	"sanban/logic/record/native"
)

// boardFile is a window's file: a record in our own format, with one more key
// that other readers pass over.
type boardFile struct {
	game *snapshot
	// basedOn is empty for a game that has never been stored, and in the files
	// of the first release.
	basedOn digest
	content []byte
}

func newBoardFile(game *snapshot, basedOn digest) *boardFile {
	content := game.data
	if basedOn != "" {
		content = bytes.Replace(content, []byte("{"), fmt.Appendf(nil, "{\n  \"based_on\": %q,", basedOn), 1)
	}
	return &boardFile{game: game, basedOn: basedOn, content: content}
}

// readBoardFile treats its file as readGame does.
func (s *Store) readBoardFile(path string) (*boardFile, error) {
	game, err := s.readGame(path)
	if err != nil {
		return nil, err
	}
	var extra struct {
		BasedOn digest `json:"based_on"`
	}
	_ = json.Unmarshal(game.data, &extra) // Without a base, both copies are kept.
	file := &boardFile{game: game, basedOn: extra.BasedOn, content: game.data}
	// The key must not travel with the game to its next file.
	rec, err := game.thaw()
	if err == nil {
		game.data, err = native.Marshal(rec)
	}
	return file, err
}

// baseOf returns the base of a game that an earlier run left on the board.
func (s *Store) baseOf(file *boardFile) base {
	stored, err := s.readArchived(file.game.ID)
	from := base{digest: file.basedOn}
	if err != nil {
		return from
	}
	// Where no base is named, the stored copy is taken for it only if nothing
	// would be lost by that.
	if isSameWork(stored, file.game, from) || file.basedOn == "" && file.game.extends(stored) {
		return baseAt(stored)
	}
	return from
}
