// Package play is the pages of the game on the board: the board with its panel,
// the question who plays, and the position editor.
package play

import (
	"sanban/cmd/game/internal/desk"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/library"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/profile"
	"sanban/cmd/internal/session"
	"sanban/logic"
	"sanban/logic/record"
)

// Area is what the pages of play work on.
type Area struct {
	Game    *session.Session
	Advice  *advice.Follower
	Library *library.Library
	Results *profile.Log
	Desk    *desk.Desk

	// source is the page whose work a new game takes over, if any.
	source shell.Page
}

// ShowBoard turns to the board, which must have a game. Back leads home from it.
func (a Area) ShowBoard(c *shell.Context) {
	side, alone := a.Game.Table().LoneHuman()
	c.Home()
	c.Push(&gamePage{Area: a, flipped: alone && side == logic.Second && a.Game.Entry().FacesOwner})
}

// IsBoard reports whether page is the one that shows the game in play.
func IsBoard(page shell.Page) bool {
	_, is := page.(*gamePage)
	return is
}

// Start begins a game, and remembers its setup.
func (a Area) Start(c *shell.Context, game logic.Game, setup prefs.Setup) {
	a.replacingGame(c, func() {
		c.Settings.Game, c.Settings.Setups[game.Name()] = game.Name(), setup
		a.Game.Begin(game, setup)
		a.ShowBoard(c)
	})
}

// Study puts a record on the board, and then calls opened if it is set.
func (a Area) Study(c *shell.Context, rec *record.Record, opened func()) {
	a.replacingGame(c, func() { a.StudyUnasked(c, rec, opened) })
}

// Scratch is Study for a board on which moves are only tried.
func (a Area) Scratch(c *shell.Context, rec *record.Record, opened func()) {
	a.replacingGame(c, func() {
		a.StudyUnasked(c, rec, opened)
		rec.Session.Scratch = true
	})
}

// StudyUnasked is Study without the question about a game in progress.
func (a Area) StudyUnasked(c *shell.Context, rec *record.Record, opened func()) {
	a.Game.Study(rec)
	a.ShowBoard(c)
	if opened != nil {
		opened()
	}
}

// Resume puts a stored game on the board.
func (a Area) Resume(c *shell.Context, rec *record.Record) {
	a.replacingGame(c, func() {
		a.Game.Resume(rec)
		a.ShowBoard(c)
	})
}

// replacingGame runs replace, after asking if that would end a game in progress
// or close a page with unsaved work.
func (a Area) replacingGame(c *shell.Context, replace func()) {
	c.ConfirmLoss(a.source, func() { a.leavingGame(c, replace) })
}

func (a Area) leavingGame(c *shell.Context, replace func()) {
	if !a.Game.InProgress() {
		replace()
		return
	}
	text := c.T("It is not finished. You will find it under My games.")
	if a.Game.Counts() {
		text = c.Join(text, c.T("It turns into practice."), c.T("If you are clearly behind already, it still counts as a loss."))
	}
	c.Open(&shell.Question{Title: c.T("Leave the game in progress?"), Text: text, Action: c.T("Leave it"), Yes: replace})
}

// ReplaceAtStart runs replace for the command line. The unfinished game is not
// on the screen yet and stays in My games, so it is asked about only if it counts.
func (a Area) ReplaceAtStart(c *shell.Context, replace func()) {
	if a.Game.Counts() {
		a.leavingGame(c, replace)
	} else {
		replace()
	}
}
