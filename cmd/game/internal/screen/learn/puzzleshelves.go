package learn

import (
	"fmt"
	"slices"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/school/puzzle"
	"sanban/logic"
)

// shelvesPage is the front page of a game's puzzles.
type shelvesPage struct {
	Puzzles
	game   logic.Game
	scroll widget.Scroll
	// lengths and themes were counted for the game and the number solved in counted.
	lengths, themes []puzzle.Shelf
	counted         tally
}

type tally struct {
	game   logic.Game
	solved int
}

func (p *shelvesPage) Describe(c *shell.Context) {
	const width = 860
	bar, body := c.TopBar(c.T("Puzzles"))
	if c.ButtonRight(&bar, widget.Button{ID: "own-problems", Icon: widget.FolderIcon, Label: c.T("My problem files")}) {
		p.browse(c)
	}
	name := p.game.Name()
	if c.ChooseGame("game", bar.Left(330), &name) {
		p.game = looks.Named(name).Game
	}

	progress := p.Trainer.Progress(p.game)
	if now := (tally{p.game, progress.CountSolved()}); now != p.counted {
		p.lengths, p.themes = p.Trainer.Shelves(p.game)
		p.counted = now
	}
	body = body.Padded(widget.Margin, 0)
	body.Bottom(widget.Gap)
	body = body.Centered(width, body.Height())
	c.Paged(&p.scroll, body)
	c.Page(&p.scroll, body, func(page *widget.Box) {
		for pair := range slices.Chunk(p.offers(c, progress), 2) {
			for i, box := range page.Row(92, widget.Gap).Columns(2, widget.Gap) {
				pair[i].describe(c, box)
			}
		}
		if len(p.lengths) > 1 {
			p.describeShelves(c, page, "length", c.T("By length"), p.lengths)
		}
		p.describeShelves(c, page, "theme", c.T("By theme"), p.themes)
	})
	c.BackOnEscape()
}

// offer is a way to practise.
type offer struct {
	title, text string
	action      widget.Action
}

func (o offer) describe(c *shell.Context, box widget.Box) {
	c.Card(box)
	box = box.Padded(14, 10)
	c.ActionRow(box.Right(96).Centered(96, widget.ControlHeight), []widget.Action{o.action})
	box.Right(widget.Gap)
	c.Label(box.Top(26), o.title, widget.Type{Size: widget.Large, Bold: true})
	c.Paragraph(&box, o.text, c.Muted(13))
}

func (p *shelvesPage) offers(c *shell.Context, progress puzzle.Progress) []offer {
	today := puzzle.DayOf(c.Now())
	rated := offer{
		c.T("At your level"), c.T("Your puzzle rating: %d", progress.Standing()) + "\n" + c.T("Solved: %d", p.counted.solved),
		widget.PrimaryAction("practise", c.T("Start|puzzles"), func() { p.practise(c, p.game, puzzle.Filter{}) }),
	}
	daily := offer{c.T("Today's puzzle"), c.T("A new one each day, the same for everyone."), widget.PlainAction("daily", c.T("Start|puzzles"), func() { p.daily(c, p.game) })}
	if days := progress.DaysInARow(today); progress.Daily == today {
		daily.text, daily.action.Label = c.T("Done for today.")+"\n"+c.T("Days in a row: %d", days), c.T("Again|puzzles")
	} else if days > 0 {
		daily.text = c.T("Days in a row: %d", days)
	}
	streak := offer{
		c.T("Streak"), c.T("Ever harder, until the first miss.") + "\n" + c.T("Your best: %d", progress.BestStreak),
		widget.PlainAction("streak", c.T("Start|puzzles"), func() { p.start(c, newStreak(p.Trainer, p.game)) }),
	}
	return []offer{rated, daily, streak, p.mistakesOffer(c)}
}

func (p *shelvesPage) mistakesOffer(c *shell.Context) offer {
	cards := p.Deck.Tally(p.game, c.Now())
	o := offer{title: c.T("Your own mistakes"), action: widget.PlainAction("mistakes", c.T("Start|puzzles"), func() { p.due(c, p.game) })}
	o.action.Disabled = cards.Due == 0
	switch {
	case cards.Due > 0:
		o.text = c.T("Due today: %d mistakes", cards.Due) + "\n" + c.T("Later: %d · Done with: %d", cards.Waiting, cards.Learned)
	case cards.Waiting > 0:
		o.text = c.T("The next is due in %d days.", cards.Days) + "\n" + c.T("Later: %d · Done with: %d", cards.Waiting, cards.Learned)
	default:
		o.text = c.T("Review a game of yours, and its mistakes come back here.")
	}
	return o
}

func (p *shelvesPage) describeShelves(c *shell.Context, page *widget.Box, id widget.ID, heading string, shelves []puzzle.Shelf) {
	const columns = 3
	page.Top(widget.Gap)
	c.Label(page.Top(28), heading, widget.Type{Bold: true})
	var cells []widget.Box
	for i, shelf := range shelves {
		if i%columns == 0 {
			cells = page.Row(38, 6).Columns(columns, 6)
		}
		cell := cells[i%columns]
		c.Card(cell)
		if c.ListRow(id.Sub(i), &cell, false) {
			p.practise(c, p.game, shelf.Filter)
		}
		count := fmt.Sprintf("%d / %d", shelf.Solved, shelf.Count)
		c.Label(cell.Right(c.Measure(count, c.Muted(widget.Small))+2), count, c.Muted(widget.Small))
		c.Label(cell, filterTitle(c, p.game, shelf.Filter), widget.Type{Size: 13})
	}
}

func filterTitle(c *shell.Context, game logic.Game, f puzzle.Filter) string {
	switch {
	case f.Theme != "":
		return c.ThemeTitle(game, f.Theme)
	case f.Type == puzzle.Mate && f.Least == f.Most:
		return c.T("Mate in %d|puzzle", f.Least)
	case f.Type == puzzle.Mate:
		return c.T("Mate in %d or %d", f.Least, f.Most)
	case f.Type == puzzle.Ending:
		return c.T("%d to %d empty squares", f.Least, f.Most)
	case f.Type == puzzle.Tactic:
		return c.T("Middlegame tactics")
	default:
		return c.T("Puzzles")
	}
}
