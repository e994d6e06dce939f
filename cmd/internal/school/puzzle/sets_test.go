package puzzle

import (
	"context"
	"flag"
	"io/fs"
	"slices"
	"testing"
	"time"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/ai/shogimate"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/store"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
)

var (
	stride = flag.Int("stride", 100, "solve every so many built-in puzzles again")
	deeper = flag.Bool("deeper", false, "search the tactics again too, with about eight times the generator's nodes")
)

func TestTheSetsAreWhole(t *testing.T) {
	want := map[string]map[Type]int{
		"reversi": {Ending: 1000, Tactic: 500}, "tricolor": {Tactic: 300}, "shogi": {Mate: 2000, Tactic: 500},
	}
	ids, lengths, bytes := map[string]bool{}, map[int]int{}, int64(0)
	for _, entry := range catalog.All() {
		name := entry.Game.Name()
		for _, e := range BuiltIn(entry.Game) {
			want[name][e.Type]--
			p := e.Open(entry.Game)
			line := p.Line(0).Moves
			unknown := func(theme review.Theme) bool { return entry.Guide.Term(theme).Title == "" }
			if ids[p.ID] || p.Rating == 0 || len(p.Themes) == 0 || slices.ContainsFunc(p.Themes, unknown) || len(legalPart(p.Start, line)) < len(line) {
				t.Errorf("%s: %v", name, e)
			}
			ids[p.ID] = true
			if p.Type == Mate {
				lengths[len(line)]++
				checkMate(t, e)
			}
		}
		for kind, missing := range want[name] {
			if missing > 0 {
				t.Errorf("%s lacks %d of type %s", name, missing, kind)
			}
		}
		info, _ := fs.Stat(sets, "sets/"+name+".tsv")
		bytes += info.Size()
	}
	if min(lengths[1], lengths[3], lengths[5], lengths[7]) < 200 || min(lengths[9], lengths[11]) == 0 || bytes > 1e6 {
		t.Errorf("mates by length %v, in %d bytes", lengths, bytes)
	}
}

func checkMate(t *testing.T, e Entry) {
	walk, err := e.Walk(shogi.Game{})
	if err != nil {
		t.Fatal(err)
	}
	end := walk[len(walk)-1]
	whole, _ := shogimate.WithRestOfSet(walk[0])
	if end.Outcome().Ending != logic.ByCheckmate || end.Board().Hands[logic.First] != (logic.Hand{}) || whole.String() != e.Position {
		t.Errorf("not by composers' rules: %v", e)
	}
}

// sampled calls visit with each of the solver's turns in some of a game's puzzles of a type.
func sampled(game logic.Game, kind Type, visit func(Attempt)) {
	for i, e := range BuiltIn(game) {
		if e.Type != kind || i%*stride != 0 {
			continue
		}
		for a := e.Open(game).Begin(); !a.Solved(); a = a.advance().Next {
			visit(a)
		}
	}
}

func TestComposersSolverAgreesWithTheMates(t *testing.T) {
	sampled(shogi.Game{}, Mate, func(a Attempt) {
		left := len(a.Solution) - a.Ply
		info, err := shogimate.SolveComposed(t.Context(), a.Position, nil)
		if err != nil || info.Best().Score != (ai.Score{Kind: ai.Mate, Value: float64(left)}) || left > 1 && info.Move() != a.Solution[a.Ply] {
			t.Errorf("%s at ply %d: %v, %v", a.ID, a.Ply, info.Best(), err)
		}
	})
}

func topTwo(ctx context.Context, engine ai.Engine, pos logic.Position, nodes int64) []ai.Line {
	info, _ := engine.Search(ctx, pos, ai.Limits{Lines: 2, Nodes: nodes, Analysis: true}, nil)
	return info.Lines
}

func TestOnlyOneMoveWinsAnEnding(t *testing.T) {
	engine := catalog.Of(reversi.Game{}).NewEngine(ai.Options{HashMB: 8})
	sampled(reversi.Game{}, Ending, func(a Attempt) {
		lines := topTwo(t.Context(), engine, a.Position, 0)
		if lines[0].Moves[0] != a.Solution[a.Ply] || lines[0].Score != a.Score || len(lines) > 1 && lines[1].Score.Value >= 0 {
			t.Errorf("%s at ply %d: %v", a.ID, a.Ply, lines)
		}
	})
}

// The tactics rest on a search, so a deeper one is a measure and may now and then disagree.
func TestADeeperSearchMostlyAgreesWithTheTactics(t *testing.T) {
	if !*deeper {
		t.Skip("-deeper is not given")
	}
	nodes := map[string]int64{"reversi": 3_000_000, "tricolor": 3_000_000, "shogi": 500_000}
	for _, entry := range catalog.All() {
		engine := entry.NewEngine(ai.Options{HashMB: 32})
		turns, same, ahead := 0, 0, 0
		sampled(entry.Game, Tactic, func(a Attempt) {
			lines := topTwo(t.Context(), engine, a.Position, nodes[entry.Game.Name()])
			turns++
			if lines[0].Moves[0] != a.Solution[a.Ply] {
				t.Logf("%s at ply %d: %v", a.ID, a.Ply, lines)
				return
			}
			same++
			if len(lines) == 1 || entry.Guide.Chance(a.Position, lines[0].Score)-entry.Guide.Chance(a.Position, lines[1].Score) >= 0.1 {
				ahead++
			}
		})
		t.Logf("%s: of %d turns, the same move in %d, and 10 points of winning chance ahead in %d", entry.Game.Name(), turns, same, ahead)
		if same*100 < turns*95 {
			t.Fail()
		}
	}
}

func BenchmarkNext(b *testing.B) {
	s := store.Open(b.TempDir())
	defer s.Close()
	trainer := Open(s, 1, 1)
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			clear(trainer.sets)
			trainer.Daily(shogi.Game{}, DayOf(time.Now()))
		}
	})
	b.Run("later", func(b *testing.B) {
		for b.Loop() {
			trainer.Next(shogi.Game{}, Filter{}, nil)
		}
	})
}
