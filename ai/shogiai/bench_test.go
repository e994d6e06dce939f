package shogiai

import (
	"testing"
	"time"

	"sanban/ai"
	"sanban/ai/internal/shogi/book"
	"sanban/logic"
	"sanban/logic/shogi"
)

// middleGames are the book's lines, played on by the engine to ply 40 and later, less the games that end by then.
func middleGames(b *testing.B) (positions []logic.Position) {
	engine := bookless()
	for i, line := range book.Lines() {
		pos := shogi.Game{}.Start()
		for ply := 0; ply < 40+i && !pos.Outcome().Over(); ply++ {
			if ply < len(line.Moves) {
				pos, _ = pos.Play(line.Moves[ply])
			} else {
				pos, _ = pos.Play(think(b, engine, pos, ai.Limits{Nodes: 3000}).Move())
			}
		}
		if !pos.Outcome().Over() {
			positions = append(positions, pos)
		}
	}
	return positions
}

func BenchmarkMiddleGames(b *testing.B) {
	positions, engine := middleGames(b), bookless()
	var nodes, depths, searches float64
	for b.Loop() {
		for _, pos := range positions {
			engine.NewGame()
			info := think(b, engine, pos, ai.Limits{Nodes: 200_000})
			nodes, depths, searches = nodes+float64(info.Nodes), depths+float64(info.Best().Depth), searches+1
		}
	}
	b.ReportMetric(nodes/b.Elapsed().Seconds()/1e6, "Mnodes/s")
	b.ReportMetric(depths/searches, "plies")
}

// BenchmarkThreads compares two threads with one. Lazy SMP also widens the tree, so the
// time to a depth understates what the second thread is worth.
func BenchmarkThreads(b *testing.B) {
	limits, positions := ai.Limits{Depth: 14}, middleGames(b)
	var spent [2]time.Duration
	var nodes [2]int64
	for b.Loop() {
		for _, pos := range positions {
			for helpers := range spent {
				engine := New(ai.Options{NoBook: true, Threads: 1 + helpers})
				engine.Prepare(limits)
				began := time.Now()
				nodes[helpers] += think(b, engine, pos, limits).Nodes
				spent[helpers] += time.Since(began)
			}
		}
	}
	sooner := spent[0].Seconds() / spent[1].Seconds()
	b.ReportMetric(sooner, "times-sooner")
	b.ReportMetric(sooner*float64(nodes[1])/float64(nodes[0]), "times-the-speed")
}

func BenchmarkLoadWeights(b *testing.B) {
	for b.Loop() {
		if err := bookless().UseWeights(weightsFile); err != nil {
			b.Fatal(err)
		}
	}
}
