package play

import (
	"sanban/ai"
	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
)

func (p *gamePage) warning(c *shell.Context) widget.Note {
	j := *p.Advice.Warning()
	why := func() { p.play(j.Before, boardpane.WhyLine(j), boardpane.SquaresOf(j.Reason)) }
	return widget.Note{
		Title: c.T("Are you sure?"), Ink: c.Theme.Warning, Text: c.MistakeText(j), Beside: widget.BesideAction("why", c.T("Show why"), why),
		Link: boardpane.LessonLink(c, j.Before.Game(), j.Reason.Theme),
		Actions: []widget.Action{
			widget.PrimaryAction("take-back", c.T("Take it back"), func() { p.Game.Undo(c.Now()) }),
			widget.PlainAction("keep", c.T("Keep it"), p.Advice.DismissWarning),
		},
	}
}

// withPraise adds the coach's word for a fine move, which holds nothing up.
func (p *gamePage) withPraise(c *shell.Context, n widget.Note) widget.Note {
	if j := p.Advice.Praise(); j != nil && n.Text == "" {
		n.Text = c.Join(c.T("Well played, %s!", c.Notate(j.Before, j.Move)), c.Review().Remark(*j))
	}
	return n
}

func (p *gamePage) solution(c *shell.Context) widget.Note {
	table, work := p.Game.Table(), p.Advice.Solving()
	if work.Running() {
		return widget.Note{Title: c.T("Searching"), Busy: true, Beside: widget.BesideAction("stop", c.T("Stop"), work.Stop)}
	}
	info, _ := work.Result()
	line := info.Best()
	n := widget.Note{Title: c.T("No answer was found"), Beside: widget.BesideAction("stop", c.T("Close"), p.Advice.StopSolving)}
	switch line.Score.Kind {
	case ai.NoMate:
		n.Title, n.Text = c.T("No mate"), c.T("No sequence of checks forces mate.")
	case ai.Mate, ai.Exact:
		pos := table.Cursor().Position
		_, start := catalog.Of(pos.Game()).Pose(pos)
		n.Title, n.Text = c.ScoreText(line.Score), c.LineText(start, line.Moves, 12)
		show := func() { table.Explore(table.Cursor(), line.Moves) }
		// A line that drops pieces which the board's defender lacks cannot join the record.
		if start.Board().Hands != pos.Board().Hands {
			n.Text = c.T("The defender holds the rest of the set.") + " " + n.Text
			show = func() { p.play(start, line.Moves, nil) }
		}
		if line.Score.Kind == ai.Mate && line.Depth < int(line.Score.Value) {
			n.Text = c.T("A shorter mate may exist.") + " " + n.Text
		}
		n.Actions = []widget.Action{widget.PrimaryAction("show", c.T("Show on the board"), show)}
	}
	return n
}
