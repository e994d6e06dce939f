package tricolor_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sanban/internal/bitboard/tricolorboard"
	"sanban/internal/bitboard/tricolorboard/plain"
	"sanban/internal/fixture"
	"sanban/logic"
	"sanban/logic/tricolor"
)

var game logic.Game = tricolor.Game{}

func after(tb testing.TB, moves string) logic.Position {
	tb.Helper()
	pos := game.Start()
	for move := range strings.FieldsSeq(moves) {
		var err error
		pos, err = pos.Play(logic.Move(move))
		if err != nil {
			tb.Fatal(err)
		}
	}
	return pos
}

func sorted(moves []logic.Move) string {
	var names []string
	for _, move := range slices.Sorted(slices.Values(moves)) {
		names = append(names, string(move))
	}
	return strings.Join(names, " ")
}

// benchmarkDepth is left to the benchmark, which checks its count.
const benchmarkDepth = 8

func TestPerft(t *testing.T) {
	for _, row := range fixture.Table(t, "testdata/perft.tsv") {
		depth, _ := strconv.Atoi(row["depth"])
		if depth == benchmarkDepth {
			continue
		}
		if got := strconv.FormatUint(tricolor.Perft(game.Start(), depth), 10); got != row["nodes"] {
			t.Errorf("perft %d = %s, want %s", depth, got, row["nodes"])
		}
	}
}

func TestCases(t *testing.T) {
	for _, row := range fixture.Table(t, "testdata/cases.tsv") {
		t.Run(row["kind"], func(t *testing.T) {
			pos := after(t, row["moves"])
			for column, got := range map[string]string{
				"position": pos.String(),
				"legal":    sorted(pos.Legal()),
				"result":   pos.Outcome().Result.String(),
				"perft3":   strconv.FormatUint(tricolor.Perft(pos, 3), 10),
			} {
				if got != row[column] {
					t.Errorf("%s = %q, want %q", column, got, row[column])
				}
			}
			board := pos.Board()
			byToken := pos.Outcome().Over() && board.Points[0] == board.Points[1] && board.Token != logic.Nobody
			if ending := pos.Outcome().Ending; (ending == logic.ByToken) != byToken {
				t.Errorf("ending %q with stones %v and token %d", ending, board.Points, board.Token)
			}
		})
	}
}

func TestAgreesWithPlainBoard(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		pos, array := game.Start(), plain.New()
		for !array.Over() {
			moves := array.Moves(nil)
			var want []logic.Move
			for _, move := range moves {
				want = append(want, tricolor.Name(tricolorboard.At(move)))
			}
			if len(moves) == 0 {
				moves, want = []int{plain.Pass}, []logic.Move{logic.Pass}
			}
			if pos.String() != array.String() || sorted(pos.Legal()) != sorted(want) {
				t.Fatalf("%s allows %v, want %s allowing %v", pos, pos.Legal(), array, want)
			}
			// Changes come last: favouring them makes repetitions likely.
			choice := max(dice.IntN(len(moves)), dice.IntN(len(moves)))
			array.Play(moves[choice])
			var err error
			pos, err = pos.Play(want[choice])
			if err != nil {
				t.Fatal(err)
			}
		}
		results := map[plain.Cell]logic.Result{
			plain.Black: logic.FirstWins, plain.White: logic.SecondWins, plain.Gray: logic.Draw,
		}
		if got, want := pos.Outcome().Result, results[array.Winner()]; got != want {
			t.Fatalf("%s: result %s, want %s", pos, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	const beforeRepetition = "d4 f6 e7 c4 d4 e6 g3 f4 d4 e8 e7 e6 e5 d5 e5 g4 c5 d5 f4 e4 d4 d5 f8 f3 g5 f6 e5 f4 g4 e6 e4 d5 e5"
	for _, c := range []struct {
		moves string
		move  logic.Move
		want  logic.Refusal
	}{
		{"", "j1", logic.NotAMove},
		{"", "", logic.NotAMove},
		{"", "e4", logic.Occupied},
		{"", "f4", logic.Occupied},
		{"", "a1", logic.FlanksNothing},
		{"", "e5", logic.FlanksNothing},
		{"", logic.Pass, logic.CannotPass},
		{"d4 e3", "f6", logic.TokenWithOpponent},
		{beforeRepetition, "f5", logic.RepeatsPosition},
		{"f3 g4 f6 d4 d3 d4 d5 f2 h4 f4 f1 pass f3 pass e7 pass c4 pass h5", logic.Pass, logic.GameOver},
	} {
		_, err := after(t, c.moves).Play(c.move)
		if refused, ok := errors.AsType[*logic.IllegalMoveError](err); !ok || refused.Reason != c.want {
			t.Errorf("%q after %q: %v, want %q", c.move, c.moves, err, c.want)
		}
	}
}

func TestTextAndBoardRoundTrip(t *testing.T) {
	for _, row := range fixture.Table(t, "testdata/cases.tsv") {
		text := row["position"]
		parsed, err := game.Parse(" " + strings.ToLower(text) + "\r\n")
		if err != nil {
			t.Fatal(err)
		}
		arranged, err := game.Arrange(parsed.Board())
		if err != nil || parsed.String() != text || arranged.String() != text {
			t.Errorf("%s came back as %s and %v (%v)", text, parsed, arranged, err)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	cells := game.Start().String()[:tricolorboard.Squares]
	for text, want := range map[string]string{
		"":                               "has 0",
		cells + " X":                     "token",
		cells + " X G":                   "the token must be",
		cells + " X 黒":                   "the token must be",
		cells + " G -":                   "side to move",
		"?" + cells[1:] + " X -":         "a1",
		strings.Repeat("-", 81) + " X -": string(logic.NoStones),
	} {
		if _, err := game.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q): %v, want an error about %q", text, err, want)
		}
	}
}

func TestArrangeRefusesOtherGames(t *testing.T) {
	withPawn := game.Start().Board()
	withPawn.Cells[0] = logic.Piece{Kind: logic.Pawn, Owner: logic.OwnedByFirst}
	for _, board := range []logic.Board{{Size: 8, Cells: make([]logic.Piece, 64)}, withPawn} {
		_, err := game.Arrange(board)
		if flawed, ok := errors.AsType[*logic.SetupError](err); !ok || flawed.Flaw != logic.WrongBoard {
			t.Errorf("got %v, want %q", err, logic.WrongBoard)
		}
	}
}

func TestDiagramNamesTokenAndChanges(t *testing.T) {
	got := tricolor.Diagram(game.Start())
	if want := "Token in the middle: both may change\nChanges: d4 f6\n"; !strings.HasSuffix(got, want) {
		t.Errorf("got\n%swant it to end with\n%s", got, want)
	}
}

func BenchmarkPerft(b *testing.B) {
	const leaves = 112704692
	for b.Loop() {
		if got := tricolor.Perft(game.Start(), benchmarkDepth); got != leaves {
			b.Fatalf("perft = %d, want %d", got, leaves)
		}
	}
	b.ReportMetric(leaves*float64(b.N)/b.Elapsed().Seconds()/1e6, "Mleaves/s")
}
