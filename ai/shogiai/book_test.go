package shogiai

import (
	"testing"

	"sanban/ai"
	"sanban/ai/internal/shogi/book"
	"sanban/logic"
	"sanban/logic/shogi"
)

func TestBookVariesWithTheSeed(t *testing.T) {
	start, played := shogi.Game{}.Start(), map[logic.Move]bool{}
	for seed := range uint64(40) {
		info := think(t, New(ai.Options{}), start, ai.Limits{Depth: 1, Seed: seed})
		played[info.Move()] = true
		if !info.Book {
			t.Fatal("the first move was not from the book")
		}
	}
	if !played["7g7f"] || !played["2g2f"] {
		t.Errorf("the first moves are only %v", played)
	}
	if think(t, bookless(), start, ai.Limits{Depth: 1}).Book || think(t, New(ai.Options{}), start, ai.Limits{Depth: 1, Analysis: true}).Book {
		t.Error("the book was used when switched off, or in analysis")
	}
}

// BenchmarkBook searches every position of the book, and fails if one is far
// from even. Ranging rook is a little worse in any engine's eyes, and stays.
func BenchmarkBook(b *testing.B) {
	const worstScore = 400
	for b.Loop() {
		engine, worst, seen := bookless(), 0, map[string]bool{}
		for _, line := range book.Lines() {
			pos := shogi.Game{}.Start()
			for ply, move := range line.Moves {
				pos, _ = pos.Play(move)
				if seen[pos.String()] {
					continue
				}
				seen[pos.String()] = true
				best := think(b, engine, pos, ai.Limits{Nodes: 30_000}).Best()
				worst = max(worst, abs(int(best.Score.Value)))
				if best.Score.Kind == ai.Mate || abs(int(best.Score.Value)) > worstScore {
					b.Errorf("%s, after move %d (%s): %+v", line.Name, ply+1, move, best)
				}
			}
		}
		b.ReportMetric(float64(len(seen)), "positions")
		b.ReportMetric(float64(worst), "worst-centipawns")
	}
}
