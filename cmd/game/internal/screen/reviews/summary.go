package reviews

import (
	"sanban/ai/review"
	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/wording"
	"sanban/logic"
)

const summaryRow, linkRow = 20, 24

func (p *page) describeSummary(c *shell.Context, box widget.Box) {
	mistakes := p.mistakes()
	retry := widget.Button{ID: "retry", Label: c.T("Retry the mistakes (%d)", len(mistakes)), Disabled: len(mistakes) == 0}
	if len(p.sides) == 1 {
		retry.Label = c.T("Retry my mistakes (%d)", len(mistakes))
	}
	if c.Button(box.Bottom(widget.ControlHeight), retry) {
		c.Go.Retry(mistakes)
	}
	box.Bottom(6)
	c.Card(box)
	if p.review.Report == nil {
		c.Label(box, c.T("The summary comes with the review."), widget.Type{Size: 13, Color: c.Theme.Muted, Align: widget.Center})
		return
	}
	c.Paged(&p.summary, box)
	c.Page(&p.summary, box.Padded(6, 8), func(page *widget.Box) {
		p.totals(c, page)
		p.phases(c, page)
		p.turningPoints(c, page)
		p.habits(c, page)
	})
}

// figures cuts a row with a figure for each side off the top of box.
func figures(c *shell.Context, box *widget.Box, caption string, text widget.Type, figure func(logic.Side) string) {
	row, number := box.Top(summaryRow).Padded(6, 0), text
	number.Align = widget.Finish
	c.Label(row.Right(58), figure(logic.Second), number)
	c.Label(row.Right(58), figure(logic.First), number)
	c.Label(row, caption, text)
}

func heading(c *shell.Context, box *widget.Box, text string) {
	box.Top(8)
	c.Label(box.Top(summaryRow).Padded(6, 0), text, widget.Type{Size: widget.Small, Bold: true, Color: c.Theme.Muted})
}

// sum adds up a figure over side's moves.
func (p *page) sum(side logic.Side, figure func(review.Judgement) int) (total int) {
	for _, j := range p.review.Moves {
		if j.Before.Turn() == side {
			total += figure(j)
		}
	}
	return total
}

func (p *page) totals(c *shell.Context, box *widget.Box) {
	text := widget.Type{Size: 13}
	count := func(caption string, holds func(review.Judgement) bool) {
		figures(c, box, caption, text, func(side logic.Side) string {
			return c.T("%d", p.sum(side, func(j review.Judgement) int {
				if holds(j) {
					return 1
				}
				return 0
			}))
		})
	}
	figures(c, box, "", widget.Type{Size: widget.Small, Bold: true, Color: c.Theme.Muted}, func(side logic.Side) string { return p.sideName(c, side) })
	figures(c, box, c.T("Accuracy"), widget.Type{Bold: true}, func(side logic.Side) string { return c.T("%.0f%%", p.review.Accuracy[side]) })
	if p.look.CountsStones {
		figures(c, box, c.T("Stones lost"), text, func(side logic.Side) string { return c.T("%d", p.sum(side, wording.StonesLost)) })
	}
	count(c.T("Fine moves"), review.Judgement.Praised)
	count(c.T("Inaccuracies"), func(j review.Judgement) bool { return j.Verdict == review.Inaccuracy })
	count(c.T("Mistakes"), func(j review.Judgement) bool { return j.Verdict == review.Mistake })
	count(c.T("Blunders"), func(j review.Judgement) bool { return j.Verdict == review.Blunder })
}

func (p *page) phases(c *shell.Context, box *widget.Box) {
	title, lost := c.T("Winning chance lost, in points"), func(j review.Judgement) int { return wording.Percent(j.Loss) }
	if p.look.CountsStones {
		title, lost = c.T("Stones lost by phase"), wording.StonesLost
	}
	heading(c, box, title)
	for phase, name := range []string{c.T("Opening|phase"), c.T("Middlegame"), c.T("Endgame")} {
		figures(c, box, name, widget.Type{Size: 13}, func(side logic.Side) string {
			if p.digest.Phases[side][phase].Moves == 0 {
				return "–"
			}
			return c.T("%d", p.sum(side, func(j review.Judgement) int {
				if p.phaseOf[j.Ply-1] != advice.Phase(phase) {
					return 0
				}
				return lost(j)
			}))
		})
	}
}

// link cuts a row that can be clicked off the top of box.
func link(c *shell.Context, box *widget.Box, id widget.ID, selected bool) (row widget.Box, clicked bool) {
	row = box.Top(linkRow)
	state := c.Use(id, row)
	c.Highlight(row, state, selected)
	c.Ring(row, state)
	return row.Padded(6, 0), state.Clicked
}

func (p *page) turningPoints(c *shell.Context, box *widget.Box) {
	if len(p.review.TurningPoints) > 0 {
		heading(c, box, c.T("Turning points"))
	}
	for i, index := range p.review.TurningPoints {
		j := p.review.Moves[index]
		row, clicked := link(c, box, widget.ID("turning").Sub(i), p.ply() == j.Ply)
		c.Label(row, c.ScoreChange(j), widget.Type{Size: widget.Small, Color: c.Theme.Muted, Align: widget.Finish})
		c.Label(row, p.moveText(c, j.Ply)+" "+boardpane.VerdictSign(j), widget.Type{Size: 13, Color: boardpane.VerdictInk(c, j)})
		if clicked {
			p.show(j.Ply)
		}
	}
}

func (p *page) habits(c *shell.Context, box *widget.Box) {
	const most = 3
	habits := p.digest.Habits(p.sides...)
	if len(habits) == 0 {
		return
	}
	title := c.T("Most frequent mistakes")
	if len(p.sides) == 1 {
		title = c.T("Your most frequent mistakes")
	}
	heading(c, box, title)
	for i, habit := range habits[:min(len(habits), most)] {
		line := box.Top(linkRow)
		if c.Button(line.Right(30), widget.Button{ID: widget.ID("habit-lesson").Sub(i), Icon: widget.BookIcon, Look: widget.Quiet, Tip: c.T("Open the lesson")}) {
			c.Go.Lesson(p.look.Game, habit.Theme)
		}
		practise := widget.Button{ID: widget.ID("habit-puzzles").Sub(i), Icon: widget.HintIcon, Look: widget.Quiet, Tip: c.T("Practise it in puzzles")}
		place := line.Right(30)
		if c.Go.HasPuzzles(p.look.Game, habit.Theme) && c.Button(place, practise) {
			c.Go.Puzzles(p.look.Game, habit.Theme)
		}
		row, clicked := link(c, &line, widget.ID("habit").Sub(i), false)
		c.Label(row.Right(36), c.T("×%d", len(habit.Plies)), widget.Type{Size: 13, Align: widget.Finish})
		c.Label(row, c.ThemeTitle(p.look.Game, habit.Theme), widget.Type{Size: 13, Color: c.Theme.Accent})
		if clicked {
			p.showNextOf(habit.Plies, 1)
		}
	}
}
