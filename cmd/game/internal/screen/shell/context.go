// Package shell is what surrounds every page: the page stack, dialogs, toasts
// and waiting for jobs. It knows no page.
package shell

import (
	"time"

	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/wording"
	"sanban/graphics/board"
	"sanban/graphics/i18n"
	"sanban/graphics/sound"
	"sanban/graphics/theme"
	"sanban/logic"
)

// Page is a page, or a dialog above one. Its dynamic type is a pointer.
type Page interface {
	// Describe handles the input and adds the page to the frame. It may run
	// several times for one frame.
	Describe(c *Context)
}

// Context is all that every page is given. A page that needs more, such as the
// game in play, is handed that when it is made.
type Context struct {
	widget.UI
	wording.Words
	// Settings may be changed at will.
	Settings *prefs.Settings
	// ForcedLanguage is the command line's, until the player chooses another.
	ForcedLanguage  i18n.Language
	SystemClipboard SystemClipboard
	// Go leads to the pages of other areas.
	Go Routes
	// Cues are the sounds that the last frame asked for.
	Cues []sound.Cue
	// Board is the board that the last frame offered for clicking.
	Board Board

	systemLanguage i18n.Language
	pages, dialogs []Page
	lossQuestion   Page
	waits          []*wait
	typedAhead     []widget.Events
	toasts         []toast
}

// Board is a scene with the place where it is drawn.
type Board struct {
	View  board.View
	Area  widget.Box
	Scene *board.Scene
	// Position is nil while a position is being edited.
	Position logic.Position
}

// New returns a context that shows home, in the forced language if there is one.
func New(settings *prefs.Settings, forced i18n.Language, home Page) *Context {
	c := &Context{Settings: settings, ForcedLanguage: forced, systemLanguage: i18n.System(), pages: []Page{home}}
	c.Clipboard = c
	c.applySettings()
	return c
}

// DescribeLayers describes the page and what lies above it. Shortcuts handles the keys
// that the page has left, while nothing lies above it.
func (c *Context) DescribeLayers(shortcuts func()) {
	c.applySettings()
	c.Fill(c.Window.Rectangle, 0, c.Theme.Page)
	layers := append([]Page{c.Shown()}, c.dialogs...)
	c.dismissToast()
	c.Inert(c.Waiting(), func() {
		for i, layer := range layers {
			if i > 0 && i == len(layers)-1 {
				c.Fill(c.Window.Rectangle, 0, c.Theme.Veil)
			}
			c.Inert(i < len(layers)-1, func() { layer.Describe(c) })
		}
		c.Inert(len(c.dialogs) > 0, shortcuts)
	})
	c.describeWait()
	c.drawToasts()
	if len(c.typedAhead) > 0 {
		c.Animate()
	}
}

func (c *Context) applySettings() {
	language := c.systemLanguage
	for _, choice := range []i18n.Language{i18n.Language(c.Settings.Language), c.ForcedLanguage} {
		if choice == i18n.English || choice == i18n.Japanese {
			language = choice
		}
	}
	if language != c.Language {
		c.Printer = i18n.NewPrinter(language)
	}
	c.Western = c.Settings.Notation == "western" || c.Settings.Notation == "" && language != i18n.Japanese
	c.Theme = theme.Light()
	if c.Settings.Dark {
		c.Theme = theme.Dark()
	}
}

// Style returns how the player likes a game's board drawn.
func (c *Context) Style(game logic.Game) board.Style {
	return board.Style{
		International: c.Settings.InternationalPieces, TwoCharacters: c.Settings.TwoCharacterPieces,
		Western: c.Western, Finish: board.Finish(c.Settings.Boards[game.Name()]),
	}
}

// Animation returns how long a move takes on the screen.
func (c *Context) Animation() time.Duration { return c.Settings.Animation.Duration() }

// Sound plays a cue with this frame.
func (c *Context) Sound(cue sound.Cue) { c.Cues = append(c.Cues, cue) }

// DrawBoard draws the board that the page offers for clicking.
func (c *Context) DrawBoard(b Board) {
	c.Board = b
	b.View.Draw(&c.List, b.Area.Rectangle, b.Scene)
}
