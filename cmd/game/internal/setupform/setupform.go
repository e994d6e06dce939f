// Package setupform asks how a game is to start: who plays, and on what terms.
package setupform

import (
	"time"

	"sanban/ai"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
	"sanban/logic"
)

// SeatsRows returns how many rows Seats takes.
func SeatsRows(setup prefs.Setup) int {
	if setup.Mode == prefs.HotSeat {
		return 2
	}
	return 3
}

// Seats asks who plays.
func Seats(c *shell.Context, form *widget.Box, l looks.Look, setup *prefs.Setup) {
	widget.Segments(&c.UI, "mode", form.Row(widget.ControlHeight, widget.Gap), &setup.Mode,
		widget.Choice(prefs.AgainstAI, c.T("Against AI")), widget.Choice(prefs.HotSeat, c.T("Two players")), widget.Choice(prefs.Watch, c.T("AI vs AI")))
	first, second := c.T(l.Sides[logic.First]), c.T(l.Sides[logic.Second])
	switch setup.Mode {
	case prefs.HotSeat:
		people(c, form, l, setup)
	case prefs.Watch:
		aiChooser(c, "first", c.Labelled(form, first), l, &setup.Opponent, nil)
		aiChooser(c, "second", c.Labelled(form, second), l, &setup.Rival, nil)
	default:
		aiChooser(c, "opponent", c.Labelled(form, c.T("Opponent")), l, &setup.Opponent, setup)
		if setup.Handicap != "" && !l.CountsStones {
			first, second = c.T("Receiver"), c.T("Giver")
		}
		widget.Segments(&c.UI, "side", c.Labelled(form, c.T("You play")), &setup.Side,
			widget.Choice(prefs.PlayFirst, first), widget.Choice(prefs.PlaySecond, second), widget.Choice(prefs.PlayEither, c.T("Random")))
	}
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
	if setup.Control().Timed() && setup.Mode == prefs.HotSeat {
		rows++
	}
	if fromStart && l.Handicaps != nil {
		rows++
	}
	if fromStart && offersOpening(l, setup) {
		rows++
	}
	return rows
}

// offersOpening reports whether the opponent can be asked to play a strategy.
func offersOpening(l looks.Look, setup prefs.Setup) bool {
	spec, _ := catalog.ParseSpec(setup.Opponent)
	return l.Openings != nil && setup.Mode == prefs.AgainstAI && setup.Handicap == "" && spec.Kind.Searches()
}

// start asks for the handicap, or in a game with balanced openings for any start.
func start(c *shell.Context, form *widget.Box, l looks.Look, setup *prefs.Setup) {
	type choice struct {
		handicap string
		balanced bool
	}
	caption, options := c.T("Handicap"), []widget.Option[choice]{widget.Choice(choice{}, c.T("None|handicap"))}
	name := c.HandicapName
	if l.Balanced != nil {
		caption, options[0].Label = c.T("Start|setup"), c.T("Usual start")
		options = append(options, widget.Choice(choice{balanced: true}, c.T("Random balanced opening")))
		name = func(handicap string) string { return c.T("Handicap: %s", c.HandicapName(handicap)) }
	}
	for _, handicap := range l.Handicaps {
		options = append(options, widget.Choice(choice{handicap: handicap.Name}, name(handicap.Name)))
	}
	chosen := choice{setup.Handicap, setup.Balanced && setup.Handicap == "" && l.Balanced != nil}
	if widget.Dropdown(&c.UI, "handicap", c.Labelled(form, caption), &chosen, options...) {
		setup.Handicap, setup.Balanced = chosen.handicap, chosen.balanced
	}
}

// Terms asks for the start, the AI's opening and the clock.
func Terms(c *shell.Context, form *widget.Box, l looks.Look, setup *prefs.Setup, fromStart bool) {
	if fromStart && l.Handicaps != nil {
		start(c, form, l, setup)
	}
	if fromStart && offersOpening(l, *setup) {
		var options []widget.Option[ai.Opening]
		for _, opening := range append([]ai.Opening{""}, l.Openings...) {
			options = append(options, widget.Choice(opening, c.OpeningName(opening)))
		}
		widget.Dropdown(&c.UI, "opening", c.Labelled(form, c.T("AI's opening")), &setup.Opening, options...)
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
		setup.Unequal = false
	}
	if kind == noClock {
		return
	}
	mains := mainTimes()
	extras := widget.Seconds(1, 2, 3, 5, 10, 15, 20, 30, 60)
	caption := c.T("Time each")
	if setup.SecondControl().Timed() {
		caption = c.T("%s's time", c.T(l.Sides[logic.First]))
	}
	halves := c.Labelled(form, caption).Columns(2, 6)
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
	if setup.Mode == prefs.HotSeat {
		secondTime(c, form, l, setup, mains)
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
