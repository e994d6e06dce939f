package tricolorai

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"sanban/ai"
	"sanban/internal/bitboard/tricolorboard"
	"sanban/internal/bitboard/tricolorboard/plain"
	"sanban/internal/fixture"
	"sanban/logic"
	"sanban/logic/tricolor"
)

// plainValue is the Classic search on the plain board.
func plainValue(game *plain.Game, depth, alpha, beta int) (value, choice int) {
	if game.Over() {
		return classicWin * int(game.Winner()*game.Turn), 0
	}
	if depth == 0 {
		return game.Lead(), 0
	}
	var room [tricolorboard.Squares]int
	moves := game.Moves(room[:0])
	if len(moves) == 0 {
		moves = append(moves, plain.Pass)
	}
	for _, move := range moves {
		game.Play(move)
		reply, _ := plainValue(game, depth-1, -beta, -alpha)
		game.Undo()
		if -reply > alpha {
			alpha, choice = -reply, move
		}
		if alpha >= beta {
			break
		}
	}
	return alpha, choice
}

func plainClassicGame(depth int) string {
	var names []string
	for game := plain.New(); !game.Over(); {
		_, move := plainValue(game, depth, -infinity, infinity)
		game.Play(move)
		name := logic.Pass
		if move != plain.Pass {
			name = tricolor.Name(tricolorboard.At(move))
		}
		names = append(names, string(name))
	}
	return strings.Join(names, " ")
}

func classicGame(tb testing.TB, depth int) string {
	var names []string
	for pos := (tricolor.Game{}).Start(); !pos.Outcome().Over(); {
		info, err := Classic{}.Search(tb.Context(), pos, ai.Limits{Depth: depth}, nil)
		if err == nil {
			pos, err = pos.Play(info.Move())
		}
		if err != nil {
			tb.Fatal(err)
		}
		names = append(names, string(info.Move()))
	}
	return strings.Join(names, " ")
}

func TestClassicPlaysTheRecordedGames(t *testing.T) {
	for _, row := range fixture.Table(t, "testdata/classic.tsv") {
		depth, _ := strconv.Atoi(row["depth"])
		if got := classicGame(t, depth); got != row["moves"] {
			t.Errorf("depth %d played\n%s\nwant\n%s", depth, got, row["moves"])
		}
	}
	if got, want := classicGame(t, 0), plainClassicGame(classicDepth); got != want {
		t.Errorf("the default depth played\n%s\nwant\n%s", got, want)
	}
}

// BenchmarkClassicGame plays the depth-3 game on both boards by turns, so that
// any other load slows both alike.
func BenchmarkClassicGame(b *testing.B) {
	const repeats = 30
	want := fixture.Table(b, "testdata/classic.tsv")[classicDepth-1]["moves"]
	var slow, fast time.Duration
	timed := func(total *time.Duration, play func() string) {
		began := time.Now()
		got := play()
		*total += time.Since(began)
		if got != want {
			b.Fatalf("played %s", got)
		}
	}
	for b.Loop() {
		timed(&slow, func() string { return plainClassicGame(classicDepth) })
		for range repeats {
			timed(&fast, func() string { return classicGame(b, classicDepth) })
		}
	}
	b.ReportMetric(slow.Seconds()*1e3/float64(b.N), "plain-ms/game")
	b.ReportMetric(fast.Seconds()*1e3/float64(b.N*repeats), "ms/game")
	b.ReportMetric(slow.Seconds()*repeats/fast.Seconds(), "times-faster")
}
