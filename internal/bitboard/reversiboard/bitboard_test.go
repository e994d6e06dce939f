package reversiboard

import (
	"math/rand/v2"
	"testing"
)

// walkFlips follows each direction square by square.
func walkFlips(b Board, square int) (flips uint64) {
	for direction := range 9 {
		dx, dy := direction%3-1, direction/3-1
		x, y, run := square%8+dx, square/8+dy, uint64(0)
		for ; x&^7 == 0 && y&^7 == 0 && b.Other>>(y*8+x)&1 != 0; x, y = x+dx, y+dy {
			run |= 1 << (y*8 + x)
		}
		if x&^7 == 0 && y&^7 == 0 && b.Own>>(y*8+x)&1 != 0 {
			flips |= run
		}
	}
	return flips
}

// scattered is mostly the opponent's, so that long runs are common.
func scattered(dice *rand.Rand) Board {
	filled, other := dice.Uint64()|dice.Uint64(), dice.Uint64()|dice.Uint64()
	return Board{Own: filled &^ other, Other: filled & other}
}

func TestKernelsAgreeWithWalking(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 20000 {
		b, legal := scattered(dice), uint64(0)
		for square := range 64 {
			if b.Empty()>>square&1 == 0 {
				continue
			}
			want := walkFlips(b, square)
			if chosen, portable := b.Flips(square), portableFlips(b.Own, b.Other, square); chosen != want || portable != want {
				t.Fatalf("square %d of %#v flips %#x (portable %#x), want %#x", square, b, chosen, portable, want)
			}
			legal |= min(want, 1) << square
		}
		if b.Moves() != legal || portableMoves(b.Own, b.Other) != legal {
			t.Fatalf("%#v has the moves %#x (portable %#x), want %#x", b, b.Moves(), portableMoves(b.Own, b.Other), legal)
		}
		if legal != 0 && b.Perft(2) != portableCountReplies(b.Own, b.Other, legal) {
			t.Fatalf("the kernels count different replies in %#v", b)
		}
	}
}

func TestReflectionsKeepTheRules(t *testing.T) {
	b, images := scattered(rand.New(rand.NewPCG(2, 2))), map[Board]bool{}
	for image := range Symmetries {
		r := b.Reflect(image)
		images[r] = true
		if r.Moves() != Reflect(b.Moves(), image) || r.Canonical() != b.Canonical() {
			t.Errorf("image %d has other moves or another canonical form", image)
		}
	}
	if len(images) != Symmetries {
		t.Errorf("there are %d distinct images", len(images))
	}
}

func TestScoreGivesEmptySquaresToTheWinner(t *testing.T) {
	for b, want := range map[Board]int{{Own: 7, Other: 1 << 63}: 62, {Own: 1 << 63, Other: 7}: -62, {Own: 1, Other: 1 << 63}: 0} {
		if got := b.Score(); got != want {
			t.Errorf("%#v scores %d, want %d", b, got, want)
		}
	}
}
