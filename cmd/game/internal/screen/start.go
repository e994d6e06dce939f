package screen

import (
	"strings"

	"sanban/cmd/game/internal/widget"
	"sanban/graphics/board"
	"sanban/logic"
)

// startPage offers the three games, the opponent, and the unfinished game.
type startPage struct{}

func (p *startPage) describe(s *Screens) {
	const widest, tallest = 960, 690
	page := s.Window.Padded(24, 14).Centered(widest, tallest)
	p.header(s, page.Row(44, 12))

	chosen := lookOf(s.app.Settings.Game)
	setup := s.app.Setup(chosen.game.Name())
	footer := page.Bottom(48)
	page.Bottom(14)
	form := page.Bottom(max(3, termsRows(chosen, setup, true))*(controlHeight+gap) - gap + 2*margin)
	page.Bottom(14)

	all := looks()
	for i, card := range page.Columns(len(all), 14) {
		if p.card(s, card, all[i], all[i].game == chosen.game) {
			s.app.Settings.Game = all[i].game.Name()
		}
	}
	s.Card(form)
	columns := form.Padded(margin, margin).Columns(2, 28)
	s.seatsForm(&columns[0], chosen, &setup)
	s.termsForm(&columns[1], chosen, &setup, true)
	s.app.Settings.Setups[chosen.game.Name()] = setup

	learn := widget.Button{ID: "rules", Label: s.T("How to play"), Icon: widget.BookIcon, Look: widget.Quiet}
	if s.Button(footer.Left(s.ButtonWidth(learn)), learn) {
		s.show(&rulesPage{look: chosen, back: s.home})
	}
	play := widget.Button{ID: "play", Label: s.T("Play %s", s.T(chosen.name)), Icon: widget.PlayIcon, Look: widget.Primary}
	playClicked := s.Button(footer.Right(max(s.ButtonWidth(play), 220)), play)
	footer.Right(12)
	p.continueButton(s, footer)
	if playClicked || s.Key(widget.Enter) {
		s.startGame(chosen, setup)
	}
}

func (p *startPage) header(s *Screens, bar widget.Box) {
	title := widget.Type{Size: widget.Display, Bold: true}
	s.Label(bar.Left(s.Measure("Sanban", title)+10), "Sanban", title)
	s.Label(bar.Left(50), "三盤", s.muted(widget.Heading))
	bar = bar.Padded(0, 4)
	s.settingsButton(&bar)
	if s.buttonRight(&bar, widget.Button{ID: "library", Label: s.T("My games"), Icon: widget.ListIcon, Look: widget.Quiet}) {
		s.show(newLibraryPage(s))
	}
	chosen := lookOf(s.app.Settings.Game)
	s.menuRight(&bar, widget.Button{ID: "open", Label: s.T("Open"), Icon: widget.FolderIcon, Look: widget.Quiet}, []widget.Item{
		{Label: s.T("Open a record…"), Keys: control("O"), Do: s.browseToOpen},
		{Label: s.T("Paste a record or position"), Keys: control("V"), Do: s.paste},
		{Label: s.T("Set up a position…"), Do: func() { s.show(newEditorPage(chosen, chosen.game.Start(), s.home)) }},
	})
}

func (s *Screens) settingsButton(bar *widget.Box) {
	if s.buttonRight(bar, widget.Button{ID: "settings", Icon: widget.SettingsIcon, Look: widget.Quiet, Tip: s.T("Settings")}) {
		s.open(&settingsDialog{})
	}
}

func (p *startPage) card(s *Screens, box widget.Box, l look, chosen bool) bool {
	state := s.Use("game/"+widget.ID(l.game.Name()), box)
	name := widget.Type{Size: 18, Bold: true, Align: widget.Center}
	if chosen {
		s.Chosen(box)
		name.Color = s.Theme.Accent
	} else {
		s.Card(box)
		s.Highlight(box, state, false)
	}
	s.Ring(box, state)
	inner := box.Padded(12, 12)
	inner = inner.Centered(inner.Width(), inner.Width()+56)
	s.Label(inner.Bottom(20), s.T(l.tagline), widget.Type{Size: 13, Color: s.Theme.Muted, Align: widget.Center})
	title := inner.Bottom(28)
	s.Label(title, s.T(l.name), name)
	if chosen {
		tick := title.Centered(s.Measure(s.T(l.name), name)+48, 28)
		s.Icon(tick.Left(20), widget.CheckIcon, 16, s.Theme.Accent)
	}
	inner.Bottom(6)
	l.view.Draw(&s.List, inner.Rectangle, &board.Scene{Board: after(l.game.Start(), l.cover).Board(), Bare: true, Style: s.style()})
	return state.Clicked
}

// after plays moves that the program itself wrote, so an error is a bug.
func after(pos logic.Position, moves string) logic.Position {
	for move := range strings.FieldsSeq(moves) {
		next, err := pos.Play(logic.Move(move))
		if err != nil {
			panic(err)
		}
		pos = next
	}
	return pos
}

func (p *startPage) continueButton(s *Screens, row widget.Box) {
	table := s.app.Table()
	if table == nil || table.Record().Root.Children == nil && !table.Studying() {
		return
	}
	name := s.T(s.look().name)
	resume := widget.Button{ID: "continue", Label: s.T("Continue %s, move %d", name, len(table.Live().Path())+1), Icon: widget.RedoIcon}
	if !table.Playing() {
		resume.Label = s.T("Back to the %s board", name)
	}
	if s.Button(row.Right(s.ButtonWidth(resume)+8), resume) {
		s.ShowGame()
	}
}
