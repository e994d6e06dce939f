//go:build unix

package shogimate

import (
	"slices"
	"syscall"
	"testing"
	"time"

	"sanban/ai"
	"sanban/internal/fixture"
)

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func BenchmarkMatesFromGames(b *testing.B) {
	rows := fixture.Table(b, fixture.Outside(b, "shogi/mates.tsv"))
	times := make([][]time.Duration, len(rows))
	for b.Loop() {
		for i, row := range rows {
			began := cpuTime(b)
			info := mustSolve(b, position(b, row["position"], ""))
			if !IsShortest(info) {
				b.Fatal(row["position"], info)
			}
			times[i] = append(times[i], cpuTime(b)-began)
		}
	}
	// Each problem's best run is the one least disturbed by other programs.
	best := make([]float64, len(rows))
	for i := range rows {
		best[i] = slices.Min(times[i]).Seconds() * 1000
	}
	slices.Sort(best)
	b.ReportMetric(best[len(best)/2], "cpu-ms-median")
	b.ReportMetric(best[len(best)-1], "cpu-ms-slowest")
}

// pollGaps is a context that notes the longest wait between two looks at it.
type pollGaps struct {
	afterPolls
	last    time.Time
	longest time.Duration
}

func (c *pollGaps) Err() error {
	c.last, c.longest = time.Now(), max(c.longest, time.Since(c.last))
	return c.afterPolls.Err()
}

// BenchmarkStopping searches long enough for the table to grow and be swept.
func BenchmarkStopping(b *testing.B) {
	for b.Loop() {
		ctx := &pollGaps{afterPolls: afterPolls{b.Context(), 8000}, last: time.Now()}
		info, err := Solve(ctx, position(b, endless, ""), nil)
		if err != nil || info.Best().Score.Kind != ai.Unknown {
			b.Fatal(info, err)
		}
		b.ReportMetric(max(ctx.longest, time.Since(ctx.last)).Seconds()*1000, "ms-to-stop")
		b.ReportMetric(float64(info.Nodes)/info.Elapsed.Seconds(), "nodes/s")
	}
}
