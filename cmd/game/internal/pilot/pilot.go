// Package pilot drives the window in tests, with or without a display. It imports
// every area, so an area uses it from its external test package.
package pilot

import (
	"image"
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/screen"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/app"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/prefs"
	"sanban/graphics/i18n"
	"sanban/logic/play"
)

const seed = 7

// Patience is how long a test waits for what should take a moment.
const Patience = 90 * time.Second

type memoryClipboard struct{ text string }

func (c *memoryClipboard) Read() (string, error) { return c.text, nil }

func (c *memoryClipboard) Write(text string) error {
	c.text = text
	return nil
}

// Pilot uses the screens as a person would, on a clock of its own. If Real is
// set, every action is also done in that window.
type Pilot struct {
	*screen.Screens
	TB  testing.TB
	App *app.App
	// Dir is the data folder.
	Dir string
	// In is the input of the next frame.
	In   widget.Input
	Real *RealWindow

	clipboard *memoryClipboard
}

// NewInstall starts as a first launch does, with the question whether the
// player knows the game.
func NewInstall(t testing.TB, language i18n.Language) *Pilot {
	p := NewIn(t, t.TempDir(), language)
	clear(p.Settings.Setups)
	p.Send(widget.Events{})
	return p
}

// pastTheQuestion gives every game a setup, as it has after a first launch.
func pastTheQuestion(settings *prefs.Settings) {
	for _, entry := range catalog.All() {
		settings.Setups[entry.Game.Name()] = settings.Setup(entry.Game.Name())
	}
}

// New starts at home, in English, with an empty data folder.
func New(t testing.TB) *Pilot { return NewIn(t, t.TempDir(), i18n.English) }

// NewIn starts on the data folder dir.
func NewIn(t testing.TB, dir string, language i18n.Language) *Pilot {
	a := app.New(dir, app.Options{Threads: 1, Seed: seed})
	pastTheQuestion(&a.Settings)
	p := &Pilot{TB: t, App: a, Dir: dir, clipboard: &memoryClipboard{}}
	p.Screens = screen.New(a, p.clipboard, language)
	p.In = widget.Input{Now: time.Now(), Size: image.Pt(800, 600), DeviceScale: 1}
	t.Cleanup(p.Quit)
	p.Send(widget.Events{})
	return p
}

// Quit closes the window. The test's end does so too.
func (p *Pilot) Quit() {
	if p.App != nil {
		p.App.Close()
		p.App = nil
	}
}

// Table returns the game on the board.
func (p *Pilot) Table() *play.Table { return p.App.Game.Table() }

// Send describes a frame with events, and more until no job is waited for.
func (p *Pilot) Send(events widget.Events) {
	p.In.Held = (p.In.Held || events.Press) && !events.Release
	p.In.Events, p.In.Now = events, p.In.Now.Add(16*time.Millisecond)
	p.Describe(p.In)
	// A person cannot act while the window waits for a job.
	p.In.Events = widget.Events{}
	for p.Waiting() {
		time.Sleep(200 * time.Microsecond)
		p.Describe(p.In)
	}
}

// Elapse lets time pass.
func (p *Pilot) Elapse(d time.Duration) {
	p.In.Now = p.In.Now.Add(d)
	p.Send(widget.Events{})
}

// Until runs frames, only when the window would, until done holds.
func (p *Pilot) Until(what string, done func() bool) {
	p.TB.Helper()
	for deadline := time.Now().Add(Patience); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			p.TB.Fatalf("waited in vain for %s; the screen says %q", what, p.ScreenText())
		}
		p.In.Now = p.In.Now.Add(100 * time.Millisecond)
		if p.Due(p.In.Now) || p.App.HasProblems() {
			p.Send(widget.Events{})
		}
	}
}

// AwaitTurn runs frames until a person may move or the game is over.
func (p *Pilot) AwaitTurn() {
	p.TB.Helper()
	p.Until("the person's turn", func() bool { return p.Table().MayMove() || !p.Table().Playing() })
	p.Real.await(p.Table())
}

// AwaitText runs frames until the screen says want.
func (p *Pilot) AwaitText(want string) {
	p.TB.Helper()
	p.Until(want, func() bool { return strings.Contains(p.ScreenText(), want) })
}

// AwaitControl runs frames until the control id can be used.
func (p *Pilot) AwaitControl(id widget.ID) {
	p.TB.Helper()
	p.Until(string(id), func() bool { return p.Has(id) })
	p.Real.AwaitIdle()
}
