package shell

import (
	"slices"

	"sanban/cmd/game/internal/widget"
)

// Shown returns the page that is on the screen.
func (c *Context) Shown() Page { return c.pages[len(c.pages)-1] }

// Dialogs returns the open dialogs, the topmost last.
func (c *Context) Dialogs() []Page { return c.dialogs }

// Push shows page. Back returns to the one that was shown before.
func (c *Context) Push(page Page) { c.turnTo(append(c.pages, page)) }

// Replace shows page in place of the one that is shown, which is not home.
func (c *Context) Replace(page Page) { c.turnTo(append(c.pages[:len(c.pages)-1], page)) }

// Home leaves every page but the first.
func (c *Context) Home() { c.turnTo(c.pages[:1]) }

// Back leaves the page, after asking if it is a Draft.
func (c *Context) Back() {
	c.confirmLossOf([]Page{c.Shown()}, func() { c.turnTo(c.pages[:max(len(c.pages)-1, 1)]) })
}

// BackOnEscape lets Esc leave the page. Call it last, so that a selection or a
// field has the key first.
func (c *Context) BackOnEscape() {
	if c.Key(widget.Escape) {
		c.Back()
	}
}

func (c *Context) turnTo(pages []Page) {
	// The copy lets go of the pages that were left.
	c.pages, c.dialogs = slices.Clone(pages), nil
	c.Focus("")
	c.Again()
}

// Open shows a dialog above everything else.
func (c *Context) Open(dialog Page) {
	c.dialogs = append(c.dialogs, dialog)
	c.Focus("")
	c.Again()
}

// Close removes a dialog.
func (c *Context) Close(dialog Page) {
	c.dialogs = slices.DeleteFunc(c.dialogs, func(open Page) bool { return open == dialog })
}
