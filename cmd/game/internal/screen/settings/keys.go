package settings

import (
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
)

// OpenKeys lists the keyboard shortcuts.
func OpenKeys(c *shell.Context) { c.Open(&keysDialog{}) }

// keysDialog lists the shortcuts.
type keysDialog struct{ scroll widget.Scroll }

func (d *keysDialog) Describe(c *shell.Context) {
	keys := [][2]string{
		{"f5, 7g7f + Enter", c.T("Play a typed move")},
		{"Tab, Shift+Tab", c.T("Go to the next or previous control")},
		{"Enter, Space", c.T("Use the control, or the square under the cursor")},
		{"Esc", c.T("Cancel, close or go back")},
		{"← →, Home, End", c.T("Step through the moves")},
		{"↑ ↓", c.T("Switch between variations")},
		{widget.WithControl("Z") + ", " + widget.WithControl("Y"), c.T("Undo, redo")},
		{widget.WithControl("N"), c.T("New game")},
		{widget.WithControl("Enter"), c.T("Move now")},
		{widget.WithControl("P"), c.T("Pause or resume")},
		{widget.WithControl("F"), c.T("Flip the board")},
		{widget.WithControl("I"), c.T("Hint")},
		{widget.WithControl("T"), c.T("Show the threat")},
		{widget.WithControl("E") + ", " + widget.WithControl("B"), c.T("Live analysis, explorer")},
		{widget.WithControl("R"), c.T("Review the game")},
		{widget.WithControl("K"), c.T("Comment")},
		{widget.WithControl("O") + ", " + widget.WithControl("S"), c.T("Open, save")},
		{widget.WithControl("C") + ", " + widget.WithControl("V"), c.T("Copy, paste a record")},
		{widget.WithControl("Shift+C"), c.T("Copy the position")},
		{widget.WithControl("G"), c.T("My games")},
		{widget.WithControl(","), c.T("Settings")},
		{"F1", c.T("Keyboard shortcuts")},
	}
	const rowHeight = 24
	body, buttons := c.Dialog(d, c.T("Keyboard shortcuts"), 540, len(keys)*rowHeight+2)
	c.Paged(&d.scroll, body)
	c.Rows(&d.scroll, body, len(keys), rowHeight, func(i int, row widget.Box) {
		c.Label(row.Left(160), keys[i][0], widget.Type{Size: 13, Bold: true})
		c.Label(row, keys[i][1], widget.Type{Size: 13})
	})
	c.Done(d, &buttons)
}
