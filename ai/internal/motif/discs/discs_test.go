package discs

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sanban/ai"
	"sanban/ai/internal/motif"
	"sanban/internal/fixture"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/tricolor"
)

func parse(t *testing.T, text string) (logic.Position, motif.Set) {
	t.Helper()
	game, set := logic.Game(reversi.Game{}), Reversi()
	if len(text) > 81 {
		game, set = tricolor.Game{}, Tricolor()
	}
	pos, err := game.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return pos, set
}

func pathOf(t *testing.T, pos logic.Position, text string) motif.Path {
	t.Helper()
	var moves []logic.Move
	for move := range strings.FieldsSeq(text) {
		moves = append(moves, logic.Move(move))
	}
	path := motif.Walk(pos, moves)
	if len(path) != len(moves) {
		t.Fatalf("%q is not legal", text)
	}
	return path
}

// choiceOf reads "SCORE: MOVES", where a score is 3, or =3 if it is exact.
func choiceOf(t *testing.T, pos logic.Position, text string) motif.Choice {
	t.Helper()
	number, moves, _ := strings.Cut(text, ":")
	score := ai.Score{Kind: ai.Estimate}
	if rest, exact := strings.CutPrefix(number, "="); exact {
		score.Kind, number = ai.Exact, rest
	}
	var err error
	score.Value, err = strconv.ParseFloat(number, 64)
	if err != nil {
		t.Fatal(err)
	}
	return motif.Choice{Before: pos, Line: pathOf(t, pos, moves), Score: score}
}

func mistakeOf(played, best motif.Choice) motif.Mistake {
	return motif.Mistake{
		Before: played.Before, Played: played.Line, Best: best.Line, PlayedScore: played.Score, BestScore: best.Score,
		Drop: max(best.Score.Value-played.Score.Value, 0),
	}
}

// told returns the findings in English, the main one first.
func told(set motif.Set, findings []motif.Finding) (sentences []string) {
	for _, f := range motif.Ranked(findings) {
		var group []string
		for _, square := range f.Group {
			group = append(group, set.SquareName(square))
		}
		words := []string{"{squares}", strings.Join(group, ", "), "{number}", strconv.Itoa(f.Number), "{count}", strconv.Itoa(f.Count)}
		for i, square := range f.Squares {
			words = append(words, []string{"{square}", "{square2}", "{square3}", "{square4}"}[i], set.SquareName(square))
		}
		sentence := strings.TrimSuffix(string(f.Sentence+": "+f.Detail), ": ")
		sentences = append(sentences, string(f.Kind)+": "+strings.NewReplacer(words...).Replace(sentence))
	}
	return sentences
}

// Each row has a sentence that is true of one line of two. It must be said of
// that line, and not of the other.
func TestEverySentenceIsSaidWhereTrueAndOnlyThere(t *testing.T) {
	tested := map[motif.Kind]bool{}
	for _, row := range fixture.Table(t, "testdata/motifs.tsv") {
		pos, set := parse(t, row["position"])
		played, best := choiceOf(t, pos, row["played"]), choiceOf(t, pos, row["best"])
		said, saidOfOther := told(set, set.Merits(best)), told(set, set.Merits(played))
		if row["about"] == "fault" {
			said, saidOfOther = told(set, set.Faults(mistakeOf(played, best))), told(set, set.Faults(mistakeOf(best, played)))
		}
		want := row["kind"] + ": " + row["sentence"]
		if at := slices.Index(said, want); at < 0 || at > 0 && row["rank"] == "main" {
			t.Errorf("want %q, got %q", want, said)
		}
		if slices.Contains(saidOfOther, want) {
			t.Errorf("%q is said of the other move too", want)
		}
		tested[motif.Kind(row["kind"])] = true
	}
	for _, term := range Tricolor().Terms {
		if !tested[term.Kind] {
			t.Errorf("no row has the kind %s", term.Kind)
		}
	}
}

func TestAnXSquareThatOpensTheCornerIsBlamedForThat(t *testing.T) {
	pos, set := pathOf(t, reversi.Game{}.Start(), "e6 d6 c4 d3 c2 d2 c5 b6 c6 d7 c3").End(), Reversi()
	said := told(set, set.Faults(mistakeOf(choiceOf(t, pos, "-22: b2 e3 b5 a5 a4 a3 b4 b3"), choiceOf(t, pos, "2: b3 e7 b5 b4 a5 a3 c1 e1"))))
	if want := "x-square: gives up the a1 corner: b2 is an X-square, diagonally next to it"; len(said) == 0 || said[0] != want {
		t.Errorf("got %q, want %q first", said, want)
	}
}

func TestACornerWonMuchLaterDoesNotExcuseOneGivenUp(t *testing.T) {
	pos, set := parse(t, "-----------O--O--OOOOO----OXO-----OOO-----OXOX----OOXX---XO----- X")
	played, best := choiceOf(t, pos, "13: d1 a8 f2 c2 g3 h3 f4 f5 h1 g4 h2"), choiceOf(t, pos, "35: d8 f8 f5 g8 f4 g7 f2 g3 e2 g4")
	if said := told(set, set.Faults(mistakeOf(played, best))); len(said) == 0 || !strings.HasPrefix(said[0], "corner: gives up the a8 corner") {
		t.Errorf("got %q", said)
	}
}

// The token in the middle opens dozens of Changes, which are no gain in mobility.
func TestAChangeThatReturnsTheTokenIsBlamedForThat(t *testing.T) {
	pos, set := parse(t, "--XX--------XO----OOOGX-XX-GOOXGXOO-OOXGXXG--OOGGXOGX-XGXXXG----GGGXOO--XXXOX---- O O")
	said := told(set, set.Faults(mistakeOf(choiceOf(t, pos, "-17: g6 c2 a8 e1 f3 f9"), choiceOf(t, pos, "0: a8 e1 f3 f9 i3 g9"))))
	if len(said) == 0 || !strings.HasPrefix(said[0], "held-token: spends the token") || strings.Contains(strings.Join(said, "\n"), "more moves") {
		t.Errorf("got %q", said)
	}
}

func TestOnlyALastingGainIsAThreat(t *testing.T) {
	set := Reversi()
	pos := pathOf(t, reversi.Game{}.Start(), "e6 d6 c4 d3 c2 d2 c5 b6 c6 d7 c3 b2").End()
	if said := told(set, set.Threats(choiceOf(t, pos, "20: a1"))); len(said) == 0 || !strings.HasPrefix(said[0], "corner: takes the a1 corner") {
		t.Errorf("got %q", said)
	}
	if said := told(set, set.Threats(choiceOf(t, reversi.Game{}.Start(), "0: f5 d6"))); len(said) > 0 {
		t.Errorf("the first move threatens %q", said)
	}
}

func randomLine(dice *rand.Rand, pos logic.Position, plies int) (path motif.Path) {
	for len(path) < plies && !pos.Outcome().Over() {
		legal := pos.Legal()
		path = append(path, motif.Walk(pos, []logic.Move{legal[dice.IntN(len(legal))]})...)
		pos = path.End()
	}
	return path
}

func TestStableStonesAreNeverTurned(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for stepwise, rules := range map[bool]logic.Game{false: reversi.Game{}, true: tricolor.Game{}} {
		found := 0
		for range 4 {
			var stable [2][]int
			for _, s := range newLine(randomLine(dice, rules.Start(), 400), stepwise) {
				for _, side := range []logic.Side{logic.First, logic.Second} {
					if !every(stable[side], s.after.ownedBy(side)) {
						t.Fatalf("%s turned a stable stone in %s", s.Move, s.Before)
					}
					stable[side] = append(stable[side], without(s.after.stable(side), stable[side])...)
				}
			}
			found += len(stable[0]) + len(stable[1])
		}
		if found == 0 {
			t.Errorf("%s: no stone was ever stable", rules.Name())
		}
	}
}

// An outside engine may give a line of any length, passes and all.
func TestAnyTwoLinesGiveWholeSentences(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for _, test := range []struct {
		rules logic.Game
		set   motif.Set
	}{{reversi.Game{}, Reversi()}, {tricolor.Game{}, Tricolor()}} {
		for range 2 {
			for _, s := range randomLine(dice, test.rules.Start(), 400) {
				played := motif.Choice{Before: s.Before, Line: randomLine(dice, s.Before, 1+dice.IntN(8))}
				best := motif.Choice{Before: s.Before, Line: randomLine(dice, s.Before, 1+dice.IntN(8))}
				for _, f := range slices.Concat(test.set.Faults(mistakeOf(played, best)), test.set.Merits(best)) {
					sentence := told(test.set, []motif.Finding{f})[0]
					marked := slices.Concat(f.Squares, f.Group)
					listsNothing := strings.Contains(string(f.Sentence+f.Detail), "{squares}") && len(f.Group) == 0
					if strings.Contains(sentence, "{") || listsNothing || len(marked) == 0 || slices.Contains(marked, noSquare) || len(f.Line) == 0 {
						t.Fatalf("%s: %q marks %v and shows %v", s.Before, sentence, marked, f.Line.Moves())
					}
				}
			}
		}
	}
}

func TestASquareThatIsPlayedLaterIsNotLost(t *testing.T) {
	pos, set := parse(t, "-XXXXXXX--XXXOOOOXOXOXOOOXOOOOOOOOOOOXOOO-OOXOOO--OOOOOO---OOO-O X")
	said := told(set, set.Faults(mistakeOf(choiceOf(t, pos, "7: b6 b2 g8 a7 b8 c8 b7 a8"), choiceOf(t, pos, "12: b7 b6 g8 a2 b8 c8 a8 a7"))))
	if slices.ContainsFunc(said, func(sentence string) bool { return strings.Contains(sentence, "loses your way to b7") }) {
		t.Errorf("said %q", said)
	}
}
