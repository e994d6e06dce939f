package screen

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/app"
	"sanban/graphics/board"
	"sanban/graphics/i18n"
	"sanban/graphics/paint"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

const pilotSeed = 7

// patience is how long a test waits for what should take a moment.
const patience = 90 * time.Second

type memoryClipboard struct{ text string }

func (c *memoryClipboard) Read() (string, error) { return c.text, nil }

func (c *memoryClipboard) Write(text string) error {
	c.text = text
	return nil
}

// pilot uses the screens as a person would, without a display, on a clock of
// its own. If window is set, every action is also done in that real window.
type pilot struct {
	*Screens
	t         testing.TB
	dir       string
	in        widget.Input
	clipboard *memoryClipboard
	window    *realWindow
}

func newPilot(t testing.TB) *pilot { return pilotIn(t, t.TempDir(), i18n.English) }

func pilotIn(t testing.TB, dir string, language i18n.Language) *pilot {
	a := app.New(dir, app.Options{Threads: 1, Seed: pilotSeed})
	p := &pilot{t: t, dir: dir, clipboard: &memoryClipboard{}}
	p.Screens = New(a, p.clipboard, language)
	p.in = widget.Input{Now: time.Now(), Size: image.Pt(800, 600), DeviceScale: 1}
	t.Cleanup(p.quit)
	p.send(widget.Events{})
	return p
}

func (p *pilot) quit() {
	if p.app != nil {
		p.app.Close()
		p.app = nil
	}
}

func (p *pilot) table() *play.Table { return p.app.Table() }

func (p *pilot) send(events widget.Events) {
	p.in.Held = (p.in.Held || events.Press) && !events.Release
	p.in.Events, p.in.Now = events, p.in.Now.Add(16*time.Millisecond)
	p.Describe(p.in)
}

func (p *pilot) elapse(d time.Duration) {
	p.in.Now = p.in.Now.Add(d)
	p.send(widget.Events{})
}

// until runs frames, only when the window would, until done holds.
func (p *pilot) until(what string, done func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			p.t.Fatalf("waited in vain for %s; the screen says %q", what, p.text())
		}
		if p.in.Now = p.in.Now.Add(100 * time.Millisecond); p.Due(p.in.Now) || p.app.HasProblems() {
			p.send(widget.Events{})
		}
	}
}

func (p *pilot) awaitTurn() {
	p.t.Helper()
	p.until("the person's turn", func() bool { return p.table().MayMove() || !p.table().Playing() })
	p.window.await(p.table())
}

func (p *pilot) find(id widget.ID) (widget.Box, bool) {
	at := slices.IndexFunc(p.Controls, func(c widget.Control) bool { return c.ID == id })
	if at < 0 {
		return widget.Box{}, false
	}
	return p.Controls[at].Box, true
}

func (p *pilot) clickAt(at image.Point) {
	p.in.Pointer = at
	p.send(widget.Events{Press: true})
	p.send(widget.Events{Release: true})
	p.window.click(at)
}

func (p *pilot) click(ids ...widget.ID) {
	p.t.Helper()
	for _, id := range ids {
		box, ok := p.find(id)
		if !ok {
			p.t.Fatalf("no control %q; the screen says %q", id, p.text())
		}
		p.clickAt(box.Middle())
	}
}

// choose opens a menu and clicks the item that reads label in English.
func (p *pilot) choose(menu widget.ID, label i18n.Key) {
	p.t.Helper()
	p.click(menu)
	for _, op := range slices.Backward(p.Ops) {
		if op.Text == p.T(label) {
			p.clickAt(op.Rect.Min.Add(image.Pt(4, -4)))
			return
		}
	}
	p.t.Fatalf("no item %q; the screen says %q", label, p.text())
}

func (p *pilot) stroke(stroke widget.Stroke) {
	p.send(widget.Events{Strokes: []widget.Stroke{stroke}})
	p.window.stroke(stroke)
}

func (p *pilot) press(keys ...widget.Key) {
	for _, key := range keys {
		p.stroke(widget.Stroke{Key: key})
	}
}

func (p *pilot) shortcut(key widget.Key) { p.stroke(widget.Stroke{Key: key, Control: true}) }

func (p *pilot) write(text string) {
	p.send(widget.Events{Text: text})
	p.window.write(text)
}

func (p *pilot) typeMoves(moves string) {
	for move := range strings.FieldsSeq(moves) {
		p.write(move)
		p.press(widget.Enter)
	}
}

// locate returns where a click of the side to move lands on the page's board.
func (p *pilot) locate(click logic.Click) image.Point {
	p.t.Helper()
	area, ok := p.find("board")
	if !ok {
		p.t.Fatalf("no board; the screen says %q", p.text())
	}
	var scene *board.Scene
	var l look
	switch page := p.page.(type) {
	case *gamePage:
		l, scene = p.look(), page.pane.scene(p.Screens, p.table(), page.flipped)
	case *tutorialPage:
		l, scene = page.look, page.trial.pane.scene(p.Screens, page.trial.table, false)
	case *puzzlePage:
		l, scene = p.look(), page.trial.pane.scene(p.Screens, page.trial.table, page.flipped(p.Screens))
	case *editorPage:
		l, scene = page.look, &board.Scene{Board: page.board, Editing: true}
	}
	return area.With(l.view.Locate(area.Rectangle, scene, spotOf(click, scene.Board.Turn))).Middle()
}

func (p *pilot) clickSquares(squares ...int) {
	for _, square := range squares {
		p.clickAt(p.locate(logic.Click{Index: square}))
	}
}

func (p *pilot) clickMoves(moves string) {
	p.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		for _, click := range p.table().Cursor().Position.Clicks(logic.Move(move)) {
			p.clickAt(p.locate(click))
		}
	}
}

// dragMove drags the piece, and clicks the promotion choice if there is one.
func (p *pilot) dragMove(move logic.Move) {
	clicks := p.table().Cursor().Position.Clicks(move)
	from, to := p.locate(clicks[0]), p.locate(clicks[1])
	p.in.Pointer = from
	p.send(widget.Events{Press: true})
	p.in.Pointer = to
	p.send(widget.Events{})
	p.send(widget.Events{Release: true})
	p.window.drag(from, to)
	for _, click := range clicks[2:] {
		p.clickAt(p.locate(click))
	}
}

// text returns all that is written on the screen.
func (p *pilot) text() string {
	var words []string
	for _, op := range p.Ops {
		if op.Shape == paint.TextShape {
			words = append(words, op.Text)
		}
	}
	return strings.Join(words, " ")
}

func (p *pilot) wantText(want string) {
	p.t.Helper()
	if !strings.Contains(p.text(), want) {
		p.t.Fatalf("the screen lacks %q; it says %q", want, p.text())
	}
}

func mainLine(rec *record.Record) string {
	var moves []string
	for _, n := range rec.End().Path() {
		moves = append(moves, string(n.Move))
	}
	return strings.Join(moves, " ")
}

func (p *pilot) wantMoves(want string) {
	p.t.Helper()
	if got := mainLine(p.table().Record()); got != want {
		p.t.Fatalf("the game is %q, want %q", got, want)
	}
	p.window.await(p.table())
}

// hotSeat starts a two-player game from the start screen.
func (p *pilot) hotSeat(game string) { p.click("game/"+widget.ID(game), "mode/1", "play") }

// playOut clicks the first legal move until the game is over.
func (p *pilot) playOut() {
	for p.awaitTurn(); p.table().Playing(); p.awaitTurn() {
		p.clickMoves(string(p.table().Cursor().Position.Legal()[0]))
	}
}
