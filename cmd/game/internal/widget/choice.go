package widget

import (
	"fmt"
	"image"

	"sanban/graphics/paint"
)

// Sub returns the ID of a numbered part of a control.
func (id ID) Sub(index int) ID { return ID(fmt.Sprintf("%s/%d", id, index)) }

// Option is one of the values that a control offers.
type Option[T comparable] struct {
	Value T
	Label string
}

// Segments offers a few options side by side, and reports a change of *value.
func Segments[T comparable](u *UI, id ID, box Box, value *T, options ...Option[T]) bool {
	before := *value
	u.Fill(box.Rectangle, u.Px(radius+1), u.Theme.Well)
	for i, part := range box.Padded(3, 3).Columns(len(options), 2) {
		state := u.Use(id.Sub(i), part)
		text := Type{Color: u.Theme.Muted, Align: Center}
		if options[i].Value == before {
			u.Fill(part.Rectangle, u.Px(radius-1), u.Theme.Card)
			u.Outline(part.Rectangle, u.Px(radius-1), u.Px(1), u.Theme.Line)
			text.Color, text.Bold = u.Theme.Accent, true
		} else {
			u.Highlight(part, state, false)
		}
		if u.Measure(options[i].Label, text) > part.Width()-4 {
			text.Size = Small
		}
		u.Label(part, options[i].Label, text)
		u.Ring(part, state)
		if state.Clicked {
			*value = options[i].Value
		}
	}
	return *value != before
}

// Dropdown offers options in a menu, and reports a change of *value.
func Dropdown[T comparable](u *UI, id ID, box Box, value *T, options ...Option[T]) bool {
	before := *value
	state := u.Use(id, box)
	u.buttonGround(box, Button{}, state)
	inner := box.Padded(10, 0)
	u.Icon(inner.Right(iconSize), DownIcon, iconSize, u.Theme.Muted)
	items := make([]Item, len(options))
	for i, option := range options {
		items[i] = Item{Label: option.Label, Checked: option.Value == before, Do: func() { *value = option.Value }}
		if option.Value == before {
			u.Label(inner, option.Label, Type{})
		}
	}
	u.Ring(box, state)
	u.Menu(id, box, state.Clicked, items)
	return *value != before
}

// Stepper shows label between a minus and a plus, and returns the step taken.
func (u *UI) Stepper(id ID, box Box, label string, canFall, canRise bool) int {
	u.buttonGround(box, Button{}, State{})
	step := 0
	if u.Button(box.Left(32), Button{ID: id + "/less", Icon: MinusIcon, Look: Quiet, Disabled: !canFall}) {
		step--
	}
	if u.Button(box.Right(32), Button{ID: id + "/more", Icon: PlusIcon, Look: Quiet, Disabled: !canRise}) {
		step++
	}
	u.Label(box, label, Type{Align: Center})
	return step
}

// Switch is a row that turns *on on or off, and reports a change.
func (u *UI) Switch(id ID, box Box, label string, on *bool) bool {
	state := u.Use(id, box)
	if state.Clicked {
		*on = !*on
	}
	u.Ring(box.With(box.Inset(-u.Px(3))), state)
	track := box.Right(40).Centered(40, 22)
	u.Label(box, label, Type{})
	ground := u.Theme.Disabled
	knob := track.Inset(u.Px(3))
	knob.Max.X = knob.Min.X + knob.Dy()
	if *on {
		ground, knob = u.Theme.Primary, knob.Add(image.Pt(track.Dx()-track.Dy(), 0))
	}
	if state.Hovered {
		ground = paint.Faded(ground, 0.85)
	}
	u.Fill(track.Rectangle, track.Dy(), ground)
	u.Fill(knob, knob.Dy(), u.Theme.OnPrimary)
	return state.Clicked
}
