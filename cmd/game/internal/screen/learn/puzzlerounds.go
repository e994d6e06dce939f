package learn

import (
	"fmt"
	"slices"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/school/deck"
	"sanban/cmd/internal/school/puzzle"
	"sanban/cmd/internal/wording"
	"sanban/logic"
)

// round is a source of puzzles, and keeps their results.
type round interface {
	title(c *shell.Context) string
	next(c *shell.Context) (puzzle.Puzzle, bool)
	record(c *shell.Context, p puzzle.Puzzle, result puzzle.Result)
	// standing says where the player stands. The result is empty while the puzzle is open.
	standing(c *shell.Context, p puzzle.Puzzle, result puzzle.Result) string
	// end is the card that is shown when there is no next puzzle.
	end(c *shell.Context, page *puzzlePage) widget.Note
}

// withActions is a round that has buttons of its own.
type withActions interface {
	actions(c *shell.Context, page *puzzlePage) []widget.Action
}

func finishNote(c *shell.Context, title, text string) widget.Note {
	return widget.Note{Title: title, Text: text, Actions: []widget.Action{widget.PrimaryAction("finish", c.T("Finish"), c.Back)}}
}

// ratedRound goes on for ever near the player's rating, after the day's puzzle if it has a day.
type ratedRound struct {
	trainer *puzzle.Trainer
	game    logic.Game
	filter  puzzle.Filter
	day     puzzle.Day
	posed   []string
	// before is the player's rating when the puzzle was posed.
	before int
}

func (r *ratedRound) isDaily() bool { return r.day != "" && len(r.posed) == 1 }

func (r *ratedRound) title(c *shell.Context) string {
	if r.isDaily() {
		return c.T("Today's puzzle")
	}
	return filterTitle(c, r.game, r.filter)
}

func (r *ratedRound) next(*shell.Context) (p puzzle.Puzzle, ok bool) {
	const remembered = 30
	if r.day != "" && len(r.posed) == 0 {
		p, ok = r.trainer.Daily(r.game, r.day)
	} else {
		p, ok = r.trainer.Next(r.game, r.filter, r.posed)
	}
	r.posed = append(r.posed[max(len(r.posed)-remembered, 0):], p.ID)
	r.before = r.trainer.Progress(r.game).Standing()
	return p, ok
}

func (r *ratedRound) record(_ *shell.Context, p puzzle.Puzzle, result puzzle.Result) {
	r.trainer.Record(p, result)
	if r.isDaily() {
		r.trainer.RecordDaily(r.game, r.day)
	}
}

func (r *ratedRound) standing(c *shell.Context, p puzzle.Puzzle, result puzzle.Result) string {
	rating := r.trainer.Progress(r.game).Standing()
	switch {
	case result == "":
		return c.T("Your puzzle rating: %d", rating)
	case rating == r.before:
		return c.T("Your puzzle rating: %d", rating) + "\n" + c.T("This puzzle's rating: %d", p.Rating)
	default:
		return c.T("Your puzzle rating: %d (%s)", rating, wording.Signed(float64(rating-r.before))) + "\n" + c.T("This puzzle's rating: %d", p.Rating)
	}
}

func (r *ratedRound) end(c *shell.Context, _ *puzzlePage) widget.Note {
	return finishNote(c, c.T("There are no such puzzles"), "")
}

// streakRound gets harder until the first miss. It leaves the rating alone.
type streakRound struct {
	trainer *puzzle.Trainer
	game    logic.Game
	posed   []string
	length  int
	missed  bool
	// toBeat is the best streak before this one.
	toBeat int
}

func newStreak(trainer *puzzle.Trainer, game logic.Game) *streakRound {
	return &streakRound{trainer: trainer, game: game, toBeat: trainer.Progress(game).BestStreak}
}

func (r *streakRound) title(c *shell.Context) string { return c.T("Streak") }

func (r *streakRound) next(*shell.Context) (puzzle.Puzzle, bool) {
	if r.missed {
		return puzzle.Puzzle{}, false
	}
	p, ok := r.trainer.NextInStreak(r.game, r.posed)
	r.posed = append(r.posed, p.ID)
	return p, ok
}

func (r *streakRound) record(_ *shell.Context, _ puzzle.Puzzle, result puzzle.Result) {
	r.missed = result != puzzle.Solved
	if !r.missed {
		r.length++
		r.trainer.RecordStreak(r.game, r.length)
	}
}

func (r *streakRound) standing(c *shell.Context, _ puzzle.Puzzle, _ puzzle.Result) string {
	best := c.T("Your best: %d", r.trainer.Progress(r.game).BestStreak)
	if r.missed {
		return c.T("The streak has ended at %d.", r.length) + "\n" + best
	}
	return c.T("In a row: %d", r.length) + "\n" + best
}

func (r *streakRound) end(c *shell.Context, page *puzzlePage) widget.Note {
	note := widget.Note{Title: c.T("%d in a row", r.length), Actions: []widget.Action{
		widget.PlainAction("finish", c.T("Finish"), c.Back),
		widget.PrimaryAction("again", c.T("New streak"), func() {
			page.round = newStreak(r.trainer, r.game)
			page.next(c)
		}),
	}}
	if r.length > r.toBeat {
		note.Text, note.Ink = c.T("That is your best streak so far."), c.Theme.Accent
	}
	return note
}

// mistakesRound poses mistakes once each, and tells the deck how they went.
type mistakesRound struct {
	deck    *deck.Deck
	puzzles []puzzle.Puzzle
	// posed and right count the puzzles so far.
	posed, right int
}

func (r *mistakesRound) title(c *shell.Context) string {
	return c.T("Mistake %d of %d", r.posed, len(r.puzzles))
}

func (r *mistakesRound) next(*shell.Context) (puzzle.Puzzle, bool) {
	if r.posed == len(r.puzzles) {
		return puzzle.Puzzle{}, false
	}
	r.posed++
	return r.puzzles[r.posed-1], true
}

func (r *mistakesRound) record(c *shell.Context, p puzzle.Puzzle, result puzzle.Result) {
	r.deck.Answer(p, result == puzzle.Solved, c.Now())
	if result == puzzle.Solved {
		r.right++
	}
}

func (r *mistakesRound) standing(c *shell.Context, p puzzle.Puzzle, result puzzle.Result) string {
	switch days, learned := r.deck.Fate(p, c.Now()); {
	case result == "":
		return ""
	case learned:
		return c.T("This position will not come back.")
	case days == 1:
		return c.T("This position comes back tomorrow.")
	case days > 1:
		return c.T("This position comes back in %d days.", days)
	default:
		return ""
	}
}

func (r *mistakesRound) actions(c *shell.Context, page *puzzlePage) []widget.Action {
	p := page.attempt.Puzzle
	if !page.isOver() {
		return []widget.Action{widget.PlainAction("skip", c.T("Skip"), func() { page.next(c) })}
	}
	// Whose mistake it was is not known in a game between two people, so the player says.
	if days, _ := r.deck.Fate(p, c.Now()); days == 0 {
		return []widget.Action{widget.PlainAction("keep", c.T("Ask again"), func() { r.deck.Keep(r.puzzles[r.posed-1], c.Now()) })}
	}
	return []widget.Action{widget.PlainAction("remove", c.T("Never again"), func() { r.deck.Remove(p.Start.Game(), p.ID) })}
}

func (r *mistakesRound) end(c *shell.Context, _ *puzzlePage) widget.Note {
	return finishNote(c, c.T("That was the last one"), c.T("You found %d of %d at the first try.", r.right, len(r.puzzles)))
}

// fileRound goes through the player's own problems, from the first that is not yet solved.
type fileRound struct {
	trainer *puzzle.Trainer
	puzzle.Collection
	at int
}

func newFileRound(trainer *puzzle.Trainer, problems puzzle.Collection) *fileRound {
	r := &fileRound{trainer: trainer, Collection: problems}
	r.at = max(slices.IndexFunc(r.Puzzles, func(p puzzle.Puzzle) bool { return !r.isSolved(p) }), 0) - 1
	return r
}

func (r *fileRound) isSolved(p puzzle.Puzzle) bool {
	return r.trainer.Progress(p.Start.Game()).Results[p.ID] == puzzle.Solved
}

func (r *fileRound) title(c *shell.Context) string {
	return c.T("Problem %d of %d", r.at+1, len(r.Puzzles))
}

func (r *fileRound) next(*shell.Context) (puzzle.Puzzle, bool) {
	if r.at == len(r.Puzzles)-1 {
		return puzzle.Puzzle{}, false
	}
	r.at++
	return r.Puzzles[r.at], true
}

func (r *fileRound) record(_ *shell.Context, p puzzle.Puzzle, result puzzle.Result) {
	r.trainer.Record(p, result)
}

func (r *fileRound) standing(c *shell.Context, p puzzle.Puzzle, result puzzle.Result) string {
	title := fmt.Sprintf("%.60s", p.Title)
	if result == "" && r.isSolved(p) {
		return title + "\n" + c.T("You have solved this one before.")
	}
	return title
}

func (r *fileRound) actions(c *shell.Context, page *puzzlePage) []widget.Action {
	if len(r.Puzzles) == 1 {
		return nil
	}
	turn := func(id widget.ID, icon widget.Icon, tip string, to int) widget.Action {
		button := widget.Button{ID: id, Icon: icon, Tip: tip, Disabled: to < 0 || to == len(r.Puzzles)}
		return widget.Action{Button: button, Do: func() {
			r.at = to
			page.show(c, r.Puzzles[to])
		}}
	}
	return []widget.Action{
		turn("previous-problem", widget.BackIcon, c.T("Previous problem"), r.at-1),
		turn("next-problem", widget.ForwardIcon, c.T("Next problem"), r.at+1),
	}
}

func (r *fileRound) end(c *shell.Context, _ *puzzlePage) widget.Note {
	solved := len(slices.DeleteFunc(slices.Clone(r.Puzzles), func(p puzzle.Puzzle) bool { return !r.isSolved(p) }))
	return finishNote(c, c.T("That was the last one"), c.T("You have solved %d of %d.", solved, len(r.Puzzles)))
}
