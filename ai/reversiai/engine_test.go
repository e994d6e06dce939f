package reversiai

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sanban/ai"
	"sanban/ai/internal/reversi/eval"
	"sanban/ai/reversiai/internal/kernel"
	"sanban/internal/bitboard/reversiboard"
	"sanban/internal/fixture"
	"sanban/logic"
	"sanban/logic/reversi"
)

func boardOf(pos logic.Position) reversiboard.Board {
	b, _ := reversi.Discs(pos)
	return b
}

func play(tb testing.TB, pos logic.Position, moves ...logic.Move) logic.Position {
	tb.Helper()
	for _, move := range moves {
		var err error
		pos, err = pos.Play(move)
		if err != nil {
			tb.Fatal(err)
		}
	}
	return pos
}

func think(tb testing.TB, e *Engine, pos logic.Position, limits ai.Limits) ai.Info {
	tb.Helper()
	info, err := e.Search(tb.Context(), pos, limits, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return info
}

// randomPositions are unfinished games of random moves.
func randomPositions(tb testing.TB, empties, count int) (list []logic.Position) {
	dice := rand.New(rand.NewPCG(uint64(empties), 1))
	for len(list) < count {
		pos := reversi.Game{}.Start()
		for legal := pos.Legal(); len(legal) > 0; legal = pos.Legal() {
			if boardOf(pos).Empties() == empties {
				list = append(list, pos)
				break
			}
			pos = play(tb, pos, legal[dice.IntN(len(legal))])
		}
	}
	return list
}

// plainSearch is alpha-beta with nothing added, in the engine's units.
func plainSearch(b reversiboard.Board, alpha, beta, depth int) int {
	moves := b.Moves()
	switch {
	case b.Over():
		return b.Score() * disc
	case moves == 0:
		return -plainSearch(b.Pass(), -beta, -alpha, depth)
	case depth == 0:
		weights, _ := builtInWeights.Source()()
		features := eval.Extract(b)
		return kernel.Static(b, moves, &features, weights)
	}
	for ; moves != 0 && alpha < beta; moves &= moves - 1 {
		alpha = max(alpha, -plainSearch(b.Play(bits.TrailingZeros64(moves)), -beta, -alpha, depth-1))
	}
	return alpha
}

func plainSolve(pos logic.Position) float64 {
	return float64(plainSearch(boardOf(pos), -wipeOut, wipeOut, 64) / disc)
}

// eager uses every technique of the endgame on positions small enough to check.
func eager(threads int) *Engine {
	e := New(ai.Options{Threads: threads, NoBook: true})
	e.tuning.kernelUpTo, e.tuning.transposeFrom, e.tuning.lead = 4, 7, 4
	e.tuning.endgame = stageTuning{evaluateFrom: 7, lookFrom: 9, lookDepth: 1, lookStep: 2, probCutFrom: 6, splitFrom: 6}
	e.tuning.selectiveFrom = [exact]int{}
	return e
}

func TestSolveAgreesWithPlainSearch(t *testing.T) {
	engines := []*Engine{New(ai.Options{}), eager(1), eager(3)}
	for empties := 1; empties <= 13; empties++ {
		for _, pos := range randomPositions(t, empties, min(25, 4<<(13-empties))) {
			want := ai.Score{Kind: ai.Exact, Value: plainSolve(pos)}
			for i, e := range engines {
				info, err := e.Solve(t.Context(), pos, nil)
				if err != nil || info.Best().Score != want {
					t.Fatalf("engine %d: %s gave %v, %v, want %v", i, pos, info.Best(), err, want)
				}
				end := play(t, pos, info.Best().Moves...)
				reached := float64(boardOf(end).Score())
				if end.Turn() != pos.Turn() {
					reached = -reached
				}
				if !end.Outcome().Over() || reached != want.Value {
					t.Fatalf("engine %d: the line %v from %s does not end in %v", i, info.Best().Moves, pos, want)
				}
			}
		}
	}
}

func TestMidgameWithoutProbCutIsMinimax(t *testing.T) {
	const depth = 5
	for _, threads := range []int{1, 3} {
		e := New(ai.Options{Threads: threads, NoBook: true})
		e.tuning.midgame.probCutFrom, e.tuning.midgame.splitFrom, e.tuning.midgame.lookFrom = never, 2, 4
		for _, empties := range []int{6, 9, 20, 35, 50} {
			for _, pos := range randomPositions(t, empties, 6) {
				e.NewGame()
				want := float64(plainSearch(boardOf(pos), -wipeOut, wipeOut, depth)) / disc
				if got := think(t, e, pos, ai.Limits{Depth: depth}).Best(); got.Score.Value < want-0.01 || got.Score.Value > want+0.01 {
					t.Fatalf("%d threads: %s gave %v, want %.2f", threads, pos, got, want)
				}
			}
		}
	}
}

func TestEveryLineHasItsOwnExactScore(t *testing.T) {
	e := New(ai.Options{})
	for _, pos := range randomPositions(t, 11, 15) {
		info := think(t, e, pos, ai.Limits{Lines: 64})
		if len(info.Lines) != len(pos.Legal()) {
			t.Fatalf("%s has %d lines for %v", pos, len(info.Lines), pos.Legal())
		}
		for _, line := range info.Lines {
			if want := -plainSolve(play(t, pos, line.Moves[0])); line.Score != (ai.Score{Kind: ai.Exact, Value: want}) {
				t.Fatalf("%s: %v, want %v", pos, line, want)
			}
		}
	}
}

func TestInterruptedThreadsLeaveNothingFalse(t *testing.T) {
	for _, threads := range []int{1, 3} {
		e := eager(threads)
		for _, pos := range randomPositions(t, 12, 10) {
			want := plainSolve(pos)
			for nodes, solved := int64(1), false; !solved; nodes += 1 + nodes/2 {
				best := think(t, e, pos, ai.Limits{Nodes: nodes}).Best()
				play(t, pos, best.Moves...)
				solved = best.Score.Kind == ai.Exact
				if solved && best.Score.Value != want {
					t.Fatalf("%s within %d nodes gave %v, want %v", pos, nodes, best, want)
				}
			}
		}
	}
}

func TestCancellingEndsAllThreadsWithAMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	pos := randomPositions(t, 50, 1)[0]
	info, err := New(ai.Options{Threads: 2, HashMB: 1}).Solve(ctx, pos, func(info ai.Info) {
		if info.Best().Depth == 8 {
			cancel()
		}
	})
	if err != nil || info.Best().Score.Kind != ai.Estimate || !slices.Contains(pos.Legal(), info.Move()) {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestFinishedGame(t *testing.T) {
	pos := play(t, reversi.Game{}.Start(), "e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5")
	e := New(ai.Options{})
	if _, err := e.Search(t.Context(), pos, ai.Limits{}, nil); !errors.Is(err, ai.ErrGameOver) {
		t.Errorf("Search gave %v", err)
	}
	if info, err := e.Solve(t.Context(), pos, nil); err != nil || info.Best().Score != (ai.Score{Kind: ai.Exact, Value: -64}) {
		t.Errorf("Solve gave %v, %v", info, err)
	}
}

func TestSearchRepeatsAfterNewGame(t *testing.T) {
	used := New(ai.Options{})
	for _, limits := range []ai.Limits{{Depth: 7}, {Nodes: 50_000}, {Depth: 3, Noise: 4, Seed: 7}} {
		for _, empties := range []int{17, 40} {
			pos := randomPositions(t, empties, 1)[0]
			used.NewGame()
			first, again := think(t, New(ai.Options{}), pos, limits), think(t, used, pos, limits)
			if first.Nodes != again.Nodes || !reflect.DeepEqual(first.Lines, again.Lines) {
				t.Errorf("%+v gave %v and then %v", limits, first, again)
			}
		}
	}
}

func TestSightDecidesWherePlayIsPerfect(t *testing.T) {
	for _, c := range []struct {
		limits ai.Limits
		want   ai.ScoreKind
	}{
		{ai.Limits{Depth: 1, Nodes: 5, Noise: 50, Sight: 8}, ai.Exact},
		{ai.Limits{Depth: 20, Sight: 7}, ai.Estimate},
		{ai.Limits{Depth: 7}, ai.Estimate},
		{ai.Limits{Depth: 8}, ai.Exact},
	} {
		if got := think(t, New(ai.Options{}), randomPositions(t, 8, 1)[0], c.limits).Best(); got.Score.Kind != c.want {
			t.Errorf("%+v gave %v", c.limits, got)
		}
	}
}

func TestNoiseVariesTheMove(t *testing.T) {
	e, pos, moves := New(ai.Options{}), randomPositions(t, 40, 1)[0], map[logic.Move]bool{}
	for seed := range uint64(30) {
		moves[think(t, e, pos, ai.Limits{Depth: 2, Noise: 20, Seed: seed}).Move()] = true
	}
	if len(moves) < 3 {
		t.Errorf("30 seeds chose only %v", moves)
	}
}

func TestBookVariesAndCanBeLeftOut(t *testing.T) {
	e, openings := New(ai.Options{}), map[reversiboard.Board]bool{}
	for seed := range uint64(50) {
		pos := reversi.Game{}.Start()
		for range 4 {
			info := think(t, e, pos, ai.Limits{Depth: 1, Seed: seed})
			if !info.Book {
				t.Fatalf("the book's own play left it at %s", pos)
			}
			pos = play(t, pos, info.Move())
		}
		openings[boardOf(pos).Canonical()] = true
	}
	if len(openings) < 4 {
		t.Errorf("50 seeds gave %d openings", len(openings))
	}
	start := reversi.Game{}.Start()
	if think(t, New(ai.Options{NoBook: true}), start, ai.Limits{Depth: 1}).Book || think(t, e, start, ai.Limits{Depth: 1, Analysis: true}).Book {
		t.Error("the book answered when it was not wanted")
	}
}

// TestFFO solves the problems of the French federation: the first 22, or as
// many as SANBAN_FFO says.
func TestFFO(t *testing.T) {
	var problems []string
	for _, name := range []string{"1-19", "20-39", "40-59"} {
		data, err := os.ReadFile(fixture.Outside(t, "reversi/endgames/fforum-"+name+".obf"))
		if err != nil {
			t.Fatal(err)
		}
		problems = append(problems, strings.Split(strings.TrimSpace(string(data)), "\n")...)
	}
	count, err := strconv.Atoi(os.Getenv("SANBAN_FFO"))
	if err != nil {
		count = 22
	}
	e := New(ai.Options{Threads: 2})
	for i, problem := range problems[:min(count, len(problems))] {
		text, answers, _ := strings.Cut(problem, "; ")
		pos, err := reversi.Game{}.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		best := think(t, e, pos, ai.Limits{}).Best()
		answer := fmt.Sprintf("%s:%+.0f;", strings.ToUpper(string(best.Moves[0])), best.Score.Value)
		if best.Score.Kind != ai.Exact || !strings.Contains(answers, answer) || !strings.HasPrefix(answers[2:], answer[2:]) {
			t.Errorf("#%d: %v, want %s", i+1, best, answers)
		}
	}
}
