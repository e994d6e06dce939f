package main

import (
	"context"
	"fmt"
	"image"
	"io/fs"
	"math"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sanban/cmd/game/internal/screen"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/app"
	"sanban/cmd/internal/prefs"
	"sanban/graphics/icon"
	"sanban/graphics/paint"
	"sanban/graphics/render"
	"sanban/graphics/sound"
)

const (
	minWidth, minHeight         = 800, 600
	defaultWidth, defaultHeight = 1180, 780
)

// window is the Ebitengine loop. It describes a frame only when something
// happened, and draws only what differs from the frame before.
type window struct {
	app      *app.App
	screens  *screen.Screens
	renderer *render.Renderer
	sounds   *sound.Player
	quit     context.Context
	// opened runs before the first frame, and is nil afterwards.
	opened func()

	idle  idleMode
	input inputReader
	last  widget.Input
	size  image.Point
	// ticked is when Update last ran.
	ticked time.Time
	// drawn is what the image target shows; stale says that it may be outdated.
	drawn  []paint.Op
	target *ebiten.Image
	stale  bool
}

func runWindow(a *app.App, screens *screen.Screens, opened func()) error {
	quit, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	w := newWindow(quit, a, screens, opened)
	return w.run(w)
}

func newWindow(quit context.Context, a *app.App, screens *screen.Screens, opened func()) *window {
	return &window{app: a, screens: screens, renderer: render.New(), sounds: sound.New(), quit: quit, opened: opened}
}

// run opens the window on loop, which is w or something that measures it.
func (w *window) run(loop ebiten.Game) error {
	defer w.sounds.Close()
	defer w.idle.set(false)
	ebiten.SetWindowTitle("Sanban")
	ebiten.SetWindowIcon([]image.Image{icon.Render(32), icon.Render(128)})
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(minWidth, minHeight, -1, -1)
	ebiten.SetWindowSize(initialSize(w.app.Settings))
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	err := ebiten.RunGameWithOptions(loop, &ebiten.RunGameOptions{
		X11ClassName: "sanban", X11InstanceName: "sanban",
		// A Mac would take our colours for Display P3, and show them too vivid.
		ColorSpace: ebiten.ColorSpaceSRGB,
	})
	if err != nil && w.opened != nil {
		return fmt.Errorf("%w (%w)", errNoDisplay, err)
	}
	return err
}

func initialSize(settings prefs.Settings) (width, height int) {
	const frameAndPanels = 72
	width, height = settings.WindowWidth, settings.WindowHeight
	spare := 0
	if width == 0 || height == 0 {
		width, height, spare = defaultWidth, defaultHeight, frameAndPanels
	}
	if monitor := ebiten.Monitor(); monitor != nil {
		if roomX, roomY := monitor.Size(); roomX > 0 {
			width, height = min(width, roomX), min(height, roomY-spare)
		}
	}
	return max(width, minWidth), max(height, minHeight)
}

func (w *window) Update() error {
	if w.quit.Err() != nil {
		// A signal leaves no time for questions.
		w.screens.KeepDrafts()
		return w.end()
	}
	if w.screens.MayClose() {
		return w.end()
	}
	if w.opened != nil {
		w.opened()
		w.opened = nil
	}
	in := w.input.read(w.size, w.screens.Caret)
	dropped, paused, closing := w.openDropped(), w.pauseIfAway(in.Now), ebiten.IsWindowBeingClosed()
	changed := in.Any() || in.Size != w.last.Size || in.Pointer != w.last.Pointer || in.Held != w.last.Held || in.Composing != w.last.Composing
	if !changed && !dropped && !paused && !closing && !w.screens.Due(in.Now) && !w.app.HasProblems() {
		// An input method may deliver text without an event.
		w.idle.set(in.Now.Sub(w.last.Now) > idleAfter && !w.screens.Due(in.Now.Add(idleAfter)) && w.screens.Caret.Empty())
		return nil
	}
	w.idle.set(false)
	pointing := w.screens.Pointing
	w.screens.Describe(in)
	w.last, w.stale = in, true
	if closing {
		w.screens.AskToClose()
	}
	// The taskbar can close a minimised window, which may then have a question.
	if closing && ebiten.IsWindowMinimized() && (len(w.screens.Dialogs()) > 0 || w.app.Store.Unsaved()) {
		ebiten.RestoreWindow()
	}
	for _, cue := range w.screens.Cues {
		w.sounds.Play(cue, float64(w.app.Settings.Volume)/100)
	}
	if w.screens.Pointing && !pointing {
		ebiten.SetCursorShape(ebiten.CursorShapePointer)
	} else if pointing && !w.screens.Pointing {
		ebiten.SetCursorShape(ebiten.CursorShapeDefault)
	}
	return nil
}

func (w *window) end() error {
	if !ebiten.IsWindowMaximized() {
		w.app.Settings.WindowWidth, w.app.Settings.WindowHeight = ebiten.WindowSize()
	}
	return ebiten.Termination
}

// pauseIfAway pauses a game on the clock that the player cannot have been
// watching, and reports whether it did.
func (w *window) pauseIfAway(now time.Time) bool {
	last := w.ticked
	w.ticked = now
	away := w.app.Game.ClockRuns() && (wasStopped(last, now) || ebiten.IsWindowMinimized())
	if away {
		w.app.Game.PauseSince(last)
	}
	return away
}

// openDropped opens the first file that was dropped on the window, if any.
func (w *window) openDropped() bool {
	files := ebiten.DroppedFiles()
	if files == nil {
		return false
	}
	entries, _ := fs.ReadDir(files, ".") // What could be listed is enough.
	for _, entry := range entries {
		if file, ok := entry.(ebiten.AbsPather); ok {
			w.screens.OpenFile(file.AbsPath())
			return true
		}
	}
	return false
}

func (w *window) Draw(target *ebiten.Image) {
	if target != w.target {
		w.target, w.drawn, w.stale = target, nil, true
	}
	if w.stale {
		w.renderer.Draw(target, w.drawn, w.screens.Ops)
		w.drawn, w.stale = slices.Clone(w.screens.Ops), false
	}
}

// LayoutF asks for one pixel of ours per pixel of the screen.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	scale := deviceScale()
	w.size = image.Pt(max(int(math.Round(width*scale)), 1), max(int(math.Round(height*scale)), 1))
	return float64(w.size.X), float64(w.size.Y)
}

// Layout is never called, because LayoutF exists.
func (w *window) Layout(width, height int) (int, int) { return width, height }

func deviceScale() float64 {
	if monitor := ebiten.Monitor(); monitor != nil {
		return monitor.DeviceScaleFactor()
	}
	return 1
}

// longestTick is several times the pause between two ticks of an idle loop.
const longestTick = 1500 * time.Millisecond

// wasStopped reports whether the process or the machine stood still between two
// ticks. On some systems only the wall clock counts the time asleep.
func wasStopped(last, now time.Time) bool {
	return max(now.Sub(last), now.Round(0).Sub(last.Round(0))) > longestTick
}
