// Package widget is a small immediate-mode toolkit. A screen describes itself
// afresh for each frame, and each control reports at once whether it was used.
package widget

import (
	"image"
	"math"
	"slices"
	"time"

	"sanban/graphics/paint"
	"sanban/graphics/theme"
)

// ID names a control from one frame to the next.
type ID string

// Control is a usable control of the latest frame.
type Control struct {
	ID  ID
	Box Box

	untabbed bool
}

// Clipboard reaches the system's clipboard without waiting. It calls back in a
// later frame, and only if it has succeeded.
type Clipboard interface {
	CopyThen(text string, copied func())
	Paste(then func(text string))
}

// UI holds a frame and the little state that outlives it.
type UI struct {
	paint.List
	Theme     theme.Theme
	Clipboard Clipboard
	// Window is the whole window.
	Window Box
	// Controls are in the order that Tab visits them.
	Controls []Control
	// Caret is where text is being edited, and empty if none is.
	Caret image.Rectangle
	// Pointing reports that the pointer is over something clickable.
	Pointing bool
	// CutShort are the labels of the latest frame that did not fit.
	CutShort []string

	in      Input
	inert   bool
	again   bool
	wake    time.Time
	pressed ID
	focus   ID
	// tabbed reports that the focus has just moved, so lists scroll to it.
	tabbed bool
	menu   menu
	tip    tip
	faces  faces
}

// maxPasses bounds how often one input is followed by a fresh description.
const maxPasses = 4

// Frame runs describe on in. A control can change what was described before
// it, so describe runs again, without the events, until nothing changes.
func (u *UI) Frame(in Input, describe func()) {
	in.Strokes = slices.Clone(in.Strokes)
	u.in = in
	u.Window = Box{image.Rectangle{Max: in.Size}, scaleFor(in)}
	if in.Press && in.Text != "" && !u.Caret.Empty() {
		// The text is the field's, which the press is about to take the keyboard from.
		u.in.Events, u.in.Held = Events{Text: in.Text}, false
		u.pass(describe)
		in.Text = ""
		u.in = in
	}
	if in.Press {
		u.focus = ""
	}
	for range maxPasses {
		u.again = u.in.Any()
		u.pass(describe)
		if u.in.Release || !u.in.Held {
			u.pressed = ""
		}
		u.in.Events = Events{}
		if !u.again {
			return
		}
	}
	u.Animate()
}

// scaleFor enlarges everything in a large window, in steps that keep the
// number of rendered sizes small.
func scaleFor(in Input) float64 {
	const roomyWidth, roomyHeight, step = 1180.0, 740.0, 8
	fit := min(float64(in.Size.X)/roomyWidth, float64(in.Size.Y)/roomyHeight)
	zoom := 1 + max(fit/in.DeviceScale-1, 0)*0.7
	return in.DeviceScale * math.Floor(zoom*step) / step
}

func (u *UI) pass(describe func()) {
	u.Reset()
	u.CutShort = nil
	u.Controls, u.Caret, u.Pointing, u.wake = u.Controls[:0], image.Rectangle{}, false, time.Time{}
	u.inert, u.menu.seen, u.tip.seen = u.menu.id != "", false, false
	describe()
	u.inert, u.tabbed = false, false
	u.drawMenu()
	u.drawTip()
	if u.Key(Tab) {
		u.moveFocus(1)
	}
	if u.Stroke(Stroke{Key: Tab, Shift: true}) {
		u.moveFocus(-1)
	}
}

func (u *UI) moveFocus(step int) {
	stops := slices.DeleteFunc(slices.Clone(u.Controls), func(c Control) bool { return c.untabbed })
	count := len(stops)
	if count == 0 {
		return
	}
	at := slices.IndexFunc(stops, func(c Control) bool { return c.ID == u.focus })
	if at < 0 && step < 0 {
		at = 0
	}
	u.focus, u.tabbed = stops[(at+step+count)%count].ID, true
}

// Untabbed describes controls that Tab skips, because other keys reach them.
func (u *UI) Untabbed(describe func()) {
	first := len(u.Controls)
	describe()
	for i := range u.Controls[first:] {
		u.Controls[first+i].untabbed = true
	}
}

// Focus gives the keyboard to a control, or with "" to none.
func (u *UI) Focus(id ID) { u.focus = id }

// Focused reports whether the control has the keyboard.
func (u *UI) Focused(id ID) bool { return !u.inert && u.focus == id }

// Now returns the time of the frame.
func (u *UI) Now() time.Time { return u.in.Now }

// Px converts points to device pixels.
func (u *UI) Px(points int) int { return pixels(points, u.Window.scale) }

// WakeAt asks for a frame at the given time, even without input.
func (u *UI) WakeAt(when time.Time) {
	if u.wake.IsZero() || when.Before(u.wake) {
		u.wake = when
	}
}

// Animate asks for the next frame.
func (u *UI) Animate() { u.WakeAt(u.in.Now) }

// Poll asks for a frame soon, to look at work in the background again.
func (u *UI) Poll() { u.WakeAt(u.in.Now.Add(30 * time.Millisecond)) }

// Again describes this frame once more, because what it showed has changed.
func (u *UI) Again() { u.again = true }

// Due reports whether a frame that was asked for is due.
func (u *UI) Due(now time.Time) bool { return !u.wake.IsZero() && !now.Before(u.wake) }

// Inert describes what lies under a dialog: it is drawn, but takes no input.
func (u *UI) Inert(inert bool, describe func()) {
	outer := u.inert
	u.inert = outer || inert
	describe()
	u.inert = outer
}

// State is how a control is being used.
type State struct {
	Hovered, Pressed, Focused, Clicked bool
}

// Use makes box a control. A click is a press and a release on it, or Enter
// or Space while it has the keyboard.
func (u *UI) Use(id ID, box Box) State {
	state := u.Track(id, box)
	u.Pointing = u.Pointing || state.Hovered
	if state.Focused && (u.Key(Enter) || u.Key(Space)) {
		state.Clicked, u.in.Text = true, ""
	}
	return state
}

// Track is Use for a control that reads the keyboard itself.
func (u *UI) Track(id ID, box Box) State {
	if u.inert {
		return State{}
	}
	u.Controls = append(u.Controls, Control{ID: id, Box: box})
	state := State{Hovered: u.Hovering(box), Focused: u.focus == id}
	if state.Hovered && u.in.Press {
		u.pressed = id
	}
	state.Pressed = u.pressed == id
	if state.Hovered && state.Pressed && u.in.Release {
		state.Clicked, u.pressed = true, ""
	}
	return state
}

// Ring marks the control that has the keyboard.
func (u *UI) Ring(box Box, state State) {
	if state.Focused {
		u.Outline(box.Rectangle, u.Px(radius), u.Px(2), u.Theme.Ink)
	}
}
