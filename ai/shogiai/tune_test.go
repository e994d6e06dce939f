package shogiai

import (
	"encoding/json"
	"flag"
	"math"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"sanban/ai/match"
)

var tuneChanges = flag.String("tune.changes", "{}", `changes to the tuning, such as {"PassMargin":50}, to start from or to test`)

func changedTuning(b *testing.B) tuning {
	b.Helper()
	changed, decoder := tuned, json.NewDecoder(strings.NewReader(*tuneChanges))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&changed); err != nil {
		b.Fatal(err)
	}
	return changed
}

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
	const firstGain, halvingPairs, pairsPerReport = 0.02, 2500, 100
	knobs, d := knobsOf(b, changedTuning(b)), newDuel(b)
	signs, dither := make([]float64, len(knobs)), make([]float64, len(knobs))
	for pairs := 1; b.Loop(); pairs++ {
		for i, k := range knobs {
			// The dither lets a fraction count in a whole number.
			signs[i], dither[i] = float64(2*d.random.IntN(2)-1), d.random.Float64()/k.step
		}
		lead := d.lead([2]tuning{
			shifted(knobs, func(i int) float64 { return dither[i] + signs[i] }),
			shifted(knobs, func(i int) float64 { return dither[i] - signs[i] }),
		})
		for i := range knobs {
			knobs[i].value += firstGain / (1 + float64(pairs)/halvingPairs) * lead * signs[i] * knobs[i].step
		}
		if pairs%pairsPerReport == 0 {
			b.Logf("%d pairs: %+v", pairs, shifted(knobs, func(i int) float64 { return 0.5 / knobs[i].step }))
		}
	}
}

// BenchmarkChanges is a sequential test of whether the changes gain 2% of the points or
// nothing. They pass if the log-likelihood ratio ends above zero.
func BenchmarkChanges(b *testing.B) {
	const hoped, fewestPairs = 0.02, 30
	_, bound := match.SPRT{Alpha: 0.05, Beta: 0.05}.Bounds()
	changed, d := changedTuning(b), newDuel(b)
	for b.Loop() {
		var pairs, sum, squares, ratio float64
		for pairs < fewestPairs || math.Abs(ratio) < bound {
			gain := d.lead([2]tuning{changed, tuned}) / 4
			pairs, sum, squares = pairs+1, sum+gain, squares+gain*gain
			variance := squares/pairs - sum*sum/(pairs*pairs)
			ratio = hoped * (sum - pairs*hoped/2) / variance
			b.Logf("%.0f pairs: %.1f%% ± %.1f, ratio %+.1f", pairs, 50+100*sum/pairs, 196*math.Sqrt(variance/pairs), ratio)
		}
	}
}
