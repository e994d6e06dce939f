package screen_test

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/pilot"
)

// cpuTime adds up the scheduler's account of a process's threads.
func cpuTime(b *testing.B, pid int) time.Duration {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	var total time.Duration
	for _, thread := range threads {
		var spent time.Duration
		if stat, err := os.ReadFile(thread); err == nil {
			if _, err := fmt.Fscan(strings.NewReader(string(stat)), &spent); err != nil {
				b.Fatal(err)
			}
		}
		total += spent
	}
	return total
}

// launch starts a program on a display of its own, and waits until the middle
// of that display is no longer black.
func launch(b *testing.B, program string, args ...string) (pid int, firstFrame time.Duration) {
	const width, height = 1280, 900
	folder := b.TempDir()
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "DISPLAY="+pilot.StartXvfb(b, image.Pt(width, height), "-fbdir", folder))
	framebuffer, err := os.ReadFile(filepath.Join(folder, "Xvfb_screen0"))
	if err != nil {
		b.Fatal(err)
	}
	middle := int64(len(framebuffer) - 4*(width*height/2+width/3))
	display, err := os.Open(filepath.Join(folder, "Xvfb_screen0"))
	began := time.Now()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _, _, _ = command.Process.Kill(), command.Wait(), display.Close() })
	for pixel := [3]byte{}; pixel == [3]byte{}; time.Sleep(2 * time.Millisecond) {
		if _, err := display.ReadAt(pixel[:], middle); err != nil || time.Since(began) > pilot.Patience {
			b.Fatalf("nothing was drawn: %v", err)
		}
	}
	return command.Process.Pid, time.Since(began)
}

// BenchmarkWaiting times the first frame, then compares the processor time of
// a game that waits for a move with that of an empty loop beside it.
func BenchmarkWaiting(b *testing.B) {
	pilot.Need(b, "Xvfb")
	const span = 10 * time.Second
	game, empty := pilot.BuildGame(b), pilot.Build(b, "../../testdata/emptyloop")
	for b.Loop() {
		_, startScreen := launch(b, game, "--data-dir", b.TempDir())
		ours, board := launch(b, game, "--data-dir", b.TempDir(), "--game", "shogi")
		theirs, _ := launch(b, empty)
		time.Sleep(2 * time.Second)
		oursBefore, theirsBefore := cpuTime(b, ours), cpuTime(b, theirs)
		time.Sleep(span)
		b.ReportMetric(100*float64(cpuTime(b, ours)-oursBefore)/float64(span), "%core")
		b.ReportMetric(100*float64(cpuTime(b, theirs)-theirsBefore)/float64(span), "%core-empty")
		b.ReportMetric(float64(startScreen.Milliseconds()), "ms-to-start-screen")
		b.ReportMetric(float64(board.Milliseconds()), "ms-to-board")
	}
}
