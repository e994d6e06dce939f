package shell

import (
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/looks"
)

const barHeight = 52

// TopBar draws a way back and a title. It returns the rest of the bar and the
// page under it.
func (c *Context) TopBar(title string) (bar, body widget.Box) {
	body = c.Window
	bar = body.Top(barHeight).Padded(widget.Gap, widget.Gap)
	if c.Button(bar.Left(36), widget.Button{ID: "back", Icon: widget.BackIcon, Look: widget.Quiet, Tip: c.T("Back")}) {
		c.Back()
	}
	bar.Left(4)
	heading := widget.Type{Size: widget.Large, Bold: true}
	c.Label(bar.Left(c.Measure(title, heading)), title, heading)
	bar.Left(12)
	return bar, body
}

// Workbench lays out a page with a board and a column beside it.
func (c *Context) Workbench(title string) (boardArea, column widget.Box) {
	_, body := c.TopBar(title)
	body.Bottom(12)
	body = body.Padded(12, 0).Centered(body.Height()*5/4+300, body.Height())
	column = body.Right(280)
	body.Right(12)
	return body, column
}

// SettingsButton cuts the way to the settings off the right of bar.
func (c *Context) SettingsButton(bar *widget.Box) {
	if c.ButtonRight(bar, widget.Button{ID: "settings", Icon: widget.SettingsIcon, Look: widget.Quiet, Tip: c.T("Settings")}) {
		c.Go.Settings()
	}
}

// ChooseGame offers the games side by side, and reports whether name has changed.
func (c *Context) ChooseGame(id widget.ID, box widget.Box, name *string) bool {
	var options []widget.Option[string]
	for _, look := range looks.All() {
		options = append(options, widget.Choice(look.Game.Name(), c.T(look.Name)))
	}
	return widget.Segments(&c.UI, id, box, name, options...)
}
