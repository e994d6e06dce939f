package learn

import (
	"context"

	"sanban/ai/review"
	"sanban/cmd/game/internal/browser"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/school/deck"
	"sanban/cmd/internal/school/puzzle"
	"sanban/logic"
)

// Puzzles is the part of the area that poses puzzles and the player's own mistakes.
type Puzzles struct {
	Trainer *puzzle.Trainer
	Deck    *deck.Deck
}

// Door presents the puzzles on the home page, with what is waiting today.
func (a Puzzles) Door(c *shell.Context, game logic.Game) shell.Door {
	// What is due in any game is shown, and the chosen game's comes first.
	progress, due, dueIn := a.Trainer.Progress(game), 0, game
	for _, l := range looks.All() {
		count := a.Deck.Tally(l.Game, c.Now()).Due
		if count > 0 && (due == 0 || l.Game == game) {
			dueIn = l.Game
		}
		due += count
	}
	door := shell.Door{
		ID: "puzzles", Icon: widget.HintIcon, Title: c.T("Puzzles"), Text: c.T("Find the best move, at your own level."),
		Open:      func() { a.Open(c, game, "") },
		Shortcuts: []widget.Action{widget.PlainAction("daily", c.T("Today's puzzle"), func() { a.daily(c, game) })},
	}
	today := puzzle.DayOf(c.Now())
	daily, days := c.T("Today's puzzle is waiting."), progress.DaysInARow(today)
	if progress.Daily == today {
		daily = c.T("✓ Today's puzzle is done.")
		door.Shortcuts[0] = widget.PlainAction("practise", c.T("More puzzles"), func() { a.practise(c, game, puzzle.Filter{}) })
	}
	switch {
	case due > 0:
		door.Text = daily + "\n" + c.T("Due today: %d mistakes", due)
		door.Shortcuts = append(door.Shortcuts, widget.PlainAction("mistakes", c.T("Mistakes|deck"), func() { a.due(c, dueIn) }))
	case days > 0:
		door.Text = daily + "\n" + c.T("Days in a row: %d", days)
	case progress.Rated > 0:
		door.Text = daily + "\n" + c.T("Your puzzle rating: %d", progress.Standing())
	}
	return door
}

// Open poses a game's puzzles of a theme. Without a theme it shows all that there is to choose from.
func (a Puzzles) Open(c *shell.Context, game logic.Game, theme review.Theme) {
	if theme == "" {
		c.Push(&shelvesPage{Puzzles: a, game: game})
		return
	}
	a.practise(c, game, puzzle.Filter{Theme: theme})
}

// Retry poses the mistakes of a review.
func (a Puzzles) Retry(c *shell.Context, mistakes []review.Judgement) {
	a.start(c, &mistakesRound{deck: a.Deck, puzzles: deck.Puzzles(mistakes)})
}

// Pose poses the player's own problems.
func (a Puzzles) Pose(c *shell.Context, problems puzzle.Collection) {
	a.start(c, newFileRound(a.Trainer, problems))
	if skipped := problems.Skipped; len(skipped) > 0 {
		const told = 3
		c.Tell(c.T("Left out: %d", len(skipped)), c.Explain(skipped[:min(len(skipped), told)]...))
	}
}

func (a Puzzles) browse(c *shell.Context) {
	b := &browser.Browser{Title: c.T("Open a problem file or a folder"), Action: c.T("Open"), FolderAction: c.T("All in this folder")}
	b.Chosen = func(path string) {
		reading := job.Start(func(ctx context.Context, progress func(float64)) (puzzle.Collection, error) {
			return puzzle.Read(ctx, path, progress)
		})
		shell.Await(c, c.T("Reading"), reading, func(problems puzzle.Collection, err error) {
			if err != nil {
				c.Tell(c.T("These problems cannot be opened"), c.AsSentence(c.Explain(err)))
				return
			}
			a.Pose(c, problems)
		})
	}
	b.Open(c)
}

func (a Puzzles) practise(c *shell.Context, game logic.Game, filter puzzle.Filter) {
	a.start(c, &ratedRound{trainer: a.Trainer, game: game, filter: filter})
}

func (a Puzzles) daily(c *shell.Context, game logic.Game) {
	a.start(c, &ratedRound{trainer: a.Trainer, game: game, day: puzzle.DayOf(c.Now())})
}

func (a Puzzles) due(c *shell.Context, game logic.Game) {
	a.start(c, &mistakesRound{deck: a.Deck, puzzles: a.Deck.Due(game, c.Now())})
}

func (a Puzzles) start(c *shell.Context, r round) {
	page := &puzzlePage{trainer: a.Trainer, round: r}
	page.next(c)
	if page.ended {
		c.Notify(c.T("There are no such puzzles"))
		return
	}
	c.Push(page)
}
