package desk

import (
	"context"
	"slices"

	"sanban/ai"
	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/library"
	"sanban/cmd/internal/library/explorer"
	"sanban/graphics/board"
	"sanban/logic"
	"sanban/logic/play"
)

// explorerPanel shows what was played from the position on the board.
type explorerPanel struct {
	library *library.Library
	filters filters
	// listed is unset when My games may have changed.
	listed bool

	lane     job.Lane
	asked    question
	querying *job.Job[findings]
	// found stays in view until the next findings come, so that nothing flickers.
	found findings

	pointed      logic.Move
	moves, games widget.Scroll
}

type question struct {
	pos     logic.Position
	filter  explorer.Filter
	sources []*explorer.Collection
}

func (q question) equal(other question) bool {
	return q.pos == other.pos && q.filter == other.filter && slices.Equal(q.sources, other.sources)
}

// findings are the answer to a question, with our book's moves.
type findings struct {
	pos  logic.Position
	rows []moveRow
	hits []explorer.Hit
}

type moveRow struct {
	explorer.Row
	// book is the book's line for the move, if it has one.
	book *ai.Line
}

func (q question) answer() findings {
	answer := explorer.Query(q.pos, q.filter, q.sources...)
	found := findings{pos: q.pos, hits: answer.Hits}
	for _, row := range answer.Moves {
		found.rows = append(found.rows, moveRow{Row: row})
	}
	book := catalog.Of(q.pos.Game()).Book
	if book == nil || q.pos.Outcome().Over() {
		return found
	}
	for _, line := range book(q.pos) {
		twins := explorer.Equivalents(q.pos, line.Moves[0])
		at := slices.IndexFunc(found.rows, func(row moveRow) bool { return slices.Contains(twins, row.Move) })
		switch {
		case at >= 0:
			found.rows[at].book = &line
		case q.filter == explorer.Filter{}:
			// Of Reversi's four first moves this takes f5, as its players do.
			found.rows = append(found.rows, moveRow{Row: explorer.Row{Move: slices.Max(twins)}, book: &line})
		}
	}
	return found
}

// ask keeps a query running for the position on the board.
func (e *explorerPanel) ask(c *shell.Context, pos logic.Position) {
	if !e.listed {
		e.listed = true
		e.library.Refresh()
	}
	next := question{pos: pos, filter: e.filters.filter(), sources: e.filters.sources(e.library)}
	if !next.equal(e.asked) {
		e.asked = next
		e.querying = job.StartOn(&e.lane, func(context.Context, func(float64)) (findings, error) { return next.answer(), nil })
	}
	if found, done := e.querying.Result(); done {
		if found.pos != e.found.pos {
			e.moves, e.games = widget.Scroll{}, widget.Scroll{}
		}
		e.found, e.querying = found, nil
	}
	if e.querying != nil || !e.library.Index().Complete {
		c.Poll()
	}
}

func (e *explorerPanel) describe(c *shell.Context, box widget.Box, table *play.Table) {
	pos := table.Cursor().Position
	// One game's players and collections would find nothing in another.
	if e.asked.pos != nil && e.asked.pos.Game() != pos.Game() {
		e.filters = filters{}
	}
	row, body := header(c, box, "explorer", &c.Settings.Explorer)
	if iconButton(c, row.Right(30), "collections", widget.FolderIcon, c.T("Collections of games")) {
		OpenCollections(c, e.library)
	}
	e.filters.button(c, &row)
	c.Label(row.Padded(6, 0), c.T("Explorer"), widget.Type{Bold: true})
	e.filters.describe(c, &body, e.library, pos)
	for i, collection := range e.library.Collections() {
		if _, loading := collection.Loading(); loading {
			describeLoading(c, body.Row(34, 2).Padded(6, 0), widget.ID("loading").Sub(i), collection)
		}
	}
	e.ask(c, pos)

	if len(e.library.Collections()) == 0 {
		add := widget.Button{ID: "add-collection", Label: c.T("Add a collection of games…"), Icon: widget.PlusIcon, Look: widget.Quiet}
		if c.Button(body.Bottom(32), add) {
			addCollection(c, e.library)
		}
	}
	pointed := e.pointed
	e.pointed = ""
	// Findings for the last position must not be played in this one.
	c.Inert(e.found.pos != pos, func() { e.describeFindings(c, body, table) })
	if e.pointed != pointed {
		c.Again()
	}
}

func (e *explorerPanel) decorate(scene *board.Scene, pos logic.Position) {
	if e.pointed != "" && e.found.pos == pos && scene.Before == nil {
		boardpane.PointOut(scene, pos, e.pointed, 0)
	}
}
