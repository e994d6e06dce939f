package puzzle

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/internal/job"
	"sanban/internal/fixture"
	"sanban/internal/puzzlefile"
	"sanban/logic"
	"sanban/logic/record/formats"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
)

func await[T any](t *testing.T, work *job.Job[T]) T {
	t.Helper()
	work.Wait()
	result, ok := work.Result()
	if !ok {
		t.Fatal(work.Err())
	}
	return result
}

func mark(t *testing.T, trainer *Trainer, a Attempt, move logic.Move) Verdict {
	t.Helper()
	if v, known := a.Try(move); known {
		return v
	}
	return await(t, trainer.Mark(a, move))
}

func mateOf(sfen, solution string) Puzzle {
	moves := puzzlefile.Split(solution)
	return Entry{Puzzle: puzzlefile.Puzzle{Type: Mate, Position: sfen, Solution: moves, Score: len(moves)}}.Open(shogi.Game{})
}

func TestChecksAreMarkedByComposersRules(t *testing.T) {
	trainer, _ := openIn(t, t.TempDir())
	five := mateOf("5gg1k/9/6+R2/8s/9/9/9/9/9 b 3Sr2b2g4n4l18p 1", "S*1b 1a1b S*1c 1b1a S*1b")
	twoMates := mateOf("4k4/9/3GPG3/9/9/9/9/9/9 b 2G2r2b4s4n4l17p 1", "6c5b")
	distant := mateOf("8k/6G1p/9/9/9/9/9/9/R8 b Gr2b2g4s4n4l17p 1", "G*2b")
	for _, c := range []struct {
		puzzle Puzzle
		move   logic.Move
		want   Mark
		solved bool
	}{
		{five, "S*1b", Right, false}, {five, "S*5e", NoCheck, false}, {five, "3c3a", Escapes, false},
		{twoMates, "4c5b", Right, true}, {twoMates, "G*5b", Right, true}, {twoMates, "G*4b", Slower, false},
		{distant, "9i9a+", Right, true},
	} {
		v := mark(t, trainer, c.puzzle.Begin(), c.move)
		if v.Mark != c.want || v.Next.Solved() != c.solved || (c.want == Escapes || c.move == "S*1b") && len(v.Reply) != 1 {
			t.Errorf("%s in %s: mark %d, reply %v", c.move, c.puzzle.Start, v.Mark, v.Reply)
		}
	}
}

func TestAWrongMoveIsRefutedWithoutGivingTheAnswerAway(t *testing.T) {
	trainer, _ := openIn(t, t.TempDir())
	game := reversi.Game{}
	for range 8 {
		p, _ := trainer.Next(game, Filter{Type: Ending, Least: 6, Most: 9}, nil)
		for _, move := range p.Start.Legal() {
			v := mark(t, trainer, p.Begin(), move)
			if move == p.Solution[0] {
				continue
			}
			told := review.Wording{}.Reason(v.Judgement.Reason)
			if v.Mark != Wrong || len(v.Reply) == 0 || v.Judgement.Played.Score.Kind != ai.Exact || v.Judgement.Played.Score.Value >= 0 || strings.Contains(told, string(p.Solution[0])) {
				t.Errorf("%s, %s: mark %d, %v, %q", p.ID, move, v.Mark, v.Judgement.Played, told)
			}
		}
	}
}

func TestARetryMustReallyHold(t *testing.T) {
	trainer, _ := openIn(t, t.TempDir())
	// Gote's bishop has just been taken, and the game ignored it.
	pos := shogi.Game{}.Start()
	for _, move := range puzzlefile.Split("7g7f 3c3d 8h2b+") {
		pos, _ = pos.Play(move)
	}
	retake := Puzzle{Type: Mistake, Start: pos, Played: "9c9d", Solution: []logic.Move{"3a2b"}, Score: ai.Score{Kind: ai.Estimate}}
	// Here every move wins, but only one mates.
	mate := mateOf("4k4/9/4P4/9/9/9/9/9/K8 b 4G 1", "G*5b")
	mate.Type, mate.Played = Mistake, "9i9h"
	for _, c := range []struct {
		puzzle Puzzle
		move   logic.Move
		holds  bool
	}{{retake, "3a2b", true}, {retake, "9c9d", false}, {retake, "1c1d", false}, {mate, "G*5b", true}, {mate, "9i8i", false}} {
		v := mark(t, trainer, c.puzzle.Begin(), c.move)
		if (v.Mark == Right) != c.holds || v.Mark == Right && v.Game.Move != c.puzzle.Played {
			t.Errorf("%s: mark %d, %+v", c.move, v.Mark, v.Judgement.Played)
		}
	}
}

func TestAnAimlessRetryIsNeitherRightNorAMiss(t *testing.T) {
	trainer, _ := openIn(t, t.TempDir())
	pos, _ := shogi.Game{}.Parse("lnsgkgsnl/1r5b1/p1ppppppp/1p7/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL b - 3")
	gift := Puzzle{Type: Mistake, Start: pos, Played: "8h3c+", Solution: []logic.Move{"2g2f"}, Score: ai.Score{Kind: ai.Estimate, Value: 30}}
	marks := map[Mark]int{}
	for _, move := range puzzlefile.Split("2g2f 1i1h 9i9h 2h1h 3i3h 6i6h") {
		v := mark(t, trainer, gift.Begin(), move)
		marks[v.Mark]++
		if v.Mark == Right && v.Judgement.Loss > 0.02 {
			t.Errorf("%s is right, though it loses %.3f", move, v.Judgement.Loss)
		}
	}
	if marks[Right] == 0 || marks[Weaker] == 0 {
		t.Errorf("the marks are %v", marks)
	}
}

const (
	tsumeDiagram = `後手の持駒：なし
  ９ ８ ７ ６ ５ ４ ３ ２ １
+---------------------------+
| ・ ・ ・ ・ ・v金v金 ・v玉|一
| ・ ・ ・ ・ ・ ・ ・ ・ ・|二
| ・ ・ ・ ・ ・ ・ 龍 ・ ・|三
| ・ ・ ・ ・ ・ ・ ・ ・v銀|四
| ・ ・ ・ ・ ・ ・ ・ ・ ・|五
| ・ ・ ・ ・ ・ ・ ・ ・ ・|六
| ・ ・ ・ ・ ・ ・ ・ ・ ・|七
| ・ ・ ・ ・ ・ ・ ・ ・ ・|八
| ・ ・ ・ ・ ・ ・ ・ ・ ・|九
+---------------------------+
先手の持駒：銀三
手数----指手---------消費時間--
`
	firstMove = "1 １二銀打\n"
	lastMoves = "2 同　玉(11)\n3 １三銀打\n4 １一玉(12)\n5 １二銀打\n"
)

func TestAFolderOpensInOrderAndMissingSolutionsAreFound(t *testing.T) {
	dir := t.TempDir()
	ending := BuiltIn(reversi.Game{})[800]
	for name, text := range map[string]string{
		"10.kif": tsumeDiagram, "2.KIF": "作品名：銀三枚\n" + tsumeDiagram + firstMove + lastMoves, "3.kif": tsumeDiagram + firstMove,
		"4.kif": "手合割：平手\n手数----指手--\n1 ７六歩(77)\n", "notes.txt": "hello", "20.obf": ending.Position + "; A1:+0;\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	c, err := Read(t.Context(), dir, func(float64) {})
	if err != nil || len(c.Skipped) != 1 || !errors.Is(c.Skipped[0], errNoProblem) {
		t.Fatal(err, c.Skipped)
	}
	trainer, _ := openIn(t, t.TempDir())
	var titles []string
	for i, p := range c.Puzzles {
		titles = append(titles, p.Title)
		if given := len(p.Solution) > 0; given != (i == 0) {
			t.Errorf("%s has the solution %v", p.Title, p.Solution)
		}
		p = await(t, trainer.Prepare(p))
		if p.Type == Mate && len(p.Solution) != 5 || p.Type == Ending && p.Score != ending.Worth() {
			t.Errorf("%s is solved by %v, %v", p.Title, p.Solution, p.Score)
		}
		for a := p.Begin(); !a.Solved(); {
			a = mark(t, trainer, a, a.Solution[a.Ply]).Next
		}
	}
	if want := []string{"銀三枚", "3", "10", "20"}; !slices.Equal(titles, want) {
		t.Errorf("titles %v", titles)
	}
	if _, err := Read(t.Context(), t.TempDir(), func(float64) {}); err == nil {
		t.Error("an empty folder has problems")
	}
}

func TestOnlyProblemFilesOpenAsPuzzles(t *testing.T) {
	for name, want := range map[string]int{
		"shogi/records/kfj_taichitsume.kif": 1, "reversi/endgames/fforum-1-19.obf": 19, "shogi/records/kfj_8mai.kif": 0, "shogi/records/sup_wars_game1.kif": 0,
	} {
		file, err := formats.ReadFile(fixture.Outside(t, name))
		if err != nil {
			t.Fatal(err)
		}
		if got := In(file, filepath.Base(name)); len(got.Puzzles) != want || len(got.Skipped) > 0 {
			t.Errorf("%s has %d problems, and %v", name, len(got.Puzzles), got.Skipped)
		}
	}
}
