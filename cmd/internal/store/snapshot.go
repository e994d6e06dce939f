package store

import (
	"errors"
	"os"
	"slices"
	"strings"
	"time"

	"sanban/logic"
	"sanban/logic/play"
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
	// Event, Site and Date are the record's tags.
	Event, Site, Date string
	// Line names the main line, and so its review.
	Line Line
	// Plies, Moves, Points and Outcome are the main line's. Moves leaves out passes.
	Plies, Moves int
	Points       [2]int
	Outcome      logic.Outcome
	// Study marks a record that was looked through, not played.
	Study bool
	// Repeat marks a further copy of a finished game. Its result must not be
	// counted again.
	Repeat bool
}

// snapshot is a record frozen at one moment, safe to hand to the writer.
type snapshot struct {
	Summary
	data []byte
	// blank marks a game with nothing in it worth a file of its own.
	blank bool
	// original is the ID of the game that was played, of which this may be a copy.
	original string
	// knownDigest is filled in when first needed, under Store.disk.
	knownDigest digest
}

// digest identifies what a record holds. It leaves out the session, because
// looking through a game does not change it.
type digest string

// digestOf returns "" for a record that cannot be encoded.
func digestOf(rec *record.Record) digest {
	bare := *rec
	bare.Session = nil
	data, err := native.Marshal(&bare)
	if err != nil {
		return ""
	}
	return digest(contentID(data))
}

func (g *snapshot) digest() digest {
	if g.knownDigest == "" {
		if rec, err := g.thaw(); err == nil {
			g.knownDigest = digestOf(rec)
		}
	}
	return g.knownDigest
}

// is reports whether g holds just what d was taken from.
func (g *snapshot) is(d digest) bool { return d != "" && g.digest() == d }

// identify gives rec a whole session, whose ID is fit to name a file.
func identify(rec *record.Record, fallbackID string, started time.Time) {
	if rec.Session == nil {
		rec.Session = &record.Session{Started: started, Cursor: rec.End()}
	}
	if slices.Contains(rec.Session.Seats[:], "") {
		rec.Session.Seats, rec.Session.Study = [2]string{play.Human, play.Human}, true
	}
	if rec.Session.ID == "" {
		rec.Session.ID = fallbackID
	}
	rec.Session.ID = fileStem(rec.Session.ID)
}

func newSnapshot(rec *record.Record, data []byte) *snapshot {
	session := rec.Session
	return &snapshot{
		Summary: Summary{
			ID:      session.ID,
			Game:    rec.Game().Name(),
			Started: session.Started,
			Seats:   session.Seats,
			Players: rec.Players,
			Event:   rec.Tag(record.TagEvent),
			Site:    rec.Tag(record.TagSite),
			Date:    rec.Tag(record.TagDate),
			Line:    LineOf(rec),
			Plies:   len(rec.End().Path()),
			Moves:   play.MoveNumber(rec.End().Position) - play.MoveNumber(rec.Root.Position),
			Points:  play.Points(rec.End().Position),
			Outcome: rec.Outcome(),
			Study:   session.Study,
		},
		data:     data,
		blank:    !IsWorthKeeping(rec),
		original: originalID(session.ID),
	}
}

// freeze takes a snapshot of rec, or reports why it cannot and returns nil.
func (s *Store) freeze(rec *record.Record) *snapshot {
	identify(rec, NewID(), time.Now())
	data, err := native.Marshal(rec)
	if err != nil {
		s.problems.add(CannotWrite, s.dir, err)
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
	game := newSnapshot(rec, data)
	game.knownDigest = digestOf(rec)
	return game, nil
}

// extends reports whether g is other with moves, comments or an ending added,
// and nothing removed, taken back or reordered.
func (g *snapshot) extends(other *snapshot) bool {
	whole, err := g.thaw()
	if err != nil {
		return false
	}
	part, err := other.thaw()
	return err == nil && whole.Players == part.Players && slices.Equal(whole.Tags, part.Tags) &&
		whole.Root.Position.String() == part.Root.Position.String() && treeExtends(whole.Root, part.Root)
}

func treeExtends(whole, part *record.Node) bool {
	return whole.Move == part.Move && whole.TakenBack == part.TakenBack &&
		strings.HasPrefix(whole.Comment, part.Comment) && (!part.Verdict.Over() || part.Verdict == whole.Verdict) &&
		(part.Bookmark == "" || part.Bookmark == whole.Bookmark) && len(whole.Children) >= len(part.Children) &&
		slices.EqualFunc(whole.Children[:len(part.Children)], part.Children, treeExtends)
}
