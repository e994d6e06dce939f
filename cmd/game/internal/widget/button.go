package widget

import (
	"image"
	"image/color"
	"time"

	"sanban/graphics/paint"
)

const (
	radius   = 8
	iconSize = 18
	iconGap  = 6
)

// Look is how strongly a button stands out.
type Look uint8

// The looks.
const (
	Plain Look = iota
	Primary
	Quiet
)

// Button describes a button.
type Button struct {
	ID    ID
	Label string
	Icon  Icon
	// Tip appears when the pointer rests on the button.
	Tip      string
	Look     Look
	Disabled bool
	// Stacked puts the icon above a small label.
	Stacked bool
}

// ButtonWidth returns the points that b needs.
func (u *UI) ButtonWidth(b Button) int {
	width := 26 + u.Measure(b.Label, Type{Bold: true})
	switch {
	case b.Label == "":
		return 36
	case b.Icon != "":
		return width + iconSize + iconGap - 2
	default:
		return width
	}
}

// Button draws b and reports whether it was clicked.
func (u *UI) Button(box Box, b Button) bool {
	var state State
	if !b.Disabled {
		state = u.Use(b.ID, box)
	}
	ink := u.buttonGround(box, b, state)
	text := Type{Bold: b.Look == Primary, Color: ink, Align: Center}
	inner := box.Padded(4, 0)
	switch {
	case b.Label == "":
		u.Icon(box, b.Icon, iconSize, ink)
	case b.Icon == "":
		u.Label(inner, b.Label, text)
	case b.Stacked:
		inner, text.Size = box.Padded(1, 5), Small
		u.Label(inner.Bottom(16), b.Label, text)
		u.Icon(inner, b.Icon, iconSize, ink)
	default:
		inner = inner.Centered(iconSize+iconGap+u.Measure(b.Label, text), inner.Height())
		u.Icon(inner.Left(iconSize), b.Icon, iconSize, ink)
		inner.Left(iconGap)
		u.Label(inner, b.Label, text)
	}
	u.Ring(box, state)
	u.Tip(b.ID, box, b.Tip)
	return state.Clicked
}

// buttonGround draws what is behind a button's label, and returns its ink.
func (u *UI) buttonGround(box Box, b Button, state State) color.NRGBA {
	switch {
	case b.Look == Primary && !b.Disabled:
		ground := u.Theme.Primary
		if state.Hovered {
			ground = u.Theme.PrimaryHover
		}
		u.Fill(box.Rectangle, u.Px(radius), ground)
		if state.Hovered && state.Pressed {
			u.Fill(box.Rectangle, u.Px(radius), paint.Faded(paint.Hex(0), 0.18))
		}
		return u.Theme.OnPrimary
	case b.Look == Quiet:
		u.Highlight(box, state, false)
	default:
		u.Fill(box.Rectangle, u.Px(radius), u.Theme.Card)
		u.Highlight(box, state, false)
		u.Outline(box.Rectangle, u.Px(radius), u.Px(1), u.Theme.Line)
	}
	if b.Disabled {
		return u.Theme.Disabled
	}
	return u.Theme.Ink
}

// Highlight shades a row or button that is hovered, pressed or selected.
func (u *UI) Highlight(box Box, state State, selected bool) {
	switch {
	case state.Hovered && state.Pressed:
		u.Fill(box.Rectangle, u.Px(radius), u.Theme.Pressed)
	case selected:
		u.Fill(box.Rectangle, u.Px(radius), u.Theme.Selected)
	case state.Hovered:
		u.Fill(box.Rectangle, u.Px(radius), u.Theme.Hover)
	}
}

// Card draws a raised surface.
func (u *UI) Card(box Box) {
	u.Fill(box.Rectangle, u.Px(radius+2), u.Theme.Card)
	u.Outline(box.Rectangle, u.Px(radius+2), u.Px(1), u.Theme.Line)
}

// Chosen draws a card that is the selected one among several.
func (u *UI) Chosen(box Box) {
	u.Fill(box.Rectangle, u.Px(radius+2), u.Theme.Card)
	u.Outline(box.Rectangle, u.Px(radius+2), u.Px(2), u.Theme.Accent)
}

// Floating draws a card that casts a shadow.
func (u *UI) Floating(box Box) {
	for spread := 9; spread > 0; spread -= 2 {
		shadow := box.Inset(-u.Px(spread)).Add(image.Pt(0, u.Px(3)))
		u.Fill(shadow, u.Px(radius+2+spread), paint.Faded(paint.Hex(0), 0.028))
	}
	u.Card(box)
}

// Progress draws a bar filled to the fraction done.
func (u *UI) Progress(box Box, done float64) {
	u.Fill(box.Rectangle, box.Dy(), u.Theme.Track)
	box.Max.X = box.Min.X + int(float64(box.Dx())*min(max(done, 0), 1))
	u.Fill(box.Rectangle, box.Dy(), u.Theme.Accent)
}

// tip is the explanation of the control under the pointer.
type tip struct {
	id     ID
	anchor Box
	text   string
	due    time.Time
	seen   bool
}

// Tip explains box when the pointer rests on it or it has the keyboard.
func (u *UI) Tip(id ID, box Box, text string) {
	const delay = 550 * time.Millisecond
	if text == "" || u.in.Held || !u.Hovering(box) && !u.Focused(id) {
		return
	}
	if u.tip.id != id {
		u.tip.due = u.in.Now.Add(delay)
	}
	u.tip = tip{id: id, anchor: box, text: text, due: u.tip.due, seen: true}
}

func (u *UI) drawTip() {
	switch {
	case !u.tip.seen:
		u.tip = tip{}
	case u.in.Now.Before(u.tip.due):
		u.WakeAt(u.tip.due)
	default:
		text := Type{Size: Small, Color: u.Theme.Page, Align: Center}
		box := u.beside(u.tip.anchor, u.Measure(u.tip.text, text)+16, 26)
		u.Fill(box.Rectangle, u.Px(6), u.Theme.Ink)
		u.Label(box, u.tip.text, text)
	}
}

// beside places a box under anchor, or above it, or wherever it fits.
func (u *UI) beside(anchor Box, width, height int) Box {
	room := u.Window.Padded(8, 8)
	size := image.Pt(min(u.Px(width), room.Dx()), min(u.Px(height), room.Dy()))
	corner := image.Pt(min(anchor.Min.X, room.Max.X-size.X), anchor.Max.Y+u.Px(4))
	if corner.Y+size.Y > room.Max.Y {
		corner.Y = anchor.Min.Y - u.Px(4) - size.Y
	}
	if corner.Y < room.Min.Y {
		corner.Y = room.Max.Y - size.Y
	}
	return anchor.With(image.Rectangle{Min: corner, Max: corner.Add(size)})
}
