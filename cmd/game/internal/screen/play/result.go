package play

import (
	"strings"

	"sanban/ai"
	"sanban/cmd/game/internal/boardpane"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/profile"
	"sanban/logic"
	"sanban/logic/play"
)

// result is the note on an end that is only being looked at.
func (p *gamePage) result(c *shell.Context) widget.Note {
	table := p.Game.Table()
	end := table.Cursor()
	n := widget.Note{Title: c.ResultText(table, end.Outcome()), Ink: c.Theme.Accent, Text: c.EndingText(end)}
	if side, alone := table.LoneHuman(); alone && end.Outcome().Result != logic.Win(side) {
		n.Ink = c.Theme.Ink
	}
	n.Actions = []widget.Action{{Button: widget.Button{ID: "review", Label: c.T("Review"), Disabled: end.Parent == nil}, Do: p.review(c)}}
	return n
}

// atEnd reports whether the board shows the end of a game that was played here.
func (p *gamePage) atEnd() bool {
	table := p.Game.Table()
	return !table.Studying() && !table.Playing() && table.AtLive()
}

// resultCard cuts the result, what it means and what to do next off the top of box.
func (p *gamePage) resultCard(c *shell.Context, box *widget.Box) {
	const padding, titleHeight, buttonHeight = 12, 36, 34
	n, text := p.result(c), widget.Type{Size: 13, Color: c.Theme.Muted, Align: widget.Center}
	game, againstAI := p.Game.Standing()
	lines := []string{n.Text, p.seriesText(c)}
	switch {
	case !againstAI:
	case p.Results.History().Career(game.Name).IsFirstWin(game):
		lines = append(lines, c.T("Your first counted win against level %d.", int(game.Level)))
	case game.Counted || game.Earlier:
		lines = append(lines, c.StandingMark(game))
	default:
		lines = append(lines, c.Join(c.T("This game is practice."), c.PracticeText(game.Why)))
	}
	words := strings.Join(strings.FieldsFunc(strings.Join(lines, "\n"), func(r rune) bool { return r == '\n' }), "\n")
	wordsHeight := c.TextHeight(box.Padded(padding, 0), words, text)
	height := 2*padding + titleHeight + wordsHeight + widget.Gap + buttonHeight - 4
	if game.Counted {
		height += levelRowHeight + widget.Gap
	}
	next, offered := p.nextStep(c, game)
	if offered {
		height += buttonHeight + 6
	}
	card := box.Row(height, 6)
	c.Card(card)
	inner := card.Padded(padding, padding-4)
	inner.Bottom(4)
	title := widget.Type{Size: 24, Bold: true, Color: n.Ink, Align: widget.Center}
	if p.ceremony.counting() {
		title.Color = c.Theme.Muted
		c.Label(inner.Centered(inner.Width(), titleHeight), c.T("Counting…"), title)
		return
	}
	if n.Ink == c.Theme.Accent {
		c.Chosen(card)
	}
	if c.Measure(n.Title, title) > inner.Width() {
		title.Size = widget.Large
	}
	c.Label(inner.Top(titleHeight), n.Title, title)
	place := inner.Row(wordsHeight, widget.Gap)
	c.Paragraph(&place, words, text)
	if game.Counted {
		p.levelRow(c, inner.Top(levelRowHeight), game)
	}
	if offered {
		c.ActionRow(inner.Bottom(buttonHeight), []widget.Action{next})
		inner.Bottom(6)
	}
	c.ActionRow(inner.Bottom(buttonHeight), []widget.Action{p.rematch(c, game), n.Actions[0]})
}

const levelRowHeight = 38

// levelRow shows what a game did to the player's level, and leads to its history.
func (p *gamePage) levelRow(c *shell.Context, row widget.Box, game profile.Game) {
	state := c.Use("own-level", row)
	c.Fill(row.Rectangle, c.Px(8), c.Theme.Well)
	c.Highlight(row, state, false)
	c.Ring(row, state)
	row = row.Padded(10, 0)
	c.Icon(row.Right(16), widget.ForwardIcon, 13, c.Theme.Muted)
	row.Right(2)
	figure := widget.Type{Size: widget.Large, Bold: true, Align: widget.Finish}
	if game.To.Level > game.From.Level {
		figure.Color = c.Theme.Accent
	}
	change := c.LevelChange(game.From, game.To)
	if p.Results.History().Career(game.Name).Counted[0].ID == game.ID {
		change = c.OwnLevel(game.To)
	}
	c.Label(row, change, figure)
	c.Label(row, c.T("Your level"), c.Muted(13))
	if state.Clicked {
		c.Go.OwnLevel(p.look().Game)
	}
}

// isMatched reports whether the next opponent follows the player's results.
func (p *gamePage) isMatched(c *shell.Context, game profile.Game) bool {
	setup := c.Settings.Setup(game.Name)
	return game.Level > 0 && setup.Matched && setup.Mode == prefs.AgainstAI
}

func (p *gamePage) rematch(c *shell.Context, game profile.Game) widget.Action {
	if p.isMatched(c, game) {
		return widget.PrimaryAction("rematch", c.T("Next game"), func() { p.playAgainst(c, c.Settings.Setup(game.Name)) })
	}
	return widget.PrimaryAction("rematch", c.T("Rematch"), func() {
		p.Game.Rematch(p.Game.Table().Record().Session.Seats)
		p.ShowBoard(c)
	})
}

// nextStep returns what the result invites, if anything: another level, the lessons, or a game without help.
func (p *gamePage) nextStep(c *shell.Context, game profile.Game) (widget.Action, bool) {
	career := p.Results.History().Career(game.Name)
	level := career.Suggestion(game.ID)
	switch {
	case career.NeedsLessons(game.ID):
		return widget.PlainAction("lessons", c.T("Learn how to beat it"), func() { c.Go.Course(p.look().Game) }), true
	case game.Result == profile.Won && !game.Counted && game.Level > 0 && p.Game.Aid() != "" && (game.Why == profile.Coach || game.Why == profile.Analysis):
		again := p.rematch(c, game)
		return widget.PlainAction("unaided", c.T("Try it without help"), func() {
			p.turnAidsOff(c)
			again.Do()
		}), true
	case p.isMatched(c, game):
		return widget.Action{}, false
	case game.Result == profile.Won && game.Counted && game.Level < ai.Levels:
		level = int(game.Level) + 1
	}
	return widget.PlainAction("suggested", c.T("Try level %d", level), func() {
		setup := c.Settings.Setup(game.Name)
		setup.Mode, setup.Opponent, setup.Matched = prefs.AgainstAI, prefs.LevelSeat(level), false
		c.Settings.Setups[game.Name] = setup
		p.playAgainst(c, setup)
	}), level > 0
}

// playAgainst is a rematch with the opponent of setup.
func (p *gamePage) playAgainst(c *shell.Context, setup prefs.Setup) {
	seats := p.Game.Table().Record().Session.Seats
	for side, seat := range seats {
		if seat != play.Human {
			seats[side] = p.Game.Opponent(p.look().Game, setup)
		}
	}
	p.Game.Rematch(seats)
	p.ShowBoard(c)
}

// finestMove cuts a note off the top of box, on the best move of the person, or
// of the winner among two.
func (p *gamePage) finestMove(c *shell.Context, box *widget.Box) {
	table := p.Game.Table()
	side, alone := table.LoneHuman()
	if !alone {
		var decided bool
		side, decided = table.Record().Outcome().Result.Winner()
		if !decided || table.Watching() {
			return
		}
	}
	work := p.Advice.FinestMove(side)
	n := widget.Note{Title: c.T("Your best move"), Busy: work.Running() || p.ceremony.counting()}
	if !alone {
		n.Title = c.T("The winner's best")
	}
	var brief string
	switch finest, _ := work.Result(); {
	case n.Busy:
	case finest.Before == nil:
		return
	default:
		brief = c.T("Move %d, %s.", play.MoveNumber(finest.Before), c.Notate(finest.Before, finest.Line.Moves[0]))
		n.Text = c.Join(brief, c.Because(finest.Reason))
		n.Beside = widget.BesideAction("finest", c.T("Show|move"), func() {
			p.play(finest.Before, boardpane.LineOf(finest.Reason, finest.Line.Moves), boardpane.SquaresOf(finest.Reason))
		})
	}
	for _, shorter := range []string{brief, ""} {
		if c.NoteHeight(*box, n)+6+foldedHeight > box.Height() {
			n.Text = shorter
		}
	}
	c.Note(box, n)
}
