package eval

import (
	"math/rand/v2"
	"slices"
	"testing"

	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

func randomNetwork() *Network {
	random, n := rand.New(rand.NewPCG(5, 6)), NewNetwork()
	for i := range n.Rows {
		for lane := range Lanes {
			n.Rows[i][lane] = int16(random.IntN(301) - 145)
		}
	}
	for lane := 1; lane < Lanes; lane++ {
		n.Output[0][lane], n.Output[1][lane] = int16(random.IntN(2*MaxOutput)-MaxOutput), MaxOutput
	}
	return n
}

// wander visits each move of some random games, one of them with a single king.
func wander(t *testing.T, visit func(before, after *shogiboard.Board, m shogiboard.Move)) {
	t.Helper()
	random := rand.New(rand.NewPCG(7, 8))
	for game := range 12 {
		sfen := shogiboard.StartSFEN
		if game == 0 {
			sfen = "3sks3/9/4S4/9/9/8B/9/9/9 b RGSNL18Pr2gnl 1"
		}
		setup, _, _ := shogiboard.ParseSFEN(sfen)
		before, err := setup.Board()
		if err != nil {
			t.Fatal(err)
		}
		for ply := 0; ply < 250 && before.HasMove(); ply++ {
			legal := before.AppendLegal(nil)
			m := legal[random.IntN(len(legal))]
			var after shogiboard.Board
			after.Make(&before, m)
			visit(&before, &after, m)
			if t.Failed() {
				t.Fatal("after", m, "in", before.SFEN(1))
			}
			before = after
		}
	}
}

func featuresOf(b *shogiboard.Board, side logic.Side) []Feature {
	var control [2]shogiboard.Control
	b.Survey(&control)
	return slices.Sorted(slices.Values(AppendFeatures(nil, b, &control, side)))
}

func TestIncrementalKernelsAgreeWithPlainSums(t *testing.T) {
	n := randomNetwork()
	wander(t, func(before, after *shogiboard.Board, m shogiboard.Move) {
		var previous, sums Accumulator
		var control [2]shogiboard.Control
		n.Refresh(&previous, before)
		n.Update(&sums, &previous, before, after, m)
		after.Survey(&control)
		want := judgePlain(&Row{}, n.Rows, featuresOf(after, after.Turn()), &n.Output[1]) -
			judgePlain(&Row{}, n.Rows, featuresOf(after, after.Turn().Other()), &n.Output[0])
		if got := n.Evaluate(&sums, after, &control); got != int(want) {
			t.Errorf("the evaluation is %d, want %d", got, want)
		}
	})
}

// transform mirrors the board, or turns it round and swaps the players.
func transform(t *testing.T, b *shogiboard.Board, swap logic.Side) *shogiboard.Board {
	setup := shogiboard.Setup{Turn: b.Turn() ^ swap}
	for s := range shogiboard.NoSquare {
		to := shogiboard.At(8-s.File(), s.Rank())
		if swap == 1 {
			to = s.SeenBy(logic.Second)
		}
		if piece := b.At(s); piece != 0 {
			setup.Cells[to] = shogiboard.PieceOf(piece.Side()^swap, piece.Kind())
		}
	}
	for side := range logic.Side(2) {
		for kind := logic.Pawn; kind <= logic.Gold; kind++ {
			setup.Hands[side^swap][kind] = b.Hand(side).Count(kind)
		}
	}
	other, err := setup.Board()
	if err != nil {
		t.Fatal(err)
	}
	return &other
}

func TestFeaturesAreSymmetric(t *testing.T) {
	wander(t, func(_, b *shogiboard.Board, _ shogiboard.Move) {
		for side := range logic.Side(2) {
			want := featuresOf(b, side)
			if !slices.Equal(featuresOf(transform(t, b, 1), side.Other()), want) {
				t.Error("swapping the players changes the features")
			}
			// A king on the middle file has no side to be mirrored to, and formations are never mirrored.
			formations, _ := slices.BinarySearch(want, Column.at(0, 0, 0))
			if viewOf(b, side).king.File() != 4 && !slices.Equal(featuresOf(transform(t, b, 0), side)[:formations], want[:formations]) {
				t.Error("mirroring changes the features")
			}
		}
	})
}

func TestCoverDescribesEachSquareAroundTheKing(t *testing.T) {
	wander(t, func(_, b *shogiboard.Board, _ shogiboard.Move) {
		const us, them = logic.First, logic.Second
		king := b.King(us)
		if king.File() > 4 {
			return
		}
		attackers := func(side logic.Side, s shogiboard.Square) int {
			return b.Attackers(side, s, b.Occupied()).Without(shogiboard.Only(b.King(side))).Count()
		}
		features := featuresOf(b, us)
		for cell := range 25 {
			state := OffBoard
			if file, rank := king.File()+cell/5-2, king.Rank()+cell%5-2; file >= 0 && rank >= 0 && rank < 9 {
				s := shogiboard.At(file, rank)
				state = min(attackers(them, s), 3) + 4*min(attackers(us, s), 2) + 12*oneIf(b.Side(us).Has(s)) + 24*oneIf(b.Side(them).Has(s))
			}
			if !slices.Contains(features, Cover.at(cell/5, cell%5, state)) {
				t.Errorf("cell %d does not have state %d", cell, state)
			}
		}
	})
}

func TestDescribeUndoesTheIndex(t *testing.T) {
	if Kinds != int(logic.Dragon) {
		t.Fatalf("there are %d kinds, not %d", logic.Dragon, Kinds)
	}
	for number, family := range families {
		if int(uint8(family)) != number {
			t.Fatalf("family %d is listed in place %d", uint8(family), number)
		}
	}
	for feature := range Feature(Features()) {
		if family, a, b, c := feature.Describe(); family.at(a, b, c) != feature || a >= family.size(sizeA) {
			t.Fatalf("feature %d is described as %d (%d, %d, %d)", feature, family, a, b, c)
		}
	}
}

func TestWeightsFile(t *testing.T) {
	n := randomNetwork()
	data, err := n.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	if loaded, err := Load(data); err != nil || loaded.Output != n.Output || !slices.Equal(loaded.Rows, n.Rows) {
		t.Errorf("the weights did not survive: %v", err)
	}
	for _, bad := range [][]byte{nil, data[1:], data[:len(data)-1], append(data, 0)} {
		if _, err := Load(bad); err == nil {
			t.Errorf("%d wrong bytes were loaded", len(bad))
		}
	}
}

func TestEarlierWeightsLoad(t *testing.T) {
	for header, features := range map[string]int{"sanban shogi weights 1\n": 11120, "sanban shogi weights 2\n": 12172} {
		n := randomNetwork()
		data, err := n.MarshalBinary()
		if err != nil {
			t.Fatal(err)
		}
		data = append([]byte(header), data[len(header):len(data)-(Features()-features)*Lanes*2]...)
		clear(n.Rows[features:])
		if loaded, err := Load(data); err != nil || !slices.Equal(loaded.Rows, n.Rows) {
			t.Errorf("%q did not survive: %v", header, err)
		}
	}
}

func TestFormationsAreDescribed(t *testing.T) {
	const pawn, silver, below, diagonal = 0, 2, 0, 3
	// Black's rook backs a pawn on 2e, with silvers on 2f and 3f. White's pawn is on 2c.
	setup, _, err := shogiboard.ParseSFEN("4k4/9/7p1/9/7P1/6SS1/9/7R1/4K4 b - 1")
	if err != nil {
		t.Fatal(err)
	}
	b, err := setup.Board()
	if err != nil {
		t.Fatal(err)
	}
	for side, wanted := range [2][]Feature{
		{Bond.at((pawn*bondKinds+silver)*bondWays+below, 1, 4), Bond.at((pawn*bondKinds+silver)*bondWays+diagonal, 1, 4), Column.at(1*4+1, 5, 3)},
		{TheirBond.at((pawn*bondKinds+silver)*bondWays+below, 1, 4), Column.at(7*4+2, 3, 5)},
	} {
		found := appendFormations(nil, &b, logic.Side(side))
		for _, want := range wanted {
			if !slices.Contains(found, want) || len(found) != 3+9 {
				t.Errorf("side %d sees %v, want three bonds and nine columns with %d", side, found, want)
			}
		}
	}
}

func TestTacticsAreSeenComing(t *testing.T) {
	const toMove = 1
	for name, c := range map[string]struct {
		sfen string
		want Feature
	}{
		"a silver dropped between golds": {"4k4/9/9/9/9/9/9/1G1G5/8K b s 1", Fork.at(int(logic.Silver), 1, toMove)},
		"a knight on king and rook":      {"4k4/9/9/9/9/9/9/9/3K1R3 b n 1", Fork.at(int(logic.Knight), 3, toMove)},
		"a bishop on king and rook":      {"4k4/9/9/9/9/9/9/1R7/8K b b 1", Fork.at(int(logic.Bishop), 3, toMove)},
		"a pawn on a knight's head":      {"4k4/9/9/9/9/9/2N6/9/8K b p 1", PawnHit.at(int(logic.Knight), 0, toMove)},
		"a knight with nowhere to go":    {"4k4/9/9/9/1P1P5/9/2N6/9/8K b p 1", Stuck.at(int(logic.Knight), attackedNext, toMove)},
		"a rook and a silver to be won":  {"4k4/9/9/2p1p4/2R1S4/9/9/9/8K b - 1", Hanging.at(4, 3, toMove)},
		"a pawn that will promote":       {"4k4/9/9/9/9/p8/9/9/8K b - 1", Promotion.at(int(logic.Pawn), 1, toMove)},
	} {
		setup, _, err := shogiboard.ParseSFEN(c.sfen)
		if err != nil {
			t.Fatal(err)
		}
		b, err := setup.Board()
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Contains(featuresOf(&b, logic.First), c.want) || slices.Contains(featuresOf(&b, logic.Second), c.want-toMove) {
			t.Errorf("%s is not seen by the first player alone", name)
		}
	}
}
