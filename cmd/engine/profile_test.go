package main

import (
	"io"
	"strings"
	"testing"
)

// BenchmarkProfile is the workload of default.pgo: see "make pgo".
func BenchmarkProfile(b *testing.B) {
	for b.Loop() {
		for _, command := range []string{
			"match --game reversi nodes:1500000 nodes:1500000 --games 2 --seed 1",
			"match --game tricolor nodes:200000 classic:6 --games 4 --seed 1",
			"match --game shogi nodes:50000 nodes:50000 --games 2 --seed 1",
			"perft --game reversi --depth 11",
			"perft --game shogi --depth 5",
		} {
			var log strings.Builder
			if run(strings.Fields(command), &console{out: io.Discard, log: &log}) != 0 {
				b.Fatal(&log)
			}
		}
	}
}
