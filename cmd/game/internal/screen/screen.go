// Package screen joins the areas of the window, and hands each the parts of the
// app that it works on. It needs no display.
package screen

import (
	"sanban/cmd/game/internal/desk"
	"sanban/cmd/game/internal/screen/home"
	"sanban/cmd/game/internal/screen/learn"
	"sanban/cmd/game/internal/screen/play"
	"sanban/cmd/game/internal/screen/settings"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/screen/study"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/app"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/record"
)

// Screens is the whole user interface.
type Screens struct {
	*shell.Context
	closing closing
	app     *app.App
	play    play.Area
	study   study.Area
	puzzles learn.Puzzles
}

// New returns the interface of a, in the forced language if there is one.
func New(a *app.App, clipboard shell.SystemClipboard, forced i18n.Language) *Screens {
	first := &home.Page{Game: a.Game, Results: a.Results}
	s := &Screens{
		Context: shell.New(&a.Settings, forced, first),
		app:     a,
		play:    play.Area{Game: a.Game, Advice: a.Advice, Library: a.Library, Results: a.Results, Desk: desk.New(a.Advice, a.Library)},
		puzzles: learn.Puzzles{Trainer: a.Puzzles, Deck: a.Deck},
		study:   study.Area{Game: a.Game, Library: a.Library, Results: a.Results, Reviews: a.Reviews, Deck: a.Deck},
	}
	s.SystemClipboard, s.Go = clipboard, s.routes()
	first.Doors = s.doors
	return s
}

// Describe handles in and leaves the frame in s.Ops.
func (s *Screens) Describe(in widget.Input) {
	s.Cues = s.Cues[:0]
	s.Frame(s.TypeAhead(in), s.describe)
}

func (s *Screens) describe() {
	s.Deliver()
	s.app.Game.SetAtBoard(play.IsBoard(s.Shown()))
	s.play.GuardAids(s.Context)
	s.app.Update(s.Now())
	if s.app.Results.Forfeited() {
		s.play.TellForfeit(s.Context)
	}
	for _, problem := range s.app.Problems() {
		s.Warn(s.ProblemText(problem))
	}
	s.updateClosing()
	s.DescribeLayers(s.shortcuts)
	if s.app.Busy() {
		s.Poll()
	}
}

// shortcuts are the keys that work on every page.
func (s *Screens) shortcuts() {
	switch {
	case s.Shortcut("o"):
		s.Go.OpenRecord()
	case s.Shortcut("v"):
		s.Go.PasteRecord()
	case s.Shortcut("g"):
		s.Go.MyGames()
	case s.Shortcut(","):
		s.Go.Settings()
	case s.Key(widget.F1):
		settings.OpenKeys(s.Context)
	}
}

// OpenFile opens a record, asking which game if it holds several.
func (s *Screens) OpenFile(path string) { s.study.OpenFile(s.Context, path, s.Go.Study) }

// OpenFileAtStart is OpenFile for the command line.
func (s *Screens) OpenFileAtStart(path string) {
	s.study.OpenFile(s.Context, path, func(rec *record.Record, opened func()) {
		s.play.ReplaceAtStart(s.Context, func() { s.play.StudyUnasked(s.Context, rec, opened) })
	})
}

// PlayAtStart begins the game that the command line asks for.
func (s *Screens) PlayAtStart(from *record.Node, seats [2]string) {
	s.play.ReplaceAtStart(s.Context, func() {
		s.app.Game.Start(from, seats, logic.TimeControl{})
		s.Go.Board()
	})
}
