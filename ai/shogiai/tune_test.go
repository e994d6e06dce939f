package shogiai

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"testing"

	"sanban/ai/match"
)

var tuneChanges = flag.String("tune.changes", "[]", `changes to the tuning, such as [{"PassMargin":50}], to start from or to test`)

// change is a JSON object with new values for some fields of tuning.
type change = json.RawMessage

func wantedChanges(b *testing.B) (changes []change) {
	b.Helper()
	if err := json.Unmarshal([]byte(*tuneChanges), &changes); err != nil {
		b.Fatal(err)
	}
	return changes
}

func changed(b *testing.B, t tuning, changes ...change) tuning {
	b.Helper()
	for _, c := range changes {
		decoder := json.NewDecoder(bytes.NewReader(c))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&t); err != nil {
			b.Fatal(err)
		}
	}
	return t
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
	knobs, d := knobsOf(b, changed(b, tuned, wantedChanges(b)...)), newDuel(b)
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

// trial is a sequential test of whether a change gains 1% of the points or nothing. It differs
// from match.SPRT in taking judged scores, which are fractions of a game.
type trial struct {
	pairs, sum, squares float64
	verdict             string
}

func (t *trial) variance() float64 { return t.squares/t.pairs - t.sum*t.sum/(t.pairs*t.pairs) }

func (t *trial) add(gain float64) {
	const hoped, fewestPairs = 0.01, 30
	t.pairs, t.sum, t.squares = t.pairs+1, t.sum+gain, t.squares+gain*gain
	lower, upper := match.SPRT{Alpha: 0.05, Beta: 0.05}.Bounds()
	switch ratio := hoped * (t.sum - t.pairs*hoped/2) / t.variance(); {
	case t.verdict != "" || t.pairs < fewestPairs:
	case ratio >= upper:
		t.verdict = fmt.Sprintf("passed at %.0f", t.pairs)
	case ratio <= lower:
		t.verdict = fmt.Sprintf("failed at %.0f", t.pairs)
	}
}

func (t *trial) String() string {
	return fmt.Sprintf("%+.2f%% ± %.2f in %.0f pairs, %s", 100*t.sum/t.pairs, 196*math.Sqrt(t.variance()/t.pairs), t.pairs, cmp.Or(t.verdict, "open"))
}

// BenchmarkChanges tests all the changes in the same games. Each iteration plays a pair, and
// gives each change to a side drawn at random, so to one change the others are only noise.
func BenchmarkChanges(b *testing.B) {
	const pairsPerReport = 100
	changes, d := wantedChanges(b), newDuel(b)
	if len(changes) == 0 {
		b.Fatal("-tune.changes names nothing to test")
	}
	trials, sides := make([]trial, len(changes)), make([]int, len(changes))
	report := func() {
		for i, c := range changes {
			b.Logf("%s: %v", c, &trials[i])
		}
	}
	for pairs := 1; b.Loop(); pairs++ {
		tunings := [2]tuning{tuned, tuned}
		for i, c := range changes {
			sides[i] = d.random.IntN(2)
			tunings[sides[i]] = changed(b, tunings[sides[i]], c)
		}
		lead := d.lead(tunings)
		for i := range trials {
			trials[i].add(lead / 4 * float64(1-2*sides[i]))
		}
		if pairs%pairsPerReport == 0 {
			report()
		}
	}
	report()
}
