package shell

import (
	"context"
	"errors"

	"sanban/cmd/internal/job"
)

// SystemClipboard may be another program, so it is used only in jobs.
type SystemClipboard interface {
	Read() (string, error)
	Write(text string) error
}

// ErrNoClipboard is a clipboard's error where Linux has no program for it.
var ErrNoClipboard = errors.New("no clipboard program")

func (c *Context) clipboardText(err error) string {
	if errors.Is(err, ErrNoClipboard) {
		return c.T("Copying and pasting need one of the programs xclip, xsel or wl-clipboard.")
	}
	return c.Explain(err)
}

// Copy puts text on the clipboard, and then says done.
func (c *Context) Copy(text, done string) { c.CopyThen(text, func() { c.Notify(done) }) }

// CopyThen puts text on the clipboard and calls copied, or says why it cannot.
func (c *Context) CopyThen(text string, copied func()) {
	clipboard := c.SystemClipboard
	writing := job.Start(func(context.Context, func(float64)) (struct{}, error) { return struct{}{}, clipboard.Write(text) })
	Await(c, c.T("Copying"), writing, func(_ struct{}, err error) {
		if err != nil {
			c.Tell(c.T("The clipboard cannot be written"), c.clipboardText(err))
			return
		}
		copied()
	})
}

// Paste calls then with the clipboard's text, or says why it cannot.
func (c *Context) Paste(then func(text string)) {
	clipboard := c.SystemClipboard
	reading := job.Start(func(context.Context, func(float64)) (string, error) { return clipboard.Read() })
	Await(c, c.T("Reading"), reading, func(text string, err error) {
		if err != nil {
			c.Tell(c.T("The clipboard cannot be read"), c.clipboardText(err))
			return
		}
		then(text)
	})
}
