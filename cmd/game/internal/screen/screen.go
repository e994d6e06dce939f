// Package screen describes every page and dialog of the window as a list of
// drawing operations, and turns input into calls on the app. It needs no
// display.
package screen

import (
	"slices"
	"time"

	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/app"
	"sanban/graphics/i18n"
	"sanban/graphics/sound"
	"sanban/graphics/theme"
	"sanban/logic"
)

// layer is a page, or a dialog above one.
type layer interface{ describe(s *Screens) }

// Screens is the whole user interface.
type Screens struct {
	widget.UI
	i18n.Printer
	// Cues are the sounds that the last frame asked for.
	Cues []sound.Cue

	app *app.App
	// language applies while the settings name none.
	language i18n.Language
	// forced is the language of the command line, until another is chosen.
	forced  i18n.Language
	page    layer
	dialogs []layer
	toasts  []toast
	// unasked lets a game in progress be replaced without a question.
	unasked bool
}

// New returns the interface of a, in the forced language if there is one.
func New(a *app.App, clipboard widget.Clipboard, forced i18n.Language) *Screens {
	s := &Screens{app: a, language: i18n.System(), forced: forced, page: &startPage{}}
	s.Clipboard = clipboard
	s.applySettings()
	return s
}

// Describe handles in and leaves the frame in s.Ops.
func (s *Screens) Describe(in widget.Input) {
	s.Cues = s.Cues[:0]
	s.Frame(in, s.describe)
}

func (s *Screens) describe() {
	s.applySettings()
	_, atBoard := s.page.(*gamePage)
	s.app.SetAtBoard(atBoard)
	s.app.Update(s.Now())
	for _, problem := range s.app.Problems() {
		s.warn(s.problemText(problem))
	}

	s.Fill(s.Window.Rectangle, 0, s.Theme.Page)
	layers := append([]layer{s.page}, s.dialogs...)
	s.dismissToast()
	for i, l := range layers {
		if i > 0 && i == len(layers)-1 {
			s.Fill(s.Window.Rectangle, 0, s.Theme.Veil)
		}
		s.Inert(i < len(layers)-1, func() { l.describe(s) })
	}
	s.Inert(len(s.dialogs) > 0, s.shortcuts)
	s.drawToasts()
}

func (s *Screens) applySettings() {
	language := s.language
	for _, choice := range []i18n.Language{i18n.Language(s.app.Settings.Language), s.forced} {
		if choice == i18n.English || choice == i18n.Japanese {
			language = choice
		}
	}
	if language != s.Language {
		s.Printer = i18n.NewPrinter(language)
	}
	s.Theme = theme.Light()
	if s.app.Settings.Dark {
		s.Theme = theme.Dark()
	}
}

// shortcuts are the keys that work on every page.
func (s *Screens) shortcuts() {
	switch {
	case s.Shortcut("o"):
		s.browseToOpen()
	case s.Shortcut("v"):
		s.paste()
	case s.Shortcut("g"):
		s.show(newLibraryPage(s))
	case s.Shortcut(","):
		s.open(&settingsDialog{})
	case s.Key(widget.F1):
		s.open(&keysDialog{})
	}
}

func (s *Screens) show(page layer) {
	s.page, s.dialogs = page, nil
	s.Focus("")
}

// ShowGame turns to the board, which the app must have.
func (s *Screens) ShowGame() {
	side, alone := s.app.Table().LoneHuman()
	s.show(&gamePage{flipped: alone && side == logic.Second && s.look().facesOwner})
}

func (s *Screens) open(dialog layer) {
	s.dialogs = append(s.dialogs, dialog)
	s.Focus("")
}

func (s *Screens) close(dialog layer) {
	s.dialogs = slices.DeleteFunc(s.dialogs, func(l layer) bool { return l == dialog })
}

// poll asks for a frame soon, to look at work in the background again.
func (s *Screens) poll() { s.WakeAt(s.Now().Add(30 * time.Millisecond)) }

// animation returns how long a move takes on the screen.
func (s *Screens) animation() time.Duration { return s.app.Settings.Animation.Duration() }

const (
	barHeight     = 52
	controlHeight = 36
	gap           = 8
	margin        = 16
	captionWidth  = 92
)

// topBar draws a way back and a title. It returns the rest of the bar and the
// page under it.
func (s *Screens) topBar(title string, back func()) (bar, body widget.Box) {
	body = s.Window
	bar = body.Top(barHeight).Padded(gap, gap)
	if s.Button(bar.Left(36), widget.Button{ID: "back", Icon: widget.BackIcon, Look: widget.Quiet, Tip: s.T("Back")}) {
		back()
	}
	bar.Left(4)
	heading := widget.Type{Size: widget.Large, Bold: true}
	s.Label(bar.Left(s.Measure(title, heading)), title, heading)
	bar.Left(12)
	return bar, body
}

func (s *Screens) home() { s.show(&startPage{}) }

// buttonRight cuts a button of its natural width off the right of row.
func (s *Screens) buttonRight(row *widget.Box, b widget.Button) bool {
	clicked := s.Button(row.Right(s.ButtonWidth(b)), b)
	row.Right(gap / 2)
	if b.Look != widget.Quiet {
		row.Right(gap / 2)
	}
	return clicked
}

// menuRight is buttonRight for a button that opens a menu.
func (s *Screens) menuRight(row *widget.Box, b widget.Button, items []widget.Item) {
	anchor := *row
	s.Menu(b.ID, anchor.Right(s.ButtonWidth(b)), s.buttonRight(row, b), items)
}

func (s *Screens) muted(size int) widget.Type { return widget.Type{Size: size, Color: s.Theme.Muted} }

// labelled cuts a row off form, captions it, and returns the rest of the row.
func (s *Screens) labelled(form *widget.Box, caption string) widget.Box {
	row := form.Row(controlHeight, gap)
	s.Label(row.Left(captionWidth), caption, s.muted(widget.Body))
	return row
}

func option[T comparable](value T, label string) widget.Option[T] {
	return widget.Option[T]{Value: value, Label: label}
}
