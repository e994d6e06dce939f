package puzzle

import (
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sanban/ai/internal/selfplay"
	"sanban/ai/internal/symmetry"
	"sanban/internal/puzzlefile"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
)

func parse(t *testing.T, sfen string) logic.Position {
	t.Helper()
	pos, err := shogi.Game{}.Parse(sfen)
	if err != nil {
		t.Fatal(err)
	}
	return pos
}

func problemOf(pos logic.Position) problem {
	p := problem{hand: pos.Board().Hands[attacker]}
	copy(p.cells[:], pos.Board().Cells)
	return p
}

func TestProveKeepsComposersRules(t *testing.T) {
	for name, c := range map[string]struct {
		sfen  string
		plies int
		want  string
	}{
		"sound":              {"5gg1k/9/6+R2/8s/9/9/9/9/9 b 3Sr2b2g4n4l18p 1", 5, "S*1b 1a1b S*1c 1b1a S*1b"},
		"a piece left over":  {"4k4/9/4P4/9/9/9/9/9/9 b GP2r2b3g4s4n4l16p 1", 1, ""},
		"two mates in one":   {"4k4/9/3GPG3/9/9/9/9/9/9 b 2r2b2g4s4n4l17p 1", 1, ""},
		"a pawn or a knight": {"8k/6G2/8P/7N1/9/9/9/9/9 b 2r2b3g4s3n4l17p 1", 1, ""},
	} {
		pos := parse(t, c.sfen)
		if got := shortestMate(pos, 1, c.plies, study); got != c.plies {
			t.Errorf("%s: a mate in %d", name, got)
		}
		if solution, verdict := prove(pos, c.plies); puzzlefile.Join(solution) != c.want || (verdict == sound) != (c.want != "") {
			t.Errorf("%s: %v, verdict %d", name, solution, verdict)
		}
	}
}

func TestGrowingAndPolishingKeepAProblemSound(t *testing.T) {
	c := composer{random: rand.New(rand.NewPCG(1, 1))}
	// The pawn on 9c is decoration.
	if !c.adopt(problemOf(parse(t, "5gg1k/9/p5+R1S/8s/9/9/9/9/9 b Sr2b2gs4n4l17p 1")), 1) {
		t.Fatal("no mate in one")
	}
	proofs := 200
	c = c.grow(3, &proofs)
	p, ok := c.polish()
	if !ok || len(p.Solution) != 3 || c.cells[2*shogiSize].Kind != logic.Empty {
		t.Fatalf("got %v, %v", p, ok)
	}
	if _, verdict := prove(parse(t, p.Position), 3); verdict != sound {
		t.Errorf("%v is not sound", p)
	}
}

func TestLikenessSeesThroughSymmetry(t *testing.T) {
	openings := map[string]bool{}
	start := reversi.Game{}.Start()
	for _, move := range start.Legal() {
		pos, _ := start.Play(move)
		openings[symmetry.Key(pos, symmetry.Square())] = true
	}
	if len(openings) != 1 || openings[symmetry.Key(start, symmetry.Square())] {
		t.Errorf("the first moves have %d likenesses", len(openings))
	}
	like := func(sfen string) string { return symmetry.Key(parse(t, sfen), shogiSubject().images) }
	mate := like("6k2/9/5+B3/9/9/9/9/9/9 b G 1")
	if like("2k6/9/3+B5/9/9/9/9/9/9 b G 1") != mate || like("4k4/9/3+B5/9/9/9/9/9/9 b G 1") != mate {
		t.Error("a mirrored or shifted problem is new")
	}
	if like("6k2/9/5+B3/9/9/9/9/9/9 b S 1") == mate {
		t.Error("another hand is not new")
	}
}

func TestTheStepsRepeatAndResume(t *testing.T) {
	const games = 24
	dir := t.TempDir()
	mine := func(name string, counts ...int) string {
		path := filepath.Join(dir, name)
		for _, count := range counts {
			m := Mine{Set: "reversi-endings", Options: selfplay.Options{Out: path, Games: count, Threads: 1, Seed: 1}}
			if err := m.Run(t.Context(), io.Discard); err != nil {
				t.Fatal(err)
			}
		}
		data, _ := os.ReadFile(path)
		return string(data)
	}
	mined := mine("whole", games)
	if resumed := mine("resumed", games/2, games); resumed != mined {
		t.Fatalf("mined %q, and with a pause %q", mined, resumed)
	}
	file := File{Game: "reversi", Path: filepath.Join(dir, "set")}
	pick := Pick{Game: "reversi", Mined: []string{filepath.Join(dir, "whole"), filepath.Join(dir, "resumed")}, Out: file.Path}
	for _, err := range []error{pick.Run(t.Context(), io.Discard), Tag(t.Context(), file), Rate{File: file}.Run(t.Context()), pick.Run(t.Context(), io.Discard)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	_, puzzles, err := file.read()
	if want := strings.Count(mined, "ending"); err != nil || want == 0 || len(puzzles) != want {
		t.Fatalf("%d puzzles of %d: %v", len(puzzles), want, err)
	}
	if slices.ContainsFunc(puzzles, func(p puzzlefile.Puzzle) bool { return p.Rating < easiestRating || len(p.Themes) == 0 }) {
		t.Errorf("not all are rated and tagged: %v", puzzles)
	}
}

func TestAMateInOneIsRatedByItsOtherChecks(t *testing.T) {
	s := shogiSubject()
	engine := s.newEngine()
	for _, c := range []struct {
		sfen string
		move logic.Move
		want int
	}{
		{"7nk/7bl/6p2/9/9/9/9/9/9 b N 1", "N*2c", 400},
		// The gold has four other checks, and the pawn one.
		{"4k4/9/4P4/9/9/9/9/9/9 b G 1", "G*5b", 500},
	} {
		p := puzzlefile.Puzzle{Type: puzzlefile.Mate, Position: c.sfen, Solution: []logic.Move{c.move}}
		if got, err := rating(t.Context(), s, engine, p); err != nil || got != c.want {
			t.Errorf("%s is rated %d, %v", c.sfen, got, err)
		}
	}
}
