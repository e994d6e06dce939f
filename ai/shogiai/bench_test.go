package shogiai

import (
	"testing"

	"sanban/ai"
	"sanban/ai/internal/shogi/book"
	"sanban/logic"
	"sanban/logic/shogi"
)

// middleGames are the book's lines, played on by the engine to plies 40 to 64.
func middleGames(b *testing.B) (positions []logic.Position) {
	engine := bookless()
	for i, line := range book.Lines() {
		pos := shogi.Game{}.Start()
		for ply := range 40 + i {
			if ply < len(line.Moves) {
				pos, _ = pos.Play(line.Moves[ply])
			} else {
				pos, _ = pos.Play(think(b, engine, pos, ai.Limits{Nodes: 3000}).Move())
			}
		}
		positions = append(positions, pos)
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

func BenchmarkLoadWeights(b *testing.B) {
	for b.Loop() {
		if err := bookless().UseWeights(weightsFile); err != nil {
			b.Fatal(err)
		}
	}
}
