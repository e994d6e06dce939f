package eval

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
	"testing"

	"sanban/ai/internal/network"
	"sanban/internal/bitboard/reversiboard"
)

func randomBoard(dice *rand.Rand) (b reversiboard.Board) {
	for _, square := range dice.Perm(64)[:1+dice.IntN(64)] {
		b.Own |= 1 << square
		if dice.IntN(2) == 0 {
			b = b.Pass()
		}
	}
	return b
}

func scoreOf(w *Weights, b reversiboard.Board) int {
	features := Extract(b)
	return w.Score(b, &features, b.Moves(), b.Pass().Moves())
}

func TestEveryOrientationHasTheSameScore(t *testing.T) {
	n, dice := network.New(Layout()), rand.New(rand.NewPCG(1, 1))
	for feature, twin := range Layout().Twins {
		n.Rows[feature][0] = int16(twin*7919%33-16) * network.Step
	}
	for stage := range n.Heads {
		n.Heads[stage].Linear[0] = network.LinearUnit
	}
	file, err := Layout().Encode(n)
	if err != nil {
		t.Fatal(err)
	}
	weights, err := Load(file)
	if err != nil {
		t.Fatal(err)
	}
	scores := map[int]bool{}
	for range 500 {
		b := randomBoard(dice)
		scores[scoreOf(weights, b)] = true
		for image := range reversiboard.Symmetries {
			if scoreOf(weights, b.Reflect(image)) != scoreOf(weights, b) {
				t.Fatalf("image %d of %#v has another score", image, b)
			}
		}
	}
	if len(scores) < 100 {
		t.Errorf("there are only %d different scores", len(scores))
	}
	for _, damaged := range [][]byte{nil, []byte("weights"), file[:len(file)/2]} {
		if _, err := Load(damaged); err == nil {
			t.Errorf("a damaged file of %d bytes was accepted", len(damaged))
		}
	}
}

func TestAFirstFileIsASumOfItsTerms(t *testing.T) {
	// Each term is worth this at the first knot, and a unit more in each phase.
	worth := func(term int) int { return term*7919%33 - 16 }
	termOf, shapeTerms := make([]int, rimStart), 0
	for feature, twin := range Layout().Twins[:rimStart] {
		if termOf[feature] = termOf[twin]; int(twin) == feature {
			termOf[feature], shapeTerms = shapeTerms, shapeTerms+1
		}
	}
	terms := shapeTerms + (2*moveClasses+1)*firstCounts
	plain := binary.AppendVarint(binary.AppendVarint(nil, int64(terms)), 2)
	for term := range terms {
		plain = binary.AppendVarint(binary.AppendVarint(plain, int64(worth(term))), firstPhases-1)
	}
	var file bytes.Buffer
	packer := zlib.NewWriter(&file)
	if _, err := packer.Write(plain); err != nil || packer.Close() != nil {
		t.Fatal(err)
	}
	weights, err := Load(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	dice := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		b := randomBoard(dice)
		features, phase, want := Extract(b), min(max(60-b.Empties(), 0)/4, 14), 0
		add := func(term int) { want += (worth(term) + phase) * firstUnit }
		for i := range Placements {
			add(termOf[Centre(i)+int(features[i])])
		}
		for side, moves := range [2]uint64{b.Moves(), b.Pass().Moves()} {
			for class, squares := range MoveClasses() {
				add(shapeTerms + (side*moveClasses+class)*firstCounts + bits.OnesCount64(moves&squares))
			}
		}
		add(terms - firstCounts + b.Empties())
		if got := scoreOf(weights, b); got != want {
			t.Fatalf("%#v scores %d, but its terms add up to %d", b, got, want)
		}
	}
}
