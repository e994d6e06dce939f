package study

import (
	"strings"

	"sanban/ai"
	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/library"
	"sanban/cmd/internal/library/explorer"
	"sanban/cmd/internal/profile"
	"sanban/cmd/internal/store"
	"sanban/cmd/internal/wording"
	"sanban/logic"
	"sanban/logic/record"
)

// libraryPage is "My games": every stored game, and results by level.
type libraryPage struct {
	Area
	search library.Search
	text   widget.Field
	scroll widget.Scroll

	// The lists below are kept until what they were made from changes.
	listed     listing
	all, found []library.Entry
	choices    library.Choices
}

type listing struct {
	index  *library.Index
	search library.Search
	words  wording.Words
}

// MyGames shows the stored games of game, unless that page is shown already.
func (a Area) MyGames(c *shell.Context, game logic.Game) {
	// A record that has just been opened, and perhaps reviewed, is looked for here.
	if table := a.Game.Table(); table != nil && table.Studying() && store.IsWorthKeeping(table.Record()) {
		a.Library.Keep(table.Record())
	}
	a.Library.Refresh()
	if _, shown := c.Shown().(*libraryPage); !shown {
		c.Push(&libraryPage{Area: a, search: library.Search{Game: game.Name()}})
	}
}

// chooseGame cuts the choice among the games off the right of bar.
func chooseGame(c *shell.Context, bar *widget.Box, game *string) bool {
	bar.Right(widget.Gap)
	changed := c.ChooseGame("which", bar.Right(330), game)
	bar.Right(widget.Gap)
	return changed
}

func (p *libraryPage) Describe(c *shell.Context) {
	bar, body := c.TopBar(c.T("My games"))
	if chooseGame(c, &bar, &p.search.Game) {
		p.search = library.Search{Game: p.search.Game}
	}
	p.list(c)
	p.toolbar(c, bar)

	body.Bottom(widget.Margin)
	body = body.Padded(widget.Margin, 0).Centered(1100, body.Height())
	// One game needs no searching, and a newcomer no filters.
	if len(p.all) > 1 || len(p.found) < len(p.all) {
		p.filters(c, &body)
	}
	if career := p.Results.History().Career(p.search.Game); len(career.Counted) > 0 || career.Earlier != [ai.Levels]profile.Tally{} {
		results(c, body.Right(216), career)
		body.Right(12)
	}
	c.Card(body)
	hint := widget.Type{Color: c.Theme.Muted, Align: widget.Center}
	switch {
	case len(p.found) > 0 || !p.listed.index.Complete:
	case len(p.all) == 0:
		c.Label(body, c.T("Games that you finish or leave are kept here."), hint)
	default:
		c.Label(body, c.T("No game fits the search."), hint)
	}
	c.Paged(&p.scroll, body)
	found := p.found
	c.Rows(&p.scroll, body.Padded(6, 6), len(found), 52, func(i int, row widget.Box) { p.row(c, i, row, found[i]) })
	c.BackOnEscape()
}

func (p *libraryPage) list(c *shell.Context) {
	p.search.Text = p.text.Text()
	now := listing{p.Library.Index(), p.search, c.Words}
	if !now.index.Complete {
		c.Poll()
	}
	if now == p.listed {
		return
	}
	if now.search != p.listed.search {
		p.scroll = widget.Scroll{}
	}
	p.listed = now
	p.all = library.Search{Game: p.search.Game}.Run(now.index.Entries, c.Words, c.Now())
	p.found, p.choices = p.search.Run(p.all, c.Words, c.Now()), library.ChoicesIn(p.all, c.Words)
}

func (p *libraryPage) row(c *shell.Context, i int, row widget.Box, game library.Entry) {
	buttons := row.Right(72)
	if c.ListRow(widget.ID("game").Sub(i), &row, false) {
		p.OpenStored(c, game.ID, nil)
	}
	row = row.Padded(0, 6)
	top := row.Top(22)
	result, strong := c.ListedResult(game.Result()), widget.Type{Bold: true, Align: widget.Finish}
	c.Label(top.Right(c.Measure(result, strong)+widget.Gap), result, strong)
	if logged, known := p.Results.History().Find(game.ID); known && c.StandingMark(logged) != "" {
		mark, text := c.StandingMark(logged), c.Muted(widget.Small)
		c.Label(top.Right(c.Measure(mark, text)+4), mark, text)
	}
	c.Label(top, c.Versus(game.Names(c.Words)), widget.Type{})
	text, room := widget.Type{Size: widget.Small, Color: c.Theme.Accent, Align: widget.Finish}, row.Width()*11/20
	if names := boardpane.NamesText(c, game.Openings, room, text); names != "" {
		c.Label(row.Right(min(c.Measure(names, text), room)+widget.Gap), names, text)
	}
	facts := c.T("%s · moves: %d", strings.TrimSuffix(game.DateText()+" · "+game.Event, " · "), game.Moves)
	c.Label(row, facts, c.Muted(widget.Small))

	edit := widget.Button{ID: widget.ID("edit").Sub(i), Icon: widget.PencilIcon, Look: widget.Quiet, Tip: c.T("Edit the names, event and date")}
	if c.Button(buttons.Left(36).Centered(34, 34), edit) {
		p.editHeaders(c, game.ID, game.Start, library.Headers{Players: game.Players, Event: game.Event, Date: game.Date})
	}
	if c.Button(buttons.Centered(34, 34), widget.Button{ID: widget.ID("delete").Sub(i), Icon: widget.TrashIcon, Look: widget.Quiet, Tip: c.T("Delete")}) {
		text := c.T("It cannot be brought back.")
		if logged, _ := p.Results.History().Find(game.ID); logged.Counted {
			text = c.Join(text, c.T("Its result still counts."))
		}
		c.Open(&shell.Question{Title: c.T("Delete this game?"), Text: text, Action: c.T("Delete"), Yes: func() { p.delete(c, game.ID) }})
	}
}

// OpenStored puts one of My games on the board: where it reaches the position
// at, or with nil where it was left.
func (a Area) OpenStored(c *shell.Context, id string, at logic.Position) {
	locate := func(rec *record.Record) *record.Node {
		if at == nil {
			return rec.Session.Cursor
		}
		node, err := explorer.Locate(rec, at)
		if err != nil {
			return rec.Session.Cursor
		}
		return node
	}
	if a.Game.IsOnBoard(id) {
		a.Game.Table().Show(locate(a.Game.Table().Record()))
		c.Go.Board()
		return
	}
	a.load(c, id, func(rec *record.Record) {
		rec.Session.Cursor = locate(rec)
		c.Go.Resume(rec)
	})
}

func (a Area) load(c *shell.Context, id string, then func(*record.Record)) {
	shell.Await(c, c.T("Reading"), a.Library.Load(id), func(rec *record.Record, err error) {
		if err != nil {
			c.Tell(c.T("This record cannot be opened"), c.Explain(err))
			return
		}
		then(rec)
	})
}

func (p *libraryPage) delete(c *shell.Context, id string) {
	if p.Game.IsOnBoard(id) {
		p.Game.Clear()
	}
	shell.AwaitWrite(c, c.T("Deleting"), p.Library.Delete(id), func(_ struct{}, err error) {
		if err != nil {
			c.Tell(c.T("The game cannot be deleted"), c.Explain(err))
		}
		p.Library.Refresh()
	})
}

// results is the table of the games that count, and of those from before the log.
func results(c *shell.Context, box widget.Box, career profile.Career) {
	c.Card(box)
	box = box.Padded(14, 12)
	c.Label(box.Row(26, 4), c.T("Results by level"), widget.Type{Bold: true})
	note, small := c.T("Practice is left out."), c.Muted(widget.Small)
	hasEarlier := career.Earlier != [ai.Levels]profile.Tally{}
	if hasEarlier {
		note = c.Join(note, c.T("Results from before are in brackets."))
	}
	foot := box.Bottom(c.TextHeight(box, note, small))
	c.Paragraph(&foot, note, small)
	height := min(box.Height()/(ai.Levels+1), 30)
	line := func(text widget.Type, level string, cells ...string) {
		row := box.Top(height)
		c.Label(row.Left(38), level, text)
		text.Align = widget.Finish
		for i, column := range row.Columns(len(cells), 0) {
			c.Label(column, cells[i], text)
		}
	}
	cell := func(counted, earlier int) string {
		if earlier > 0 {
			return c.T("%d (%d)", counted, earlier)
		}
		return c.T("%d", counted)
	}
	line(small, c.T("Level"), c.T("Won"), c.T("Drawn"), c.T("Lost"))
	for i, tally := range career.Tallies {
		text := widget.Type{Bold: true}
		if hasEarlier {
			text.Size = widget.Small
		}
		if earlier := career.Earlier[i]; tally == (profile.Tally{}) && earlier == (profile.Tally{}) {
			line(c.Muted(text.Size), c.T("%d", i+1), "–", "–", "–")
		} else {
			line(text, c.T("%d", i+1), cell(tally.Wins, earlier.Wins), cell(tally.Draws, earlier.Draws), cell(tally.Losses, earlier.Losses))
		}
	}
}
