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
	width := min(c.Measure(first.text, widget.Type{}), 520)
	height := c.TextHeight(area.Centered(width, 1), first.text, widget.Type{})
	if !first.warning {
		// The news may be good or bad, so it has no icon.
		area.Bottom(widget.Gap)
		first.box = area.Bottom(height+20).Centered(width+34, height+20)
		c.Floating(first.box)
		inner := first.box.Padded(16, 10)
		c.Paragraph(&inner, first.text, widget.Type{})
		c.WakeAt(first.until.Add(time.Millisecond))
		return
	}
	first.box = area.Top(height+24).Centered(width+84, height+24)
	c.Floating(first.box)
	inner := first.box.Padded(12, 12)
	c.Icon(inner.Right(24), widget.CloseIcon, 16, c.Theme.Muted)
	c.Icon(inner.Left(30), widget.WarningIcon, 18, c.Theme.Warning)
	inner.Left(4)
	c.Paragraph(&inner, first.text, widget.Type{})
}
