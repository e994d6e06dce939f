package learn

import (
	"math"
	"strings"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/school/puzzle"
	"sanban/cmd/internal/wording"
	"sanban/graphics/i18n"
	"sanban/logic"
)

// note is the card that says what to do, or how it went.
func (p *puzzlePage) note(c *shell.Context) widget.Note {
	next := widget.PrimaryAction("next", c.T("Next"), func() { p.next(c) })
	again := widget.PrimaryAction("again", c.T("Try again"), p.takeBack)
	reveal := widget.PlainAction("reveal", c.T("Solution"), func() { p.reveal(c) })
	switch {
	case p.ended:
		return p.round.end(c, p)
	case p.preparing != nil:
		return widget.Note{Title: c.T("Solving the problem"), Text: c.T("The file gives no solution, so the computer looks for it."), Busy: true}
	case p.trouble != nil && len(p.attempt.Solution) == 0:
		return widget.Note{Title: c.T("This problem cannot be posed"), Ink: c.Theme.Warning, Text: c.AsSentence(c.Explain(p.trouble)), Actions: []widget.Action{next}}
	case p.isOver():
		note := p.overNote(c)
		note.Actions = []widget.Action{widget.PlainAction("replay", c.T("Play it through"), func() { p.reveal(c) }), next}
		return note
	case p.trouble != nil:
		return widget.Note{Title: c.T("This move cannot be marked"), Ink: c.Theme.Warning, Text: c.AsSentence(c.Explain(p.trouble)), Actions: []widget.Action{reveal, again}}
	case p.marking != nil:
		return widget.Note{Title: c.T("Thinking"), Busy: true}
	case p.verdict != nil && p.verdict.Mark != puzzle.Right:
		note := refusalNote(c, *p.verdict)
		note.Actions = []widget.Action{reveal, again}
		return note
	}
	note := taskNote(c, p.attempt)
	if p.verdict != nil {
		note = widget.Note{Title: c.T("Right"), Ink: c.Theme.Accent, Text: replyText(c, *p.verdict)}
	}
	if p.hints > 0 {
		note.Text = p.hintText(c)
	}
	hint := widget.PlainAction("hint", c.T("Hint"), func() { p.giveHint(c) })
	if p.hints > 0 {
		hint.Label = c.T("More help")
	}
	hint.Disabled = p.hints >= hintMove
	note.Actions = []widget.Action{hint, reveal}
	if _, strict := p.round.(*streakRound); strict {
		note.Actions = []widget.Action{reveal}
	}
	return note
}

func taskNote(c *shell.Context, a puzzle.Attempt) widget.Note {
	side := c.SideName(a.Position, a.Position.Turn())
	note := widget.Note{Title: c.T("%s to move", side)}
	switch {
	case a.Type == puzzle.Mate && len(a.Solution) == 1:
		note.Title, note.Text = c.T("Mate in %d|puzzle", 1), c.T("%s to move. Find the check that the king cannot answer.", side)
	case a.Type == puzzle.Mate:
		note.Title = c.T("Mate in %d|puzzle", len(a.Solution))
		note.Text = c.T("%s to move. The count includes the replies: you have %d moves left, and each must give check.", side, a.Moves()-a.Ply/2)
	case a.Type == puzzle.Ending && a.Rating > 0:
		note.Title, note.Text = c.T("%s to move and win", side), c.T("Only one move wins. Count the ending out.")
	case a.Type == puzzle.Ending:
		note.Text = c.T("Play the ending perfectly: every stone counts.")
	case a.Type == puzzle.Mistake:
		note.Text = c.T("The game went %s. Find a better move.", c.Notate(a.Start, a.Played))
	case a.Type == puzzle.Recall:
		note.Text = c.T("You missed this move in an opening drill. Play it now.")
	default:
		note.Text = c.T("One move is far better than all the others. Find it.")
	}
	return note
}

// replyText tells the defence's answer to a right move.
func replyText(c *shell.Context, v puzzle.Verdict) string {
	before, reply := v.Next.Position.Previous()
	defender := c.SideName(before, before.Turn())
	left := v.Next.Moves() - v.Next.Ply/2
	switch {
	case v.Next.Type == puzzle.Mate && left == 1:
		return c.T("%s answers %s. Now give mate.", defender, c.Notate(before, reply))
	case v.Next.Type == puzzle.Mate:
		return c.T("%s answers %s. You have %d moves left.", defender, c.Notate(before, reply), left)
	case reply == logic.Pass:
		return c.T("%s has to pass. Find the next move.", defender)
	case len(v.Reply) > 1:
		return c.T("You had to pass, and %s played %s. Find the next move.", defender, c.Notate(before, reply))
	default:
		return c.T("%s answers %s. Find the next move.", defender, c.Notate(before, reply))
	}
}

func (p *puzzlePage) hintText(c *shell.Context) string {
	h := p.hint
	switch {
	case p.hints == hintIdea && p.attempt.Type == puzzle.Mate:
		return stepAt(p.attempt.Puzzle, p.attempt.Ply, p.attempt.Position).mateIdea(c)
	case p.hints == hintIdea && h.Reason.Kind == review.NoReason:
		return ""
	case p.hints == hintIdea:
		return c.T(i18n.Key(catalog.Of(h.Before.Game()).Guide.Term(h.Reason.Theme).Idea))
	case p.hints == hintMove:
		return c.T("Play %s.", c.Notate(h.Before, h.Line.Moves[0]))
	default:
		return c.PlaceText(h)
	}
}

func refusalNote(c *shell.Context, v puzzle.Verdict) widget.Note {
	note := widget.Note{Title: c.T("Not this move"), Ink: c.Theme.Danger}
	if !v.IsMiss() {
		note.Ink = c.Theme.Warning
	}
	reply := ""
	if after, err := v.Next.Position.Play(v.Move); err == nil && len(v.Reply) > 0 && v.Reply[0] != logic.Pass {
		reply = c.Notate(after, v.Reply[0])
	}
	switch {
	case v.Mark == puzzle.NoCheck:
		note.Title, note.Text = c.T("That is no check"), c.T("In a mate problem, every one of your moves must give check.")
	case v.Mark == puzzle.Slower:
		note.Title, note.Text = c.T("There is a faster mate"), c.T("This mates too, but takes longer. It does not count as a miss.")
	case v.Mark == puzzle.Weaker && v.Next.Type == puzzle.Mistake:
		note.Title, note.Text = c.T("There is better"), c.T("This avoids the mistake, but another move does more. It does not count as a miss.")
	case v.Mark == puzzle.Weaker:
		note.Title, note.Text = c.T("There is better"), c.T("This is a good move, but not the best. It does not count as a miss.")
	case v.Mark == puzzle.Escapes && reply != "":
		note.Text = c.T("After %s there is no mate.", reply)
	case v.Mark != puzzle.Wrong:
		note.Text = c.T("The computer finds no mate after this check.")
	case v.Next.Type == puzzle.Recall && v.Judgement.Acceptable():
		note.Text = c.T("It can be played, but it is not the move of your opening.")
	default:
		note.Text = c.Join(c.Why(v.Judgement), costText(c, v.Judgement, reply))
		if v.Move == v.Next.Played {
			note.Title = c.T("That is the move of the game")
		}
	}
	return note
}

// costText says what a move comes to, beside the best one.
func costText(c *shell.Context, j review.Judgement, reply string) string {
	played, best := j.Played.Score, j.Best.Score
	guide := catalog.Of(j.Before.Game()).Guide
	from, to := wording.Percent(guide.Chance(j.Before, best)), wording.Percent(guide.Chance(j.Before, played))
	switch {
	case j.Exact() && played.Value > 0:
		return c.T("With best play you win by %d, but you could win by %d.", margin(played), margin(best))
	case played.Kind == ai.Exact:
		return outcomeText(c, played)
	case best.Kind == ai.Mate && best.Value > 0:
		return c.T("There was a mate, and this move lets it go.")
	case from-to < 1:
		return c.T("There is a move that gains more.")
	case reply == "":
		return c.T("Your winning chance falls from %d%% to %d%%.", from, to)
	default:
		return c.T("After %s your winning chance is %d%% instead of %d%%.", reply, to, from)
	}
}

func margin(score ai.Score) int { return int(math.Ceil(math.Abs(score.Value))) }

// outcomeText words an exact score of the player's.
func outcomeText(c *shell.Context, score ai.Score) string {
	switch {
	case score.Value > 0:
		return c.T("With best play, you win by %d stones.", margin(score))
	case score.Value < 0:
		return c.T("With best play, you lose by %d stones.", margin(score))
	default:
		return c.T("With best play, it is a draw.")
	}
}

func (p *puzzlePage) overNote(c *shell.Context) widget.Note {
	a := p.attempt
	note := widget.Note{Title: c.T("Solved"), Ink: c.Theme.Accent}
	switch {
	case !a.Solved():
		note = widget.Note{Title: c.T("The solution")}
	case p.result == puzzle.Failed:
		note.Title = c.T("Solved, after a miss")
	case p.result == puzzle.Helped:
		note.Title = c.T("Solved, with a hint")
	}
	switch {
	case a.Type == puzzle.Mistake && a.Solved():
		note.Text = holdsText(c, *p.verdict)
	case a.Score.Kind == ai.Exact && a.Score.Value > 0 && a.Position.Outcome().Over():
		note.Text = c.T("You win by %d stones.", margin(a.Score))
	case a.Score.Kind == ai.Exact:
		note.Text = outcomeText(c, a.Score)
	}
	return note
}

// holdsText says why a retry is right: what it comes to, and what the game's move did.
func holdsText(c *shell.Context, v puzzle.Verdict) string {
	j, game := v.Judgement, v.Game
	guide := catalog.Of(j.Before.Game()).Guide
	verdict := c.T("That is the best move.")
	if j.Best.Moves[0] != j.Move {
		verdict = c.T("That holds, though %s is a little better.", c.Notate(j.Before, j.Best.Moves[0]))
	}
	played := c.Notate(game.Before, game.Move)
	chances := c.T("Your winning chance is %d%%, against %d%% after %s.",
		wording.Percent(guide.Chance(j.Before, j.Played.Score)), wording.Percent(guide.Chance(j.Before, game.Played.Score)), played)
	// What the game missed is the move on the board, which has an explanation of its own.
	if found := len(game.Reason.Moves) > 0 && game.Reason.Moves[0] == j.Move; found || game.Reason.Kind == review.NoReason {
		return c.Join(verdict, chances)
	}
	return c.Join(verdict, chances, c.T("The move of the game %s.", c.Review().Reason(game.Reason)))
}

func themesText(c *shell.Context, p puzzle.Puzzle) string {
	if len(p.Themes) == 0 {
		return ""
	}
	titles := make([]string, len(p.Themes))
	for i, theme := range p.Themes {
		titles[i] = c.ThemeTitle(p.Start.Game(), theme)
	}
	return c.T("Themes: %s", strings.Join(titles, " · "))
}
