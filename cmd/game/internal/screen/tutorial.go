package screen

import (
	"sanban/cmd/game/internal/widget"
	"sanban/graphics/board"
	"sanban/logic"
	"sanban/logic/tricolor"
)

// exercise is one step of a tutorial: a position and the move to find in it.
type exercise struct {
	title, task, lesson string
	position            logic.Position
	answer              logic.Move
}

// tricolorPosition puts rows of stones in the middle of an empty board.
func tricolorPosition(token logic.Owner, rows ...string) logic.Position {
	setup := tricolor.Game{}.Start().Board()
	setup.Cells, setup.Token = sketch(setup.Size, rows...).Cells, token
	pos, err := tricolor.Game{}.Arrange(setup)
	if err != nil {
		panic(err)
	}
	return pos
}

func tricolorTutorial(s *Screens) []exercise {
	return []exercise{
		{
			title:    s.T("Flank a white stone"),
			task:     s.T("You are Black. Play on the marked square, so that the white stone lies between two of yours."),
			lesson:   s.T("It turned gray, not black. A flanked stone moves only one step toward you."),
			position: tricolorPosition(logic.Nobody, "..O..", ".XO..", "..O.."), answer: "f5",
		},
		{
			title:    s.T("Flank a mixed run"),
			task:     s.T("A run may mix gray and white stones. Close this one from the right."),
			lesson:   s.T("Each stone took one step: white to gray, and gray to black."),
			position: tricolorPosition(logic.Nobody, ".O.O.", "XGOG.", "..O.."), answer: "g5",
		},
		{
			title:    s.T("Change a gray stone"),
			task:     s.T("Instead of playing, you may turn a gray stone into yours, if that flanks something. Click the marked stone."),
			lesson:   s.T("That is a Change. It pushed the token to White, so you cannot change again until White has."),
			position: tricolorPosition(logic.Nobody, "..O..", "XGGG.", "..O.."), answer: "f5",
		},
		{
			title:    s.T("Mind the token"),
			task:     s.T("White has the token now, so only White may change. Try the gray stone on f5, then play on the marked square."),
			lesson:   s.T("Playing on an empty square never needs the token."),
			position: tricolorPosition(logic.OwnedBySecond, "..O..", "XOGG.", "..O.."), answer: "g5",
		},
		{
			title:    s.T("Flank in several directions"),
			task:     s.T("One move flanks along every line at once. Play on the marked square."),
			lesson:   s.T("When the board is full, more stones win, and gray ones count for nobody. You are ready to play."),
			position: tricolorPosition(logic.Nobody, "X.X.X", ".GGG.", "XG.OX", ".OO..", "..X.."), answer: "e5",
		},
	}
}

// tutorialPage walks through a game's exercises.
type tutorialPage struct {
	look  look
	at    int
	trial trial
	back  func()
}

func (p *tutorialPage) describe(s *Screens) {
	exercises := p.look.tutorial(s)
	current := exercises[p.at]
	if p.trial.table == nil {
		p.trial = newTrial(current.position)
	}
	area, column := s.workbench(s.T("Lesson %d of %d", p.at+1, len(exercises)), p.back)
	p.trial.describe(s, area, false, func(scene *board.Scene) {
		if p.trial.tried() == "" {
			pointOut(scene, current.position, current.answer, 0)
		}
	})
	s.token(column.Row(40, gap), p.look, p.trial.table.Cursor().Position.Board().Token)
	n := note{title: current.title, text: current.task}
	switch p.trial.tried() {
	case "":
	case current.answer:
		n.text, n.ink = current.lesson, s.Theme.Accent
		n.actions = []action{primary("next", s.T("Next"), func() { p.at, p.trial = p.at+1, trial{} })}
		if p.at == len(exercises)-1 {
			n.actions = []action{primary("next", s.T("Play %s", s.T(p.look.name)), func() { s.askToPlay(p.look, nil) })}
		}
	default:
		n.text = s.T("That is a legal move, but this lesson needs the marked one.")
		n.actions = []action{primary("again", s.T("Try again"), func() { p.trial = trial{} })}
	}
	s.prompt(&column, n)
	if s.Key(widget.Escape) {
		p.back()
	}
}
