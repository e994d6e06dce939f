package review

import (
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sanban/ai"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
)

const lopsidedGame = "7g7f 3c3d 7i6h 2b8h+ 6h7g 8h8i 6i7i 8i7i"

func TestEffortsAreInNodes(t *testing.T) {
	var budgets []int64
	for _, effort := range []Effort{Quick, Normal, Deep} {
		var most int64
		engine := scripted{answer: func(pos logic.Position, limits ai.Limits) (ai.Info, error) {
			most = max(most, limits.Nodes)
			if limits.Time != 0 || limits.Nodes <= 0 {
				t.Errorf("searched with %+v", limits)
			}
			return lastMoveScored(pos, 8), nil
		}}
		r := Reviewer{Guide: Reversi(), Engine: engine, Effort: effort}
		_, gameErr := r.Game(t.Context(), firstMoves(6), nil)
		_, hintErr := r.Hint(t.Context(), firstMoves(6))
		if err := errors.Join(gameErr, hintErr); err != nil {
			t.Fatal(err)
		}
		budgets = append(budgets, most)
	}
	if budgets[0] >= budgets[1] || budgets[1] >= budgets[2] {
		t.Errorf("the budgets are %v", budgets)
	}
}

func TestPraiseIsForTheOnlyGoodMoveThatIsHardToSee(t *testing.T) {
	pos := position(t, shogi.Game{}, "8k/9/3g1r3/9/9/9/9/9/K8 b N 1", "")
	for name, test := range map[string]struct {
		glance, second string
		want           bool
	}{
		"hard and alone":     {"0: 9i9h", "-200: 9i9h", true},
		"seen at a glance":   {"600: N*5e", "-200: 9i9h", false},
		"another is as good": {"0: 9i9h", "550: 9i9h", false},
	} {
		engine := scripted{answer: func(asked logic.Position, limits ai.Limits) (ai.Info, error) {
			switch {
			case asked != pos:
				return ai.Info{Lines: []ai.Line{lineOf(t, asked, "-600: 4c4d 5e6c+ 1a1b")}}, nil
			case limits.Depth == glanceDepth:
				return ai.Info{Lines: []ai.Line{lineOf(t, pos, test.glance)}}, nil
			default:
				return ai.Info{Lines: []ai.Line{lineOf(t, pos, "600: N*5e"), lineOf(t, pos, test.second)}}, nil
			}
		}}
		j, err := Reviewer{Guide: Shogi(), Engine: engine, Effort: Quick}.Judge(t.Context(), pos, "N*5e")
		if labelled := (Wording{}).Label(j) != ""; err != nil || j.Verdict != Best || (j.Praise.Theme == "fork") != test.want || labelled != test.want {
			t.Errorf("%s: %s, %q, %v", name, j.Verdict, j.Praise, err)
		}
	}
}

func TestEveryExactLossIsShownForTheFirstPlayer(t *testing.T) {
	pos := position(t, reversi.Game{}, "", "f5")
	j := Reversi().compare(pos, lineOf(t, pos, "=10: f4"), lineOf(t, pos, "=12: d6"))
	if words := (Wording{}); !j.Acceptable() || words.Label(j) != "" || words.Change(j) != "-12 → -10" || words.Remark(j) != "Better was d6." {
		t.Errorf("got %s, %q, %q", j.Verdict, words.Change(j), words.Remark(j))
	}
	if j := Reversi().compare(pos, lineOf(t, pos, "11: f4"), lineOf(t, pos, "12: d6")); j.Faulted() {
		t.Error("an estimated disc is faulted")
	}
}

func TestAMateIsCountedAsItsReasonCountsIt(t *testing.T) {
	pos := position(t, shogi.Game{}, "4k4/5g3/4P4/9/9/9/9/9/8K w G 1", "")
	j := Shogi().compare(pos, lineOf(t, pos, "#-2: 4b3b G*5b"), lineOf(t, pos, "20: 4b5c"))
	_, after := j.Scores()
	if change := (Wording{}).Change(j); change != "-20 → +mate 1" || j.Reason.String() != "allows mate in 1" || AsNumber(after) != 29_998 {
		t.Errorf("got %q, %q, %v", change, j.Reason, AsNumber(after))
	}
}

func TestHintsComeInSteps(t *testing.T) {
	game, r := reviewerOf("shogi", 3000)
	hint, err := r.Hint(t.Context(), position(t, game, "", "7g7f 3c3d 7i6h"))
	const bishopOn2b = 16
	if err != nil || hint.Piece != logic.Bishop || !slices.Equal(hint.Area, []int{bishopOn2b}) || r.Guide.Term(hint.Reason.Theme).Idea == "" ||
		hint.Reason.String() != "wins a bishop" {
		t.Errorf("got %+v, %v", hint, err)
	}
	for _, name := range gameNames[:2] {
		game, guide := guideTo(name)
		pos := game.Start()
		for _, move := range pos.Legal() {
			area, side := guide.HintFor(pos, ai.Line{Moves: []logic.Move{move}}).Area, (pos.Board().Size+1)/2
			if len(area) != side*side || !slices.Contains(area, pos.Clicks(move)[0].Index) {
				t.Errorf("%s: the area of %s is %v", name, move, area)
			}
		}
	}
}

func TestThreats(t *testing.T) {
	game, r := reviewerOf("shogi", 3000)
	for _, test := range []struct {
		position, moves string
		want            Theme
	}{
		{"", "", ""},
		{"", "7g7f 3c3d 7i6h 8c8d", "free-piece"},
		{"8k/9/9/9/9/9/4p4/9/4K4 b g 1", "", "mate"},
		{"", "7g7f 3c3d 8h2b+ 3a2b 3g3f B*1e", "check"},
	} {
		threat, err := r.Threat(t.Context(), position(t, game, test.position, test.moves))
		if err != nil || threat.Reason.Theme != test.want || threat.Before.Turn() != logic.Second {
			t.Errorf("%s%s: got %+v, %v", test.position, test.moves, threat, err)
		}
	}
}

func TestASavedReviewComesBackWhole(t *testing.T) {
	for _, name := range gameNames {
		game, r := reviewerOf(name, 500)
		end := playOut(t, game.Start(), erringPlayers(r, 1), 30)
		report, err := r.Game(t.Context(), end, nil)
		if err != nil {
			t.Fatal(err)
		}
		data, err := report.Save()
		if err != nil {
			t.Fatal(err)
		}
		if restored, err := r.Guide.Restore(data, end); err != nil || !reflect.DeepEqual(restored, report) {
			t.Errorf("%s: the review changed: %v", name, err)
		}
	}
}

func restoreFixture(t *testing.T, moves string, edit ...string) (*Report, error) {
	t.Helper()
	data, err := os.ReadFile("testdata/review-1.json")
	if err != nil {
		t.Fatal(err)
	}
	return Shogi().Restore([]byte(strings.NewReplacer(edit...).Replace(string(data))), position(t, shogi.Game{}, "", moves))
}

func TestRestoringVersion1(t *testing.T) {
	report, err := restoreFixture(t, lopsidedGame)
	if err != nil || report.Moves[2].Verdict != Blunder || report.Moves[6].Reason.Theme != "hanging-piece" || report.Scores[3].Value > -1000 {
		t.Fatalf("got %+v, %v", report, err)
	}
	for _, other := range []string{"7g7f", "7g7f 3c3d 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b"} {
		if _, err := restoreFixture(t, other); !errors.Is(err, errOtherGame) {
			t.Errorf("%s: got %v", other, err)
		}
	}
	for want, edit := range map[string][]string{
		"version 2": {`"version":1`, `"version":2`},
		"damaged":   {`"moves":[`, `"moves":`},
		"not legal": {`"6i7i 8i7i`, `"6i7i 1a1i`},
	} {
		if _, err := restoreFixture(t, lopsidedGame, edit...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnnotatingKeepsTheUsersComments(t *testing.T) {
	report, err := restoreFixture(t, lopsidedGame)
	if err != nil {
		t.Fatal(err)
	}
	end := record.New(shogi.Game{}.Start()).Root
	for _, move := range movesOf(lopsidedGame) {
		end, err = end.Append(move)
		if err != nil {
			t.Fatal(err)
		}
	}
	gift := end.Parent
	gift.Comment = "Oops {move}"
	if err := report.Annotate(gift, Wording{}); !errors.Is(err, errOtherGame) || gift.Eval != nil {
		t.Errorf("a shorter game gives %v", err)
	}
	if err := errors.Join(report.Annotate(end, Wording{}), report.Annotate(end, Wording{Square: strings.ToUpper})); err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(gift.Comment, "\n")
	if len(lines) != 2 || lines[0] != "Oops {move}" || !strings.HasPrefix(lines[1], "[Sanban] Mistake (-") ||
		!strings.Contains(lines[1], "loses a gold for nothing: nothing defends it on 7I") || *gift.Eval > -2000 {
		t.Errorf("got %q", gift.Comment)
	}
}
