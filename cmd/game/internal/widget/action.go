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
