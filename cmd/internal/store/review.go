package store

import (
	"fmt"
	"path/filepath"

	"sanban/logic"
	"sanban/logic/record"
)

const reviewsFolder = "reviews"

// Line names a game's main line: its rules, start and moves.
type Line string

// LineOf returns the name of rec's main line. Comments, variations and the
// game's ID do not count, so a review outlasts them, and never fits other moves.
func LineOf(rec *record.Record) Line {
	start, moves := logic.History(rec.End().Position)
	return Line(contentID(fmt.Appendln(nil, rec.Game().Name(), start.String(), rec.Root.Position.String(), moves)))
}

// OpenReview reads the review that is kept for a line; its Value is the zero T
// if there is none. Deleting a stored game deletes the review of its line.
func OpenReview[T any](s *Store, line Line, version int) *Document[T] {
	var none T
	d := newDocument(s, s.documentFile(s.reviewPath(line), "review", version), none)
	d.Reload()
	return d
}

func (s *Store) reviewPath(line Line) string {
	return filepath.Join(s.dir, reviewsFolder, fileStem(string(line))+extension)
}

func (s *Store) deleteReview(game *snapshot) error {
	rec, err := game.thaw()
	if err != nil {
		return err
	}
	path := s.reviewPath(LineOf(rec))
	s.request(func() {
		if file := s.documents[path]; file != nil {
			file.content, file.unwritten = nil, nil
			file.revision++
		}
	})
	return remove(path)
}
