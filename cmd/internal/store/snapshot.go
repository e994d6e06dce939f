package store

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/native"
)

// Summary is a line of "My games".
type Summary struct {
	ID string
	// Game is the name of the rules.
	Game    string
	Started time.Time
	Seats   [2]string
	Players [2]string
	// Plies and Outcome are the main line's.
	Plies   int
	Outcome logic.Outcome
	// Study marks a record that was looked through, not played.
	Study bool
}

// snapshot is a record frozen at one moment, safe to hand to the writer.
type snapshot struct {
	Summary
	data []byte
	// blank marks a game with nothing in it worth keeping.
	blank bool
}

type digest = [sha256.Size]byte

// NewID returns a Session.ID for a game that starts now.
func NewID() string {
	return time.Now().UTC().Format("20060102-150405-") + strings.ToLower(rand.Text()[:8])
}

// fileStem returns id if it can name a file on every system, and otherwise a
// stand-in that can: an opened record may bring any ID with it.
func fileStem(id string) string {
	const longest = 200
	unfit := func(r rune) bool { return unicode.IsControl(r) || strings.ContainsRune(`/\:*?"<>|`, r) }
	if len(id) <= longest && filepath.IsLocal(id) && id[0] != '.' && !strings.ContainsFunc(id, unfit) {
		return id
	}
	return contentID([]byte(id))
}

func contentID(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:10])
}

// identify gives rec a session whose ID is fit to name a file.
func identify(rec *record.Record, fallbackID string, started time.Time) {
	if rec.Session == nil {
		rec.Session = &record.Session{Started: started, Cursor: rec.End(), Study: true}
	}
	if rec.Session.ID == "" {
		rec.Session.ID = fallbackID
	}
	rec.Session.ID = fileStem(rec.Session.ID)
}

func newSnapshot(rec *record.Record, data []byte) *snapshot {
	session, root := rec.Session, rec.Root
	return &snapshot{
		Summary: Summary{
			ID:      session.ID,
			Game:    rec.Game().Name(),
			Started: session.Started,
			Seats:   session.Seats,
			Players: rec.Players,
			Plies:   len(rec.End().Path()),
			Outcome: rec.Outcome(),
			Study:   session.Study,
		},
		data:  data,
		blank: len(root.Children) == 0 && root.Comment == "",
	}
}

// freeze takes a snapshot of rec, or reports why it cannot and returns nil.
func (s *Store) freeze(rec *record.Record) *snapshot {
	identify(rec, NewID(), time.Now())
	data, err := native.Marshal(rec)
	if err != nil {
		s.problems.add(CannotWrite, s.gamePath(rec.Session.ID), err)
		return nil
	}
	return newSnapshot(rec, data)
}

// thaw returns a fresh record with the snapshot's content.
func (g *snapshot) thaw() (*record.Record, error) {
	rec, err := native.Unmarshal(g.data)
	if err != nil {
		return nil, err
	}
	identify(rec, g.ID, g.Started)
	rec.Session.ID = g.ID
	return rec, nil
}

// readFile returns a file's content, reporting any failure but its absence.
func (s *Store) readFile(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil && !isAbsent(err) {
		return nil, s.problems.raise(CannotRead, path, err)
	}
	return data, err
}

// readGame reads a stored game. It sets a damaged file aside, and reports any
// failure but the file's absence.
func (s *Store) readGame(path string) (*snapshot, error) {
	data, err := s.readFile(path)
	if err != nil {
		return nil, err
	}
	rec, err := native.Unmarshal(data)
	if errors.Is(err, native.ErrNewerVersion) {
		return nil, s.problems.raise(NewerFormat, path, err)
	}
	if err != nil {
		return nil, s.setAside(path, err)
	}
	// A record that was put here by hand has no session.
	var modified time.Time
	if info, err := os.Stat(path); err == nil {
		modified = info.ModTime()
	}
	identify(rec, contentID(data), modified)
	return newSnapshot(rec, data), nil
}

// covers reports whether g holds every move, comment and verdict of other.
func (g *snapshot) covers(other *snapshot) bool {
	whole, err := g.thaw()
	if err != nil {
		return false
	}
	part, err := other.thaw()
	return err == nil && whole.Root.Position.String() == part.Root.Position.String() && treeCovers(whole.Root, part.Root)
}

func treeCovers(whole, part *record.Node) bool {
	if whole.Move != part.Move || !strings.Contains(whole.Comment, part.Comment) ||
		part.Verdict.Over() && part.Verdict != whole.Verdict {
		return false
	}
	for _, child := range part.Children {
		if !slices.ContainsFunc(whole.Children, func(n *record.Node) bool { return treeCovers(n, child) }) {
			return false
		}
	}
	return true
}
