package widget

// Action is a button with what it does.
type Action struct {
	Button
	Do func()
}

// PlainAction is an ordinary button.
func PlainAction(id ID, label string, do func()) Action {
	return Action{Button: Button{ID: id, Label: label}, Do: do}
}

// PrimaryAction is the main button.
func PrimaryAction(id ID, label string, do func()) Action {
	return Action{Button: Button{ID: id, Label: label, Look: Primary}, Do: do}
}

// BesideAction is a button for Note.Beside.
func BesideAction(id ID, label string, do func()) *Action {
	a := PlainAction(id, label, do)
	return &a
}

// ActionRow shares a row equally among buttons.
func (u *UI) ActionRow(row Box, actions []Action) {
	for i, box := range row.Columns(len(actions), 6) {
		if u.Button(box, actions[i].Button) {
			actions[i].Do()
		}
	}
}

// ButtonRight cuts a button of its natural width off the right of row.
func (u *UI) ButtonRight(row *Box, b Button) bool {
	clicked := u.Button(row.Right(u.ButtonWidth(b)), b)
	row.Right(Gap / 2)
	if b.Look != Quiet {
		row.Right(Gap / 2)
	}
	return clicked
}

// MenuRight is ButtonRight for a button that opens a menu.
func (u *UI) MenuRight(row *Box, b Button, items []Item) {
	anchor := *row
	u.Menu(b.ID, anchor.Right(u.ButtonWidth(b)), u.ButtonRight(row, b), items)
}

// LinkHeight is the height of a link's line.
const LinkHeight = 22

// Link draws an action as a line of text, with its icon, at the left of row.
func (u *UI) Link(row Box, a Action) {
	const icon = 22
	text := Type{Size: 13, Bold: true, Color: u.Theme.Accent}
	row = row.Left(icon + u.Measure(a.Label, text) + 4)
	state := u.Use(a.ID, row)
	u.Highlight(row, state, false)
	u.Ring(row, state)
	u.Icon(row.Left(icon), a.Icon, 16, u.Theme.Accent)
	u.Label(row, a.Label, text)
	if state.Clicked {
		a.Do()
	}
}
