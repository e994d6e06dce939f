package shell

import (
	"slices"
	"time"

	"sanban/cmd/game/internal/widget"
)

// toast is a short message that floats over the page. A warning stays until
// it is clicked.
type toast struct {
	text    string
	warning bool
	until   time.Time
	box     widget.Box
}

// Notify shows text for a moment.
func (c *Context) Notify(text string) {
	c.toasts = slices.DeleteFunc(c.toasts, func(t toast) bool { return !t.warning })
	c.toasts = append(c.toasts, toast{text: text, until: c.Now().Add(2*time.Second + time.Duration(len(text))*30*time.Millisecond)})
}

// Warn shows text until it is dismissed.
func (c *Context) Warn(text string) { c.toasts = append(c.toasts, toast{text: text, warning: true}) }

// dismissToast runs before the page, so that the click goes no further.
func (c *Context) dismissToast() {
	if len(c.toasts) == 0 {
		return
	}
	first := c.toasts[0]
	if first.warning && (c.TakePress(first.box) || c.Key(widget.Escape)) || !first.warning && c.Now().After(first.until) {
		c.toasts = c.toasts[1:]
	}
}

func (c *Context) drawToasts() {
	if len(c.toasts) == 0 {
		return
	}
	first := &c.toasts[0]
	area := c.Window
	area.Top(barHeight)
	width, icon, ink := min(c.Measure(first.text, widget.Type{}), 520), widget.CheckIcon, c.Theme.Accent
	height := c.TextHeight(area.Centered(width, 1), first.text, widget.Type{})
	place := area.Top(height + 24)
	area.Bottom(widget.Gap)
	if !first.warning {
		place = area.Bottom(height + 24)
	}
	first.box = place.Centered(width+84, height+24)
	c.Floating(first.box)
	inner := first.box.Padded(12, 12)
	if closer := inner.Right(24); first.warning {
		icon, ink = widget.WarningIcon, c.Theme.Warning
		c.Icon(closer, widget.CloseIcon, 16, c.Theme.Muted)
	} else {
		c.WakeAt(first.until.Add(time.Millisecond))
	}
	c.Icon(inner.Left(30), icon, 18, ink)
	inner.Left(4)
	c.Paragraph(&inner, first.text, widget.Type{})
}
