package pilot

import (
	"cmp"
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

	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/record/native"
)

var (
	monkeySteps = flag.Int("monkey.steps", 0, "how many random actions a monkey makes, if not its test's number")
	monkeySeed  = flag.Uint64("monkey.seed", 1, "the seed of the monkeys")
)

// RandomPoint returns a point in box.
func RandomPoint(random *rand.Rand, box widget.Box) image.Point {
	return box.Min.Add(image.Pt(random.IntN(max(box.Dx(), 1)), random.IntN(max(box.Dy(), 1))))
}

type monkey struct {
	*Pilot
	random  *rand.Rand
	records []string
}

func pick[T any](random *rand.Rand, among ...T) T { return among[random.IntN(len(among))] }

func (m *monkey) act() {
	r := m.random
	if m.TouchesFiles() {
		m.Press(widget.Tab, widget.Escape)
		return
	}
	switch n := r.IntN(100); {
	case n < 35 && m.Has("board") && m.Board.Position != nil && !m.Board.Position.Outcome().Over():
		m.clickMove(pick(r, m.Board.Position.Legal()...))
	case n < 62 && len(m.Controls) > 0:
		m.ClickAt(RandomPoint(r, pick(r, m.Controls...).Box))
	case n < 70:
		m.In.Pointer = RandomPoint(r, m.Window)
		m.Send(pick(r, widget.Events{Press: true}, widget.Events{Release: true}, widget.Events{Press: true, Release: true},
			widget.Events{RightPress: true}, widget.Events{Wheel: r.IntN(7) - 3}))
	case n < 80:
		m.Press(pick(r, widget.Enter, widget.Escape, widget.Tab, widget.Space, widget.Backspace, widget.Delete, widget.Left,
			widget.Right, widget.Up, widget.Down, widget.Home, widget.End, widget.PageDown, widget.F1))
	case n < 88:
		m.Shortcut(pick[widget.Key](r, "z", "z", "z", "y", "y", "n", "f", "i", "e", "r", "k", "p", "c", "v", "a", "x", "g", widget.Enter))
	case n < 91:
		m.Write(pick(r, "f5", "7g7f", "pass", "win", "P*5e", "同歩", "\x00é ", strings.Repeat("長い", 30)))
	case n < 92:
		m.OpenFile(pick(r, m.records...))
		m.Send(widget.Events{})
	case n < 93:
		m.In.DeviceScale = pick(r, 1, 1.25, 2)
		m.In.Size = image.Pt(int(float64(700+r.IntN(1300))*m.In.DeviceScale), int(float64(500+r.IntN(700))*m.In.DeviceScale))
		m.Send(widget.Events{})
	default:
		time.Sleep(time.Duration(r.IntN(3)) * time.Millisecond)
		m.Elapse(time.Duration(r.IntN(3000)) * time.Millisecond)
	}
}

// clickMove stops if something else takes the screen between two clicks.
func (m *monkey) clickMove(move logic.Move) {
	for _, click := range m.Board.Position.Clicks(move) {
		if m.Has("board") {
			m.ClickAt(m.Locate(click))
		}
	}
}

// check replays the whole tree, which refuses any illegal move in it.
func (m *monkey) check() {
	if m.Table() == nil {
		return
	}
	data, err := native.Marshal(m.Table().Record())
	if err != nil {
		m.TB.Fatal(err)
	}
	again, err := native.Unmarshal(data)
	if err != nil {
		m.TB.Fatal(err)
	}
	if got, want := again.Session.Cursor.Position.String(), m.Table().Cursor().Position.String(); got != want {
		m.TB.Fatalf("the board shows %s, but its moves lead to %s", want, got)
	}
	if err := m.App.Game.Failure(); err != nil {
		m.TB.Fatalf("the AI failed: %v", err)
	}
}

// TouchesFiles reports whether a dialog is open from which a monkey could
// write outside its folder or run a program.
func (p *Pilot) TouchesFiles() bool {
	return slices.ContainsFunc(p.Dialogs(), func(dialog shell.Page) bool {
		_, reaches := dialog.(interface{ ReachesOutside() })
		return reaches
	})
}

// Monkey makes random actions, and fails on a panic, an illegal move or a
// goroutine that is left. Enter, if set, leads it from home to the pages under
// test, and is called again whenever it has had time to wander off.
func Monkey(t *testing.T, steps int, enter func(p *Pilot)) {
	const stepsPerVisit = 100
	goroutines := runtime.NumGoroutine()
	m := monkey{Pilot: NewIn(t, t.TempDir(), i18n.English), random: rand.New(rand.NewPCG(*monkeySeed, 0))}
	m.App.Settings.Folder = t.TempDir()
	for name, text := range map[string]string{
		"short.txt": "e6 f4 e3 f6 g5 d6 e7 f5 c5", "illegal.txt": "f5 d6 a1", "noise.bin": "\x00\x01", "game.usi": "position startpos moves 7g7f 3c3d 8h2b+",
	} {
		m.records = append(m.records, filepath.Join(m.App.Settings.Folder, name))
		if err := os.WriteFile(m.records[len(m.records)-1], []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	slices.Sort(m.records)
	for step := range cmp.Or(*monkeySteps, steps) {
		if enter != nil && step%stepsPerVisit == 0 {
			m.Press(widget.Escape)
			m.Home()
			m.Send(widget.Events{})
			enter(m.Pilot)
		}
		m.act()
		if step%10 == 0 {
			m.check()
		}
	}
	m.Quit()
	for deadline := time.Now().Add(Patience); runtime.NumGoroutine() > goroutines; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			stacks := make([]byte, 1<<16)
			t.Fatalf("goroutines are left:\n%s", stacks[:runtime.Stack(stacks, true)])
		}
	}
}
