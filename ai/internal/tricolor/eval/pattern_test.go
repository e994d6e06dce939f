package eval

import (
	"math/rand/v2"
	"slices"
	"testing"

	"sanban/ai/internal/network"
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
		advancePortable(&twin, &before, &places, flanked.Even, flanked.Odd, uint64(move), gain)
		if want := readIndices(next.Board); after != want || twin != want {
			t.Fatalf("got\n%x\nportably\n%x\nwant\n%x", after, twin, want)
		}
	})
}

func TestAFirstFileIsASumOfItsStagesWeights(t *testing.T) {
	units := func(place int) int { return place*7919%101 - 50 }
	file := []byte(firstTitle)
	for place := range firstStages * middleTable {
		file = append(file, byte(units(place)))
	}
	weights, err := Load(file)
	if err != nil {
		t.Fatal(err)
	}
	randomGames(func(state *tricolorboard.State, _ tricolorboard.Square) {
		want := 0
		features, stage := Features(nil, state)
		for _, feature := range features {
			if feature < middleTable {
				want += units(stage*firstStages/(startEmpties+1)*middleTable + int(feature))
			}
		}
		x := readIndices(state.Board)
		var mobility tricolorboard.Mobility
		mobility.Set(&state.Board)
		if got := weights.Evaluate(state, &x, &mobility); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}

// bySide returns the twins of a state's features, sorted within and among the sides.
func bySide(state *tricolorboard.State, twins []uint32) (groups [][]uint32) {
	features, _ := Features(nil, state)
	for i, feature := range features {
		features[i] = twins[feature]
	}
	groups = slices.AppendSeq([][]uint32{features[network.Sides*perSide:]}, slices.Chunk(features[:network.Sides*perSide], perSide))
	for _, group := range groups {
		slices.Sort(group)
	}
	slices.SortFunc(groups, slices.Compare)
	return groups
}

func TestMirrorImagesHaveTheSameFeatures(t *testing.T) {
	symmetry, twins := 0, Layout().Twins
	mirror := func(set tricolorboard.Set) (image tricolorboard.Set) {
		for square := range set.All() {
			image = image.Or(square.Mirror(symmetry).Set())
		}
		return image
	}
	randomGames(func(state *tricolorboard.State, _ tricolorboard.Square) {
		symmetry = (symmetry + 1) % tricolorboard.Symmetries
		image := tricolorboard.State{Board: tricolorboard.Board{Ours: mirror(state.Ours), Theirs: mirror(state.Theirs)}, Token: state.Token}
		if got, want := bySide(&image, twins), bySide(state, twins); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("symmetry %d gives\n%v\nwant\n%v", symmetry, got, want)
		}
	})
}

func TestLoadRefusesOtherFiles(t *testing.T) {
	file, err := Layout().Encode(network.New(Layout()))
	if _, loadErr := Load(file); err != nil || loadErr != nil {
		t.Fatal(err, loadErr)
	}
	whole := string(file)
	for _, data := range []string{"", firstTitle, whole[:len(whole)-1], "s" + whole[1:]} {
		if _, err := Load([]byte(data)); err == nil {
			t.Errorf("%d bytes were loaded", len(data))
		}
	}
}
