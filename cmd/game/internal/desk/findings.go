package desk

import (
	"context"
	"fmt"
	"image/color"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"sanban/ai"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/library/explorer"
	"sanban/cmd/internal/wording"
	"sanban/graphics/paint"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

const moveHeight, gameHeight, headingHeight = 26, 42, 24

func (e *explorerPanel) describeFindings(c *shell.Context, box widget.Box, table *play.Table) {
	found := e.found
	if found.pos == nil {
		return
	}
	if len(found.rows) == 0 && len(found.hits) == 0 {
		text := c.T("No game reached this position, and it is not in the book.")
		if e.asked.filter != (explorer.Filter{}) {
			text = c.T("No game that passes the filter reached this position.")
		}
		box = box.Padded(6, 4)
		c.Paragraph(&box, text, c.Muted(13))
		return
	}
	if len(found.rows) > 0 {
		room := box.Height() - headingHeight
		if len(found.hits) > 0 {
			room = max(room-headingHeight-len(found.hits)*gameHeight, room*11/20)
		}
		shown := min(len(found.rows), max(room/moveHeight, 1))
		heading := box.Top(headingHeight)
		if shown < len(found.rows) {
			heading.Right(10) // The scroll bar takes this from the rows.
		}
		e.headings(c, heading.Padded(6, 0))
		// The spare point keeps rounding from asking for a scroll bar.
		c.Rows(&e.moves, box.Top(shown*moveHeight+1), len(found.rows), moveHeight, func(i int, row widget.Box) { e.moveRow(c, row, table, i) })
	}
	if len(found.hits) > 0 {
		heading := box.Top(headingHeight+4).Padded(6, 0)
		heading.Top(3)
		c.Fill(heading.Top(1).Rectangle, 0, c.Theme.Line)
		c.Label(heading, c.T("Games that reached it: %s", grouped(len(found.hits))), c.Muted(widget.Small))
		c.Rows(&e.games, box, len(found.hits), gameHeight, func(i int, row widget.Box) { e.gameRow(c, row, i) })
	}
}

func grouped(count int) string { return message.NewPrinter(language.English).Sprint(count) }

// columns divides a row of the table of moves.
func (e *explorerPanel) columns(c *shell.Context, row widget.Box) (move, games, results, mean widget.Box) {
	width := 44
	for _, r := range e.found.rows {
		width = max(width, c.Measure(c.Notate(e.found.pos, r.Move), widget.Type{Size: 13, Bold: true})+20)
	}
	move, games, mean = row.Left(min(width, 104)), row.Left(52), row.Right(42)
	row.Left(8)
	return move, games, row, mean
}

func (e *explorerPanel) headings(c *shell.Context, row widget.Box) {
	pos := e.found.pos
	move, games, results, mean := e.columns(c, row)
	text := c.Muted(widget.Small)
	c.Label(move, c.T("Move|explorer"), text)
	if len(e.found.hits) == 0 {
		return
	}
	text.Align = widget.Center
	c.Label(results, c.T("Results|explorer"), text)
	c.Tip("results", results, c.T("Won, drawn and lost by %s", c.SideName(pos, pos.Turn())))
	text.Align = widget.Finish
	c.Label(games, c.T("Games|explorer"), text)
	c.Label(mean, c.T("Mean"), text)
	c.Tip("mean", mean, c.T("The mean final score for %s", c.SideName(pos, pos.Turn())))
}

func (e *explorerPanel) moveRow(c *shell.Context, box widget.Box, table *play.Table, i int) {
	row, id, pos := e.found.rows[i], widget.ID("explored").Sub(i), e.found.pos
	state := c.Use(id, box)
	c.Highlight(box, state, false)
	c.Ring(box, state)
	if state.Hovered || state.Focused {
		e.pointed = row.Move
	}
	if state.Clicked {
		playExplored(c, table, row.Move)
	}
	move, games, results, mean := e.columns(c, box.Padded(6, 0))
	if row.book != nil {
		c.Icon(move.Right(16), widget.BookIcon, 13, c.Theme.Accent)
	}
	c.Label(move, c.Notate(pos, row.Move), widget.Type{Size: 13, Bold: true})
	figure := widget.Type{Size: 13, Align: widget.Finish}
	if row.Games == 0 {
		text := c.T("In the book")
		if row.book.Score.Kind != ai.Unknown {
			text = c.T("In the book: %s", signedTenths(row.book.Score.Value))
		}
		games.Max.X = mean.Max.X
		c.Label(games.Padded(8, 0), text, c.Muted(13))
		return
	}
	c.Label(games, grouped(row.Games), figure)
	resultBar(c, results.Centered(results.Width(), 16), row.Tally, pos.Turn())
	margin, scored := row.Margin()
	share, decided := row.Share()
	switch inDiscs := catalog.Of(pos.Game()).CountsStones; {
	case inDiscs && scored:
		c.Label(mean, signedTenths(margin), figure)
	case !inDiscs && decided:
		c.Label(mean, c.T("%d%%", wording.Percent(share)), figure)
	}
	c.Tip(id, box, c.T("%s won %s, drew %s and lost %s", c.SideName(pos, pos.Turn()), grouped(row.Wins), grouped(row.Draws), grouped(row.Losses)))
}

// playExplored makes the move as if on the board. Where the player may not move,
// it becomes a variation.
func playExplored(c *shell.Context, table *play.Table, move logic.Move) {
	if !table.MayMove() {
		table.Explore(table.Cursor(), []logic.Move{move})
		return
	}
	if err := table.Play(move, c.Now()); err != nil {
		c.Notify(c.RefusalText(err))
	}
}

func signedTenths(value float64) string {
	text := strings.Replace(fmt.Sprintf("%+.1f", value), "-", "−", 1)
	if strings.TrimLeft(text, "+−") == "0.0" {
		return "0.0"
	}
	return text
}

// resultBar shows each side's wins in its own colour, the mover's first.
func resultBar(c *shell.Context, box widget.Box, tally explorer.Tally, mover logic.Side) {
	decided := tally.Wins + tally.Draws + tally.Losses
	if decided == 0 {
		c.Label(box, c.T("Unfinished"), widget.Type{Size: widget.Small, Color: c.Theme.Muted, Align: widget.Center})
		return
	}
	shades := [2]color.NRGBA{paint.Hex(0x14171A), paint.Hex(0xFBFAF6)}
	own, other, counted := shades[mover], shades[mover.Other()], 0
	for _, part := range []struct {
		games       int
		ground, ink color.NRGBA
	}{{tally.Wins, own, other}, {tally.Draws, paint.Hex(0x9A9C9E), shades[logic.First]}, {tally.Losses, other, own}} {
		piece := box
		piece.Min.X = box.Min.X + box.Dx()*counted/decided
		counted += part.games
		piece.Max.X = box.Min.X + box.Dx()*counted/decided
		c.Clipped(piece.Rectangle, func() { c.Fill(box.Rectangle, c.Px(4), part.ground) })
		share, text := c.T("%d%%", wording.Percent(float64(part.games)/float64(decided))), widget.Type{Size: 11, Color: part.ink, Align: widget.Center}
		if c.Measure(share, text)+2 <= piece.Width() {
			c.Label(piece, share, text)
		}
	}
	c.Outline(box.Rectangle, c.Px(4), c.Px(1), c.Theme.Disabled)
}

func (e *explorerPanel) gameRow(c *shell.Context, box widget.Box, i int) {
	hit, id := e.found.hits[i], widget.ID("reached").Sub(i)
	state := c.Use(id, box)
	c.Highlight(box, state, false)
	c.Ring(box, state)
	names, date := hit.Players, hit.Date
	result := wording.GameResult{Start: e.found.pos, Outcome: logic.Outcome{Result: hit.Result}, Points: hit.Discs}
	if hit.Discs != [2]int{} {
		result.Outcome.Ending = logic.ByCount
	}
	if entry, mine := e.library.Index().Find(hit.ID); mine {
		names, date, result = entry.Names(c.Words), entry.DateText(), entry.Result()
	}
	inner := box.Padded(6, 3)
	c.Label(inner.Top(19), c.Versus(names), widget.Type{Size: 13})
	outcome, text := c.ListedResult(result), widget.Type{Size: widget.Small, Align: widget.Finish}
	c.Label(inner.Right(c.Measure(outcome, text)+6), outcome, text)
	c.Label(inner, strings.Trim(date+" · "+hit.Event, " ·"), c.Muted(widget.Small))
	if state.Clicked {
		e.open(c, hit)
	}
}

// open puts a game on the board, at the position that was asked about.
func (e *explorerPanel) open(c *shell.Context, hit explorer.Hit) {
	pos := e.found.pos
	if hit.ID != "" {
		c.Go.OpenStored(hit.ID, pos)
		return
	}
	type opened struct {
		rec *record.Record
		at  *record.Node
	}
	reading := job.Start(func(context.Context, func(float64)) (game opened, err error) {
		game.rec, err = hit.Read()
		if err != nil {
			return game, err
		}
		game.at, err = explorer.Locate(game.rec, pos)
		if err == nil {
			explorer.Orient(game.at, pos)
		}
		return game, err
	})
	shell.Await(c, c.T("Reading"), reading, func(game opened, err error) {
		if err != nil {
			c.Tell(c.T("This record cannot be opened"), c.Explain(err))
			return
		}
		c.Go.StudyAt(game.rec, game.at)
	})
}
