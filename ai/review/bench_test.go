package review

import (
	"math"
	"testing"

	"sanban/ai"
)

// erringPlayers make the mistakes of a game between people.
func erringPlayers(r Reviewer, seed int) [2]ai.Player {
	limits := ai.Limits{Depth: 2, Nodes: 500, Noise: r.Guide.wasteful / 12, Seed: uint64(seed)}
	return [2]ai.Player{{Engine: r.Engine, Limits: limits}, {Engine: r.Engine, Limits: limits}}
}

func BenchmarkGame(b *testing.B) {
	for _, name := range gameNames {
		b.Run(name, func(b *testing.B) {
			game, r := reviewerOf(name, 0)
			end := playOut(b, game.Start(), erringPlayers(r, 1), 120)
			for b.Loop() {
				if _, err := r.Game(b.Context(), end, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkCalibration plays a game each iteration, and reports how often the
// side given a chance of 60% to 90% went on to win.
func BenchmarkCalibration(b *testing.B) {
	for _, name := range gameNames {
		b.Run(name, func(b *testing.B) {
			game, r := reviewerOf(name, 1000)
			var promised, won, count float64
			for seed := 0; b.Loop(); seed++ {
				end := playOut(b, game.Start(), erringPlayers(r, seed), 300)
				share := firstShare(end.Outcome().Result)
				for ply, pos := range positionsUpTo(end) {
					if ply%3 != 0 || pos == end {
						continue
					}
					line, err := r.search(b.Context(), pos, r.limits(0))
					if err != nil {
						b.Fatal(err)
					}
					lead := r.Guide.FirstChance(pos, line.Score) - 0.5
					if size := math.Abs(lead); 0.1 <= size && size <= 0.4 {
						promised, won, count = promised+0.5+size, won+0.5+(share-0.5)*lead/size, count+1
					}
				}
			}
			b.ReportMetric(100*promised/count, "%promised")
			b.ReportMetric(100*won/count, "%won")
		})
	}
}
