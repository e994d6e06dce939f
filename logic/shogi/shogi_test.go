package shogi_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sanban/logic"
	"sanban/logic/shogi"
)

const start = "startpos"

func TestRefusalsSayWhy(t *testing.T) {
	for _, c := range []struct {
		sfen, moves string
		want        logic.Refusal
	}{
		{start, "7g7", logic.NotAMove},
		{start, "pass", logic.NotAMove},
		{start, "3c3d", logic.NoPieceThere},
		{start, "5e5d", logic.NoPieceThere},
		{start, "7g7e", logic.CannotReach},
		{start, "8h2b", logic.CannotReach},
		{start, "2h2g", logic.Occupied},
		{start, "7g7f+", logic.CannotPromote},
		{start, "P*5e", logic.NotInHand},
		{start, "win", logic.KingNotEntered},
		{"4k4/9/9/9/9/9/4P4/9/4K4 b P 1", "P*5e", logic.TwoPawns},
		{"4k4/9/9/9/9/9/4P4/9/4K4 b G 1", "G*5g", logic.Occupied},
		{"4k4/9/9/9/9/9/9/9/4K4 b N 1", "N*1b", logic.NoFurtherMove},
		{"4k4/P8/9/9/9/9/9/9/4K4 b - 1", "9b9a", logic.NoFurtherMove},
		{"4k4/G8/9/9/9/9/9/9/4K4 b - 1", "9b9a+", logic.CannotPromote},
		{"7nk/9/7G1/9/9/9/9/9/K8 b P 1", "P*1b", logic.PawnDropMate},
		{"4k4/4r4/9/9/9/9/9/4G4/4K4 b - 1", "5h4h", logic.KingInCheck},
		{"4k4/4r4/9/9/9/9/9/9/4K4 b P 1", "P*1e", logic.KingInCheck},
		{"4k4/4r4/9/9/9/9/9/4K4/9 b - 1", "5h5i", logic.KingInCheck},
		{"4k4/9/4P4/9/9/9/9/9/4K4 b G 1", "G*5b 5a5b", logic.GameOver},
		{start, strings.Repeat("5i5h 5a5b 5h5i 5b5a ", 3) + "7g7f", logic.GameOver},
		{"3gK4/1RB6/+P+P+P+P+P+P+P+P1/9/8k/9/9/9/9 b RB5P 1", "win", logic.DeclareInCheck},
		{"4K4/1RB6/+P+P+P+P+P+P+P2/9/8k/9/9/9/9 b RB5P 1", "win", logic.TooFewInZone},
		{"9/9/9/9/K8/9/1+p+p+p+p+p+p+p+p/6br1/4k4 w r3p 1", "win", logic.TooFewPoints},
		{"9/9/9/9/K8/9/1+p+p+p+p+p+p+p+p/6br1/4k4 w r4p 1", "win 9e9d", logic.GameOver},
	} {
		_, err := play(parse(t, c.sfen), c.moves)
		if illegal, ok := errors.AsType[*logic.IllegalMoveError](err); !ok || illegal.Reason != c.want {
			t.Errorf("%s in %s: %v, want %q", c.moves, c.sfen, err, c.want)
		}
	}
}

func TestOutcomes(t *testing.T) {
	for _, c := range []struct {
		sfen, moves string
		want        logic.Outcome
	}{
		{"4k4/9/4P4/9/9/9/9/9/9 b G 1", "G*5b", logic.Outcome{Result: logic.FirstWins, Ending: logic.ByCheckmate}},
		{"8k/9/7G1/7N1/9/9/9/9/K8 b L 1", "2c2b 1a2b", logic.Outcome{}},
		{"8k/6G2/9/8P/9/9/9/9/K8 b - 1", "1d1c", logic.Outcome{Result: logic.FirstWins, Ending: logic.ByNoMoves}},
		{"k8/9/9/9/1r7/9/9/9/K8 w - 1", strings.Repeat("8e9e 9i8i 9e8e 8i9i ", 3), logic.Outcome{Result: logic.FirstWins, Ending: logic.ByPerpetualCheck}},
		{"9/9/9/9/K8/9/1+p+p+p+p+p+p+p+p/6br1/4k4 w r4p 1", "win", logic.Outcome{Result: logic.SecondWins, Ending: logic.ByDeclaration}},
	} {
		end, err := play(parse(t, c.sfen), c.moves)
		if err != nil {
			t.Fatal(err)
		}
		if got := end.Outcome(); got != c.want || got.Over() != (len(end.Legal()) == 0) {
			t.Errorf("%s in %s: %v with %d moves, want %v", c.moves, c.sfen, got, len(end.Legal()), c.want)
		}
	}
}

func TestBadPositionsNameTheCause(t *testing.T) {
	for sfen, want := range map[string]string{
		"":                                 "has 0 fields",
		"4k4/9/9 b - 1":                    "3 ranks",
		"4k5/9/9/9/9/9/9/9/4K4 b - 1":      "rank a has 10 squares",
		"4k4/9/9/4x4/9/9/9/9/4K4 b - 1":    "rank d has 'x'",
		"4k4/9/9/4+G4/9/9/9/9/4K4 b - 1":   "cannot promote",
		"4k4/9/9/9+/9/9/9/9/4K4 b - 1":     "ends with +",
		"4k4/9/9/9/9/9/9/9/4K4 s - 1":      "side to move",
		"4k4/9/9/9/9/9/9/9/4K4 b K 1":      `"K" cannot be in a hand`,
		"4k4/9/9/9/9/9/9/9/4K4 b 歩 1":      `"歩" cannot be in a hand`,
		"4k4/9/9/9/9/9/9/9/4K4 b P2 1":     "count and no piece",
		"4k4/9/9/9/9/9/9/9/4K4 b 99999P 1": "not a count",
		"4k4/9/9/9/9/9/9/9/4K4 b - -1":     "not a move number",
		"4k4/9/9/9/9/9/9/9/4K4 b 256P 1":   string(logic.TooManyPieces),
		"4k4/9/9/9/9/9/9/9/+R3K4 b Rr 1":   string(logic.TooManyPieces) + " (rook)",
		"4k4/9/9/9/9/9/9/9/3KK4 b - 1":     string(logic.TooManyKings),
		"9/9/9/9/9/9/9/9/9 b - 1":          string(logic.NoKings),
		"4k4/4G4/9/9/9/9/9/9/4K4 b - 1":    string(logic.OpponentInCheck),
		"4k4/4K4/9/9/9/9/9/9/9 b - 1":      string(logic.OpponentInCheck),
	} {
		if _, err := (shogi.Game{}).Parse(sfen); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", sfen, err, want)
		}
	}
}

func TestComposedFlawsOnlyWarn(t *testing.T) {
	var flaws []logic.Flaw
	for _, warning := range logic.Warnings(parse(t, "P3k4/9/P8/9/9/9/9/9/9 b - 1")) {
		flaws = append(flaws, warning.Flaw)
	}
	if !slices.Equal(flaws, []logic.Flaw{logic.DoubledPawns, logic.DeadPiece}) || logic.Warnings(parse(t, start)) != nil {
		t.Errorf("the warnings are %v", flaws)
	}
}

func TestTypedMoves(t *testing.T) {
	for typed, want := range map[string]logic.Move{"7G7F\r\n": "7g7f", "p*5E": "P*5e", "８ｈ２ｂ＋": "8h2b+", "WIN": "win", "K*5e": "", "7g7g": "", "P*5e+": "", "0a1a": "", "": ""} {
		if got, err := (shogi.Game{}).ParseMove(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q reads as %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestTextBoardsAndClicksSurviveRandomGames(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 10 {
		pos := shogi.Game{}.Start()
		for ply := 0; ply < 200 && !pos.Outcome().Over(); ply++ {
			arranged, err := shogi.Game{}.Arrange(pos.Board())
			if err != nil || parse(t, pos.String()).String() != pos.String() ||
				!strings.HasPrefix(pos.String(), strings.TrimSuffix(arranged.String(), "1")) {
				t.Fatalf("%v does not survive: %v, %v", pos, arranged, err)
			}
			legal := pos.Legal()
			for _, move := range legal {
				clicks := pos.Clicks(move)
				plain := logic.Move(strings.TrimSuffix(string(move), "+"))
				asks := slices.Contains(legal, plain) && slices.Contains(legal, plain+"+")
				if spelled, _ := pos.Spell(clicks); spelled != move || asks != (len(clicks) == 3) {
					t.Fatalf("%s in %v has the clicks %v, which spell %s", move, pos, clicks, spelled)
				}
			}
			pos, err = pos.Play(legal[random.IntN(len(legal))])
			if err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestHandicapsCreditTheGiver(t *testing.T) {
	want := []int{1, 1, 5, 5, 6, 10, 12, 14, 16, 18}
	for i, handicap := range shogi.Handicaps() {
		pos := parse(t, handicap.SFEN)
		if points := pos.Board().Points; pos.Turn() != logic.Second || points != [2]int{0, want[i]} {
			t.Errorf("%s: %v moves first, with points %v", handicap.Name, pos.Turn(), points)
		}
	}
}

func TestDiagram(t *testing.T) {
	const want = `△ Gote (second) in hand: none
   9  8  7  6  5  4  3  2  1
+---------------------------+
|^香 ・ ・ ・^王 ・ ・ ・ 龍| a
| ・ ・ ・ ・ ・ ・ ・ ・ ・| b
| と 杏 圭 全 ・ ・ ・ ・ ・| c
| ・ ・ ・ ・ ・ ・ ・ ・ ・| d
| ・ ・ ・ ・ ・ ・ ・ ・ ・| e
| ・ ・ ・ ・ ・ ・ ・ ・ ・| f
| ・ ・ ・ ・ ・ ・ ・ ・^馬| g
| ・ ・ ・ ・ ・ ・ ・ ・ ・| h
| ・ ・ ・ ・ 王 ・ ・ ・ ・| i
+---------------------------+
▲ Sente (first) in hand: 金 歩12
Move 42: △ Gote (second) to move, in check
`
	if got := shogi.Diagram(parse(t, "l3k3+R/9/+P+L+N+S5/9/9/9/8+b/9/4K4 w G12P 42")); got != want {
		t.Errorf("the diagram is\n%s", got)
	}
}
