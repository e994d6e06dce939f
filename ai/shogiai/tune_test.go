package shogiai

import (
	"flag"
	"math"
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"
	"time"

	"sanban/ai"
	"sanban/ai/internal/shogi/book"
	"sanban/logic"
	"sanban/logic/shogi"
)

var (
	tuneNodes = flag.Int64("tune.nodes", 4000, "nodes a move in BenchmarkTune")
	tuneSeed  = flag.Uint64("tune.seed", 1, "seed of BenchmarkTune")
)

// knob is a field of tuning while it is being tuned.
type knob struct{ value, step, least float64 }

func knobsOf(tb testing.TB, start tuning) (knobs []knob) {
	tb.Helper()
	for field, value := range reflect.ValueOf(start).Fields() {
		step, err := strconv.ParseFloat(field.Tag.Get("step"), 64)
		least := math.Inf(-1)
		if text, bounded := field.Tag.Lookup("least"); bounded && err == nil {
			least, err = strconv.ParseFloat(text, 64)
		}
		if err != nil {
			tb.Fatalf("%s: %v", field.Name, err)
		}
		knobs = append(knobs, knob{float64(value.Int()), step, least})
	}
	return knobs
}

// shifted moves each knob by so many steps, and rounds it down.
func shifted(knobs []knob, steps func(i int) float64) (t tuning) {
	for i, k := range knobs {
		reflect.ValueOf(&t).Elem().Field(i).SetInt(int64(math.Floor(max(k.value+steps(i)*k.step, k.least))))
	}
	return t
}

func TestKnobsCoverTheTuning(t *testing.T) {
	if got := shifted(knobsOf(t, tuned), func(int) float64 { return 0 }); got != tuned {
		t.Errorf("the knobs give %+v", got)
	}
}

// BenchmarkTune is SPSA. Each iteration plays a pair of games between two tunings that
// lie a step either way from the present one, and moves that towards the winner.
func BenchmarkTune(b *testing.B) {
	const firstGain, halvingPairs = 0.04, 400
	knobs, random := knobsOf(b, tuned), rand.New(rand.NewPCG(*tuneSeed, 0))
	engines := [2]*Engine{bookless(), bookless()}
	signs, dither := make([]float64, len(knobs)), make([]float64, len(knobs))
	for pairs := 0.0; b.Loop(); pairs++ {
		for i, k := range knobs {
			// The dither lets a fraction count in a whole number.
			signs[i], dither[i] = float64(2*random.IntN(2)-1), random.Float64()/k.step
		}
		for side, engine := range engines {
			engine.Prepare(ai.Limits{Nodes: *tuneNodes})
			engine.workers[0].tuning = shifted(knobs, func(i int) float64 { return float64(1-2*side)*signs[i] + dither[i] })
		}
		lead := playPair(b, engines, evenMiddleGame(b, random))
		for i := range knobs {
			knobs[i].value += firstGain / (1 + pairs/halvingPairs) * lead * signs[i] * knobs[i].step
		}
	}
	b.Logf("%+v", shifted(knobs, func(i int) float64 { return 0.5 / knobs[i].step }))
}

// evenMiddleGame plays on a little from the end of a book line.
func evenMiddleGame(b *testing.B, random *rand.Rand) logic.Position {
	b.Helper()
	engine, lines := bookless(), book.Lines()
	for {
		pos := shogi.Game{}.Start()
		for _, move := range lines[random.IntN(len(lines))].Moves {
			pos, _ = pos.Play(move)
		}
		for plies := 4 + random.IntN(14); plies > 0 && !pos.Outcome().Over(); plies-- {
			pos, _ = pos.Play(think(b, engine, pos, ai.Limits{Depth: 1, Noise: 50, Seed: random.Uint64()}).Move())
		}
		if !pos.Outcome().Over() && math.Abs(centipawns(think(b, engine, pos, ai.Limits{Nodes: 2000}))) < 250 {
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

// playPair returns the first engine's lead over two games, from -2 to 2. A game counts by
// its last score. The limit is in nodes, so the engine with the slower nodes pays for them.
func playPair(b *testing.B, engines [2]*Engine, start logic.Position) (lead float64) {
	b.Helper()
	const maxPlies, decided, scoreScale, leadPerDoubling = 180, 2000, 1200, 1.2
	var spent [2]time.Duration
	var nodes [2]int64
	for first := range engines {
		engines[0].NewGame()
		engines[1].NewGame()
		pos, score, over := start, 0.0, false
		for ply := 0; ply < maxPlies && !over && !pos.Outcome().Over(); ply++ {
			mover, before, began := (first+ply)%2, score, time.Now()
			info := think(b, engines[mover], pos, ai.Limits{Nodes: *tuneNodes})
			spent[mover], nodes[mover] = spent[mover]+time.Since(began), nodes[mover]+info.Nodes
			score = centipawns(info) * float64(1-2*mover)
			over = math.Abs(score) == mate || min(score, before) > decided || max(score, before) < -decided
			pos, _ = pos.Play(info.Move())
		}
		lead += math.Tanh(score / scoreScale)
	}
	return lead - leadPerDoubling*math.Log2(float64(spent[0])/float64(spent[1])*float64(nodes[1])/float64(nodes[0]))
}
