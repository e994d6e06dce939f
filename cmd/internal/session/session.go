// Package session is the game in play: its opponents, its clocks, its autosave
// and whether it counts. No method but Close waits for a search or a write.
package session

import (
	"cmp"
	"math/rand/v2"
	"time"

	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/profile"
	"sanban/cmd/internal/store"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// Options say how the AI plays.
type Options struct {
	Threads int
	NoBook  bool
	// Seed makes the AI's choices repeat, unless it is zero.
	Seed uint64
}

// Session is the game on a window's board. It is used from one goroutine.
type Session struct {
	options  Options
	settings *prefs.Settings
	store    *store.Store
	log      *profile.Log
	// openings counts those that have been drawn under a fixed seed.
	openings uint64

	table *play.Table
	entry catalog.Entry
	seed  uint64
	// savedEdits and savedAt describe the last copy given to the store.
	savedEdits int
	savedAt    time.Time
	// over reports that the game's end has been dealt with.
	over    bool
	atBoard bool
	paused  bool
	// live is the game's latest node, which it has been since liveSince.
	live      *record.Node
	liveSince time.Time

	// level is the AI's, if one person meets a level. Until the log knows the game,
	// unfair is why it cannot count, and aided reports that it began with help on.
	level  float64
	unfair profile.Reason
	aided  bool

	opponents opponents
	// allowed are the seats that may start a program although no setting names it.
	allowed []string
}

// New takes up the game that was left in st, if there is one.
func New(st *store.Store, log *profile.Log, settings *prefs.Settings, options Options) *Session {
	s := &Session{options: options, settings: settings, store: st, log: log}
	if rec := st.Current(); rec != nil {
		s.takeUp(rec)
		s.savedEdits = s.table.Edits()
	}
	return s
}

// Table returns the game on the board, or nil if there has been none.
func (s *Session) Table() *play.Table { return s.table }

// Entry returns the catalog's entry for the game on the board.
func (s *Session) Entry() catalog.Entry { return s.entry }

// InProgress reports whether a game that someone has moved in is unfinished.
func (s *Session) InProgress() bool {
	if s.table == nil || !s.table.Playing() {
		return false
	}
	if !s.table.Watching() && !s.personHasMoved() && s.fromBalancedOpening() {
		return false
	}
	for _, n := range s.table.Live().Path() {
		if s.table.Watching() || s.table.IsHuman(n.Parent.Position.Turn()) {
			return true
		}
	}
	return false
}

// BetweenPeople reports whether two people are playing the game on the board.
func (s *Session) BetweenPeople() bool { return betweenPeople(s.table.Record()) }

func betweenPeople(rec *record.Record) bool {
	return !rec.Session.Study && rec.Session.Seats == [2]string{play.Human, play.Human}
}

// Study puts a record from elsewhere on the board. Its seats are dropped: a
// file must never be able to name a program to run.
func (s *Session) Study(rec *record.Record) {
	rec.Session = newSession([2]string{play.Human, play.Human})
	rec.Session.Study = true
	s.replace(rec)
}

// Resume puts a game from the data folder on the board.
func (s *Session) Resume(rec *record.Record) {
	if rec.Session == nil || rec.Session.Seats[logic.First] == "" || rec.Session.Seats[logic.Second] == "" {
		s.Study(rec)
		return
	}
	s.replace(rec)
}

func newSession(seats [2]string) *record.Session {
	return &record.Session{ID: store.NewID(), Started: time.Now().Truncate(time.Second), Seats: seats}
}

// replace is takeUp that gives up the game on the board.
func (s *Session) replace(rec *record.Record) {
	s.keepLog()
	if s.Counts() && s.isLogged() {
		s.MakePractice(profile.Left)
	}
	s.takeUp(rec)
}

func (s *Session) takeUp(rec *record.Record) {
	s.leave()
	s.table, s.entry = play.NewTable(rec), catalog.Of(rec.Game())
	s.seed = cmp.Or(s.options.Seed, rand.Uint64())
	s.savedEdits, s.over, s.paused, s.live = -1, rec.Outcome().Over(), false, nil
	_, s.level, _ = profile.Meeting(rec.Session.Seats)
	s.unfair, s.aided = s.unfairness(), s.Aid() != ""
}

// leave saves the game on the board and ends all work on it.
func (s *Session) leave() {
	s.keepLog()
	s.SaveNow()
	s.opponents.release()
}

// SaveNow gives the store the game as it stands, with its clock.
func (s *Session) SaveNow() {
	if s.table == nil {
		return
	}
	if s.table.Edits() != s.savedEdits || s.table.Playing() && s.table.Record().Clock.Timed() {
		s.store.SaveCurrent(s.table.Record())
	}
}

// Clear saves the game and takes it off the board.
func (s *Session) Clear() {
	s.leave()
	s.table = nil
}

// Close saves the game and waits for its engines to end.
func (s *Session) Close() {
	s.leave()
	for side := range s.opponents.seats {
		s.opponents.seats[side].Close()
	}
}

// AtBoard reports whether the board is on the screen.
func (s *Session) AtBoard() bool { return s.atBoard }

// SetAtBoard says whether the board is on the screen. The game waits while it
// is not.
func (s *Session) SetAtBoard(atBoard bool) { s.atBoard = atBoard }

// Paused reports whether the clocks and the AI stand still.
func (s *Session) Paused() bool { return s.paused && s.table.Playing() }

// SetPaused stops or restarts the clocks and the AI.
func (s *Session) SetPaused(paused bool) {
	s.paused = paused
	if !paused {
		s.opponents.failure = nil
	}
}

// ClockRuns reports whether someone's time is running out.
func (s *Session) ClockRuns() bool {
	return s.table != nil && s.table.Record().Clock.Timed() && s.table.Playing() && s.atBoard && !s.paused
}

// PauseSince pauses the game as it was at an earlier moment, the last at which
// the player could have seen it.
func (s *Session) PauseSince(then time.Time) {
	s.table.RunClock(false, then)
	s.paused = true
}

// Undo takes back the last choice. A game between two AIs pauses, or they
// would play on at once.
func (s *Session) Undo(now time.Time) {
	s.keepLog()
	if s.table.CanUndo() {
		s.MakePractice(profile.TookBack)
	}
	s.table.Undo(now)
	s.SetPaused(s.table.Watching())
}

// IsOnBoard reports whether the stored game id is the one on the board.
func (s *Session) IsOnBoard(id string) bool {
	return s.table != nil && s.table.Record().Session.ID == id
}

// Unsaved reports whether the disk is refusing the game.
func (s *Session) Unsaved() bool { return s.store.Unsaved() }

// Hold is what a coach asks of the game.
type Hold struct {
	// Reply keeps the AI's move back, and Clock stops the clock.
	Reply, Clock bool
}

// Update moves the game on to now. There must be a game.
func (s *Session) Update(now time.Time, hold Hold) {
	s.noticeMove(now)
	s.updateOpponents(now, hold)
	s.table.CheckFlag(now)
	s.noticeMove(now)
	s.keepLog()
}

func (s *Session) noticeMove(now time.Time) {
	if live := s.table.Live(); live != s.live {
		if !s.table.Watching() {
			// A person who moves, or takes a move back, is playing again.
			s.SetPaused(false)
		}
		s.live, s.liveSince = live, now
	}
}

// Save gives the store what has changed, and reports whether the game has just
// ended and joined the stored games.
func (s *Session) Save(now time.Time) (archived bool) {
	// A kill gives a player back at most this much of the clock.
	const clockInterval = time.Second
	rec := s.table.Record()
	if s.table.Edits() != s.savedEdits || s.ClockRuns() && now.Sub(s.savedAt) >= clockInterval {
		s.store.SaveCurrent(rec)
		s.savedEdits, s.savedAt = s.table.Edits(), now
	}
	over := rec.Outcome().Over()
	archived = over && !s.over && !s.table.Studying()
	if archived {
		s.store.Archive(rec)
		s.announceResult()
	}
	s.over = over
	return archived
}
