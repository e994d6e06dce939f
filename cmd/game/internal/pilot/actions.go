package pilot

import (
	"image"
	"slices"
	"strings"

	"sanban/cmd/game/internal/widget"
	"sanban/graphics/i18n"
	"sanban/graphics/paint"
	"sanban/logic/record"
)

// Find returns where a usable control is.
func (p *Pilot) Find(id widget.ID) (widget.Box, bool) {
	at := slices.IndexFunc(p.Controls, func(c widget.Control) bool { return c.ID == id })
	if at < 0 {
		return widget.Box{}, false
	}
	return p.Controls[at].Box, true
}

// ClickAt clicks a point.
func (p *Pilot) ClickAt(at image.Point) {
	p.In.Pointer = at
	p.Send(widget.Events{Press: true})
	p.Send(widget.Events{Release: true})
	p.Real.click(at)
}

// Click clicks controls, one after another.
func (p *Pilot) Click(ids ...widget.ID) {
	p.TB.Helper()
	for _, id := range ids {
		box, ok := p.Find(id)
		if !ok {
			p.TB.Fatalf("no control %q; the screen says %q", id, p.ScreenText())
		}
		p.ClickAt(box.Middle())
	}
}

// Choose opens a menu and clicks the item that reads label in English.
func (p *Pilot) Choose(menu widget.ID, label i18n.Key) {
	p.TB.Helper()
	p.Click(menu)
	for _, op := range slices.Backward(p.Ops) {
		if op.Text == p.T(label) {
			p.ClickAt(op.Rect.Min.Add(image.Pt(4, -4)))
			return
		}
	}
	p.TB.Fatalf("no item %q; the screen says %q", label, p.ScreenText())
}

// Stroke presses a key with its modifiers.
func (p *Pilot) Stroke(stroke widget.Stroke) {
	p.Send(widget.Events{Strokes: []widget.Stroke{stroke}})
	p.Real.stroke(stroke)
}

// Press presses keys, one after another.
func (p *Pilot) Press(keys ...widget.Key) {
	for _, key := range keys {
		p.Stroke(widget.Stroke{Key: key})
	}
}

// Shortcut presses key with Control.
func (p *Pilot) Shortcut(key widget.Key) { p.Stroke(widget.Stroke{Key: key, Control: true}) }

// Write types text.
func (p *Pilot) Write(text string) {
	p.Send(widget.Events{Text: text})
	p.Real.write(text)
}

// TypeMoves types each move and Enter.
func (p *Pilot) TypeMoves(moves string) {
	for move := range strings.FieldsSeq(moves) {
		p.Write(move)
		p.Press(widget.Enter)
	}
}

// PasteText pastes text.
func (p *Pilot) PasteText(text string) {
	p.clipboard.text = text
	p.Shortcut("v")
}

// ScreenText returns all that is written on the screen.
func (p *Pilot) ScreenText() string {
	var words []string
	for _, op := range p.Ops {
		if op.Shape == paint.TextShape {
			words = append(words, op.Text)
		}
	}
	return strings.Join(words, " ")
}

// WantText fails unless the screen says want.
func (p *Pilot) WantText(want string) {
	p.TB.Helper()
	if !strings.Contains(p.ScreenText(), want) {
		p.TB.Fatalf("the screen lacks %q; it says %q", want, p.ScreenText())
	}
}

func mainLine(rec *record.Record) string {
	var moves []string
	for _, n := range rec.End().Path() {
		moves = append(moves, string(n.Move))
	}
	return strings.Join(moves, " ")
}

// WantMoves fails unless want is the main line of the game on the board.
func (p *Pilot) WantMoves(want string) {
	p.TB.Helper()
	if got := mainLine(p.Table().Record()); got != want {
		p.TB.Fatalf("the game is %q, want %q", got, want)
	}
	p.Real.await(p.Table())
}

// HotSeat starts a two-player game from the home page.
func (p *Pilot) HotSeat(game string) { p.Click("game/"+widget.ID(game), "mode/1", "play") }

// PlayOut clicks the first legal move until the game is over.
func (p *Pilot) PlayOut() {
	for p.AwaitTurn(); p.Table().Playing(); p.AwaitTurn() {
		p.ClickMoves(string(p.Table().Cursor().Position.Legal()[0]))
	}
}

// Has reports whether the control id can be used.
func (p *Pilot) Has(id widget.ID) bool {
	_, found := p.Find(id)
	return found
}

// Copied returns the text on the clipboard.
func (p *Pilot) Copied() string { return p.clipboard.text }
