package shell

import "sanban/cmd/game/internal/widget"

const (
	dialogPadding = 20
	// dialogChrome is the height of a dialog's padding, title and buttons.
	dialogChrome = 2*dialogPadding + 44 + widget.ControlHeight + widget.Margin
)

// Dialog draws the frame of d around a body of the given size, and returns
// that body and the row for its buttons.
func (c *Context) Dialog(d Page, title string, width, height int) (body, buttons widget.Box) {
	const closeSize, mostLines = 32, 4
	// A long title takes more lines, and the dialog grows by them.
	heading, room := widget.Type{Size: 18, Bold: true}, c.Window.Padded(widget.Margin, widget.Margin)
	line := room.Centered(width+2*dialogPadding, 1).Padded(dialogPadding, 0)
	line.Right(closeSize)
	more := min(c.TextHeight(line, title, heading), mostLines*heading.Leading()) - heading.Leading()

	card := room.Centered(width+2*dialogPadding, height+dialogChrome+more)
	c.Floating(card)
	body = card.Padded(dialogPadding, dialogPadding)
	head := body.Row(closeSize+more, 12)
	if corner := head.Right(closeSize); c.Button(corner.Top(closeSize), widget.Button{ID: "close", Icon: widget.CloseIcon, Look: widget.Quiet}) || c.Key(widget.Escape) {
		c.Dismiss(d)
	}
	head.Top((closeSize - heading.Leading()) / 2)
	c.Paragraph(&head, title, heading)
	buttons = body.Bottom(widget.ControlHeight)
	body.Bottom(widget.Margin)
	return body, buttons
}

// Accept draws a dialog's main button beside Cancel. Enter presses it, unless
// a control has taken that key.
func (c *Context) Accept(d Page, buttons *widget.Box, label string, enabled bool) bool {
	main := widget.Button{ID: "accept", Label: label, Look: widget.Primary, Disabled: !enabled}
	clicked := c.Button(buttons.Right(max(c.ButtonWidth(main), 96)), main)
	buttons.Right(widget.Gap)
	if c.ButtonRight(buttons, widget.Button{ID: "cancel", Label: c.T("Cancel")}) {
		c.Dismiss(d)
	}
	return clicked || enabled && c.Key(widget.Enter)
}

// Done draws the only button of a dialog that has nothing to cancel.
func (c *Context) Done(d Page, buttons *widget.Box) {
	if c.Button(buttons.Right(96), widget.Button{ID: "accept", Label: c.T("Close"), Look: widget.Primary}) || c.Key(widget.Enter) {
		c.Close(d)
	}
}

// Question is a message, with an action to confirm if Yes is set.
type Question struct {
	Title, Text, Action string
	Yes                 func()
	scroll              widget.Scroll
}

// Describe shows the question.
func (q *Question) Describe(c *Context) {
	const width = 420
	height := c.TextHeight(c.Window.Centered(width, 1), q.Text, widget.Type{})
	body, buttons := c.Dialog(q, q.Title, width, height+2)
	c.Paged(&q.scroll, body)
	c.Page(&q.scroll, body, func(page *widget.Box) { c.Paragraph(page, q.Text, widget.Type{}) })
	if q.Yes == nil {
		c.Done(q, &buttons)
	} else if c.Accept(q, &buttons, q.Action, true) {
		c.Close(q)
		q.Yes()
	}
}

// Tell opens a message.
func (c *Context) Tell(title, text string) { c.Open(&Question{Title: title, Text: text}) }
