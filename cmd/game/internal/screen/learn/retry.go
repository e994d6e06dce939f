package learn

import (
	"strings"

	"sanban/ai/review"
	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/job"
	"sanban/graphics/board"
)

// retryPage lets a person try the mistakes of a review again.
type retryPage struct {
	puzzles  []review.Judgement
	at       int
	adviser  *advice.Adviser
	trial    *boardpane.Trial
	marking  *job.Job[review.Judgement]
	revealed bool
}

// Retry returns the page that poses mistakes, of which there must be one.
func Retry(adviser *advice.Adviser, puzzles []review.Judgement) shell.Page {
	p := &retryPage{puzzles: puzzles, adviser: adviser}
	p.pose(0)
	return p
}

func (p *retryPage) pose(at int) {
	p.at, p.trial, p.marking, p.revealed = at, boardpane.NewTrial(p.puzzles[at].Before), nil, false
}

func (p *retryPage) Describe(c *shell.Context) {
	area, column := c.Workbench(c.T("Mistake %d of %d", p.at+1, len(p.puzzles)))
	puzzle := p.puzzles[p.at]
	p.trial.Locked = p.trial.Tried() != ""
	p.trial.Describe(c, area, func(scene *board.Scene) {
		if p.revealed && p.trial.Tried() == "" {
			boardpane.PointOut(scene, puzzle.Before, puzzle.Best.Moves[0], 0)
		}
	})
	if move := p.trial.Tried(); move != "" && p.marking == nil {
		p.marking = p.adviser.Retry(puzzle, move)
	}
	c.Prompt(&column, p.status(c, puzzle))
	c.BackOnEscape()
}

func (p *retryPage) status(c *shell.Context, puzzle review.Judgement) widget.Note {
	onward := widget.PrimaryAction("next", c.T("Next"), func() { p.pose(p.at + 1) })
	if p.at == len(p.puzzles)-1 {
		onward = widget.PrimaryAction("next", c.T("Finish"), c.Back)
	}
	reveal := widget.PlainAction("reveal", c.T("Show me"), func() {
		p.pose(p.at)
		p.revealed = true
	})
	running := p.marking.Running()
	mark, marked := p.marking.Result()
	switch {
	case running:
		c.Poll()
		return widget.Note{Title: c.T("Thinking"), Busy: true}
	case marked && mark.Acceptable():
		return widget.Note{Title: c.T("Well done"), Ink: c.Theme.Accent, Text: c.T("That is as good as the best move."), Actions: []widget.Action{onward}}
	case marked:
		again := widget.PrimaryAction("again", c.T("Try again"), func() { p.pose(p.at) })
		return widget.Note{Title: c.T("There is better"), Ink: c.Theme.Warning, Text: strings.TrimSpace(c.LossText(mark) + " " + c.Why(mark)), Actions: []widget.Action{reveal, again}}
	case p.revealed:
		return widget.Note{Title: c.Notate(puzzle.Before, puzzle.Best.Moves[0]), Text: c.LineText(puzzle.Before, puzzle.Best.Moves, 8), Actions: []widget.Action{onward}}
	default:
		onward.Look = widget.Plain
		return widget.Note{
			Title:   c.T("%s to move", c.SideName(puzzle.Before, puzzle.Before.Turn())),
			Text:    c.T("The game went %s. Find a better move.", c.Notate(puzzle.Before, puzzle.Move)),
			Actions: []widget.Action{reveal, onward},
		}
	}
}
