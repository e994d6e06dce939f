package tricolorai

import (
	"testing"
	"time"

	"sanban/ai"
	"sanban/logic"
)

// middleGames returns positions from the engine's own play.
func middleGames(tb testing.TB) (positions []logic.Position) {
	engine := New(ai.Options{})
	for seed := range uint64(5) {
		pos := randomPosition(tb, seed, 66)
		for _, empties := range []int{50, 40, 30, 20} {
			for emptiesOf(pos) > empties {
				pos = play(tb, pos, think(tb, engine, pos, ai.Limits{Depth: 4}).Move())
			}
			positions = append(positions, pos)
		}
	}
	return positions
}

// BenchmarkThreads searches each position with one thread and with two by
// turns. It needs two idle cores.
func BenchmarkThreads(b *testing.B) {
	const depth = 16
	positions := middleGames(b)
	engines := [...]*Engine{New(ai.Options{}), New(ai.Options{Threads: 2})}
	var seconds, nodes [len(engines)]float64
	for b.Loop() {
		for _, pos := range positions {
			for i, engine := range engines {
				engine.NewGame()
				began := time.Now()
				info := think(b, engine, pos, ai.Limits{Depth: depth, Analysis: true})
				seconds[i], nodes[i] = seconds[i]+time.Since(began).Seconds(), nodes[i]+float64(info.Nodes)
				if info.Best().Depth != depth {
					b.Fatalf("%s: stopped at depth %d", pos, info.Best().Depth)
				}
			}
		}
	}
	b.ReportMetric(nodes[0]/seconds[0]/1e6, "Mnodes/s")
	b.ReportMetric(nodes[1]/nodes[0], "times-the-nodes")
	b.ReportMetric(seconds[0]/seconds[1], "times-faster")
}
