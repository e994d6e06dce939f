package shogiai

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"sanban/ai"
	"sanban/ai/internal/search"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
	"sanban/logic/shogi"
)

const melee = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1"

func position(tb testing.TB, sfen, moves string) logic.Position {
	tb.Helper()
	pos, err := shogi.Game{}.Parse(sfen)
	for move := range strings.FieldsSeq(moves) {
		if err == nil {
			pos, err = pos.Play(logic.Move(move))
		}
	}
	if err != nil {
		tb.Fatal(err)
	}
	return pos
}

// think searches, and checks that every line can be played.
func think(tb testing.TB, engine *Engine, pos logic.Position, limits ai.Limits) ai.Info {
	tb.Helper()
	info, err := engine.Search(tb.Context(), pos, limits, nil)
	if err != nil || info.Move() == "" {
		tb.Fatalf("no move in %v: %v", pos, err)
	}
	for _, line := range info.Lines {
		at := pos
		for _, move := range line.Moves {
			at, err = at.Play(move)
			if err != nil {
				tb.Fatalf("line %v in %v: %v", line.Moves, pos, err)
			}
		}
	}
	info.Elapsed = 0
	return info
}

func bookless() *Engine { return New(ai.Options{NoBook: true}) }

func TestMateDistances(t *testing.T) {
	const mateInThree = "3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1"
	for _, c := range []struct {
		sfen, moves string
		plies       float64
	}{
		{"4k4/9/4P4/9/9/9/9/9/4K4 b G 1", "", 1},
		{mateInThree, "", 3},
		{mateInThree, "1f5b+", -2},
	} {
		info := think(t, bookless(), position(t, c.sfen, c.moves), ai.Limits{Nodes: 300_000})
		if want := (ai.Score{Kind: ai.Mate, Value: c.plies}); info.Best().Score != want {
			t.Errorf("%s %s: %+v, want %v", c.sfen, c.moves, info.Best(), want)
		}
	}
	if info := think(t, bookless(), position(t, mateInThree, ""), ai.Limits{Nodes: 1, Sight: 3}); info.Move() != "1f5b+" {
		t.Errorf("a mate within sight was missed for %s", info.Move())
	}
}

func TestDeclaresAndForeseesIt(t *testing.T) {
	const ready = "4K4/1RB6/+P+P+P+P+P+P+P+P1/9/8k/9/9/9/9 b R5P 1"
	if move := think(t, bookless(), position(t, ready, ""), Ladder()[0]).Move(); move != logic.Declare {
		t.Errorf("played %s instead of declaring", move)
	}
	const nearly = "4K4/1RB6/+P+P+P+P+P+P+P2/7+P1/9/9/9/9/8k b R5P 1"
	if best := think(t, bookless(), position(t, nearly, ""), ai.Limits{Depth: 5}).Best(); best.Score != (ai.Score{Kind: ai.Mate, Value: 3}) {
		t.Errorf("one move from declaring, the line is %+v", best)
	}
}

func TestRepetition(t *testing.T) {
	scoreOf := func(pos logic.Position, move logic.Move) float64 {
		lines := think(t, bookless(), pos, ai.Limits{Depth: 3, Lines: shogiboard.MaxMoves}).Lines
		return lines[slices.IndexFunc(lines, func(l ai.Line) bool { return l.Moves[0] == move })].Score.Value
	}
	checking := position(t, "8k/9/9/9/5R3/9/9/9/K8 b - 1", "4e1e"+strings.Repeat(" 1a2a 1e2e 2a1a 2e1e", 2)+" 1a2a 1e2e 2a1a")
	if score := scoreOf(checking, "2e1e"); score != -repetitionWin {
		t.Errorf("perpetual check scores %v", score)
	}
	behind := position(t, shogi.Handicaps()[5].SFEN, "5a5b 5i5h 5b5a 5h5i")
	if score := scoreOf(behind, "5a5b"); score != draw {
		t.Errorf("repeating scores %v", score)
	}
}

func TestALineEndsWithTheGame(t *testing.T) {
	const shuffle = "5i5h 5a5b 5h5i 5b5a "
	var line []shogiboard.Move
	for text := range strings.FieldsSeq(shuffle + shuffle + "7g7f") {
		m, _ := shogiboard.ParseMove(logic.Move(text))
		line = append(line, m)
	}
	for shuffles, want := range []int{9, 8, 4} {
		engine := bookless()
		think(t, engine, position(t, shogi.Game{}.Start().String(), strings.Repeat(shuffle, shuffles)), ai.Limits{Depth: 1})
		if got := len(engine.workers[0].untilRepeated(line)); got != want {
			t.Errorf("after %d returns to the start the line has %d moves, want %d", shuffles, got, want)
		}
	}
}

func TestGivingAPieceToReturnIsInferior(t *testing.T) {
	engine, root := bookless(), position(t, "4k4/9/9/9/9/9/9/9/4K4 b P 1", "")
	think(t, engine, root, ai.Limits{Depth: 1})
	w := engine.workers[0]
	for ply, move := range []logic.Move{"P*5b", "5a5b", "5i5h", "5b4a", "5h4i", "4a4b", "4i5i", "4b5a"} {
		m, _ := shogiboard.ParseMove(move)
		w.play(ply, m)
	}
	if score, found := w.repetition(8); !found || score != -repetitionWin {
		t.Errorf("the same board without the pawn scores %d", score)
	}
}

func TestEveryMoveGetsALine(t *testing.T) {
	pos := position(t, melee, "")
	legal := pos.Legal()
	lines := think(t, bookless(), pos, ai.Limits{Depth: 2, Lines: len(legal) + 1}).Lines
	var first []logic.Move
	for _, line := range lines {
		first = append(first, line.Moves[0])
	}
	slices.Sort(first)
	slices.Sort(legal)
	if !slices.Equal(first, legal) || !slices.IsSortedFunc(lines, func(a, b ai.Line) int { return b.Score.Compare(a.Score) }) {
		t.Errorf("%d lines for %d moves, or out of order", len(lines), len(legal))
	}
}

func TestABishopNeverDeclinesToPromote(t *testing.T) {
	pos := position(t, "startpos", "7g7f 3c3d")
	engine := bookless()
	think(t, engine, pos, ai.Limits{Depth: 1})
	var listed []logic.Move
	for _, r := range engine.workers[0].rootMoves {
		listed = append(listed, r.move.USI())
	}
	if slices.Contains(listed, "8h2b") || !slices.Contains(listed, "8h2b+") {
		t.Errorf("the root moves are %v", listed)
	}
}

func TestNewGameRepeatsASearch(t *testing.T) {
	pos, engine := position(t, melee, ""), bookless()
	limits := ai.Limits{Nodes: 20_000, Noise: 30, Seed: 7}
	first := think(t, engine, pos, limits)
	think(t, engine, position(t, "startpos", "7g7f"), ai.Limits{Nodes: 50_000})
	engine.NewGame()
	if again := think(t, engine, pos, limits); !reflect.DeepEqual(again, first) || first.Nodes > limits.Nodes+100 {
		t.Errorf("first %+v, then %+v", first, again)
	}
}

func TestLevelsFinishGamesThatVary(t *testing.T) {
	finals := map[string]bool{}
	for seed := range uint64(4) {
		engines, pos := [2]*Engine{New(ai.Options{}), New(ai.Options{})}, shogi.Game{}.Start()
		for ply := 0; ply < 400 && !pos.Outcome().Over(); ply++ {
			limits := Ladder()[5*pos.Turn()]
			limits.Seed = seed
			pos, _ = pos.Play(think(t, engines[pos.Turn()], pos, limits).Move())
		}
		if pos.Outcome().Result != logic.SecondWins {
			t.Errorf("level 6 did not beat level 1: %v", pos)
		}
		finals[pos.String()] = true
	}
	if len(finals) != 4 {
		t.Errorf("four seeds gave %d games", len(finals))
	}
}

func TestAWeakenedEngineLosesWithoutSacrificialChecks(t *testing.T) {
	// Nothing stops the mate, but each drop with check would put it off.
	pos := position(t, "8k/9/9/9/9/9/+p+p+p6/9/K8 b Pr4g4s 1", "")
	sacrifices := func(limits ai.Limits) bool {
		m, _ := shogiboard.ParseMove(think(t, bookless(), pos, limits).Move())
		return shogiboard.Of(pos).GivesCheck(m)
	}
	if !sacrifices(ai.Limits{Depth: 6}) || sacrifices(ai.Limits{Depth: 6, Noise: 1}) {
		t.Error("only the full engine should put off the mate")
	}
}

func TestThreadsStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	pos := position(t, melee, "")
	info, err := New(ai.Options{Threads: 3, HashMB: 1}).Search(ctx, pos, ai.Limits{}, func(info ai.Info) {
		if info.Best().Depth == 7 {
			cancel()
		}
	})
	if err != nil || info.Best().Depth < 7 || !slices.Contains(pos.Legal(), info.Move()) {
		t.Errorf("%+v, %v", info, err)
	}
}

func TestNodesAllocateNothing(t *testing.T) {
	pos, engine := position(t, melee, ""), bookless()
	think(t, engine, pos, ai.Limits{Depth: 1})
	w, depth := engine.workers[0], 4
	allocations := testing.AllocsPerRun(2, func() {
		w.meter, w.stopped, w.rootDepth = new(search.Control).Meter(), false, depth
		w.searchRoot(w.rootMoves, depth, -infinity, infinity)
		depth += 2
	})
	if allocations > 1 || w.nodes < 5000 {
		t.Errorf("%v allocations a search, in %d nodes", allocations, w.nodes)
	}
}

func TestFinishedGame(t *testing.T) {
	mated := position(t, "4k4/9/4P4/9/9/9/9/9/4K4 b G 1", "G*5b")
	if _, err := bookless().Search(t.Context(), mated, ai.Limits{Time: time.Second}, nil); !errors.Is(err, ai.ErrGameOver) {
		t.Errorf("the error is %v", err)
	}
}

func TestHighest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for blocks := 1; blocks < 80; blocks++ {
		keys := make([]int32, blocks*keyBlock)
		for i := range keys {
			keys[i] = -random.Int32() + int32(blocks)<<20
		}
		if got := highest(keys); got != slices.Max(keys) {
			t.Fatalf("the highest of %v is not %d", keys, got)
		}
	}
}

func TestSearchAmongKeepsToItsMoves(t *testing.T) {
	// The book, a mate within sight and a declined promotion are each passed over.
	for _, c := range []struct {
		sfen  string
		among []logic.Move
	}{
		{shogiboard.StartSFEN, []logic.Move{"9i9h", "1i1h", "9i9h"}},
		{"4k4/9/4P4/9/9/9/9/9/4K4 b G 1", []logic.Move{"5c5b"}},
	} {
		for _, limits := range []ai.Limits{{Depth: 3, Sight: 3}, {Nodes: 1}, {Depth: 2, Lines: 5}} {
			info, err := New(ai.Options{}).SearchAmong(t.Context(), position(t, c.sfen, ""), c.among, limits, nil)
			if err != nil {
				t.Fatal(err)
			}
			for _, line := range info.Lines {
				if !slices.Contains(c.among, line.Moves[0]) {
					t.Errorf("%s within %+v: %s is not among %v", c.sfen, limits, line.Moves[0], c.among)
				}
			}
		}
	}
	if _, err := bookless().SearchAmong(t.Context(), shogi.Game{}.Start(), []logic.Move{"1a1b"}, ai.Limits{Depth: 1}, nil); err == nil {
		t.Error("an illegal move was accepted")
	}
}
