package review

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"sanban/ai"
	"sanban/ai/internal/motif"
	"sanban/internal/fixture"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
	"sanban/logic/tricolor"
)

func guideTo(name string) (logic.Game, Guide) {
	switch name {
	case "reversi":
		return reversi.Game{}, Reversi()
	case "tricolor":
		return tricolor.Game{}, Tricolor()
	default:
		return shogi.Game{}, Shogi()
	}
}

func movesOf(text string) (moves []logic.Move) {
	for move := range strings.FieldsSeq(text) {
		moves = append(moves, logic.Move(move))
	}
	return moves
}

// position plays moves from text, or from the start if text is empty.
func position(tb testing.TB, game logic.Game, text, moves string) logic.Position {
	tb.Helper()
	pos, err := game.Start(), error(nil)
	if text != "" {
		pos, err = game.Parse(text)
	}
	for _, move := range movesOf(moves) {
		if err == nil {
			pos, err = pos.Play(move)
		}
	}
	if err != nil {
		tb.Fatal(err)
	}
	return pos
}

// lineOf reads "SCORE: MOVES", where a score is 3, =3 for exact or #3 for a mate.
func lineOf(tb testing.TB, pos logic.Position, text string) ai.Line {
	tb.Helper()
	score, moves, _ := strings.Cut(text, ":")
	line := ai.Line{Moves: movesOf(moves), Score: ai.Score{Kind: ai.Estimate}}
	if kind, marked := map[byte]ai.ScoreKind{'=': ai.Exact, '#': ai.Mate}[score[0]]; marked {
		line.Score.Kind, score = kind, score[1:]
	}
	var err error
	line.Score.Value, err = strconv.ParseFloat(score, 64)
	if err != nil || len(motif.Walk(pos, line.Moves)) != len(line.Moves) {
		tb.Fatalf("%q is not a legal line: %v", text, err)
	}
	return line
}

// Each row of the table gives two lines and a sentence that is true of them, or
// a kind of sentence that is not.
func TestEverySentenceIsSaidWhereTrueAndOnlyThere(t *testing.T) {
	said, withheld := map[ReasonKind]bool{}, map[ReasonKind]bool{}
	for _, row := range fixture.Table(t, "testdata/reasons.tsv") {
		t.Run(row["case"], func(t *testing.T) {
			game, guide := guideTo(row["game"])
			pos := position(t, game, row["position"], row["moves"])
			j := guide.compare(pos, lineOf(t, pos, row["played"]), lineOf(t, pos, row["best"]))
			if j.Acceptable() {
				t.Fatalf("the verdict is %s", j.Verdict)
			}
			if want := row["true"]; want != "" {
				if j.Reason.String() != want {
					t.Errorf("got %q, want %q", j.Reason, want)
				}
				shown := j.Reason.Moves
				if source := map[bool]ai.Line{false: j.Played, true: j.Best}[strings.HasPrefix(want, "missed")]; len(shown) == 0 ||
					!slices.Equal(shown, source.Moves[:min(len(shown), len(source.Moves))]) {
					t.Errorf("%v does not show it", shown)
				}
				said[j.Reason.Kind] = true
			}
			for kind := range strings.SplitSeq(row["false"], "; ") {
				withheld[ReasonKind(kind)] = true
				// All are asked, so that a weightier one cannot hide a false claim.
				for _, reason := range guide.faults(j) {
					if reason.Kind == ReasonKind(kind) {
						t.Errorf("said %q", reason)
					}
				}
			}
		})
	}
	for _, kind := range []ReasonKind{
		PerpetualCheck, MissedDeclaration, MissedMate, AllowsMate, AllowsRepetition,
		LosesPiece, BadTrade, LosesMaterial, MissedPiece, AllowsPromotion,
	} {
		if !said[kind] || !withheld[kind] {
			t.Errorf("%q: true somewhere %v, false somewhere %v", kind, said[kind], withheld[kind])
		}
	}
}

func TestFillTranslates(t *testing.T) {
	names := map[logic.Kind]string{logic.Rook: "飛", logic.Pawn: "歩"}
	got := Reason{Piece: logic.Rook, Other: logic.Pawn}.Fill("{other}と{piece}の交換", func(k logic.Kind) string { return names[k] })
	if got != "歩と飛の交換" {
		t.Error(got)
	}
}
