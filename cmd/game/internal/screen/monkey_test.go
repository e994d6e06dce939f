package screen

import (
	"flag"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/widget"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/record/native"
)

var (
	monkeySteps = flag.Int("monkey.steps", 3000, "how many random actions TestMonkey makes")
	monkeySeed  = flag.Uint64("monkey.seed", 1, "the seed of TestMonkey")
)

func randomPoint(random *rand.Rand, box widget.Box) image.Point {
	return box.Min.Add(image.Pt(random.IntN(max(box.Dx(), 1)), random.IntN(max(box.Dy(), 1))))
}

// touchesFiles reports whether a dialog is open from which a monkey could
// write outside its folder or run a program.
func (p *pilot) touchesFiles() bool {
	for _, dialog := range p.dialogs {
		switch dialog.(type) {
		case *browser, *engineDialog:
			return true
		}
	}
	return false
}

type monkey struct {
	*pilot
	random  *rand.Rand
	records []string
}

func pick[T any](random *rand.Rand, among ...T) T { return among[random.IntN(len(among))] }

func (m *monkey) act() {
	r := m.random
	if m.touchesFiles() {
		m.press(widget.Tab, widget.Escape)
		return
	}
	_, atBoard := m.page.(*gamePage)
	_, boardLive := m.find("board")
	switch n := r.IntN(100); {
	case n < 35 && atBoard && boardLive && m.table().MayMove():
		m.clickMove(pick(r, m.table().Cursor().Position.Legal()...))
	case n < 62 && len(m.Controls) > 0:
		m.clickAt(randomPoint(r, pick(r, m.Controls...).Box))
	case n < 70:
		m.in.Pointer = randomPoint(r, m.Window)
		m.send(pick(r, widget.Events{Press: true}, widget.Events{Release: true}, widget.Events{Press: true, Release: true},
			widget.Events{RightPress: true}, widget.Events{Wheel: r.IntN(7) - 3}))
	case n < 80:
		m.press(pick(r, widget.Enter, widget.Escape, widget.Tab, widget.Space, widget.Backspace, widget.Delete, widget.Left,
			widget.Right, widget.Up, widget.Down, widget.Home, widget.End, widget.PageDown, widget.F1))
	case n < 88:
		m.shortcut(pick[widget.Key](r, "z", "z", "z", "y", "y", "n", "f", "i", "e", "r", "k", "p", "c", "v", "a", "x", "g", widget.Enter))
	case n < 91:
		m.write(pick(r, "f5", "7g7f", "pass", "win", "P*5e", "同歩", "\x00é ", strings.Repeat("長い", 30)))
	case n < 92:
		m.OpenFile(pick(r, m.records...))
		m.send(widget.Events{})
	case n < 93:
		m.in.DeviceScale = pick(r, 1, 1.25, 2)
		m.in.Size = image.Pt(int(float64(700+r.IntN(1300))*m.in.DeviceScale), int(float64(500+r.IntN(700))*m.in.DeviceScale))
		m.send(widget.Events{})
	default:
		time.Sleep(time.Duration(r.IntN(3)) * time.Millisecond)
		m.elapse(time.Duration(r.IntN(3000)) * time.Millisecond)
	}
}

// clickMove stops if something else takes the screen between two clicks.
func (m *monkey) clickMove(move logic.Move) {
	for _, click := range m.table().Cursor().Position.Clicks(move) {
		if _, ok := m.find("board"); ok {
			m.clickAt(m.locate(click))
		}
	}
}

// check replays the whole tree, which refuses any illegal move in it.
func (m *monkey) check() {
	if m.table() == nil {
		return
	}
	data, err := native.Marshal(m.table().Record())
	if err != nil {
		m.t.Fatal(err)
	}
	again, err := native.Unmarshal(data)
	if err != nil {
		m.t.Fatal(err)
	}
	if got, want := again.Session.Cursor.Position.String(), m.table().Cursor().Position.String(); got != want {
		m.t.Fatalf("the board shows %s, but its moves lead to %s", want, got)
	}
	if err := m.app.Failure(); err != nil {
		m.t.Fatalf("the AI failed: %v", err)
	}
}

func TestMonkey(t *testing.T) {
	goroutines := runtime.NumGoroutine()
	m := monkey{pilot: pilotIn(t, t.TempDir(), i18n.English), random: rand.New(rand.NewPCG(*monkeySeed, 0))}
	m.app.Settings.Folder = t.TempDir()
	for name, text := range map[string]string{
		"short.txt": shortestReversi, "illegal.txt": "f5 d6 a1", "noise.bin": "\x00\x01", "game.usi": "position startpos moves 7g7f 3c3d 8h2b+",
	} {
		m.records = append(m.records, filepath.Join(m.app.Settings.Folder, name))
		if err := os.WriteFile(m.records[len(m.records)-1], []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	slices.Sort(m.records)
	for step := range *monkeySteps {
		if m.act(); step%10 == 0 {
			m.check()
		}
	}
	m.quit()
	for deadline := time.Now().Add(patience); runtime.NumGoroutine() > goroutines; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			stacks := make([]byte, 1<<16)
			t.Fatalf("goroutines are left:\n%s", stacks[:runtime.Stack(stacks, true)])
		}
	}
}
