package widget

import (
	"image/color"
	"time"

	"sanban/graphics/paint"
)

// Note is a card that says what is going on, and what can be done about it.
type Note struct {
	Title, Text string
	Ink         color.NRGBA
	// Busy adds moving dots; Progress, if positive, a bar.
	Busy     bool
	Progress float64
	// Beside is a small button next to the title.
	Beside  *Action
	Actions []Action
	// Link is a line under the text that leads elsewhere.
	Link *Action
}

const notePadding, noteTitleHeight, noteButtonHeight, noteTextSize = 12, 30, 34, 13

// NoteHeight returns the height of the card for n, if it is as wide as box.
func (u *UI) NoteHeight(box Box, n Note) int {
	text := Type{Size: noteTextSize}
	height := noteTitleHeight + 14
	if n.Text != "" {
		height += min(u.TextHeight(box.Padded(notePadding, 0), n.Text, text), 10*text.Leading()) + 2
	}
	if n.Link != nil {
		height += LinkHeight + 2
	}
	if n.Progress > 0 {
		height += 12
	}
	if n.Actions != nil {
		height += noteButtonHeight + 10
	}
	return height
}

// Note cuts the card for n off the top of box.
func (u *UI) Note(box *Box, n Note) {
	card := box.Row(u.NoteHeight(*box, n), 6)
	u.Card(card)
	inner := card.Padded(notePadding, 7)
	head := inner.Top(noteTitleHeight)
	if n.Beside != nil && u.Button(head.Right(u.ButtonWidth(n.Beside.Button)-8), n.Beside.Button) {
		n.Beside.Do()
	}
	if n.Busy {
		u.Dots(head.Left(26))
	}
	u.Label(head, n.Title, Type{Size: 15, Bold: true, Color: n.Ink})
	if n.Actions != nil {
		inner.Bottom(4)
		u.ActionRow(inner.Bottom(noteButtonHeight), n.Actions)
	}
	if n.Link != nil {
		u.Link(inner.Bottom(LinkHeight+4).Padded(0, 2), *n.Link)
	}
	if n.Progress > 0 {
		u.Progress(inner.Top(12).Padded(0, 3), n.Progress)
	}
	if n.Text != "" {
		u.Paragraph(&inner, n.Text, u.Muted(noteTextSize))
	}
}

// Prompt is a note whose main button Enter presses.
func (u *UI) Prompt(box *Box, n Note) {
	u.Note(box, n)
	for _, a := range n.Actions {
		if a.Look == Primary && u.Key(Enter) {
			a.Do()
		}
	}
}

// Dots is the sign that something is being worked out.
func (u *UI) Dots(box Box) {
	const beat = 250 * time.Millisecond
	lit := int(u.Now().UnixNano() / int64(beat) % 3)
	for i, place := range box.Left(21).Columns(3, 0) {
		ink := u.Theme.Accent
		if i != lit {
			ink = paint.Faded(ink, 0.3)
		}
		dot := place.Centered(5, 5)
		u.Fill(dot.Rectangle, dot.Dy(), ink)
	}
	u.WakeAt(u.Now().Truncate(beat).Add(beat))
}

// Banner draws news that must not be missed.
func (u *UI) Banner(box Box, text string, ink color.NRGBA) {
	look := Type{Bold: true, Color: ink, Align: Center}
	box = box.Bottom(30).Centered(u.Measure(text, look)+32, 30)
	u.Fill(box.Rectangle, box.Dy(), u.Theme.Card)
	u.Outline(box.Rectangle, box.Dy(), u.Px(1), ink)
	u.Label(box, text, look)
}
