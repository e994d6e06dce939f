package pilot

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/prefs"
	"sanban/logic/play"
	"sanban/logic/record"
	"sanban/logic/record/native"
)

// RealWindow is the built program under Xvfb. A pilot with the same seed
// knows where its controls are. The methods do nothing on nil.
type RealWindow struct {
	t       testing.TB
	env     []string
	dir, id string
	command []string
	// wine says that the program is the Windows one.
	wine bool
	// program is nil while it is not running.
	program *exec.Cmd
	ended   chan error
	output  bytes.Buffer
}

// Need skips the test if a program is not installed, except in CI.
func Need(t testing.TB, programs ...string) {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
			t.Fatalf("CI must have %s: %v", program, err)
		} else if err != nil {
			t.Skipf("%s is not installed, so the real window is not tested", program)
		}
	}
}

// BuildGame builds the window and returns its path.
func BuildGame(t testing.TB) string { return Build(t, "sanban/cmd/game") }

// Build builds a program and returns its path. The profile is left out, since it
// would have every package compiled again within the test's time limit.
func Build(t testing.TB, pkg string) string {
	path := filepath.Join(t.TempDir(), "program")
	if output, err := exec.Command("go", "build", "-pgo=off", "-o", path, pkg).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return path
}

// StartXvfb returns the name of a display of its own.
func StartXvfb(t testing.TB, size image.Point, extra ...string) string {
	args := []string{"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y)}
	server := exec.Command("Xvfb", append(args, extra...)...)
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb named no display: %v", err)
	}
	return ":" + strings.TrimSpace(number)
}

// OpenWindow starts program and returns the pilot that drives it. A program
// that ends in ".exe" runs under Wine, in the prefix that WINEPREFIX names.
func OpenWindow(t testing.TB, program string, on Stage) *Pilot {
	pixels := on.pixels()
	w := &RealWindow{t: t, dir: t.TempDir(), ended: make(chan error, 1), wine: filepath.Ext(program) == ".exe"}
	w.env = append(os.Environ(), "DISPLAY="+StartXvfb(t, pixels), "HOME="+w.dir)
	if on.Scale != 1 {
		w.run("sh", "-c", fmt.Sprintf("echo 'Xft.dpi: %.0f' | xrdb -nocpp", 96*on.Scale))
	}
	twin := t.TempDir()
	settings := prefs.Default()
	settings.Setups, settings.Animation, settings.Volume, settings.Dark = map[string]prefs.Setup{}, prefs.Instant, 0, on.Dark
	settings.WindowWidth, settings.WindowHeight = on.Size.X, on.Size.Y
	pastTheQuestion(&settings)
	stored, err := json.Marshal(settings)
	if err != nil {
		t.Fatal(err)
	}
	for _, dir := range []string{w.dir, twin} {
		if err := os.WriteFile(filepath.Join(dir, "settings.json"), fmt.Appendf(nil, `{"version": 1, "settings": %s}`, stored), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	w.command = []string{program, "--data-dir", w.ownPath(w.dir), "--lang", string(on.Language), "--threads", "1", "--seed", strconv.Itoa(seed)}
	if w.wine {
		w.command = append([]string{"wine"}, w.command...)
	}
	t.Cleanup(w.quit)
	w.start()
	return w.attach(NewIn(t, twin, on.Language), pixels, on.Scale)
}

func (w *RealWindow) start() {
	program := exec.Command(w.command[0], w.command[1:]...)
	// Wine's own programs keep the output open after ours has ended.
	program.Env, program.Stderr, program.WaitDelay = w.env, &w.output, time.Second
	if err := program.Start(); err != nil {
		w.t.Fatal(err)
	}
	w.program = program
	go func() { w.ended <- program.Wait() }()
	found := strings.Fields(w.run("timeout", "60", "xdotool", "search", "--sync", "--onlyvisible", "--name", "^Sanban$"))
	w.id = found[len(found)-1]
	if w.wine {
		// The window is shown well before its first frame.
		w.AwaitIdle()
	}
	w.run("xdotool", "windowmove", w.id, "0", "0", "windowfocus", w.id)
}

func (w *RealWindow) attach(p *Pilot, pixels image.Point, scale float64) *Pilot {
	p.In.Size, p.In.DeviceScale, p.Real = pixels, scale, w
	p.Send(widget.Events{})
	w.settle()
	return p
}

// Restart closes the window, the real one too, and returns a pilot for a new
// one on the same data folder.
func (p *Pilot) Restart() *Pilot {
	p.Quit()
	next := NewIn(p.TB, p.Dir, p.Language)
	if p.Real == nil {
		return next
	}
	p.Real.quit()
	p.Real.start()
	return p.Real.attach(next, p.In.Size, p.In.DeviceScale)
}

// Home returns the program's home folder, where its file dialogs begin.
func (w *RealWindow) Home() string { return w.dir }

// SaveAs saves the game on the board as a record at path.
func (w *RealWindow) SaveAs(path string) {
	w.stroke(widget.Stroke{Key: "s", Control: true})
	w.AwaitIdle()
	w.stroke(widget.Stroke{Key: "a", Control: true})
	w.write(w.ownPath(path))
	w.stroke(widget.Stroke{Key: widget.Enter})
}

// ownPath returns the program's name for a path of ours.
func (w *RealWindow) ownPath(path string) string {
	if w.wine {
		return "Z:" + strings.ReplaceAll(path, "/", `\`)
	}
	return path
}

func (w *RealWindow) quit() {
	if w.program == nil {
		return
	}
	defer func() { w.program = nil }()
	if w.wine {
		w.run("xdotool", "key", "alt+F4")
	} else {
		_ = w.program.Process.Signal(syscall.SIGTERM)
	}
	select {
	case err := <-w.ended:
		if err != nil && !errors.Is(err, exec.ErrWaitDelay) {
			w.t.Errorf("the program ended with %v: %s", err, &w.output)
		}
	case <-time.After(Patience):
		_ = w.program.Process.Kill()
		w.t.Error("the program did not end when it was asked to")
	}
}

func (w *RealWindow) run(program string, args ...string) string {
	command := exec.Command(program, args...)
	command.Env = w.env
	output, err := command.Output()
	if err != nil {
		w.t.Fatalf("%s %v: %v", program, args, err)
	}
	return string(output)
}

// settle waits until the program has nothing left to run, so that on a busy
// machine two actions do not fall into one frame.
func (w *RealWindow) settle() {
	const pause, quietLooks, mostLooks = 8 * time.Millisecond, 4, 150
	if w.wine {
		// Input passes through Wine's server, while the program itself is quiet.
		time.Sleep(250 * time.Millisecond)
	}
	quiet := 0
	for looks := 0; quiet < quietLooks && looks < mostLooks; looks++ {
		time.Sleep(pause)
		quiet++
		if w.running() {
			quiet = 0
		}
	}
}

// AwaitIdle waits until the program's searches have ended.
func (w *RealWindow) AwaitIdle() {
	for deadline := time.Now().Add(Patience); w != nil && time.Now().Before(deadline); {
		w.settle()
		if !w.running() {
			return
		}
	}
}

func (w *RealWindow) running() bool {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/stat", w.program.Process.Pid))
	for _, thread := range threads {
		if stat, _ := os.ReadFile(thread); bytes.Contains(stat, []byte(") R ")) {
			return true
		}
	}
	return false
}

func (w *RealWindow) do(args ...string) {
	if w != nil {
		w.run("xdotool", args...)
		w.settle()
	}
}

func moveTo(at image.Point) []string {
	return []string{"mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y)}
}

func (w *RealWindow) click(at image.Point) { w.do(append(moveTo(at), "click", "--delay", "0", "1")...) }

func (w *RealWindow) drag(from, to image.Point) {
	w.do(append(moveTo(from), "mousedown", "1")...)
	w.do(moveTo(to)...)
	w.do("mouseup", "1")
}

func (w *RealWindow) write(text string) { w.do("type", "--", text) }

func (w *RealWindow) stroke(stroke widget.Stroke) {
	names := map[widget.Key]string{
		widget.Enter: "Return", widget.Escape: "Escape", widget.Space: "space", widget.Backspace: "BackSpace",
		widget.PageUp: "Prior", widget.PageDown: "Next", ",": "comma",
	}
	name, renamed := names[stroke.Key]
	if !renamed {
		name = string(stroke.Key)
	}
	if stroke.Shift {
		name = "shift+" + name
	}
	if stroke.Control {
		name = "ctrl+" + name
	}
	w.do("key", name)
}

// Saved returns the moves and outcome in the program's current.json.
func (w *RealWindow) Saved() string {
	data, err := os.ReadFile(filepath.Join(w.dir, "current.json"))
	if err != nil {
		return err.Error()
	}
	rec, err := native.Unmarshal(data)
	if err != nil {
		w.t.Fatalf("current.json is not whole: %v", err)
	}
	return movesAndOutcome(rec)
}

func movesAndOutcome(rec *record.Record) string {
	return fmt.Sprintf("%s: %v", mainLine(rec), rec.Outcome())
}

// await waits until the program has saved the same game as table.
func (w *RealWindow) await(table *play.Table) {
	if w == nil {
		return
	}
	w.t.Helper()
	want := movesAndOutcome(table.Record())
	for deadline := time.Now().Add(Patience); w.Saved() != want; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.t.Fatalf("the real window has %q, want %q", w.Saved(), want)
		}
	}
}

func (w *RealWindow) screenshot(path string) {
	w.settle()
	w.run("import", "-window", "root", path)
}
