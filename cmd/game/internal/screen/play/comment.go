package play

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
)

// commentDialog edits the comment on the board's position.
type commentDialog struct {
	field  widget.Field
	before string
	save   func(string)
}

func (p *gamePage) editComment(c *shell.Context) {
	table := p.Game.Table()
	node := table.Cursor()
	d := &commentDialog{field: widget.Field{Multiline: true}, before: node.Comment, save: func(text string) { table.Comment(node, text) }}
	d.field.Set(node.Comment)
	c.Open(d)
	c.Focus("comment")
}

func (d *commentDialog) Describe(c *shell.Context) {
	body, buttons := c.Dialog(d, c.T("Comment"), 480, 220)
	c.Edit("comment", body, &d.field, c.T("What is there to say about this position?"))
	if c.Accept(d, &buttons, c.T("Save"), true) || c.Shortcut(widget.Enter) {
		d.Keep()
		c.Close(d)
	}
}

// LossQuestion makes the dialog a shell.Draft.
func (d *commentDialog) LossQuestion(c *shell.Context) string {
	if d.field.Text() == d.before {
		return ""
	}
	return c.T("Discard what you have written?")
}

// Keep saves the comment.
func (d *commentDialog) Keep() { d.save(d.field.Text()) }
