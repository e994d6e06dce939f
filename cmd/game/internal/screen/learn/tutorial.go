package learn

import (
	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/looks"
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

func tricolorTutorial(c *shell.Context) []exercise {
	return []exercise{
		{
			title:    c.T("Flank a white stone"),
			task:     c.T("You are Black. Play on the marked square, so that the white stone lies between two of yours."),
			lesson:   c.T("It turned gray, not black. A flanked stone moves only one step toward you."),
			position: tricolorPosition(logic.Nobody, "..O..", ".XO..", "..O.."), answer: "f5",
		},
		{
			title:    c.T("Flank a mixed run"),
			task:     c.T("A run may mix gray and white stones. Close this one from the right."),
			lesson:   c.T("Each stone took one step: white to gray, and gray to black."),
			position: tricolorPosition(logic.Nobody, ".O.O.", "XGOG.", "..O.."), answer: "g5",
		},
		{
			title:    c.T("Change a gray stone"),
			task:     c.T("Instead of playing, you may turn a gray stone into yours, if that flanks something. Click the marked stone."),
			lesson:   c.T("That is a Change. It pushed the token to White, so you cannot change again until White has."),
			position: tricolorPosition(logic.Nobody, "..O..", "XGGG.", "..O.."), answer: "f5",
		},
		{
			title:    c.T("Mind the token"),
			task:     c.T("White has the token now, so only White may change. Try the gray stone on f5, then play on the marked square."),
			lesson:   c.T("Playing on an empty square never needs the token."),
			position: tricolorPosition(logic.OwnedBySecond, "..O..", "XOGG.", "..O.."), answer: "g5",
		},
		{
			title:    c.T("Flank in several directions"),
			task:     c.T("One move flanks along every line at once. Play on the marked square."),
			lesson:   c.T("When the board is full, more stones win, and gray ones count for nobody. You are ready to play."),
			position: tricolorPosition(logic.Nobody, "X.X.X", ".GGG.", "XG.OX", ".OO..", "..X.."), answer: "e5",
		},
	}
}

// tutorialPage walks through a game's exercises.
type tutorialPage struct {
	look      looks.Look
	at        int
	exercises func(c *shell.Context) []exercise
	trial     *boardpane.Trial
}

func (p *tutorialPage) Describe(c *shell.Context) {
	exercises := p.exercises(c)
	current := exercises[p.at]
	if p.trial == nil {
		p.trial = boardpane.NewTrial(current.position)
	}
	area, column := c.Workbench(c.T("Lesson %d of %d", p.at+1, len(exercises)))
	p.trial.Locked = p.trial.Tried() != ""
	p.trial.Describe(c, area, func(scene *board.Scene) {
		if p.trial.Tried() == "" {
			boardpane.PointOut(scene, current.position, current.answer, 0)
		}
	})
	boardpane.Token(c, column.Row(40, widget.Gap), p.look, p.trial.Table.Cursor().Position.Board().Token)
	n := widget.Note{Title: current.title, Text: current.task}
	switch p.trial.Tried() {
	case "":
	case current.answer:
		n.Text, n.Ink = current.lesson, c.Theme.Accent
		n.Actions = []widget.Action{widget.PrimaryAction("next", c.T("Next"), func() { p.at, p.trial = p.at+1, nil })}
		if p.at == len(exercises)-1 {
			n.Actions = []widget.Action{widget.PrimaryAction("next", c.T("Play %s", c.T(p.look.Name)), func() { c.Go.NewGame(p.look.Game, nil) })}
		}
	default:
		n.Text = c.T("That is a legal move, but this lesson needs the marked one.")
		n.Actions = []widget.Action{widget.PrimaryAction("again", c.T("Try again"), func() { p.trial = nil })}
	}
	c.Prompt(&column, n)
	c.BackOnEscape()
}
