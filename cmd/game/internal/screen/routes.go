package screen

import (
	"sanban/ai/review"
	"sanban/cmd/game/internal/screen/home"
	"sanban/cmd/game/internal/screen/learn"
	"sanban/cmd/game/internal/screen/play"
	"sanban/cmd/game/internal/screen/reviews"
	"sanban/cmd/game/internal/screen/settings"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/screen/study"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/school/puzzle"
	"sanban/cmd/internal/store"
	"sanban/logic"
	"sanban/logic/record"
)

func (s *Screens) routes() shell.Routes {
	c := s.Context
	return shell.Routes{
		Board:   func() { c.ConfirmLoss(nil, func() { s.play.ShowBoard(c) }) },
		Start:   func(game logic.Game, setup prefs.Setup) { s.play.Start(c, game, setup) },
		NewGame: func(game logic.Game, from *record.Node) { s.play.AskToPlay(c, looks.Of(game), from) },
		Study:   func(rec *record.Record, opened func()) { s.play.Study(c, rec, opened) },
		Resume:  func(rec *record.Record) { s.play.Resume(c, rec) },
		Editor:  func(from logic.Position) { s.play.Edit(c, from) },

		Opponent: s.app.Game.Opponent,
		OwnLevel: func(game logic.Game) { home.OpenOwnLevel(c, s.app.Results, game) },

		Review:      func(rec *record.Record, at *record.Node) { reviews.Open(c, s.app.Reviews, rec, at) },
		ReviewGames: func(games []store.Summary) { reviews.OpenBatch(c, s.app.Reviews, games) },

		Course: func(game logic.Game) { s.courses().Open(c, game) },
		Lesson: func(game logic.Game, theme review.Theme) { s.courses().OpenLesson(c, game, theme) },
		Rules:  func(game logic.Game) { c.Push(learn.Rules(game)) },
		Retry:  func(mistakes []review.Judgement) { s.puzzles.Retry(c, mistakes) },

		Puzzles:    func(game logic.Game, theme review.Theme) { s.puzzles.Open(c, game, theme) },
		HasPuzzles: s.app.Puzzles.Has,
		Problems:   func(problems puzzle.Collection) { s.puzzles.Pose(c, problems) },

		MyGames:     func() { s.study.MyGames(c, s.currentGame()) },
		OpenRecord:  func() { s.study.Browse(c) },
		PasteRecord: func() { s.study.Paste(c) },
		SaveRecord:  func(rec *record.Record) { study.SaveAs(c, s.app.Reviews, rec) },
		CopyRecord:  func(rec *record.Record) { study.Copy(c, rec) },

		Scratch: func(rec *record.Record, opened func()) { s.play.Scratch(c, rec, opened) },
		StudyAt: func(rec *record.Record, at *record.Node) {
			s.play.Study(c, rec, func() { s.app.Game.Table().Show(at) })
		},
		OpenStored:  func(id string, at logic.Position) { s.study.OpenStored(c, id, at) },
		Drill:       func() { s.study.Drill(c) },
		EditHeaders: func() { s.study.EditHeaders(c) },

		Settings:  func() { settings.Open(c, s.currentGame()) },
		AddEngine: func(game logic.Game, saved func(prefs.Engine)) { settings.AddEngine(c, game, saved) },
	}
}

func (s *Screens) courses() learn.Courses {
	return learn.Courses{Progress: s.app.Lessons, Adviser: s.app.Adviser}
}

// currentGame is the game on the board while that is shown, or else the one
// chosen at home.
func (s *Screens) currentGame() logic.Game {
	if play.IsBoard(s.Shown()) {
		return s.app.Game.Entry().Game
	}
	return looks.Named(s.Settings.Game).Game
}
