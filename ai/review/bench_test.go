package review

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"sanban/ai"
	"sanban/ai/reversiai"
	"sanban/ai/shogiai"
	"sanban/ai/tricolorai"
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
			r.Effort = Normal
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

// reviewOfLevels plays a game between two levels, and reviews it at depth 8.
func reviewOfLevels(b *testing.B, name string, levels [2]int, seed int) *Report {
	b.Helper()
	game, r := reviewerOf(name, 0)
	r.Limits.Depth = 8
	ladder := map[string]ai.Ladder{"reversi": reversiai.Ladder(), "tricolor": tricolorai.Ladder(), "shogi": shogiai.Ladder()}[name]
	var players [2]ai.Player
	for side, level := range levels {
		players[side] = ai.Player{Engine: r.Engine, Limits: ladder[level-1]}
		players[side].Limits.Seed = uint64(seed + 1)
	}
	report, err := r.Game(b.Context(), playOut(b, game.Start(), players, 200), nil)
	if err != nil {
		b.Fatal(err)
	}
	return report
}

// BenchmarkAccuracy reports the mean accuracy of a level against itself.
func BenchmarkAccuracy(b *testing.B) {
	for _, name := range gameNames {
		for _, level := range []int{1, 4, 7, 10} {
			b.Run(fmt.Sprintf("%s/level%d", name, level), func(b *testing.B) {
				var sum float64
				for seed := 0; b.Loop(); seed++ {
					accuracy := reviewOfLevels(b, name, [2]int{level, level}, seed).Accuracy
					sum += (accuracy[0] + accuracy[1]) / 2
				}
				b.ReportMetric(sum/float64(b.N), "%accuracy")
			})
		}
	}
}

// BenchmarkReasons reports how many of beginners' mistakes and blunders have a
// reason, and the share of those that the commonest kind takes.
func BenchmarkReasons(b *testing.B) {
	for _, name := range gameNames {
		b.Run(name, func(b *testing.B) {
			counts, serious := map[Theme]float64{}, 0.0
			for seed := 0; b.Loop(); seed++ {
				for _, j := range reviewOfLevels(b, name, [2]int{2 + seed%2, 3 - seed%2}, seed).Moves {
					if j.Serious() {
						counts[j.Reason.Theme]++
						serious++
					}
				}
			}
			explained := serious - counts[""]
			counts[""] = 0
			b.ReportMetric(100*explained/serious, "%explained")
			b.ReportMetric(100*slices.Max(slices.Collect(maps.Values(counts)))/explained, "%commonest")
		})
	}
}
