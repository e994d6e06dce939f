// Package app joins a game in play, the AI's jobs and storage. It needs no
// display, and none of its methods waits for a search or a write.
package app

import (
	"cmp"
	"context"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"time"

	"sanban/ai"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/store"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// Options come from the command line.
type Options struct {
	// Threads is all the cores but one if zero.
	Threads int
	NoBook  bool
	// Seed makes the AI's choices repeat, unless it is zero.
	Seed uint64
}

// App is the state of one window. It is used from one goroutine.
type App struct {
	// Settings may be changed at will; Update stores them.
	Settings Settings

	options  Options
	store    *store.Store
	stored   Settings
	problems []store.Problem
	disk     lane
	listing  *Work[[]store.Summary]
	// cleanups counts engines that are being closed.
	cleanups sync.WaitGroup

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
	// wasBusy asks for one more Update after work that ended during the last.
	wasBusy bool
	// live is the game's latest node, which it has been since liveSince.
	live      *record.Node
	liveSince time.Time

	opponents opponents
	analyst   analyst
	tutor     tutor
}

// New opens the data folder and takes up the game that was left in it.
func New(dir string, options Options) *App {
	options.Threads = cmp.Or(options.Threads, max(runtime.GOMAXPROCS(0)-1, 1))
	a := &App{options: options, store: store.Open(dir)}
	a.Settings = store.LoadSettings(a.store, defaultSettings())
	if a.Settings.Setups == nil {
		a.Settings.Setups = map[string]Setup{}
	}
	a.stored = a.Settings.clone()
	if rec := a.store.Current(); rec != nil {
		a.Resume(rec)
		a.savedEdits = a.table.Edits()
	}
	return a
}

// Table returns the game on the board, or nil if there has been none.
func (a *App) Table() *play.Table { return a.table }

// Entry returns the catalog's entry for the game on the board.
func (a *App) Entry() catalog.Entry { return a.entry }

// InProgress reports whether a game that someone has moved in is unfinished.
func (a *App) InProgress() bool {
	if a.table == nil || !a.table.Playing() {
		return false
	}
	for _, n := range a.table.Live().Path() {
		if a.table.Watching() || a.table.IsHuman(n.Parent.Position.Turn()) {
			return true
		}
	}
	return false
}

// Start begins a new game that goes on from the moves leading to from.
func (a *App) Start(from *record.Node, seats [2]string, clock logic.TimeControl) {
	rec := record.Excerpt(from)
	rec.Clock = clock
	rec.Session = newSession(seats)
	rec.Tags = []record.Tag{{Name: record.TagDate, Value: rec.Session.Started.Format(time.DateTime)}}
	for side, seat := range seats {
		rec.Players[side] = recordedName(seat)
		if spec, err := catalog.ParseSpec(seat); err == nil {
			rec.Session.Seats[side] = spec.String()
		}
	}
	a.takeUp(rec)
}

// Rematch starts the game on the board again, with the given seats.
func (a *App) Rematch(seats [2]string) {
	a.Start(a.table.Record().Root, seats, a.table.Record().Clock)
}

// Study puts a record from elsewhere on the board. Its seats are dropped: a
// file must never be able to name a program to run.
func (a *App) Study(rec *record.Record) {
	rec.Session = newSession([2]string{play.Human, play.Human})
	rec.Session.Study = true
	a.takeUp(rec)
}

// Resume puts a game from the data folder on the board.
func (a *App) Resume(rec *record.Record) {
	if rec.Session == nil || rec.Session.Seats[logic.First] == "" || rec.Session.Seats[logic.Second] == "" {
		a.Study(rec)
		return
	}
	a.takeUp(rec)
}

func newSession(seats [2]string) *record.Session {
	return &record.Session{ID: store.NewID(), Started: time.Now().Truncate(time.Second), Seats: seats}
}

func (a *App) takeUp(rec *record.Record) {
	a.leave()
	a.table, a.entry = play.NewTable(rec), catalog.Of(rec.Game())
	a.seed = cmp.Or(a.options.Seed, rand.Uint64())
	a.savedEdits, a.over, a.paused, a.live = -1, rec.Outcome().Over(), false, nil
}

// leave saves the game on the board and ends all work on it.
func (a *App) leave() {
	if a.table == nil {
		return
	}
	if a.table.Edits() != a.savedEdits || a.table.Playing() {
		a.store.SaveCurrent(a.table.Record())
	}
	for _, l := range []*lane{&a.opponents.seats[0].lane, &a.opponents.seats[1].lane, &a.analyst.lane, &a.tutor.lane} {
		l.close(&a.cleanups)
	}
	a.opponents, a.analyst, a.tutor = opponents{}, analyst{}, tutor{}
}

// SetAtBoard says whether the board is on the screen. The game waits while it
// is not.
func (a *App) SetAtBoard(atBoard bool) { a.atBoard = atBoard }

// Paused reports whether the clocks and the AI stand still.
func (a *App) Paused() bool { return a.paused && a.table.Playing() }

// SetPaused stops or restarts the clocks and the AI.
func (a *App) SetPaused(paused bool) {
	a.paused = paused
	if !paused {
		a.opponents.failure = nil
	}
}

// Undo takes back the last choice. A game between two AIs pauses, or they
// would play on at once.
func (a *App) Undo(now time.Time) {
	a.table.Undo(now)
	a.SetPaused(a.table.Watching())
}

// Update moves everything on to now. Call it often, and after every change.
func (a *App) Update(now time.Time) {
	if !reflect.DeepEqual(a.Settings, a.stored) {
		a.stored = a.Settings.clone()
		store.SaveSettings(a.store, a.stored)
	}
	if a.table == nil {
		return
	}
	a.wasBusy = a.working()
	a.noticeMove(now)
	a.updateCoach()
	a.updateOpponents(now)
	a.table.CheckFlag(now)
	a.noticeMove(now)
	a.updateAnalysis()
	a.save(now)
}

func (a *App) noticeMove(now time.Time) {
	if live := a.table.Live(); live != a.live {
		if a.live != nil && a.table.Playing() {
			a.CloseReview()
		}
		a.startCoach(a.live, live)
		if !a.table.Watching() {
			// A person who moves, or takes a move back, is playing again.
			a.SetPaused(false)
		}
		a.live, a.liveSince = live, now
	}
}

// Busy reports whether something will change without any input.
func (a *App) Busy() bool { return a.table != nil && (a.wasBusy || a.working()) }

func (a *App) working() bool {
	return a.opponents.turn != nil && a.Warning() == nil || a.analyst.busy() || a.tutor.busy() || a.listing.Running()
}

func (a *App) save(now time.Time) {
	// A kill gives a player back at most this much of the clock.
	const clockInterval = time.Second
	rec := a.table.Record()
	ticking := rec.Clock.Timed() && a.table.Playing() && a.atBoard && !a.paused
	if a.table.Edits() != a.savedEdits || ticking && now.Sub(a.savedAt) >= clockInterval {
		a.store.SaveCurrent(rec)
		a.savedEdits, a.savedAt = a.table.Edits(), now
	}
	over := rec.Outcome().Over()
	if over && !a.over && !a.table.Studying() {
		a.store.Archive(rec)
		a.ListGames()
	}
	a.over = over
}

// HasProblems reports whether Problems would return any.
func (a *App) HasProblems() bool {
	a.problems = append(a.problems, a.store.Problems()...)
	return len(a.problems) > 0
}

// Problems returns what has gone wrong with storage since the last call.
func (a *App) Problems() []store.Problem {
	problems := slices.Concat(a.problems, a.store.Problems())
	a.problems = nil
	return problems
}

// Unsaved reports whether the disk is refusing the game.
func (a *App) Unsaved() bool { return a.store.Unsaved() }

// Close saves everything and waits for every search and engine to end.
func (a *App) Close() {
	store.SaveSettings(a.store, a.Settings)
	a.leave()
	a.disk.wait()
	a.store.Close()
	a.cleanups.Wait()
}

// ListGames starts reading the list of stored games.
func (a *App) ListGames() {
	a.listing = startWork(&a.disk, func(context.Context, func(float64)) ([]store.Summary, error) { return a.store.Games(), nil })
}

// Games returns the stored games, newest first, once ListGames has read them.
func (a *App) Games() ([]store.Summary, bool) { return a.listing.Result() }

// Load returns a stored game, for Resume.
func (a *App) Load(id string) (*record.Record, error) { return a.store.Load(id) }

// IsOnBoard reports whether the stored game id is the one on the board.
func (a *App) IsOnBoard(id string) bool { return a.table != nil && a.table.Record().Session.ID == id }

// Delete removes a stored game for good, and from the board if it is there.
func (a *App) Delete(id string) error {
	if a.IsOnBoard(id) {
		a.leave()
		a.table = nil
	}
	return a.store.Delete(id)
}

func (a *App) engineOptions() ai.Options {
	return ai.Options{Threads: a.options.Threads, NoBook: a.options.NoBook}
}
