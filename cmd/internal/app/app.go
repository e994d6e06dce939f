// Package app joins the parts of a window that need no display, and moves them
// on together. No method but Close waits for a search or a write.
package app

import (
	"cmp"
	"reflect"
	"runtime"
	"slices"
	"time"

	"sanban/ai/review"
	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/library"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/profile"
	"sanban/cmd/internal/school/deck"
	"sanban/cmd/internal/school/lesson"
	"sanban/cmd/internal/school/puzzle"
	"sanban/cmd/internal/session"
	"sanban/cmd/internal/store"
	"sanban/logic"
)

// Options come from the command line.
type Options struct {
	// Threads is all the cores but one if zero.
	Threads int
	NoBook  bool
	// Seed makes the AI's choices repeat, unless it is zero.
	Seed uint64
}

// App is the parts of one window. It is used from one goroutine.
type App struct {
	// Settings may be changed at will; Update stores them.
	Settings prefs.Settings
	Store    *store.Store
	Game     *session.Session
	Library  *library.Library
	Results  *profile.Log
	Lessons  *lesson.Progress
	// Advice is about Game. Adviser is for pages with positions of their own.
	Advice  *advice.Follower
	Adviser *advice.Adviser
	Reviews *advice.Reviews
	Puzzles *puzzle.Trainer
	Deck    *deck.Deck

	stored   prefs.Settings
	problems []store.Problem
	// wasBusy asks for one more Update after work that ended during the last.
	wasBusy bool
}

// New opens the data folder and takes up the game that was left in it.
func New(dir string, options Options) *App {
	options.Threads = cmp.Or(options.Threads, max(runtime.GOMAXPROCS(0)-1, 1))
	a := &App{Store: store.Open(dir)}
	a.Settings = store.LoadSettings(a.Store, prefs.Default())
	if a.Settings.Setups == nil {
		a.Settings.Setups = map[string]prefs.Setup{}
	}
	a.stored = a.Settings.Clone()
	a.Results = profile.Open(a.Store)
	a.Game = session.New(a.Store, a.Results, &a.Settings, session.Options{Threads: options.Threads, NoBook: options.NoBook, Seed: options.Seed})
	a.Lessons = lesson.OpenProgress(a.Store)
	a.Library = library.New(a.Store)
	a.Library.Taking = a.Results.Abandon
	a.Reviews = advice.NewReviews(a.Store, &a.Settings)
	a.Advice = advice.NewFollower(&a.Settings, a.Reviews, options.Threads)
	a.Adviser = advice.NewAdviser(options.Threads)
	a.Puzzles, a.Deck = puzzle.Open(a.Store, options.Threads, options.Seed), deck.Open(a.Store)
	a.Reviews.Finished = a.keepMistakes
	return a
}

// keepMistakes puts the player's side of a reviewed game into the deck. It runs
// in the review's job.
func (a *App) keepMistakes(game advice.Subject, report *review.Report) {
	if mine := a.Library.OwnSide(game.Seats, game.Players); mine != logic.Nobody {
		a.Deck.Add(game.ID, report.Mistakes(mine.Side()), time.Now())
	}
}

// Update moves everything on to now. Call it often, and after every change.
func (a *App) Update(now time.Time) {
	if !reflect.DeepEqual(a.Settings, a.stored) {
		a.stored = a.Settings.Clone()
		store.SaveSettings(a.Store, a.stored)
	}
	a.wasBusy = a.working()
	a.Results.Update()
	// The coach must see a person's move before the AI may answer it.
	table := a.Game.Table()
	a.Advice.Follow(table)
	if table == nil {
		return
	}
	a.Game.Update(now, session.Hold{Reply: a.Advice.HoldsReply(), Clock: a.Advice.Warning() != nil})
	a.Advice.Follow(table)
	known, searching := a.Game.Searching()
	a.Advice.Analyse(a.Game.AtBoard() && !searching, known)
	archived := a.Game.Save(now)
	if archived {
		a.Library.Refresh()
	}
}

// Busy reports whether something will change without any input.
func (a *App) Busy() bool { return a.wasBusy || a.working() }

func (a *App) working() bool {
	_, thinking := a.Game.Thinking()
	return thinking && a.Advice.Warning() == nil || a.Advice.Busy() || a.Library.Busy() || a.Results.Busy()
}

// HasProblems reports whether Problems would return any.
func (a *App) HasProblems() bool {
	a.problems = append(a.problems, a.Store.Problems()...)
	return len(a.problems) > 0
}

// Problems returns what has gone wrong with storage since the last call.
func (a *App) Problems() []store.Problem {
	problems := slices.Concat(a.problems, a.Store.Problems())
	a.problems = nil
	return problems
}

// Close saves everything and waits for every search and engine to end.
func (a *App) Close() {
	store.SaveSettings(a.Store, a.Settings)
	a.Game.Clear()
	a.Library.Close()
	a.Reviews.Cancel()
	a.Results.Close()
	// The disk comes before the engines, which may be slow to end.
	a.Store.Close()
	a.Game.Close()
	a.Advice.Close()
	a.Adviser.Close()
	a.Reviews.Close()
	a.Puzzles.Close()
}
