package play

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/profile"
)

// practiceDialog stands between a game that counts and help with it. A game
// turns into practice only once, so that is as often as it can ask.
type practiceDialog struct {
	proceed func()
	unasked bool
}

func (d *practiceDialog) Describe(c *shell.Context) {
	const width, switchHeight = 420, 34
	text := c.Join(c.T("A game with help does not count towards your level."), c.T("If you are clearly behind already, it still counts as a loss."))
	body, buttons := c.Dialog(d, c.T("Make this a practice game?"), width, c.TextHeight(c.Window.Centered(width, 1), text, widget.Type{})+widget.Gap+switchHeight)
	c.Switch("unasked", body.Bottom(switchHeight), c.T("Do not ask again"), &d.unasked)
	c.Paragraph(&body, text, widget.Type{})
	if c.Accept(d, &buttons, c.T("Go on as practice"), true) {
		c.Close(d)
		c.Settings.PracticeUnasked = d.unasked
		d.proceed()
	}
}

// asPractice gives help, after asking if the game on the board counts.
func (a Area) asPractice(c *shell.Context, why profile.Reason, help func()) {
	proceed := func() {
		a.Game.MakePractice(why)
		help()
	}
	switch {
	case !a.Game.Counts():
		proceed()
	case c.Settings.PracticeUnasked:
		c.Notify(c.T("This game is now practice"))
		proceed()
	default:
		c.Open(&practiceDialog{proceed: proceed})
	}
}

// helping returns asPractice as the action of a control.
func (a Area) helping(c *shell.Context, why profile.Reason, help func()) func() {
	return func() { a.asPractice(c, why, help) }
}

// GuardAids holds back the coach and the analysis from a game that counts, until
// the player has agreed. They are switched on in many places, so call it before
// each update of the game.
func (a Area) GuardAids(c *shell.Context) {
	if !a.Game.AtBoard() || !a.Game.Counts() {
		return
	}
	why := a.Game.Aid()
	if why == "" {
		return
	}
	game := a.Game.Entry().Game
	wanted := c.Settings.Aids(game)
	a.turnAidsOff(c)
	a.asPractice(c, why, func() { c.Settings.SetAids(game, wanted) })
}

// turnAidsOff lets the next game count.
func (a Area) turnAidsOff(c *shell.Context) { c.Settings.SetAids(a.Game.Entry().Game, prefs.Aids{}) }

// TellForfeit says that a game was judged lost. Another may be on the board by now.
func (a Area) TellForfeit(c *shell.Context) {
	if game, _ := a.Game.Standing(); game.Counted && game.Why != "" && game.Why != profile.Left {
		c.Notify(c.T("You were clearly behind, so the game counts as a loss"))
	} else {
		c.Notify(c.T("The game that you left counts as a loss"))
	}
}

// guardEarlierPosition asks before a move in an earlier position takes back those after it.
func (p *gamePage) guardEarlierPosition(c *shell.Context, board widget.Box) {
	if table := p.Game.Table(); table.AtLive() || !table.MayMove() || !p.Game.Counts() {
		return
	}
	byKeys := c.Focused("board") && (c.Key(widget.Enter) || c.Key(widget.Space)) || p.pane.IsTyping() && c.Key(widget.Enter)
	if byKeys || c.TakePress(board) {
		p.asPractice(c, profile.TookBack, func() {})
	}
}

// atDrawnOpening reports whether the game has moves, but none that a person chose.
func (p *gamePage) atDrawnOpening() bool {
	table := p.Game.Table()
	return table.Playing() && !p.Game.InProgress() && len(table.Live().Path()) > 1
}

func (p *gamePage) canUndo() bool { return p.Game.Table().CanUndo() && !p.atDrawnOpening() }

func (p *gamePage) undo(c *shell.Context) {
	if p.canUndo() {
		p.asPractice(c, profile.TookBack, func() { p.Game.Undo(c.Now()) })
	}
}

// moveNow hurries the AI. That weakens it only while it is still searching.
func (p *gamePage) moveNow(c *shell.Context) {
	if _, searching := p.Game.Searching(); searching {
		p.asPractice(c, profile.Hurried, p.Game.MoveNow)
	} else {
		p.Game.MoveNow()
	}
}

// standingChip says beside the title whether the game counts, and on a click why.
func (p *gamePage) standingChip(c *shell.Context, bar widget.Box) {
	game, againstAI := p.Game.Standing()
	if !againstAI {
		return
	}
	label, text := c.StandingMark(game), widget.Type{Size: widget.Small, Bold: true, Color: c.Theme.Muted, Align: widget.Center}
	ground := c.Theme.Track
	if label == "" {
		label, text.Color, ground = c.T("Counted game"), c.Theme.Accent, c.Theme.Selected
	}
	chip := bar.Left(c.Measure(label, text) + 24)
	chip = chip.Centered(chip.Width(), 26)
	state := c.Use("standing", chip)
	c.Fill(chip.Rectangle, chip.Dy(), ground)
	if state.Hovered {
		c.Fill(chip.Rectangle, chip.Dy(), c.Theme.Hover)
	}
	c.Ring(chip, state)
	c.Label(chip, label, text)
	if state.Clicked {
		c.Tell(label, standingText(c, game))
	}
}

func standingText(c *shell.Context, game profile.Game) string {
	rule := c.T("A game against a level counts towards your own level and the ladder if it begins from the usual start or a balanced opening, and you play it through without hints, undo, the coach or analysis.")
	switch {
	case game.Earlier:
		return c.T("This result is from an earlier version, which kept no note of help.") + "\n\n" + rule
	case game.Why == "":
		return rule
	case game.Counted:
		return c.Join(c.PracticeText(game.Why), c.T("The game was decided by then, and that result stands.")) + "\n\n" + rule
	default:
		return c.PracticeText(game.Why) + "\n\n" + rule
	}
}

// withOfferToCount tells a person who is about to play with help on what that means.
func (p *gamePage) withOfferToCount(c *shell.Context, n widget.Note) widget.Note {
	if !p.Game.CouldCount() {
		return n
	}
	game, _ := p.Game.Standing()
	n.Text = c.Join(c.T("This game is practice."), c.PracticeText(game.Why))
	n.Actions = []widget.Action{widget.PlainAction("make-it-count", c.T("Turn it off, and let the game count"), func() { p.turnAidsOff(c) })}
	return n
}
