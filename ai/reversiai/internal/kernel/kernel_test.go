package kernel

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"sanban/ai/internal/network"
	"sanban/ai/internal/reversi/eval"
	"sanban/internal/bitboard/reversiboard"
)

// boards returns positions with a number of empty squares: half from random
// games, and half scattered unevenly, which brings many passes and wipe-outs.
func boards(empties, count int) (list []reversiboard.Board) {
	dice := rand.New(rand.NewPCG(uint64(empties), 1))
	for len(list) < count {
		b := reversiboard.Start()
		for b.Empties() > empties && !b.Over() {
			if square := dice.IntN(64); b.Moves()&(1<<square) != 0 {
				b = b.Play(square)
			} else if b.Moves() == 0 {
				b = b.Pass()
			}
		}
		if b.Empties() != empties {
			continue
		}
		var scattered reversiboard.Board
		share := dice.Float64()
		for _, square := range dice.Perm(64)[empties:] {
			if dice.Float64() < share {
				scattered.Own |= 1 << square
			} else {
				scattered.Other |= 1 << square
			}
		}
		list = append(list, b, scattered)
	}
	return list
}

func plainSolve(b reversiboard.Board, alpha, beta int) int {
	if b.Over() {
		return b.Score()
	}
	if b.Moves() == 0 {
		return -plainSolve(b.Pass(), -beta, -alpha)
	}
	for moves := b.Moves(); moves != 0 && alpha < beta; moves &= moves - 1 {
		alpha = max(alpha, -plainSolve(b.Play(bits.TrailingZeros64(moves)), -beta, -alpha))
	}
	return alpha
}

func TestSolveBoundsTheTrueScore(t *testing.T) {
	for empties := range MaxSolved + 1 {
		for _, b := range boards(empties, max(2000>>empties, 12)) {
			truth := plainSolve(b, -64, 64)
			eachVersion(func(version string) {
				for _, alpha := range []int{truth - 9, truth + 6, truth - 1, truth, truth + 1} {
					score, _ := Solve(b, b.Moves(), alpha, &testCache)
					if score > alpha && score > truth || score <= alpha && score < truth {
						t.Fatalf("%s: %#v scores %d, but above %d gave %d", version, b, truth, alpha, score)
					}
				}
			})
		}
	}
}

// testCache is never cleared, as in a game.
var testCache Cache

func TestVersionsAgreeOnChildren(t *testing.T) {
	weights, dice := eval.Weights{Network: network.New(eval.Layout())}, rand.New(rand.NewPCG(1, 1))
	invent := func(most int) (row network.Row) {
		for i := range row {
			row[i] = int16(2 * (dice.IntN(most+1) - most/2))
		}
		return row
	}
	for i := range weights.Rows {
		weights.Rows[i] = invent(200)
	}
	for i := range weights.Heads {
		weights.Heads[i] = network.Head{Floor: invent(200), Linear: invent(2000), Square: invent(9000)}
	}
	for empties := 1; empties <= 60; empties++ {
		for _, b := range boards(empties, 40) {
			if b.Moves() == 0 {
				continue
			}
			features, first, beta := eval.Extract(b), dice.Uint64(), dice.IntN(100*eval.Disc)
			var expanded, evaluated, got Children
			portableExpand(b, b.Moves(), expanded[:])
			want := weights.Score(b, &features, b.Moves(), b.Pass().Moves())
			wantBest, wantCount := portableEvaluate(b, b.Moves(), first, &features, &weights, beta, &evaluated)
			eachVersion(func(version string) {
				if score := Static(b, b.Moves(), &features, &weights); score != want {
					t.Fatalf("%s scores %#v as %d, want %d", version, b, score, want)
				}
				if children := Expand(b, b.Moves(), &got); !slices.Equal(children, expanded[:bits.OnesCount64(b.Moves())]) {
					t.Fatalf("%s expands %#v to %v, want %v", version, b, children, expanded[:len(children)])
				}
				best, count := Evaluate(b, b.Moves(), first, &features, &weights, beta, &got)
				if best != wantBest || !slices.Equal(got[:count], evaluated[:wantCount]) {
					t.Fatalf("%s evaluates %#v to %v, want %v", version, b, got[:count], evaluated[:wantCount])
				}
				var after eval.Features
				Play(&after, &features, int(got[0].Square), got[0].Own^b.Other)
				if after != eval.Extract(got[0].Board) {
					t.Fatalf("%s updates the features of %#v wrongly", version, b)
				}
			})
		}
	}
}

func TestStableDiscsAreNeverTurned(t *testing.T) {
	dice, found := rand.New(rand.NewPCG(2, 2)), 0
	for empties := 1; empties <= 30; empties++ {
		for _, b := range boards(empties, 40) {
			stable := portableStable(b)
			found += bits.OnesCount64(stable)
			eachVersion(func(version string) {
				if got := Stable(b); got != stable {
					t.Fatalf("%s finds %#x stable in %#v, want %#x", version, got, b, stable)
				}
			})
			// Either side may take any square, which is more than the rules allow.
			for _, square := range dice.Perm(64) {
				if dice.IntN(2) == 0 {
					b = b.Pass()
				}
				if b.Empty()&(1<<square) != 0 {
					if b.Flips(square)&stable != 0 {
						t.Fatalf("square %d of %#v turns one of %#x", square, b, stable)
					}
					b = b.Play(square)
				}
			}
		}
	}
	if found == 0 {
		t.Error("no stable disc was found")
	}
}
