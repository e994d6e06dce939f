package screen

import (
	"slices"

	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/app"
	"sanban/cmd/internal/store"
	"sanban/logic"
	"sanban/logic/play"
)

// libraryPage is "My games": every stored game, and results by level.
type libraryPage struct {
	all    []store.Summary
	game   string
	back   layer
	scroll widget.Scroll
}

func newLibraryPage(s *Screens) *libraryPage {
	s.app.ListGames()
	p := &libraryPage{game: lookOf(s.app.Settings.Game).game.Name(), back: &startPage{}}
	if _, atBoard := s.page.(*gamePage); atBoard {
		p.game, p.back = s.look().game.Name(), s.page
	}
	return p
}

func (p *libraryPage) describe(s *Screens) {
	back := func() { s.show(p.back) }
	bar, body := s.topBar(s.T("My games"), back)
	var options []widget.Option[string]
	for _, l := range looks() {
		options = append(options, option(l.game.Name(), s.T(l.name)))
	}
	bar.Right(gap)
	widget.Segments(&s.UI, "which", bar.Right(360), &p.game, options...)

	all, listed := s.app.Games()
	if listed {
		p.all = all
	} else {
		s.poll()
	}
	body.Bottom(margin)
	body = body.Padded(margin, 0).Centered(1040, body.Height())
	p.results(s, body.Right(236))
	body.Right(12)
	s.Card(body)
	games := slices.DeleteFunc(slices.Clone(p.all), func(game store.Summary) bool { return game.Game != p.game })
	if len(games) == 0 && listed {
		s.Label(body, s.T("Games that you finish or leave are kept here."), widget.Type{Color: s.Theme.Muted, Align: widget.Center})
	}
	s.Paged(&p.scroll, body)
	s.Rows(&p.scroll, body.Padded(6, 6), len(games), 52, func(i int, row widget.Box) { p.row(s, i, row, games[i]) })
	if s.Key(widget.Escape) {
		back()
	}
}

func (p *libraryPage) row(s *Screens, i int, row widget.Box, game store.Summary) {
	bin := row.Right(40).Centered(34, 34)
	if s.listRow(widget.ID("game").Sub(i), &row, false) {
		p.load(s, game.ID)
	}
	row = row.Padded(0, 6)
	s.Label(row.Right(110), p.outcome(s, game), widget.Type{Bold: true, Align: widget.Finish})
	s.Label(row.Top(22), s.versus(s.namesOf(game.Study, game.Seats, game.Players)), widget.Type{})
	s.Label(row, s.T("%s · moves: %d", game.Started.Local().Format("2006-01-02 15:04"), game.Plies), s.muted(widget.Small))
	if s.Button(bin, widget.Button{ID: widget.ID("delete").Sub(i), Icon: widget.TrashIcon, Look: widget.Quiet, Tip: s.T("Delete")}) {
		s.open(&question{title: s.T("Delete this game?"), text: s.T("It cannot be brought back."), action: s.T("Delete"), yes: func() {
			if s.app.IsOnBoard(game.ID) {
				p.back = &startPage{}
			}
			if err := s.app.Delete(game.ID); err != nil {
				s.tell(s.T("The game cannot be deleted"), s.Explain(err))
			}
			s.app.ListGames()
		}})
	}
}

func (p *libraryPage) load(s *Screens, id string) {
	if s.app.IsOnBoard(id) {
		s.ShowGame()
		return
	}
	rec, err := s.app.Load(id)
	if err != nil {
		s.tell(s.T("This record cannot be opened"), s.Explain(err))
		return
	}
	s.replacingGame(func() {
		s.app.Resume(rec)
		s.ShowGame()
	})
}

func (p *libraryPage) outcome(s *Screens, game store.Summary) string {
	winner, decided := game.Outcome.Result.Winner()
	switch {
	case game.Outcome.Result == logic.Draw:
		return s.T("Draw")
	case !decided && game.Study:
		return s.T("Study")
	case !decided:
		return s.T("Unfinished")
	case (game.Seats[0] == play.Human) == (game.Seats[1] == play.Human):
		return s.T("%s wins", s.T(lookOf(game.Game).sides[winner]))
	case game.Seats[winner] == play.Human:
		return s.T("Won")
	default:
		return s.T("Lost")
	}
}

func (p *libraryPage) results(s *Screens, box widget.Box) {
	s.Card(box)
	box = box.Padded(14, 12)
	s.Label(box.Row(26, 4), s.T("Results by level"), widget.Type{Bold: true})
	line := func(text widget.Type, cells ...string) {
		for i, column := range box.Top(30).Columns(len(cells), 0) {
			s.Label(column, cells[i], text)
			text.Align = widget.Finish
		}
	}
	line(s.muted(widget.Small), s.T("Level"), s.T("Won"), s.T("Drawn"), s.T("Lost"))
	for i, tally := range app.Tallies(p.all, p.game) {
		if tally == (app.Tally{}) {
			line(s.muted(widget.Body), s.T("%d", i+1), "–", "–", "–")
		} else {
			line(widget.Type{Bold: true}, s.T("%d", i+1), s.T("%d", tally.Wins), s.T("%d", tally.Draws), s.T("%d", tally.Losses))
		}
	}
}
