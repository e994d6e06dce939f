package shogiboard

import (
	"math/rand/v2"
	"slices"
	"testing"

	"sanban/logic"
)

func boardOf(tb testing.TB, sfen string) Board {
	tb.Helper()
	setup, _, err := ParseSFEN(sfen)
	if err != nil {
		tb.Fatal(err)
	}
	b, err := setup.Board()
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

// wander visits the positions of random games, which begin calm, wild and
// without the attacker's king.
func wander(t *testing.T, games int, visit func(b *Board, legal []Move)) {
	t.Helper()
	starts := []string{
		StartSFEN,
		"l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1",
		"3sks3/9/4S4/9/9/8B/9/9/9 b RGSNLPr2gnl3p 1",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for game := range games {
		b := boardOf(t, starts[game%len(starts)])
		for range 150 {
			legal := b.AppendLegal(nil)
			if len(legal) == 0 {
				break
			}
			visit(&b, legal)
			if t.Failed() {
				t.Fatal("in", b.SFEN(1))
			}
			b.Make(&b, legal[random.IntN(len(legal))])
		}
	}
}

func sameMoves(t *testing.T, what string, got, want []Move) {
	t.Helper()
	got, want = slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))
	if !slices.Equal(got, want) {
		t.Errorf("%s are %v, want %v", what, got, want)
	}
}

func filter(moves []Move, keep func(Move) bool) []Move {
	return slices.DeleteFunc(slices.Clone(moves), func(m Move) bool { return !keep(m) })
}

func TestAttacksMatchTheirDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		occupied := Bitboard{random.Uint64() & random.Uint64() & allLo, random.Uint64() & random.Uint64() & allHi}
		for from := range NoSquare {
			for piece := range Piece(Pieces) {
				if got, want := Attacks(piece, from, occupied), plainAttacks(piece, from, occupied); got != want {
					t.Fatalf("piece %d on %v among %x attacks %x, want %x", piece, from, occupied, got, want)
				}
			}
		}
	}
}

func TestMakeAgreesWithAFreshBoard(t *testing.T) {
	wander(t, 30, func(b *Board, _ []Move) {
		fresh := boardOf(t, b.SFEN(1))
		if *b != fresh {
			t.Errorf("the board is %+v, want %+v", *b, fresh)
		}
	})
}

func TestCountAgreesWithTheList(t *testing.T) {
	wander(t, 300, func(b *Board, legal []Move) {
		if got := b.countLegal(nil); got != len(legal) {
			t.Errorf("counted %d moves of %d", got, len(legal))
		}
	})
}

func TestPredictionsAgreeWithMake(t *testing.T) {
	wander(t, 30, func(b *Board, legal []Move) {
		var checks []Move
		for _, m := range legal {
			var after Board
			after.Make(b, m)
			if b.KeyAfter(m) != after.Key() || b.GivesCheck(m) != after.InCheck() {
				t.Errorf("%v has a wrong key or check", m)
			}
			if after.InCheck() {
				checks = append(checks, m)
			}
		}
		sameMoves(t, "the checks", b.AppendChecks(nil, Every), checks)
	})
}

func TestRefusalAcceptsExactlyTheLegalMoves(t *testing.T) {
	wander(t, 3, func(b *Board, legal []Move) {
		var accepted []Move
		for from := range NoSquare + Square(logic.Gold) {
			for to := range NoSquare {
				accepted = append(accepted, Step(from, to))
				if from < NoSquare {
					accepted = append(accepted, Step(from, to).Promoting())
				}
			}
		}
		sameMoves(t, "the accepted moves", filter(accepted, func(m Move) bool { return b.Refusal(m) == "" }), legal)
	})
}

func TestStagesGiveEverySensibleMoveOnce(t *testing.T) {
	wander(t, 30, func(b *Board, legal []Move) {
		staged := b.AppendDrops(b.AppendQuiets(b.AppendCaptures(nil)))
		if b.InCheck() {
			staged = b.AppendEvasions(nil, Sensible)
		}
		sensible := func(m Move) bool {
			kind := b.Mover(m).Kind()
			return m.Promotes() || !b.MayPromote(m) || kind == logic.Silver || kind == logic.Knight ||
				kind == logic.Lance && m.To().SeenBy(b.Turn()).Rank() == 2
		}
		sameMoves(t, "the stages' moves", filter(staged, b.IsLegal), filter(legal, sensible))
	})
}

func TestSurveyCountsAttackers(t *testing.T) {
	wander(t, 9, func(b *Board, _ []Move) {
		var control [2]Control
		b.Survey(&control)
		for side := range logic.Side(2) {
			c := &control[side]
			for s := range NoSquare {
				attackers := b.Attackers(side, s, b.Occupied()).Without(Only(b.King(side)))
				if n := attackers.Count(); c.Once.Has(s) != (n >= 1) || c.Twice.Has(s) != (n >= 2) || c.Thrice.Has(s) != (n >= 3) {
					t.Errorf("%v has %d attackers of the %v player", s, n, side)
				}
				for group := logic.Pawn; group <= logic.Gold; group++ {
					if c.By[group].Has(s) != attackers.Meets(b.Movers(group)) {
						t.Errorf("group %d is wrong about %v", group, s)
					}
				}
			}
		}
	})
}

func TestResurveyAgreesWithSurvey(t *testing.T) {
	wander(t, 6, func(b *Board, legal []Move) {
		var before [2]Control
		b.Survey(&before)
		for _, m := range legal {
			var after Board
			var got, want [2]Control
			after.Make(b, m)
			after.Resurvey(&got, &before, m, b.At(m.To()) != 0)
			after.Survey(&want)
			if got != want {
				t.Errorf("the attacks after %v are wrong", m)
			}
		}
	})
}

func TestMateInOneIsSoundAndFindsMost(t *testing.T) {
	possible, found := 0, 0
	wander(t, 150, func(b *Board, legal []Move) {
		mates := filter(b.AppendChecks(nil, Every), func(m Move) bool {
			var after Board
			after.Make(b, m)
			return !after.HasMove()
		})
		if len(mates) > 0 && !b.InCheck() {
			possible++
		}
		var control [2]Control
		b.Survey(&control)
		if m := b.MateInOne(&control); m != NoMove {
			found++
			if !slices.Contains(mates, m) || !slices.Contains(legal, m) {
				t.Errorf("%v is no legal mate", m)
			}
		}
	})
	if possible < 100 || found*10 < possible*8 {
		t.Errorf("found %d of %d mates", found, possible)
	}
}

func TestExchanges(t *testing.T) {
	pawn, silver, rook := captureValue(logic.Pawn), captureValue(logic.Silver), captureValue(logic.Rook)
	for _, c := range []struct {
		name, sfen string
		move       logic.Move
		want       int
	}{
		{"free pawn", "k8/9/9/9/4p4/9/9/4R4/K8 b - 1", "5h5e", pawn},
		{"guarded pawn", "k8/9/9/4s4/4p4/9/9/4R4/K8 b - 1", "5h5e", pawn - rook},
		{"lance behind", "k8/9/9/4s4/4p4/9/9/4R4/K3L4 b - 1", "5h5e", pawn - rook + silver},
		{"drop before a pawn", "k8/9/9/4p4/9/9/9/9/K8 b S 1", "S*5e", -silver},
		{"king cannot take a guarded piece", "9/9/9/4k4/9/4P4/9/9/K8 b S 1", "S*5e", 0},
	} {
		b := boardOf(t, c.sfen)
		if m, _ := ParseMove(c.move); !b.Wins(m, c.want) || b.Wins(m, c.want+1) {
			t.Errorf("%s: %s does not win exactly %d", c.name, c.move, c.want)
		}
	}
}

func TestHandCovers(t *testing.T) {
	hand := 3*One(logic.Pawn) + One(logic.Gold)
	if !hand.Covers(hand) || !hand.Covers(One(logic.Gold)) || hand.Covers(One(logic.Lance)) || hand.Covers(4*One(logic.Pawn)) {
		t.Error("three pawns and a gold cover the wrong hands")
	}
}

func TestASurveyShortensNothingAway(t *testing.T) {
	wander(t, 12, func(b *Board, legal []Move) {
		var control [2]Control
		b.Survey(&control)
		if !b.InCheck() {
			sameMoves(t, "surveyed captures", b.AppendSurveyedCaptures(nil, &control[b.Turn()]), b.AppendCaptures(nil))
		}
		them := b.Turn().Other()
		for _, m := range legal {
			if !control[them].Contests(m) && !Around(b.King(them)).Has(m.To()) && !b.Wins(m, b.Gain(m)) {
				t.Errorf("%v is uncontested, yet loses its piece", m)
			}
		}
	})
}

func TestSideways(t *testing.T) {
	for s := range NoSquare {
		down, up := Only(s).Sideways()
		if down != walk(s, offset{-1, 0}, 1, Bitboard{}) || up != walk(s, offset{1, 0}, 1, Bitboard{}) {
			t.Errorf("beside %v are %v and %v", s, down, up)
		}
	}
}
