package desk

import (
	"image"
	"slices"

	"sanban/ai"
	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/wording"
	"sanban/graphics/board"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// A line takes two rows of moves or more, and a margin.
const (
	rowHeight, lineMargin = 24, 4
	leastRows, mostRows   = 2, 4
	// headHeight is what the panel needs apart from its lines.
	headHeight = 68
)

// analysisPanel lists the engine's best lines.
type analysisPanel struct {
	advice *advice.Follower
	// lines are those listed for at. They hold still while the pointer is on a
	// move, so that a click takes the line that was seen.
	lines []ai.Line
	at    *record.Node
	show  preview
	// described is unset when the panel goes out of sight, which ends a preview.
	described bool
	// clickedAt is where the pointer has rested since it chose a move. Other lines
	// come under it then, and previewing one would hide the position chosen.
	clickedAt *image.Point
}

// height is the least that shows all the lines. Given more, they are longer.
func (a *analysisPanel) height(c *shell.Context) int {
	return headHeight + max(c.Settings.Lines(), 2)*(leastRows*rowHeight+lineMargin)
}

func (a *analysisPanel) describe(c *shell.Context, box widget.Box, table *play.Table) {
	cursor := table.Cursor()
	a.described = true
	row, body := header(c, box, "analysis", &c.Settings.Analysis)
	count := c.Settings.Lines()
	counter := row.Right(92)
	c.Settings.AnalysisLines = count + c.Stepper("lines", counter, c.T("%d", count), count > 1, count < prefs.MostLines)
	c.Tip("lines", counter, c.T("How many lines to show"))
	row.Right(6)
	chooseEngine(c, row, cursor.Position.Game())

	if a.at != cursor || a.show.from == nil {
		a.at, a.lines = cursor, slices.DeleteFunc(slices.Clone(a.advice.Analysis().Lines), func(l ai.Line) bool { return len(l.Moves) == 0 })
	}
	if a.explainSilence(c, body.Padded(6, 4), cursor.Position) {
		a.point(c, preview{})
		return
	}
	caption := body.Top(22).Padded(6, 0)
	c.Label(caption, a.caption(c, cursor.Position), c.Muted(widget.Small))
	rows := min(max(((box.Height()-headHeight)/count-lineMargin)/rowHeight, leastRows), mostRows)
	var pointed preview
	for rank, line := range a.lines[:min(len(a.lines), count)] {
		if moves := a.line(c, body.Top(rows*rowHeight+lineMargin), table, rank, line); moves != nil {
			pointed = preview{from: cursor, moves: moves}
		}
	}
	if a.clickedAt != nil && c.Mouse().At.Sub(*a.clickedAt).In(image.Rect(-c.Px(4), -c.Px(4), c.Px(4), c.Px(4))) {
		pointed = preview{}
	} else {
		a.clickedAt = nil
	}
	a.point(c, pointed)
}

// point previews a line. The board has been described by now, so a change needs
// another pass.
func (a *analysisPanel) point(c *shell.Context, pointed preview) {
	if !a.show.playing() && (a.show.from != pointed.from || !slices.Equal(a.show.moves, pointed.moves)) {
		a.show = pointed
		c.Again()
	}
}

// chooseEngine offers our engine and the player's own for the game.
func chooseEngine(c *shell.Context, box widget.Box, game logic.Game) {
	const another = "another"
	options := []widget.Option[string]{widget.Choice("", "Sanban")}
	for _, engine := range c.Settings.Engines {
		if c.Settings.CanSeat(game, engine.Seat()) {
			options = append(options, widget.Choice(engine.Seat(), engine.Name))
		}
	}
	seat := c.Settings.Analyst(game)
	changed := widget.Dropdown(&c.UI, "analyst", box, &seat, append(options, widget.Choice(another, c.T("Add an engine…")))...)
	c.Tip("analyst", box, c.T("The engine that analyses and reviews"))
	switch {
	case seat == another:
		c.Go.AddEngine(game, func(added prefs.Engine) { c.Settings.SetAnalyst(added.Game, added.Seat()) })
	case changed:
		c.Settings.SetAnalyst(game.Name(), seat)
	}
}

// explainSilence says why there are no lines, if there are none.
func (a *analysisPanel) explainSilence(c *shell.Context, box widget.Box, pos logic.Position) bool {
	text := c.Muted(13)
	switch running, err := a.advice.Analysing(); {
	case err != nil:
		again := widget.Button{ID: "analyse-again", Label: c.T("Try again")}
		row := box.Bottom(30)
		if c.ButtonRight(&row, again) {
			a.advice.AnalyseAgain()
		}
		text.Color = c.Theme.Danger
		c.Clipped(box.Rectangle, func() { c.Paragraph(&box, c.AsSentence(c.Explain(err)), text) })
	case len(a.lines) > 0:
		return false
	case pos.Outcome().Over():
		c.Paragraph(&box, c.T("The game is over here. Go back a move to analyse."), text)
	case running:
		row := box.Top(24)
		c.Dots(row.Left(26))
		c.Label(row, c.T("Thinking"), text)
	default:
		c.Paragraph(&box, c.T("Analysis waits while the AI or a review is thinking."), text)
	}
	return true
}

func (a *analysisPanel) caption(c *shell.Context, pos logic.Position) string {
	side := c.SideName(pos, pos.Turn())
	if a.advice.ScoresAreOurs() {
		return c.T("Its move, scored by Sanban for %s", side)
	}
	return c.T("Scores are for %s, who is to move", side)
}

// line describes one line, and returns its moves up to the one pointed at.
func (a *analysisPanel) line(c *shell.Context, box widget.Box, table *play.Table, rank int, line ai.Line) (pointed []logic.Move) {
	id, cursor := widget.ID("line").Sub(rank), table.Cursor()
	rule := box.Padded(6, 0)
	c.Fill(rule.Top(1).Rectangle, 0, c.Theme.Line)
	box = box.Padded(0, lineMargin/2)
	buttons := box.Right(28)
	if iconButton(c, buttons.Top(rowHeight), id+"/play", widget.PlayIcon, c.T("Play the line out")) {
		a.show = preview{from: cursor, moves: line.Moves, began: c.Now()}
	}
	if iconButton(c, buttons.Top(rowHeight), id+"/keep", widget.BranchIcon, c.T("Keep as a variation")) {
		keep(c, table, line.Moves)
		// After the end of a game a variation is in no list, so the board stays in it.
		if cursor.Next() != nil {
			table.Show(cursor)
		}
		c.Notify(c.T("The line is kept in the record"))
	}
	box.Left(6)
	a.score(c, box.Left(66), cursor.Position, line)

	pos, row := cursor.Position, box.Top(rowHeight)
	c.Untabbed(func() {
		for i, move := range line.Moves {
			next, err := pos.Play(move)
			if err != nil {
				return
			}
			name, text := c.Notate(pos, move), widget.Type{Size: 13, Bold: i == 0, Align: widget.Center}
			width := c.Measure(name, text) + 8
			if width > row.Width() {
				if box.Height() < rowHeight/2 {
					return
				}
				row = box.Top(rowHeight)
			}
			cell := row.Left(width)
			state := c.Use(id.Sub(i), cell)
			c.Highlight(cell, state, state.Hovered)
			c.Label(cell, name, text)
			if state.Clicked {
				keep(c, table, line.Moves[:i+1])
				a.clickedAt = new(c.Mouse().At)
			} else if state.Hovered {
				pointed = line.Moves[:i+1]
			}
			pos = next
		}
	})
	return pointed
}

// keep adds moves to the record as if they were made on the board, so they
// branch only where they leave its lines, and shows the last. They never become
// moves of a game in progress.
func keep(c *shell.Context, table *play.Table, moves []logic.Move) {
	for i, move := range moves {
		if i > 0 && move == logic.Pass {
			continue // The table has passed by itself.
		}
		if !table.Playing() {
			refusal := table.Play(move, c.Now())
			if refusal == nil {
				continue
			}
		}
		table.Explore(table.Cursor(), moves[i:])
		table.Step(len(moves) - i - 1)
		return
	}
}

func (a *analysisPanel) score(c *shell.Context, box widget.Box, pos logic.Position, line ai.Line) {
	text := widget.Type{Bold: true}
	if fade(pos, a.lines[0], line) >= 1 {
		text.Color = c.Theme.Danger
	}
	c.Label(box.Top(rowHeight), shortScore(c, line.Score), text)
	box = box.Top(rowHeight)
	switch {
	case line.Score.Kind == ai.Exact:
		c.Label(box, c.T("exact"), c.Muted(widget.Small))
	case line.Depth > 0:
		c.Label(box, c.T("depth %d", line.Depth), c.Muted(widget.Small))
	}
}

// shortScore fits on an arrow.
func shortScore(c *shell.Context, score ai.Score) string {
	switch {
	case score.Kind == ai.Unknown:
		return "–"
	case score.Kind == ai.Mate && score.Value > 0:
		return c.T("+M%d", int(score.Value))
	case score.Kind == ai.Mate:
		return c.T("−M%d", int(-score.Value))
	}
	return wording.Signed(score.Value)
}

// fade is 0 for a line as good as the best, and 1 once it gives away as much as
// a review would call a mistake.
func fade(pos logic.Position, best, line ai.Line) float64 {
	const mistake = 0.1
	guide := catalog.Of(pos.Game()).Guide
	return min(max(guide.Chance(pos, best.Score)-guide.Chance(pos, line.Score), 0)/mistake, 1)
}

func (a *analysisPanel) decorate(c *shell.Context, scene *board.Scene, cursor *record.Node) {
	if a.show.from == cursor {
		shown := a.show.draw(c, scene)
		if shown {
			return
		}
		a.show = preview{}
	}
	if scene.Before != nil {
		return
	}
	pos, lines := cursor.Position, a.advice.Analysis().Lines
	for rank, line := range lines {
		if len(line.Moves) == 0 || line.Score.Kind == ai.Unknown {
			continue
		}
		switch clicks := pos.Clicks(line.Moves[0]); {
		case len(clicks) == 1:
			scene.Scores = append(scene.Scores, board.Score{
				Square: clicks[0].Index, Text: wording.Signed(line.Score.Value),
				Exact: line.Score.Kind == ai.Exact, Best: line.Score == lines[0].Score,
			})
		case len(clicks) > 1 && rank < c.Settings.Lines():
			scene.Arrows = append(scene.Arrows, board.Arrow{
				From: boardpane.SpotOf(clicks[0], pos.Turn()), To: boardpane.SpotOf(clicks[1], pos.Turn()),
				Rank: rank, Text: shortScore(c, line.Score), Fade: fade(pos, lines[0], line),
			})
		}
	}
}
