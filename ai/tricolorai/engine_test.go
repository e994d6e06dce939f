package tricolorai

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sanban/ai"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/tricolor"
)

func think(tb testing.TB, engine ai.Engine, pos logic.Position, limits ai.Limits) ai.Info {
	tb.Helper()
	info, err := engine.Search(tb.Context(), pos, limits, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return info
}

func play(tb testing.TB, pos logic.Position, moves ...logic.Move) logic.Position {
	tb.Helper()
	for _, move := range moves {
		next, err := pos.Play(move)
		if err != nil {
			tb.Fatalf("%s: %v", pos, err)
		}
		pos = next
	}
	return pos
}

// playOut finishes a game, and checks that every expected line is legal.
func playOut(tb testing.TB, pos logic.Position, players ...ai.Player) logic.Position {
	tb.Helper()
	for ply := 0; !pos.Outcome().Over(); ply++ {
		if ply == 1000 {
			tb.Fatalf("%s: the game does not end", pos)
		}
		player := players[pos.Turn()]
		info := think(tb, player.Engine, pos, player.Limits)
		next := play(tb, pos, info.Move())
		play(tb, next, info.Best().Moves[1:]...)
		pos = next
	}
	return pos
}

func emptiesOf(pos logic.Position) int { return strings.Count(pos.String()[:81], "-") }

// randomPosition plays at random until so many squares are empty.
func randomPosition(tb testing.TB, seed uint64, empties int) logic.Position {
	dice := rand.New(rand.NewPCG(seed, 0))
	pos := tricolor.Game{}.Start()
	for emptiesOf(pos) > empties {
		legal := pos.Legal()
		pos = play(tb, pos, legal[dice.IntN(len(legal))])
		if pos.Outcome().Over() {
			pos = tricolor.Game{}.Start()
		}
	}
	return pos
}

func TestBeatsClassicFromEitherSide(t *testing.T) {
	for name, engine := range map[string]*Engine{
		"embedded":  New(ai.Options{}),
		"hand-made": NewWithWeights(ai.Options{}, nil),
	} {
		for side := range logic.Side(2) {
			players := []ai.Player{{Engine: Classic{}}, {Engine: Classic{}}}
			players[side] = ai.Player{Engine: engine, Limits: ai.Limits{Depth: 5}}
			if end := playOut(t, tricolor.Game{}.Start(), players...); end.Outcome().Result != logic.Win(side) {
				t.Errorf("%s, playing %s, did not win: %s", name, side, end)
			}
		}
	}
}

func TestThreadsGiveLegalLines(t *testing.T) {
	engine := New(ai.Options{Threads: 3})
	for seed, empties := range []int{60, 30, 10, 1} {
		pos := randomPosition(t, uint64(seed), empties)
		play(t, pos, think(t, engine, pos, ai.Limits{Depth: 7}).Best().Moves...)
	}
}

func TestRepeatsAfterNewGame(t *testing.T) {
	engine, pos := New(ai.Options{}), randomPosition(t, 1, 40)
	limits := ai.Limits{Nodes: 30_000, Seed: 5, Noise: 2}
	first := think(t, engine, pos, limits)
	engine.NewGame()
	second := think(t, engine, pos, limits)
	if !reflect.DeepEqual(first.Lines, second.Lines) || first.Nodes != second.Nodes {
		t.Errorf("got %v, then %v", first, second)
	}
	if first.Nodes < limits.Nodes || first.Nodes > limits.Nodes+200 {
		t.Errorf("searched %d nodes of %d", first.Nodes, limits.Nodes)
	}
}

func TestSeedsVaryEveryLevel(t *testing.T) {
	for level, limits := range Ladder() {
		limits.Time, limits.Nodes = 0, 2000
		seen := map[logic.Move]bool{}
		for limits.Seed = range 12 {
			seen[think(t, New(ai.Options{}), tricolor.Game{}.Start(), limits).Move()] = true
		}
		if len(seen) < 2 {
			t.Errorf("level %d always opens with %v", level+1, seen)
		}
	}
}

func TestAnalysisScoresEveryMove(t *testing.T) {
	for _, empties := range []int{60, 20, 2} {
		pos := randomPosition(t, 2, empties)
		info := think(t, New(ai.Options{}), pos, ai.Limits{Depth: 5, Lines: 81, Analysis: true})
		var moves []logic.Move
		for _, line := range info.Lines {
			play(t, pos, line.Moves...)
			moves = append(moves, line.Moves[0])
		}
		slices.Sort(moves)
		if !slices.Equal(moves, slices.Sorted(slices.Values(pos.Legal()))) {
			t.Errorf("%s: scored %v of %v", pos, moves, pos.Legal())
		}
	}
}

func TestAStoppedSearchHasALegalMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	pos := randomPosition(t, 3, 40)
	for _, engine := range []ai.Engine{New(ai.Options{}), New(ai.Options{Threads: 3}), Classic{}} {
		info, err := engine.Search(ctx, pos, ai.Limits{Depth: 50}, nil)
		if err != nil {
			t.Fatal(err)
		}
		play(t, pos, info.Move())
	}
	play(t, pos, think(t, New(ai.Options{}), pos, ai.Limits{Nodes: 1}).Move())
}

func TestRefusesWhatItCannotSearch(t *testing.T) {
	random := ai.Player{Engine: ai.Random{}}
	finished := playOut(t, tricolor.Game{}.Start(), random, random)
	for _, engine := range []ai.Engine{New(ai.Options{}), Classic{}} {
		if _, err := engine.Search(t.Context(), finished, ai.Limits{}, nil); !errors.Is(err, ai.ErrGameOver) {
			t.Errorf("a finished game gave %v", err)
		}
		if _, err := engine.Search(t.Context(), reversi.Game{}.Start(), ai.Limits{}, nil); err == nil {
			t.Error("a Reversi position was searched")
		}
	}
}

func TestNodesDoNotAllocate(t *testing.T) {
	engine, pos := New(ai.Options{}), randomPosition(t, 4, 40)
	const nodes = 200_000
	allocations := testing.AllocsPerRun(2, func() { think(t, engine, pos, ai.Limits{Nodes: nodes}) })
	if allocations > nodes/500 {
		t.Errorf("%v allocations for %d nodes", allocations, nodes)
	}
}
