package screen

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/logic"
	"sanban/logic/record"
)

// doors lists what the home page leads to, with the way to learn game first.
func (s *Screens) doors(game logic.Game) []shell.Door {
	return []shell.Door{
		s.courses().Door(s.Context, game),
		s.puzzles.Door(s.Context, game),
		s.studyDoor(game),
	}
}

func (s *Screens) studyDoor(game logic.Game) shell.Door {
	return shell.Door{
		ID: "library", Icon: widget.ChartIcon, Title: s.T("Study"), Text: s.T("My games: replay them, and see where they turned."), Open: s.Go.MyGames,
		Shortcuts: []widget.Action{
			widget.PlainAction("analysis-board", s.T("Analysis"), func() { s.Go.Scratch(record.New(game.Start()), func() { s.play.Desk.ShowAnalysis(s.Context) }) }),
			widget.PlainAction("explore", s.T("Explorer"), func() { s.Go.Scratch(record.New(game.Start()), func() { s.play.Desk.ShowExplorer(s.Context) }) }),
		},
	}
}
