package screen

import (
	"image/color"
	"time"

	"sanban/ai"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/app"
	"sanban/graphics/paint"
	"sanban/logic"
	"sanban/logic/play"
)

// note is a card that says what is going on, and what can be done about it.
type note struct {
	title, text string
	ink         color.NRGBA
	// busy adds moving dots; progress, if positive, a bar.
	busy     bool
	progress float64
	// beside is a small button next to the title.
	beside  *action
	actions []action
}

// note cuts the card for n off the top of box.
func (s *Screens) note(box *widget.Box, n note) {
	const padding, titleHeight, buttonHeight = 12, 30, 34
	text := widget.Type{Size: 13, Color: s.Theme.Muted}
	height := titleHeight + 14
	if n.text != "" {
		height += min(s.TextHeight(box.Padded(padding, 0), n.text, text), 7*text.Leading()) + 2
	}
	if n.progress > 0 {
		height += 12
	}
	if n.actions != nil {
		height += buttonHeight + 10
	}
	card := box.Row(height, 6)
	s.Card(card)
	inner := card.Padded(padding, 7)
	head := inner.Top(titleHeight)
	if n.beside != nil && s.Button(head.Right(s.ButtonWidth(n.beside.Button)-8), n.beside.Button) {
		n.beside.do()
	}
	if n.busy {
		s.dots(head.Left(26))
	}
	s.Label(head, n.title, widget.Type{Size: 15, Bold: true, Color: n.ink})
	if n.actions != nil {
		inner.Bottom(4)
		s.actionRow(inner.Bottom(buttonHeight), n.actions)
	}
	if n.progress > 0 {
		s.Progress(inner.Top(12).Padded(0, 3), n.progress)
	}
	if n.text != "" {
		s.Paragraph(&inner, n.text, text)
	}
}

// prompt is a note whose main button Enter presses.
func (s *Screens) prompt(box *widget.Box, n note) {
	s.note(box, n)
	for _, a := range n.actions {
		if a.Look == widget.Primary && s.Key(widget.Enter) {
			a.do()
		}
	}
}

// dots is the sign that something is being worked out.
func (s *Screens) dots(box widget.Box) {
	const beat = 250 * time.Millisecond
	lit := int(s.Now().UnixNano() / int64(beat) % 3)
	for i, place := range box.Left(21).Columns(3, 0) {
		ink := s.Theme.Accent
		if i != lit {
			ink = paint.Faded(ink, 0.3)
		}
		dot := place.Centered(5, 5)
		s.Fill(dot.Rectangle, dot.Dy(), ink)
	}
	s.WakeAt(s.Now().Truncate(beat).Add(beat))
}

func plain(id widget.ID, label string, do func()) action {
	return action{widget.Button{ID: id, Label: label}, do}
}

func primary(id widget.ID, label string, do func()) action {
	return action{widget.Button{ID: id, Label: label, Look: widget.Primary}, do}
}

func beside(id widget.ID, label string, do func()) *action {
	a := plain(id, label, do)
	return &a
}

// urgent returns what waits for the person, or what the person waits for.
func (p *gamePage) urgent(s *Screens) (note, bool) {
	table := s.app.Table()
	resume := func() { s.app.SetPaused(false) }
	work, _ := s.app.Review()
	switch {
	case work.Running():
		return note{title: s.T("Reviewing"), busy: true, progress: max(work.Progress(), 0.01), beside: beside("stop", s.T("Cancel"), s.app.CloseReview)}, true
	case s.app.Solving() != nil:
		return p.solution(s), true
	case s.app.Failure() != nil && table.Playing():
		return note{title: s.T("The engine stopped"), ink: s.Theme.Danger, text: s.Explain(s.app.Failure()), actions: []action{
			primary("resume", s.T("Try again"), resume),
			plain("replace", s.T("Replace it"), func() { s.askToPlay(s.look(), table.Live()) }),
		}}, true
	case s.app.Warning() != nil:
		return p.warning(s), true
	case s.app.Paused():
		return note{title: s.T("Paused"), beside: beside("resume", s.T("Resume"), resume)}, true
	default:
		return note{}, false
	}
}

// status returns the most pressing thing to say about the game.
func (p *gamePage) status(s *Screens) note {
	if n, urgent := p.urgent(s); urgent {
		return n
	}
	table := s.app.Table()
	switch {
	case table.Playing() && !table.AtLive():
		return note{title: s.T("Looking back"), beside: beside("live", s.T("Return"), func() { table.Show(table.Live()) })}
	case table.Cursor().Outcome().Over():
		return p.result(s)
	case !table.Playing():
		return note{title: s.T("%s to move", s.sideName(table.Cursor().Position.Turn())), actions: []action{
			{widget.Button{ID: "review", Label: s.T("Review"), Disabled: table.Cursor().End().Parent == nil}, s.app.StartReview},
			plain("play-on", s.T("Play on"), func() { s.askToPlay(s.look(), table.Cursor()) }),
		}}
	}
	if _, thinking := s.app.Thinking(); thinking || !table.MayMove() {
		return p.thinking(s)
	}
	return p.turn(s)
}

// thinkingLong keeps a quick reply from making its details flicker.
func (s *Screens) thinkingLong() bool {
	return s.Now().Sub(s.app.TurnBegan()) > s.animation()+300*time.Millisecond
}

func (p *gamePage) thinking(s *Screens) note {
	n := note{title: s.T("Thinking"), busy: true}
	if s.thinkingLong() {
		n.beside = beside("move-now", s.T("Move now"), s.app.MoveNow)
	}
	return n
}

func (p *gamePage) turn(s *Screens) note {
	table := s.app.Table()
	board := table.Cursor().Position.Board()
	n := note{title: s.T("%s to move", s.sideName(board.Turn))}
	if _, alone := table.LoneHuman(); alone {
		n.title = s.T("Your move")
	}
	if board.Check {
		n.title, n.ink = s.T("Check! %s", n.title), s.Theme.Danger
	}
	if board.Entered[board.Turn] && table.MayMove() {
		n.beside = beside("declare", s.T("Declare"), func() { p.pane.refuse(s, table.Play(logic.Declare, s.Now())) })
	}
	return n
}

func (p *gamePage) result(s *Screens) note {
	table := s.app.Table()
	end := table.Cursor()
	n := note{title: s.resultText(end.Outcome()), ink: s.Theme.Accent, text: s.endingText(end)}
	if side, alone := table.LoneHuman(); alone && end.Outcome().Result != logic.Win(side) {
		n.ink = s.Theme.Ink
	}
	review := action{widget.Button{ID: "review", Label: s.T("Review"), Disabled: end.Parent == nil}, s.app.StartReview}
	if table.Studying() || !table.AtLive() {
		n.actions = []action{review}
		return n
	}
	seats := table.Record().Session.Seats
	if level := s.app.Suggestion(); level > 0 {
		n.text += " " + s.T("After three such results, level %d may suit you better.", level)
		n.beside = beside("suggested", s.T("Level %d", level), func() { p.playLevel(s, level) })
	}
	n.actions = []action{primary("rematch", s.T("Rematch"), func() {
		s.app.Rematch(seats)
		s.ShowGame()
	}), review}
	return n
}

func (p *gamePage) playLevel(s *Screens, level int) {
	seats, game := s.app.Table().Record().Session.Seats, s.look().game.Name()
	for side, seat := range seats {
		if seat != play.Human {
			seats[side] = app.LevelSeat(level)
		}
	}
	setup := s.app.Setup(game)
	setup.Opponent = app.LevelSeat(level)
	s.app.Settings.Setups[game] = setup
	s.app.Rematch(seats)
	s.ShowGame()
}

func (p *gamePage) warning(s *Screens) note {
	return note{title: s.T("Are you sure?"), ink: s.Theme.Warning, text: s.explain(*s.app.Warning()), actions: []action{
		primary("take-back", s.T("Take it back"), func() { s.app.Undo(s.Now()) }),
		plain("keep", s.T("Keep it"), s.app.DismissWarning),
	}}
}

func (p *gamePage) solution(s *Screens) note {
	table, work := s.app.Table(), s.app.Solving()
	if work.Running() {
		return note{title: s.T("Searching"), busy: true, beside: beside("stop", s.T("Stop"), work.Stop)}
	}
	info, _ := work.Result()
	line := info.Best()
	n := note{title: s.T("No answer was found"), beside: beside("stop", s.T("Close"), s.app.StopSolving)}
	switch line.Score.Kind {
	case ai.NoMate:
		n.title, n.text = s.T("No mate"), s.T("No sequence of checks forces mate.")
	case ai.Mate, ai.Exact:
		n.title, n.text = s.scoreText(line.Score), s.lineText(table.Cursor().Position, line.Moves, 12)
		if line.Score.Kind == ai.Mate && line.Depth < int(line.Score.Value) {
			n.text = s.T("A shorter mate may exist.") + " " + n.text
		}
		n.actions = []action{primary("show", s.T("Show on the board"), func() { table.Explore(table.Cursor(), line.Moves) })}
	}
	return n
}
