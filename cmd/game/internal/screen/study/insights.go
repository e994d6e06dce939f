package study

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/library"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/school/lesson"
	"sanban/graphics/i18n"
	"sanban/logic/record"
)

// insightsPage tells what the reviews of the player's games have in common.
type insightsPage struct {
	Area
	game string

	// insights are of own, once reading has found their digests.
	asked    insightsQuestion
	own      []library.Entry
	reading  *job.Job[map[string]advice.Digest]
	insights *library.Insights

	openings, habits widget.Scroll
}

type insightsQuestion struct {
	index   *library.Index
	game    string
	reviews int64
}

func (p *insightsPage) update(c *shell.Context) {
	now := insightsQuestion{p.Library.Index(), p.game, p.Reviews.Kept()}
	if now.game != p.asked.game {
		p.insights = nil
	}
	if now != p.asked && now.index.Complete {
		p.reading.Cancel()
		p.asked, p.own = now, library.OwnGames(library.Search{Game: p.game}.Run(now.index.Entries, c.Words, c.Now()))
		p.reading = p.Reviews.Digests(library.Summaries(p.own))
	}
	if digests, done := p.reading.Result(); done {
		p.insights, p.reading = library.InsightsOf(p.own, digests), nil
	}
	if p.reading != nil || !now.index.Complete {
		c.Poll()
	}
}

func (p *insightsPage) Describe(c *shell.Context) {
	bar, body := c.TopBar(c.T("Insights"))
	chooseGame(c, &bar, &p.game)
	p.update(c)
	body.Bottom(widget.Margin)
	body = body.Padded(widget.Margin, 0).Centered(1100, body.Height())
	switch in := p.insights; {
	case in == nil:
		c.Dots(body.Centered(21, 21))
	case len(in.Games) == 0:
		p.invite(c, body)
	default:
		more := widget.Button{ID: "review-more", Label: c.T("Review %d more", len(in.Unreviewed))}
		if len(in.Unreviewed) > 0 && c.ButtonRight(&bar, more) {
			c.Go.ReviewGames(library.Summaries(in.Unreviewed))
		}
		columns := body.Columns(2, 12)
		p.history(c, columns[0].Row(max(body.Height()*36/100, 190), 12))
		p.phases(c, columns[0].Row(56+3*meanHeight, 12))
		p.byOpening(c, columns[0])
		p.mistakes(c, columns[1])
	}
	c.BackOnEscape()
}

// invite says what the page will hold, and how to fill it.
func (p *insightsPage) invite(c *shell.Context, body widget.Box) {
	note := widget.Note{
		Title:   c.T("No reviewed games yet"),
		Text:    c.T("Review your games, and this page shows how accurately you play and which mistakes you make most. Games from elsewhere count once Sanban knows your name in them."),
		Actions: []widget.Action{widget.PlainAction("own-names", c.T("Your name in records…"), func() { p.askOwnNames(c) })},
	}
	if games := p.insights.Unreviewed; len(games) > 0 {
		note.Actions = append(note.Actions, widget.PrimaryAction("review-more", c.T("Review %d games", len(games)), func() { c.Go.ReviewGames(library.Summaries(games)) }))
	}
	place := body.Centered(460, 240)
	c.Note(&place, note)
}

// section draws a card with a title, and returns the rest of the title's row and
// the room below it.
func section(c *shell.Context, box widget.Box, title string) (head, body widget.Box) {
	c.Card(box)
	body = box.Padded(14, 10)
	head = body.Row(28, 4)
	text := widget.Type{Size: 15, Bold: true}
	c.Label(head.Left(c.Measure(title, text)+widget.Gap), title, text)
	return head, body
}

func (p *insightsPage) mistakes(c *shell.Context, box widget.Box) {
	_, body := section(c, box, c.T("The mistakes you make most"))
	if len(p.insights.Habits) == 0 {
		c.Paragraph(&body, c.T("The reviews found no mistake of a kind that they can name."), c.Muted(13))
		return
	}
	c.Paged(&p.habits, body)
	c.Page(&p.habits, body, func(page *widget.Box) {
		for i, habit := range p.insights.Habits {
			p.habit(c, page, widget.ID("habit").Sub(i), habit)
		}
	})
}

func (p *insightsPage) habit(c *shell.Context, page *widget.Box, id widget.ID, habit library.Habit) {
	look := looks.Named(p.game)
	c.Fill(page.Row(1, 6).Rectangle, 0, c.Theme.Line)
	head := page.Top(26)
	count, text := c.T("%d in %d games", habit.Faults, habit.Games), widget.Type{Size: 13, Color: c.Theme.Warning, Bold: true, Align: widget.Finish}
	head.Right(4)
	c.Label(head.Right(c.Measure(count, text)+widget.Gap), count, text)
	c.Label(head, c.ThemeTitle(look.Game, habit.Theme), widget.Type{Bold: true})
	c.Paragraph(page, c.T(i18n.Key(look.Guide.Term(habit.Theme).Definition)), c.Muted(13))
	page.Top(6)

	actions := []widget.Action{widget.PlainAction(id+"/example", c.T("In my game"), func() { p.openReview(c, habit.Example.ID, habit.Example.Ply) })}
	if lesson.ForReason(look.Game, string(habit.Theme)) != nil {
		actions = append(actions, widget.PlainAction(id+"/lesson", c.T("The lesson"), func() { c.Go.Lesson(look.Game, habit.Theme) }))
	}
	if c.Go.HasPuzzles(look.Game, habit.Theme) {
		actions = append(actions, widget.PlainAction(id+"/puzzles", c.T("Puzzles"), func() { c.Go.Puzzles(look.Game, habit.Theme) }))
	}
	row := page.Row(30, 10)
	for _, action := range actions {
		if c.Button(row.Left(c.ButtonWidth(action.Button)), action.Button) {
			action.Do()
		}
		row.Left(6)
	}
}

// openReview shows the review of a stored game at a ply.
func (a Area) openReview(c *shell.Context, id string, ply int) {
	show := func(rec *record.Record) {
		line := append([]*record.Node{rec.Root}, rec.End().Path()...)
		c.Go.Review(rec, line[min(ply, len(line)-1)])
	}
	if a.Game.IsOnBoard(id) {
		show(a.Game.Table().Record())
		return
	}
	a.load(c, id, show)
}
