package eval

import (
	"math"
	"math/rand/v2"
	"testing"

	"sanban/internal/bitboard/reversiboard"
)

// invented is a weight that a file holds exactly at the first and last phase.
func invented(term int, phase float32) float32 {
	return (float32(term*7919%33-16) + phase*float32(term%5-2)) / 32
}

func TestPlayScoresWhatTrainingFitsInEveryOrientation(t *testing.T) {
	file, err := Encode(2, invented)
	if err != nil {
		t.Fatal(err)
	}
	weights, err := Load(file)
	if err != nil {
		t.Fatal(err)
	}
	score := func(b reversiboard.Board) int {
		features := Extract(b)
		return weights.For(b.Empties()).Score(&features, b.Moves(), b.Pass().Moves(), b.Empties())
	}
	dice := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		var b reversiboard.Board
		for _, square := range dice.Perm(64)[:1+dice.IntN(64)] {
			b.Own |= 1 << square
			if dice.IntN(2) == 0 {
				b = b.Pass()
			}
		}
		var want float64
		terms := AppendTerms(nil, b)
		for _, term := range terms {
			want += float64(invented(int(term), Phase(b.Empties()))) * Disc
		}
		// Each weight between the knots is rounded by less than one unit.
		if got := score(b); math.Abs(float64(got)-want) >= float64(len(terms)) {
			t.Fatalf("%#v scores %d, but its terms add up to %.0f", b, got, want)
		}
		for image := range reversiboard.Symmetries {
			if score(b.Reflect(image)) != score(b) {
				t.Fatalf("image %d of %#v has another score", image, b)
			}
		}
	}
	for _, damaged := range [][]byte{nil, []byte("weights"), file[:len(file)/2]} {
		if _, err := Load(damaged); err == nil {
			t.Errorf("a damaged file of %d bytes was accepted", len(damaged))
		}
	}
}
