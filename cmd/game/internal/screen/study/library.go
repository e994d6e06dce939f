package study

import (
	"slices"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/library"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/store"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// libraryPage is "My games": every stored game, and results by level.
type libraryPage struct {
	Area
	all    []store.Summary
	game   string
	scroll widget.Scroll
}

// MyGames shows the stored games of game, unless that page is shown already.
func (a Area) MyGames(c *shell.Context, game logic.Game) {
	a.Library.Refresh()
	if _, shown := c.Shown().(*libraryPage); !shown {
		c.Push(&libraryPage{Area: a, game: game.Name()})
	}
}

func (p *libraryPage) Describe(c *shell.Context) {
	bar, body := c.TopBar(c.T("My games"))
	var options []widget.Option[string]
	for _, l := range looks.All() {
		options = append(options, widget.Choice(l.Game.Name(), c.T(l.Name)))
	}
	bar.Right(widget.Gap)
	widget.Segments(&c.UI, "which", bar.Right(360), &p.game, options...)

	all, listed := p.Library.Games()
	if listed {
		p.all = all
	} else {
		c.Poll()
	}
	body.Bottom(widget.Margin)
	body = body.Padded(widget.Margin, 0).Centered(1040, body.Height())
	p.results(c, body.Right(236))
	body.Right(12)
	c.Card(body)
	games := slices.DeleteFunc(slices.Clone(p.all), func(game store.Summary) bool { return game.Game != p.game })
	if len(games) == 0 && listed {
		c.Label(body, c.T("Games that you finish or leave are kept here."), widget.Type{Color: c.Theme.Muted, Align: widget.Center})
	}
	c.Paged(&p.scroll, body)
	c.Rows(&p.scroll, body.Padded(6, 6), len(games), 52, func(i int, row widget.Box) { p.row(c, i, row, games[i]) })
	c.BackOnEscape()
}

func (p *libraryPage) row(c *shell.Context, i int, row widget.Box, game store.Summary) {
	bin := row.Right(40).Centered(34, 34)
	if c.ListRow(widget.ID("game").Sub(i), &row, false) {
		p.load(c, game.ID)
	}
	row = row.Padded(0, 6)
	c.Label(row.Right(110), p.outcome(c, game), widget.Type{Bold: true, Align: widget.Finish})
	c.Label(row.Top(22), c.Versus(c.NamesOf(game.Study, game.Seats, game.Players)), widget.Type{})
	c.Label(row, c.T("%s · moves: %d", game.Started.Local().Format("2006-01-02 15:04"), game.Moves), c.Muted(widget.Small))
	if c.Button(bin, widget.Button{ID: widget.ID("delete").Sub(i), Icon: widget.TrashIcon, Look: widget.Quiet, Tip: c.T("Delete")}) {
		c.Open(&shell.Question{Title: c.T("Delete this game?"), Text: c.T("It cannot be brought back."), Action: c.T("Delete"), Yes: func() { p.delete(c, game.ID) }})
	}
}

func (p *libraryPage) load(c *shell.Context, id string) {
	if p.Game.IsOnBoard(id) {
		c.Go.Board()
		return
	}
	shell.Await(c, c.T("Reading"), p.Library.Load(id), func(rec *record.Record, err error) {
		if err != nil {
			c.Tell(c.T("This record cannot be opened"), c.Explain(err))
			return
		}
		c.Go.Resume(rec)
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

func (p *libraryPage) outcome(c *shell.Context, game store.Summary) string {
	winner, decided := game.Outcome.Result.Winner()
	switch {
	case game.Outcome.Result == logic.Draw:
		return c.T("Draw")
	case !decided && game.Study:
		return c.T("Study")
	case !decided:
		return c.T("Unfinished")
	case (game.Seats[0] == play.Human) == (game.Seats[1] == play.Human):
		return c.T("%s wins", c.T(looks.Named(game.Game).Sides[winner]))
	case game.Seats[winner] == play.Human:
		return c.T("Won")
	default:
		return c.T("Lost")
	}
}

func (p *libraryPage) results(c *shell.Context, box widget.Box) {
	c.Card(box)
	box = box.Padded(14, 12)
	c.Label(box.Row(26, 4), c.T("Results by level"), widget.Type{Bold: true})
	line := func(text widget.Type, cells ...string) {
		for i, column := range box.Top(30).Columns(len(cells), 0) {
			c.Label(column, cells[i], text)
			text.Align = widget.Finish
		}
	}
	line(c.Muted(widget.Small), c.T("Level"), c.T("Won"), c.T("Drawn"), c.T("Lost"))
	for i, tally := range library.Tallies(p.all, p.game) {
		if tally == (library.Tally{}) {
			line(c.Muted(widget.Body), c.T("%d", i+1), "–", "–", "–")
		} else {
			line(widget.Type{Bold: true}, c.T("%d", i+1), c.T("%d", tally.Wins), c.T("%d", tally.Draws), c.T("%d", tally.Losses))
		}
	}
}
