package play

import (
	"sanban/ai"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
)

func (p *gamePage) warning(c *shell.Context) widget.Note {
	return widget.Note{Title: c.T("Are you sure?"), Ink: c.Theme.Warning, Text: c.MistakeText(*p.Advice.Warning()), Actions: []widget.Action{
		widget.PrimaryAction("take-back", c.T("Take it back"), func() { p.Game.Undo(c.Now()) }),
		widget.PlainAction("keep", c.T("Keep it"), p.Advice.DismissWarning),
	}}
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
		n.Title, n.Text = c.ScoreText(line.Score), c.LineText(table.Cursor().Position, line.Moves, 12)
		if line.Score.Kind == ai.Mate && line.Depth < int(line.Score.Value) {
			n.Text = c.T("A shorter mate may exist.") + " " + n.Text
		}
		n.Actions = []widget.Action{widget.PrimaryAction("show", c.T("Show on the board"), func() { table.Explore(table.Cursor(), line.Moves) })}
	}
	return n
}
