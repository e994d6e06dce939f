package eval

import (
	"math/rand/v2"
	"slices"
	"testing"

	"sanban/internal/bitboard/tricolorboard"
)

// randomGames calls visit with each state and move of some random games.
func randomGames(visit func(state *tricolorboard.State, move tricolorboard.Square)) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 10 {
		for run := (tricolorboard.Run{tricolorboard.Start()}); !run.Over(); {
			plays, changes := run.Moves()
			move := tricolorboard.Pass
			if moves := slices.Collect(plays.Or(changes).All()); len(moves) > 0 {
				move = moves[dice.IntN(len(moves))]
			}
			visit(run.Now(), move)
			run = run.Then(move)
		}
	}
}

func readIndices(board tricolorboard.Board) (x Indices) {
	lane := 0
	for _, shape := range shapes {
		distinct, _ := images(shape)
		for _, image := range distinct {
			for place, square := range image {
				for digit, stones := range []tricolorboard.Set{board.Empty(), board.Opposing(), board.Gray(), board.Own()} {
					if stones.Has(square) {
						x[lane] += uint16(digit << (digitBits * place))
					}
				}
			}
			lane++
		}
	}
	return x
}

func TestShapesFillTheLanesInQuads(t *testing.T) {
	total := 0
	for _, shape := range shapes {
		distinct, _ := images(shape)
		total += len(distinct)
		if len(distinct)%quad != 0 {
			t.Errorf("%s has %d images", shape, len(distinct))
		}
	}
	if total != lanes {
		t.Errorf("the shapes have %d images, want %d", total, lanes)
	}
}

func TestIndicesFollowMoves(t *testing.T) {
	randomGames(func(state *tricolorboard.State, move tricolorboard.Square) {
		var before, after, twin Indices
		before.Set(&state.Board)
		var next tricolorboard.State
		next.Play(state, move)
		touched, gain := next.Touched(&state.Board), uint64(0)
		switch {
		case move == tricolorboard.Pass:
			after.Pass(&before)
		case state.Gray().Has(move):
			after.Change(&before, move, touched)
			gain = 1
		default:
			after.Play(&before, move, touched)
			gain = ownDigit
		}
		flanked := touched.Drop(move)
		advancePortable(&twin, &before, &layout.places, flanked.Even, flanked.Odd, uint64(move), gain)
		if want := readIndices(next.Board); after != want || twin != want {
			t.Fatalf("got\n%x\nportably\n%x\nwant\n%x", after, twin, want)
		}
	})
}

func TestEvaluateAddsUpTheFeatures(t *testing.T) {
	units := func(feature int) int { return feature*7919%255 - 127 }
	weights, err := Load(Encode(func(feature int, _ float32) float32 { return float32(units(feature)) / Stone }))
	if err != nil {
		t.Fatal(err)
	}
	randomGames(func(state *tricolorboard.State, _ tricolorboard.Square) {
		want := 0
		features, _ := Features(nil, state)
		for _, feature := range features {
			want += units(int(feature))
		}
		x := readIndices(state.Board)
		var mobility tricolorboard.Mobility
		mobility.Set(&state.Board)
		if got := weights.Evaluate(state, &x, &mobility); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
		if got, twin := sum(&x, &layout.tables, weights.stages[0]), sumPortable(&x, &layout.tables, weights.stages[0]); got != twin {
			t.Fatalf("the sum is %d, but %d portably", got, twin)
		}
	})
}

func TestMirrorImagesHaveTheSameFeatures(t *testing.T) {
	symmetry := 0
	mirror := func(set tricolorboard.Set) (image tricolorboard.Set) {
		for square := range set.All() {
			image = image.Or(square.Mirror(symmetry).Set())
		}
		return image
	}
	randomGames(func(state *tricolorboard.State, _ tricolorboard.Square) {
		symmetry = (symmetry + 1) % tricolorboard.Symmetries
		image := tricolorboard.State{Board: tricolorboard.Board{Ours: mirror(state.Ours), Theirs: mirror(state.Theirs)}, Token: state.Token}
		want, _ := Features(nil, state)
		got, _ := Features(nil, &image)
		slices.Sort(want)
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Fatalf("symmetry %d gives\n%v\nwant\n%v", symmetry, got, want)
		}
	})
}

func TestLoadRefusesOtherFiles(t *testing.T) {
	whole := string(Encode(func(int, float32) float32 { return 0 }))
	for _, data := range []string{"", magic, whole[:len(whole)-1], whole + "\n", "s" + whole[1:]} {
		if _, err := Load([]byte(data)); err == nil {
			t.Errorf("%d bytes were loaded", len(data))
		}
	}
}
