package network

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
)

// invent returns a network with rows of every kind, whose odd features mirror the even ones.
func invent(dice *rand.Rand) (*Layout, *Network) {
	layout := &Layout{Name: "Test", Twins: make([]uint32, 60), PerSide: 3, Stages: 2}
	n := New(layout)
	for feature := range n.Rows {
		layout.Twins[feature] = uint32(feature &^ 1)
		for i := range Lanes {
			n.Rows[feature][i] = int16((dice.IntN(101) - 50) * [...]int{0, Step, 2}[feature%3])
		}
		n.Rows[feature] = n.Rows[feature&^1]
	}
	for stage := range n.Heads {
		head := &n.Heads[stage]
		for i := range Lanes {
			head.Floor[i], head.Linear[i], head.Square[i] = int16(-dice.IntN(200)), int16(dice.IntN(2001)-1000), int16(dice.IntN(20001)-10000)
		}
	}
	return layout, n
}

func plainScore(n *Network, features []uint32, head *Head) (score float64) {
	for i := range Lanes {
		var sums [Sides + 1]float64
		for place, feature := range features {
			sums[min(place/n.perSide, Sides)] += float64(n.Rows[feature][i]) / RowUnit
		}
		total := sums[Sides]
		for _, side := range sums[:Sides] {
			total += max(side, float64(head.Floor[i])/RowUnit)
		}
		score += total * (float64(head.Linear[i])/LinearUnit + max(total, 0)*float64(head.Square[i])/SquareUnit)
	}
	return score * Disc
}

func packedCopy(t *testing.T, layout *Layout, n *Network) *Network {
	t.Helper()
	file, err := layout.Encode(n)
	if err != nil {
		t.Fatal(err)
	}
	packing := *layout
	packing.Packed = true
	packed, err := packing.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return packed
}

func TestAPackedNetworkHasEachRowOnce(t *testing.T) {
	layout, n := invent(rand.New(rand.NewPCG(3, 3)))
	packed := packedCopy(t, layout, n)
	// A third of the 30 pairs of twins have the zero row.
	if len(packed.Rows) != 20+1 {
		t.Errorf("there are %d rows", len(packed.Rows))
	}
	for feature, want := range n.Rows {
		if got := *packed.Row(feature); got != want {
			t.Errorf("feature %d has %v, want %v", feature, got, want)
		}
	}
}

func TestKernelsGiveTheFormula(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	layout, whole := invent(dice)
	packed := packedCopy(t, layout, whole)
	for round := range 2000 {
		n := [...]*Network{whole, packed}[round%2]
		features, stage := make([]uint32, Sides*n.perSide+1+dice.IntN(9)), dice.IntN(len(n.Heads))
		for i := range features {
			features[i] = dice.Uint32N(uint32(len(whole.Rows)))
		}
		got, twin := n.Score(features, stage), int(n.portableWeigh(&n.Heads[stage], features)>>ScoreShift)
		if want := plainScore(whole, features, &n.Heads[stage]); got != twin || math.Abs(float64(got)-want) > Disc/16 {
			t.Fatalf("%v scores %d, and %d portably; want %.1f", features, got, twin, want)
		}
	}
}

func TestAFileHoldsANetworkWhole(t *testing.T) {
	layout, n := invent(rand.New(rand.NewPCG(2, 2)))
	file, err := layout.Encode(n)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := layout.Decode(file); err != nil || !layout.Titles(file) || !reflect.DeepEqual(got, n) {
		t.Fatalf("got %v, %v; want %v", got, err, n)
	}
	for length := range file {
		if _, err := layout.Decode(file[:length]); err == nil {
			t.Fatalf("the first %d of %d bytes were accepted", length, len(file))
		}
	}
	layout.Twins[1] = 1
	if _, err := layout.Decode(file); err == nil {
		t.Error("a file with a row too few was accepted")
	}
	layout.Stages++
	if _, err := layout.Decode(file); err == nil {
		t.Error("a file with a head too few was accepted")
	}
}
