//go:build unix

package explorer

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"

	"sanban/internal/fixture"
	"sanban/logic/reversi"
)

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func copies(b *testing.B, base fs.FS, count int) string {
	dir := b.TempDir()
	for i := range count {
		if err := os.CopyFS(filepath.Join(dir, fmt.Sprint(i)), base); err != nil {
			b.Fatal(err)
		}
	}
	return dir
}

// BenchmarkWTHOR reports processor time, so that a busy machine matters little.
func BenchmarkWTHOR(b *testing.B) {
	base := os.DirFS(fixture.Outside(b, "reversi/wthor"))
	for name, count := range map[string]int{"once": 1, "tenfold": 10} {
		b.Run(name, func(b *testing.B) {
			dir := copies(b, base, count)
			for b.Loop() {
				began := processorTime(b)
				c, problems, err := Load(b.Context(), []string{dir}, nil)
				if err != nil || problems != nil {
					b.Fatal(err, problems)
				}
				b.ReportMetric((processorTime(b) - began).Seconds(), "load-s")
				b.ReportMetric(float64(c.Total()), "games")
				runtime.GC()
				var memory runtime.MemStats
				runtime.ReadMemStats(&memory)
				b.ReportMetric(float64(memory.HeapAlloc)/1e6, "kept-MB")
				b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
				measureQueries(b, c)
			}
		})
	}
}

func measureQueries(b *testing.B, c *Collection) {
	const repeats = 5
	for unit, query := range map[string]struct {
		moves  string
		filter Filter
	}{
		"start-ms": {}, "rare-ms": {moves: "f5 f4 e3 f6 d3 c5 d6 c4"}, "player-ms": {filter: Filter{Player: "tamenori"}},
	} {
		pos, began := after(b, reversi.Game{}, query.moves), processorTime(b)
		for range repeats {
			Query(pos, query.filter, c)
		}
		b.ReportMetric((processorTime(b)-began).Seconds()*1000/repeats, unit)
	}
}
