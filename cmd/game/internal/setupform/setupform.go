// Package setupform asks how a game is to start: who plays, and on what terms.
package setupform

import (
	"slices"
	"time"

	"sanban/ai"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
	"sanban/logic"
)

// Seats asks who plays, in at most three rows.
func Seats(c *shell.Context, form *widget.Box, l looks.Look, setup *prefs.Setup) {
	widget.Segments(&c.UI, "mode", form.Row(widget.ControlHeight, widget.Gap), &setup.Mode,
		widget.Choice(prefs.AgainstAI, c.T("Against AI")), widget.Choice(prefs.HotSeat, c.T("Two players")), widget.Choice(prefs.Watch, c.T("AI vs AI")))
	first, second := c.T(l.Sides[logic.First]), c.T(l.Sides[logic.Second])
	switch setup.Mode {
	case prefs.HotSeat:
		people(c, form, l, setup)
	case prefs.Watch:
		aiChooser(c, "first", c.Labelled(form, first), l, &setup.Opponent)
		aiChooser(c, "second", c.Labelled(form, second), l, &setup.Rival)
	default:
		aiChooser(c, "opponent", c.Labelled(form, c.T("Opponent")), l, &setup.Opponent)
		if setup.Handicap != "" && !l.CountsStones {
			first, second = c.T("Receiver"), c.T("Giver")
		}
		widget.Segments(&c.UI, "side", c.Labelled(form, c.T("You play")), &setup.Side,
			widget.Choice(prefs.PlayFirst, first), widget.Choice(prefs.PlaySecond, second), widget.Choice(prefs.PlayEither, c.T("Random")))
	}
}

// aiChooser edits a player, with a stepper beside it if it has a number.
func aiChooser(c *shell.Context, id widget.ID, row widget.Box, l looks.Look, player *string) {
	spec, _ := catalog.ParseSpec(*player)
	var options []widget.Option[string]
	for level := 1; level <= ai.Levels; level++ {
		options = append(options, widget.Choice(prefs.LevelSeat(level), c.T("Level %d · %s", level, c.LevelName(level))))
	}
	custom := func(kind catalog.Kind, initial, label string) {
		if spec.Kind == kind {
			initial = *player
		}
		options = append(options, widget.Choice(initial, label))
	}
	custom(catalog.Depth, "depth:6", c.T("Depth"))
	custom(catalog.Time, "time:1s", c.T("Time"))
	if c.Settings.CanSeat(l.Game, "classic:3") {
		custom(catalog.Classic, "classic:3", c.T("Classic"))
	}
	options = append(options, widget.Choice("random", c.T("Random moves")))
	for _, engine := range c.Settings.Engines {
		if engine.Game == l.Game.Name() {
			options = append(options, widget.Choice(engine.Seat(), engine.Name))
		}
	}
	if !slices.ContainsFunc(options, func(o widget.Option[string]) bool { return o.Value == *player }) {
		*player = prefs.LevelSeat(prefs.DefaultLevel)
		return
	}

	switch spec.Kind {
	case catalog.Depth, catalog.Classic:
		const deepest = 60
		spec.Number += c.Stepper(id+"/number", row.Right(104), c.T("%d", spec.Number), spec.Number > 1, spec.Number < deepest)
		*player = spec.String()
		row.Right(widget.Gap)
	case catalog.Time:
		c.DurationStepper(id+"/time", row.Right(120), c.DurationText(spec.Time), &spec.Time, ThinkingTimes())
		*player = spec.String()
		row.Right(widget.Gap)
	}
	widget.Dropdown(&c.UI, id, row, player, options...)
}

// ThinkingTimes are the times that an AI can be given for a move.
func ThinkingTimes() []time.Duration {
	return widget.Seconds(0.1, 0.2, 0.5, 1, 2, 3, 5, 10, 20, 30, 60, 120)
}

func mainTimes() []time.Duration {
	return widget.Seconds(0, 60, 120, 180, 300, 600, 900, 1200, 1800, 2700, 3600, 5400)
}

type clockKind int

const (
	noClock clockKind = iota
	suddenDeath
	withIncrement
	withByoyomi
)

func kindOfClock(clock prefs.Clock) clockKind {
	switch {
	case clock.Byoyomi > 0:
		return withByoyomi
	case clock.Increment > 0:
		return withIncrement
	case clock.Main > 0:
		return suddenDeath
	default:
		return noClock
	}
}

// TermsRows returns how many rows Terms takes.
func TermsRows(l looks.Look, setup prefs.Setup, fromStart bool) int {
	rows := 1
	if setup.Control().Timed() {
		rows++
	}
	if fromStart && l.Handicaps != nil {
		rows++
	}
	return rows
}

// Terms asks for the handicap and the clock.
func Terms(c *shell.Context, form *widget.Box, l looks.Look, setup *prefs.Setup, fromStart bool) {
	if fromStart && l.Handicaps != nil {
		options := []widget.Option[string]{widget.Choice("", c.T("None|handicap"))}
		for _, handicap := range l.Handicaps {
			options = append(options, widget.Choice(handicap.Name, c.HandicapName(handicap.Name)))
		}
		widget.Dropdown(&c.UI, "handicap", c.Labelled(form, c.T("Handicap")), &setup.Handicap, options...)
	}
	clock := &setup.Clock
	kind := kindOfClock(*clock)
	if widget.Dropdown(&c.UI, "clock", c.Labelled(form, c.T("Clock")), &kind,
		widget.Choice(noClock, c.T("No clock")), widget.Choice(suddenDeath, c.T("Sudden death")),
		widget.Choice(withIncrement, c.T("Increment")), widget.Choice(withByoyomi, c.T("Byoyomi"))) {
		*clock = [...]prefs.Clock{
			suddenDeath:   {Main: 10 * time.Minute},
			withIncrement: {Main: 5 * time.Minute, Increment: 5 * time.Second},
			withByoyomi:   {Main: 10 * time.Minute, Byoyomi: 30 * time.Second},
		}[kind]
	}
	if kind == noClock {
		return
	}
	mains := mainTimes()
	extras := widget.Seconds(1, 2, 3, 5, 10, 15, 20, 30, 60)
	row := form.Row(widget.ControlHeight, widget.Gap)
	caption := c.T("Time each")
	if setup.SecondControl().Timed() {
		caption = c.T("%s's time", c.T(l.Sides[logic.First]))
	}
	c.Label(row.Left(widget.CaptionWidth), caption, c.Muted(widget.Body))
	halves := row.Columns(2, 6)
	if kind != withByoyomi {
		mains = mains[1:]
	}
	c.DurationStepper("main", halves[0], c.DurationText(clock.Main), &clock.Main, mains)
	switch kind {
	case withIncrement:
		c.DurationStepper("increment", halves[1], c.DurationText(clock.Increment), &clock.Increment, extras)
	case withByoyomi:
		c.DurationStepper("byoyomi", halves[1], c.DurationText(clock.Byoyomi), &clock.Byoyomi, extras)
	}
}

// PieceSet chooses the pieces, in a game that has several sets.
func PieceSet(c *shell.Context, row widget.Box) {
	type set struct{ international, twoCharacters bool }
	chosen := set{c.Settings.InternationalPieces, c.Settings.TwoCharacterPieces && !c.Settings.InternationalPieces}
	if widget.Segments(&c.UI, "pieces", row, &chosen, widget.Choice(set{}, c.T("Kanji")),
		widget.Choice(set{twoCharacters: true}, c.T("Two kanji")), widget.Choice(set{international: true}, c.T("International"))) {
		c.Settings.InternationalPieces, c.Settings.TwoCharacterPieces = chosen.international, chosen.twoCharacters
	}
}
