package screen

import (
	"slices"
	"time"

	"sanban/ai"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/app"
	"sanban/cmd/internal/catalog"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/record"
)

func (s *Screens) startGame(l look, setup app.Setup) {
	s.replacingGame(func() {
		start := l.game.Start()
		for _, handicap := range l.handicaps {
			if handicap.Name != setup.Handicap {
				continue
			}
			if pos, err := l.game.Parse(handicap.SFEN); err == nil {
				start = pos
			}
		}
		s.app.Settings.Game, s.app.Settings.Setups[l.game.Name()] = l.game.Name(), setup
		s.app.Start(record.New(start).Root, setup.Seats(), setup.Control())
		s.ShowGame()
	})
}

// seatsForm asks who plays, in at most three rows.
func (s *Screens) seatsForm(form *widget.Box, l look, setup *app.Setup) {
	widget.Segments(&s.UI, "mode", form.Row(controlHeight, gap), &setup.Mode,
		option(app.AgainstAI, s.T("Against AI")), option(app.HotSeat, s.T("Two players")), option(app.Watch, s.T("AI vs AI")))
	first, second := s.T(l.sides[logic.First]), s.T(l.sides[logic.Second])
	switch setup.Mode {
	case app.HotSeat:
		form.Top(4)
		s.Paragraph(form, s.T("Take turns at this screen."), s.muted(widget.Body))
	case app.Watch:
		s.aiChooser("first", s.labelled(form, first), l, &setup.Opponent)
		s.aiChooser("second", s.labelled(form, second), l, &setup.Rival)
	default:
		s.aiChooser("opponent", s.labelled(form, s.T("Opponent")), l, &setup.Opponent)
		first, second = s.T("First"), s.T("Second")
		if setup.Handicap != "" {
			first, second = s.T("Receiver"), s.T("Giver")
		}
		widget.Segments(&s.UI, "side", s.labelled(form, s.T("You play")), &setup.Side,
			option(app.PlayFirst, first), option(app.PlaySecond, second), option(app.PlayEither, s.T("Random")))
	}
}

// aiChooser edits a player, with a stepper beside it if it has a number.
func (s *Screens) aiChooser(id widget.ID, row widget.Box, l look, player *string) {
	spec, _ := catalog.ParseSpec(*player)
	var options []widget.Option[string]
	for level := 1; level <= ai.Levels; level++ {
		options = append(options, option(app.LevelSeat(level), s.T("Level %d · %s", level, s.levelName(level))))
	}
	custom := func(kind catalog.Kind, initial, label string) {
		if spec.Kind == kind {
			initial = *player
		}
		options = append(options, option(initial, label))
	}
	custom(catalog.Depth, "depth:6", s.T("Depth"))
	custom(catalog.Time, "time:1s", s.T("Time"))
	if s.app.CanSeat(l.game, "classic:3") {
		custom(catalog.Classic, "classic:3", s.T("Classic"))
	}
	options = append(options, option("random", s.T("Random moves")))
	for _, engine := range s.app.Settings.Engines {
		if engine.Game == l.game.Name() {
			options = append(options, option(engine.Seat(), engine.Name))
		}
	}
	if !slices.ContainsFunc(options, func(o widget.Option[string]) bool { return o.Value == *player }) {
		*player = app.LevelSeat(app.DefaultLevel)
		return
	}

	switch spec.Kind {
	case catalog.Depth, catalog.Classic:
		const deepest = 60
		spec.Number += s.Stepper(id+"/number", row.Right(104), s.T("%d", spec.Number), spec.Number > 1, spec.Number < deepest)
		*player = spec.String()
		row.Right(gap)
	case catalog.Time:
		s.durationStepper(id+"/time", row.Right(120), &spec.Time, thinkingTimes())
		*player = spec.String()
		row.Right(gap)
	}
	widget.Dropdown(&s.UI, id, row, player, options...)
}

func thinkingTimes() []time.Duration { return seconds(0.1, 0.2, 0.5, 1, 2, 3, 5, 10, 20, 30, 60, 120) }

func seconds(values ...float64) []time.Duration {
	durations := make([]time.Duration, len(values))
	for i, value := range values {
		durations[i] = time.Duration(value*1000) * time.Millisecond
	}
	return durations
}

func (s *Screens) durationStepper(id widget.ID, box widget.Box, value *time.Duration, steps []time.Duration) {
	at, _ := slices.BinarySearch(steps, *value)
	if step := s.Stepper(id, box, s.durationText(*value), at > 0, at < len(steps)-1); step != 0 {
		*value = steps[at+step]
	}
}

type clockKind int

const (
	noClock clockKind = iota
	suddenDeath
	withIncrement
	withByoyomi
)

func kindOfClock(clock app.Clock) clockKind {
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

// termsRows returns how many rows termsForm takes.
func termsRows(l look, setup app.Setup, fromStart bool) int {
	rows := 1
	if setup.Control().Timed() {
		rows++
	}
	if fromStart && l.handicaps != nil {
		rows += 2
	}
	return rows
}

// termsForm asks for the pieces, the handicap and the clock.
func (s *Screens) termsForm(form *widget.Box, l look, setup *app.Setup, fromStart bool) {
	if fromStart && l.handicaps != nil {
		s.pieceSetChooser(s.labelled(form, s.T("Pieces")))
		options := []widget.Option[string]{option("", s.T("None|handicap"))}
		for _, handicap := range l.handicaps {
			options = append(options, option(handicap.Name, s.T(handicapName(handicap.Name))))
		}
		widget.Dropdown(&s.UI, "handicap", s.labelled(form, s.T("Handicap")), &setup.Handicap, options...)
	}
	clock := &setup.Clock
	kind := kindOfClock(*clock)
	if widget.Dropdown(&s.UI, "clock", s.labelled(form, s.T("Clock")), &kind,
		option(noClock, s.T("No clock")), option(suddenDeath, s.T("Sudden death")),
		option(withIncrement, s.T("Increment")), option(withByoyomi, s.T("Byoyomi"))) {
		*clock = [...]app.Clock{
			suddenDeath:   {Main: 10 * time.Minute},
			withIncrement: {Main: 5 * time.Minute, Increment: 5 * time.Second},
			withByoyomi:   {Main: 10 * time.Minute, Byoyomi: 30 * time.Second},
		}[kind]
	}
	if kind == noClock {
		return
	}
	mains := seconds(0, 60, 120, 180, 300, 600, 900, 1200, 1800, 2700, 3600, 5400)
	extras := seconds(1, 2, 3, 5, 10, 15, 20, 30, 60)
	row := form.Row(controlHeight, gap)
	s.Label(row.Left(captionWidth), s.T("Time each"), s.muted(widget.Body))
	halves := row.Columns(2, 6)
	if kind != withByoyomi {
		mains = mains[1:]
	}
	s.durationStepper("main", halves[0], &clock.Main, mains)
	switch kind {
	case withIncrement:
		s.durationStepper("increment", halves[1], &clock.Increment, extras)
	case withByoyomi:
		s.durationStepper("byoyomi", halves[1], &clock.Byoyomi, extras)
	}
}

func handicapName(name string) i18n.Key {
	return map[string]i18n.Key{
		"lance": i18n.Key("Lance|handicap"), "right-lance": i18n.Key("Right lance"),
		"bishop": i18n.Key("Bishop|handicap"), "rook": i18n.Key("Rook|handicap"), "rook-lance": i18n.Key("Rook and lance"),
		"2-piece": i18n.Key("Two pieces"), "4-piece": i18n.Key("Four pieces"), "6-piece": i18n.Key("Six pieces"),
		"8-piece": i18n.Key("Eight pieces"), "10-piece": i18n.Key("Ten pieces"),
	}[name]
}

// setupDialog starts a new game, or plays on from a position if from is set.
type setupDialog struct {
	look  look
	setup app.Setup
	from  *record.Node
}

func (s *Screens) askToPlay(l look, from *record.Node) {
	setup := s.app.Setup(l.game.Name())
	if from != nil {
		setup.Handicap, setup.Side = "", app.PlayFirst
		if from.Position.Turn() == logic.Second {
			setup.Side = app.PlaySecond
		}
	}
	s.open(&setupDialog{look: l, setup: setup, from: from})
}

func (d *setupDialog) describe(s *Screens) {
	title, rows := s.T("New game"), 3+termsRows(d.look, d.setup, d.from == nil)
	if d.from != nil {
		title = s.T("Play on from here")
	}
	body, buttons := s.dialog(d, title, 400, rows*(controlHeight+gap)-gap)
	seats := body.Top(3 * (controlHeight + gap))
	s.seatsForm(&seats, d.look, &d.setup)
	s.termsForm(&body, d.look, &d.setup, d.from == nil)
	switch {
	case !s.accept(d, &buttons, s.T("Play"), true):
	case d.from == nil:
		s.startGame(d.look, d.setup)
	default:
		s.replacingGame(func() {
			s.app.Start(d.from, d.setup.Seats(), d.setup.Control())
			s.ShowGame()
		})
	}
}
