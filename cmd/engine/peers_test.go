package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"sanban/ai"
	"sanban/cmd/internal/catalog"
)

// TestRealMatches plays the engines of Debian's fairy-stockfish and grhino.
func TestRealMatches(t *testing.T) {
	for name, peer := range map[string]string{"shogi": "usi:fairy-stockfish", "reversi": "gtp:gtp-rhino -b 0 -m 2 -e 6 -w 6"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game, _ := catalog.Find(name)
			spec, _ := catalog.ParseSpec(peer)
			if _, err := game.Open(spec, ai.Options{}); err != nil && os.Getenv("CI") == "true" {
				t.Fatal(err)
			} else if err != nil {
				t.Skipf("%v; Debian has it in the packages fairy-stockfish and grhino", err)
			}
			r := results[matchReport](t, "match", "--game", name, "depth:3", peer, "--games", "2", "--time", "10ms", "--max-plies", "80", "--json")[0]
			none := [2]int{}
			if r.Games != 2 || r.Moves[1] < 20 || r.CPUSeconds[1] <= 0 || r.Crashes != none || r.TimeLosses != none || r.IllegalMoves != none {
				t.Errorf("%+v", r)
			}
		})
	}
}

// BenchmarkStop measures, over the pipes of a real process, the time from USI's
// stop to its bestmove.
func BenchmarkStop(b *testing.B) {
	for threads := 1; threads <= 2; threads++ {
		b.Run(fmt.Sprint(threads, "-threads"), func(b *testing.B) {
			in, await := startEngine(b, "usi", "--no-book", "--threads", fmt.Sprint(threads))
			fmt.Fprintln(in, "isready\nusinewgame\nposition startpos moves 7g7f 3c3d 2g2f 8c8d")
			await("readyok")
			var delays []time.Duration
			for b.Loop() {
				fmt.Fprintln(in, "go infinite")
				time.Sleep(time.Duration(len(delays)%10) * 10 * time.Millisecond)
				sent := time.Now()
				fmt.Fprintln(in, "stop")
				await("bestmove")
				delays = append(delays, time.Since(sent))
			}
			slices.Sort(delays)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(delays[len(delays)-1].Seconds()*1000, "worst-ms")
		})
	}
}

func startEngine(b *testing.B, args ...string) (in io.Writer, await func(prefix string)) {
	cmd := exec.Command("engine", args...)
	stdin, _ := cmd.StdinPipe()
	stdout, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = stdin.Close(); _ = cmd.Wait() })
	lines := bufio.NewScanner(stdout)
	return stdin, func(prefix string) {
		for lines.Scan() {
			if strings.HasPrefix(lines.Text(), prefix) {
				return
			}
		}
		b.Fatalf("the engine ended before %s", prefix)
	}
}
