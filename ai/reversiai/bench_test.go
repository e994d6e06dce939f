package reversiai

import (
	"math/rand/v2"
	"testing"

	"sanban/ai"
	"sanban/ai/internal/reversi/eval"
	"sanban/logic"
	"sanban/logic/reversi"
)

// playedPositions come from games that the engine plays on from six random moves.
func playedPositions(b *testing.B, empties, count int) (list []logic.Position) {
	e, dice := New(ai.Options{NoBook: true}), rand.New(rand.NewPCG(uint64(empties), 2))
	for len(list) < count {
		pos := reversi.Game{}.Start()
		for range 6 {
			pos = play(b, pos, pos.Legal()[dice.IntN(len(pos.Legal()))])
		}
		for boardOf(pos).Empties() > empties && !pos.Outcome().Over() {
			pos = play(b, pos, think(b, e, pos, ai.Limits{Depth: 4}).Move())
		}
		if !pos.Outcome().Over() {
			list = append(list, pos)
		}
	}
	return list
}

// omission switches one technique off.
type omission struct {
	name  string
	apply func(*tuning)
}

// benchmarkOmissions lets the engines take turns at each position, so that a
// change in the machine's speed falls on all alike. It reports each one's time
// and nodes over those of the whole engine.
func benchmarkOmissions(b *testing.B, positions []logic.Position, limits ai.Limits, omissions []omission) {
	omissions = append([]omission{{"whole", func(*tuning) {}}}, omissions...)
	seconds, nodes := make([]float64, len(omissions)), make([]float64, len(omissions))
	for b.Loop() {
		for _, pos := range positions {
			var whole ai.Score
			for i, omitted := range omissions {
				e := New(ai.Options{NoBook: true})
				omitted.apply(&e.tuning)
				info := think(b, e, pos, limits)
				seconds[i], nodes[i] = seconds[i]+info.Elapsed.Seconds(), nodes[i]+float64(info.Nodes)
				if i == 0 {
					whole = info.Best().Score
				} else if whole.Kind == ai.Exact && info.Best().Score != whole {
					b.Fatalf("without %s, %s scores %v instead of %v", omitted.name, pos, info.Best().Score, whole)
				}
			}
		}
	}
	b.ReportMetric(nodes[0]/seconds[0]/1e6, "Mnodes/s")
	for i, omitted := range omissions[1:] {
		b.ReportMetric(seconds[i+1]/seconds[0], "time-without-"+omitted.name)
		b.ReportMetric(nodes[i+1]/nodes[0], "nodes-without-"+omitted.name)
	}
}

func BenchmarkEndgameTechniques(b *testing.B) {
	benchmarkOmissions(b, playedPositions(b, 20, 16), ai.Limits{}, []omission{
		{"kernel-above-3", func(t *tuning) { t.kernelUpTo = 3 }},
		{"evaluated-order", func(t *tuning) { t.endgame.evaluateFrom = never }},
		{"fastest-first", func(t *tuning) { t.endgame.replyCost = 0 }},
		{"transposition-cuts", func(t *tuning) { t.transposeFrom = never }},
		{"selective-passes", (*tuning).solveAtOnce},
	})
}

func BenchmarkMidgameTechniques(b *testing.B) {
	benchmarkOmissions(b, playedPositions(b, 40, 12), ai.Limits{Depth: 11}, []omission{
		{"probcut", func(t *tuning) { t.midgame.probCutFrom = never }},
		{"futility", func(t *tuning) { t.futileUpTo = 0 }},
		{"table-below-4", func(t *tuning) { t.tableFrom = 4 }},
		{"evaluated-order", func(t *tuning) { t.midgame.evaluateFrom = never }},
	})
}

// BenchmarkDeepTechniques has those that only a long search uses much.
func BenchmarkDeepTechniques(b *testing.B) {
	b.Run("endgame", func(b *testing.B) {
		benchmarkOmissions(b, playedPositions(b, 24, 6), ai.Limits{}, []omission{
			{"searched-order", func(t *tuning) { t.endgame.lookFrom = never }},
			{"upper-stability", func(t *tuning) { t.stableFrom = never }},
		})
	})
	b.Run("midgame", func(b *testing.B) {
		benchmarkOmissions(b, playedPositions(b, 40, 16), ai.Limits{Depth: 20}, []omission{
			{"searched-order", func(t *tuning) { t.midgame.lookFrom = never }},
			{"aspiration", func(t *tuning) { t.aspiration = 200 }},
		})
	})
}

func BenchmarkLoadWeights(b *testing.B) {
	for b.Loop() {
		if _, err := eval.Load(weightsFile); err != nil {
			b.Fatal(err)
		}
	}
}
