package widget

import (
	"image"
	"slices"
	"time"
)

// Key is a key that does something other than type a character.
type Key string

// The named keys. A letter pressed with Control is the Key of its lower case.
const (
	Enter     Key = "Enter"
	Escape    Key = "Esc"
	Tab       Key = "Tab"
	Space     Key = "Space"
	Backspace Key = "Backspace"
	Delete    Key = "Delete"
	Left      Key = "Left"
	Right     Key = "Right"
	Up        Key = "Up"
	Down      Key = "Down"
	Home      Key = "Home"
	End       Key = "End"
	PageUp    Key = "PageUp"
	PageDown  Key = "PageDown"
	F1        Key = "F1"
)

// Stroke is a key press. Control stands for Command on macOS.
type Stroke struct {
	Key            Key
	Control, Shift bool
}

// Input is the state of the window, and what happened since the last frame.
type Input struct {
	Now time.Time
	// Size is in device pixels, as is Pointer.
	Size        image.Point
	DeviceScale float64
	Pointer     image.Point
	Held        bool
	// Composing is the text that an input method has not yet committed.
	Composing string
	Events
}

// Events are the parts of Input that happen once.
type Events struct {
	Press, Release, RightPress bool
	// Wheel counts notches towards the top of the page.
	Wheel   int
	Strokes []Stroke
	Text    string
}

// Any reports whether anything happened.
func (e Events) Any() bool {
	return e.Press || e.Release || e.RightPress || e.Wheel != 0 || len(e.Strokes) > 0 || e.Text != ""
}

// Stroke takes a key press, so that nothing else acts on it.
func (u *UI) Stroke(stroke Stroke) bool {
	i := slices.Index(u.in.Strokes, stroke)
	if i < 0 || u.inert {
		return false
	}
	u.in.Strokes = slices.Delete(u.in.Strokes, i, i+1)
	u.again = true
	return true
}

// Key takes a press of key alone.
func (u *UI) Key(key Key) bool { return u.Stroke(Stroke{Key: key}) }

// Shortcut takes a press of key with Control.
func (u *UI) Shortcut(key Key) bool { return u.Stroke(Stroke{Key: key, Control: true}) }

// Typed takes the characters typed.
func (u *UI) Typed() string {
	if u.inert {
		return ""
	}
	text := u.in.Text
	u.in.Text = ""
	return text
}

// Hovering reports whether the pointer is over box.
func (u *UI) Hovering(box Box) bool {
	return !u.inert && u.in.Pointer.In(box.Rectangle) && u.Shows(u.in.Pointer)
}

// Wheel takes the wheel's turn while the pointer is over box.
func (u *UI) Wheel(box Box) int {
	if !u.Hovering(box) {
		return 0
	}
	notches := u.in.Wheel
	u.in.Wheel = 0
	return notches
}

// Mouse is the pointer as one layer of the window sees it.
type Mouse struct {
	At                               image.Point
	Held, Press, Release, RightPress bool
}

// Mouse returns the pointer, which is nowhere for what lies under a dialog.
func (u *UI) Mouse() Mouse {
	if u.inert {
		return Mouse{At: image.Pt(-1, -1)}
	}
	return Mouse{At: u.in.Pointer, Held: u.in.Held, Press: u.in.Press, Release: u.in.Release, RightPress: u.in.RightPress}
}

// TakePress takes a press of the button over box, so that nothing under it
// is clicked.
func (u *UI) TakePress(box Box) bool {
	taken := u.in.Press && u.Hovering(box)
	u.in.Press = u.in.Press && !taken
	return taken
}
