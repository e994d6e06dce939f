package setupform

import (
	"slices"

	"sanban/ai"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/looks"
	"sanban/cmd/internal/prefs"
)

// matchMe stands among the players for the opponent that follows a person's results.
const matchMe = "match"

// aiChooser edits a player, with a control beside it if it has a number. A
// person's opponent comes with its setup, and may be matched to them.
func aiChooser(c *shell.Context, id widget.ID, row widget.Box, l looks.Look, player *string, setup *prefs.Setup) {
	options := players(c, l, *player)
	if !slices.ContainsFunc(options, func(o widget.Option[string]) bool { return o.Value == *player }) {
		*player = prefs.LevelSeat(prefs.DefaultLevel)
		return
	}
	if setup == nil || !setup.Matched {
		adjust(c, id, &row, player)
	}
	chosen := *player
	if setup != nil {
		matched := *setup
		matched.Match()
		spec, _ := catalog.ParseSpec(c.Go.Opponent(l.Game, matched))
		options = slices.Insert(options, 0, widget.Choice(matchMe, c.T("Match me · level %v", spec.Level())))
		if setup.Matched {
			chosen = matchMe
		}
	}
	switch {
	case !widget.Dropdown(&c.UI, id, row, &chosen, options...):
	case chosen == matchMe:
		setup.Match()
	case setup != nil:
		*player, setup.Matched = chosen, false
	default:
		*player = chosen
	}
}

// players lists the AIs of a game. The one that is chosen keeps its number.
func players(c *shell.Context, l looks.Look, chosen string) (options []widget.Option[string]) {
	spec, _ := catalog.ParseSpec(chosen)
	for whole := 1; whole <= ai.Levels; whole++ {
		seat, level := prefs.LevelSeat(whole), float64(whole)
		if spec.Kind == catalog.Level && spec.Number == whole {
			seat, level = chosen, spec.Level()
		}
		options = append(options, widget.Choice(seat, c.T("Level %v · %s", level, c.LevelName(whole))))
	}
	custom := func(kind catalog.Kind, initial, label string) {
		if spec.Kind == kind {
			initial = chosen
		}
		options = append(options, widget.Choice(initial, label))
	}
	custom(catalog.Depth, "depth:6", c.T("Fixed depth"))
	custom(catalog.Time, "time:1s", c.T("Fixed time"))
	if c.Settings.CanSeat(l.Game, "classic:3") {
		custom(catalog.Classic, "classic:3", c.T("Classic"))
	}
	options = append(options, widget.Choice("random", c.T("Random moves")))
	for _, engine := range c.Settings.Engines {
		if engine.Game == l.Game.Name() {
			options = append(options, widget.Choice(engine.Seat(), engine.Name))
		}
	}
	return options
}

// adjust cuts the control for a player's number off the right of row.
func adjust(c *shell.Context, id widget.ID, row *widget.Box, player *string) {
	const deepest, half = 60, 50
	spec, _ := catalog.ParseSpec(*player)
	before := spec
	switch {
	case spec.Kind == catalog.Level && spec.Number < ai.Levels-1:
		step := widget.Button{ID: id + "/half", Label: "+0.5", Tip: c.T("Half a level stronger")}
		next := half
		if spec.Hundredths != 0 {
			step.Label, step.Tip, next = "−0.5", c.T("Back to the whole level"), 0
		}
		if c.Button(row.Right(46), step) {
			spec.Hundredths = next
		}
	case spec.Kind == catalog.Depth || spec.Kind == catalog.Classic:
		spec.Number += c.Stepper(id+"/number", row.Right(104), c.T("%d", spec.Number), spec.Number > 1, spec.Number < deepest)
	case spec.Kind == catalog.Time:
		c.DurationStepper(id+"/time", row.Right(120), c.DurationText(spec.Time), &spec.Time, ThinkingTimes())
	default:
		return
	}
	row.Right(6)
	if spec != before {
		*player = spec.String()
	}
}
