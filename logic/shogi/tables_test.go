package shogi_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"sanban/internal/fixture"
	"sanban/logic"
	"sanban/logic/shogi"
)

// largeCount divides the rows of perft.tsv between the test and the benchmark.
const largeCount = 10_000_000

func parse(tb testing.TB, sfen string) logic.Position {
	tb.Helper()
	pos, err := shogi.Game{}.Parse(sfen)
	if err != nil {
		tb.Fatal(err)
	}
	return pos
}

func play(pos logic.Position, moves string) (_ logic.Position, err error) {
	for move := range strings.FieldsSeq(moves) {
		pos, err = pos.Play(logic.Move(move))
		if err != nil {
			return nil, err
		}
	}
	return pos, nil
}

func perftRow(tb testing.TB, row map[string]string) (pos logic.Position, depth int, nodes uint64) {
	tb.Helper()
	depth, depthErr := strconv.Atoi(row["depth"])
	nodes, nodesErr := strconv.ParseUint(row["nodes"], 10, 64)
	if err := errors.Join(depthErr, nodesErr); err != nil {
		tb.Fatal(err)
	}
	return parse(tb, row["position"]), depth, nodes
}

func TestPerft(t *testing.T) {
	for _, row := range fixture.Table(t, "testdata/perft.tsv") {
		pos, depth, want := perftRow(t, row)
		if want > largeCount {
			continue
		}
		if got := shogi.Perft(pos, depth); got != want {
			t.Errorf("%s at depth %d: %d leaves, want %d", row["name"], depth, got, want)
		}
	}
}

func BenchmarkPerft(b *testing.B) {
	for _, row := range fixture.Table(b, "testdata/perft.tsv") {
		pos, depth, want := perftRow(b, row)
		if want <= largeCount {
			continue
		}
		b.Run(row["name"]+"-"+row["depth"], func(b *testing.B) {
			for b.Loop() {
				if got := shogi.Perft(pos, depth); got != want {
					b.Fatalf("%d leaves, want %d", got, want)
				}
			}
		})
	}
}

func TestEndings(t *testing.T) {
	for _, row := range fixture.Table(t, "testdata/endings.tsv") {
		got := "refused"
		if end, err := play(parse(t, row["position"]), row["moves"]); err == nil {
			got = end.Outcome().Result.String()
		}
		if got != row["result"] {
			t.Errorf("%s: %s, want %s", row["name"], got, row["result"])
		}
	}
}
