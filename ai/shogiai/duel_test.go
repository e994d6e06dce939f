package shogiai

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"sanban/ai"
	"sanban/ai/internal/shogi/book"
	"sanban/logic"
	"sanban/logic/shogi"
)

var (
	tuneNodes = flag.Int64("tune.nodes", 10_000, "nodes a move in a duel of two tunings")
	tuneSeed  = flag.Uint64("tune.seed", 1, "seed of the duels")
)

// duel plays short games between two tunings. A judge scores where each one ends,
// which tells as much for the time as a whole game does, with less luck.
type duel struct {
	b       *testing.B
	random  *rand.Rand
	players [2]*Engine
	judge   *Engine
}

func newDuel(b *testing.B) *duel {
	b.Helper()
	return &duel{b, rand.New(rand.NewPCG(*tuneSeed, 0)), [2]*Engine{bookless(), bookless()}, bookless()}
}

// lead returns the first tuning's lead over a pair of games, from -2 to 2. The limit
// is in nodes, so the tuning with the slower nodes pays for them.
func (d *duel) lead(tunings [2]tuning) (lead float64) {
	const plies, decided, scoreScale, leadPerDoubling = 44, 2000, 1200, 0.7
	limits, start := ai.Limits{Nodes: *tuneNodes}, d.evenPosition()
	var spent [2]time.Duration
	var nodes [2]int64
	for first := range d.players {
		for i, player := range d.players {
			player.NewGame()
			player.Prepare(limits)
			player.workers[0].tuning = tunings[i]
		}
		pos, score, ply := start, 0.0, first
		for ; ply < first+plies && math.Abs(score) < decided && !pos.Outcome().Over(); ply++ {
			began := time.Now()
			info := think(d.b, d.players[ply%2], pos, limits)
			spent[ply%2], nodes[ply%2] = spent[ply%2]+time.Since(began), nodes[ply%2]+info.Nodes
			score = centipawns(info) * float64(1-ply%2*2)
			pos, _ = pos.Play(info.Move())
		}
		if !pos.Outcome().Over() {
			score = centipawns(think(d.b, d.judge, pos, ai.Limits{Nodes: 2 * limits.Nodes})) * float64(1-ply%2*2)
		}
		lead += math.Tanh(score / scoreScale)
	}
	return lead - leadPerDoubling*math.Log2(float64(spent[0])/float64(spent[1])*float64(nodes[1])/float64(nodes[0]))
}

// evenPosition plays on from the end of a book line, mostly a little and sometimes into the ending.
func (d *duel) evenPosition() logic.Position {
	lines, most := book.Lines(), []int{8, 16, 70}[d.random.IntN(3)]
	for {
		pos := shogi.Game{}.Start()
		for _, move := range lines[d.random.IntN(len(lines))].Moves {
			pos, _ = pos.Play(move)
		}
		seed := d.random.Uint64()
		for plies := most/2 + d.random.IntN(most/2); plies > 0 && !pos.Outcome().Over(); plies-- {
			pos, _ = pos.Play(think(d.b, d.judge, pos, ai.Limits{Depth: 2, Noise: 30, Seed: seed}).Move())
		}
		if !pos.Outcome().Over() && math.Abs(centipawns(think(d.b, d.judge, pos, ai.Limits{Nodes: 2000}))) < 300 {
			return pos
		}
	}
}

func centipawns(info ai.Info) float64 {
	score := info.Best().Score
	if score.Kind == ai.Mate {
		return math.Copysign(mate, score.Value)
	}
	return score.Value
}
