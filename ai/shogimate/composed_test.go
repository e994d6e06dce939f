package shogimate

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"sanban/ai"
	"sanban/internal/bitboard/shogiboard"
	"sanban/internal/fixture"
	"sanban/logic"
)

// matesComposed is the definition of a mate in which futile interpositions are
// free; the attacker moves at odd depths.
func matesComposed(b *shogiboard.Board, depth int) bool {
	if depth < 0 {
		return false
	}
	if depth%2 == 1 {
		return slices.ContainsFunc(successors(b, true), func(next shogiboard.Board) bool { return matesComposed(&next, depth-1) })
	}
	// Every drop on a square leads to one position, which is worth remembering.
	known := map[uint64]bool{}
	for _, m := range b.AppendLegal(nil) {
		var next shogiboard.Board
		next.Make(b, m)
		refuted := matesComposed(&next, depth-1)
		for _, capture := range next.AppendLegal(nil) {
			blocks := shogiboard.Between(b.King(b.Turn()), b.Checkers().First()).Has(m.To()) && m.From() != b.King(b.Turn())
			if !refuted && blocks && capture.From() == b.Checkers().First() && capture.To() == m.To() && next.GivesCheck(capture) {
				var taken shogiboard.Board
				taken.Make(&next, capture)
				taken.HandBack(next.At(m.To()).Kind().Unpromoted())
				refuted = known[taken.Key()] || matesComposed(&taken, depth)
				known[taken.Key()] = refuted
			}
		}
		if !refuted {
			return false
		}
	}
	return true
}

// playOut checks that a line is all checks and ends in a composers' mate, and
// returns the attacker's hand.
func playOut(t *testing.T, problem logic.Position, line ai.Line) logic.Hand {
	t.Helper()
	pos, err := WithRestOfSet(problem)
	for i, move := range line.Moves {
		if err == nil {
			pos, err = pos.Play(move)
		}
		if err != nil || i%2 == 0 && !pos.Board().Check {
			t.Fatalf("%s: move %d of %v is illegal or no check: %v", problem, i+1, line.Moves, err)
		}
	}
	if len(line.Moves) != int(line.Score.Value) || !matesComposed(shogiboard.Of(pos), 0) {
		t.Fatalf("%s: %v is not a mate in %v", problem, line.Moves, line.Score.Value)
	}
	return pos.Board().Hands[problem.Turn()]
}

func solveByComposersRules(t *testing.T, pos logic.Position, polls int) ai.Info {
	t.Helper()
	info, err := SolveComposed(&afterPolls{t.Context(), polls}, pos, nil)
	if err != nil {
		t.Fatal(pos, err)
	}
	return info
}

func TestComposersRules(t *testing.T) {
	for name, c := range map[string]struct {
		sfen  string
		plies int
	}{
		"drops along a rank are futile":     {"8k/6G1p/9/9/9/9/9/9/R8 b - 1", 1},
		"so they are for the second player": {"8r/9/9/9/9/9/9/P1g6/K8 w - 1", 1},
	} {
		pos := position(t, c.sfen, "")
		info := solveByComposersRules(t, pos, 20_000)
		if info.Best().Score != (ai.Score{Kind: ai.Mate, Value: float64(c.plies)}) || !IsShortest(info) {
			t.Errorf("%s: %+v", name, info.Best())
			continue
		}
		playOut(t, pos, info.Best())
	}
}

func TestTheDefenderHoldsTheRestOfTheSet(t *testing.T) {
	// The rook mates a defender with an empty hand, but a piece dropped beside the king is safe.
	pos := position(t, "8k/7pp/9/9/9/9/9/9/R8 b - 1", "")
	if got := mustSolve(t, pos).Best().Score; got != (ai.Score{Kind: ai.Mate, Value: 1}) {
		t.Errorf("by the rules of play: %v", got)
	}
	if got := solveByComposersRules(t, pos, 200).Best().Score; got.Kind == ai.Mate {
		t.Errorf("by composers' rules: %v", got)
	}
}

func TestDefendComposed(t *testing.T) {
	const problem = "4k4/9/4P4/9/9/9/9/9/9 b G 1"
	for moves, want := range map[string]ai.Score{"G*5b": {Kind: ai.Mate}, "G*4a": {Kind: ai.NoMate}} {
		info, err := DefendComposed(t.Context(), position(t, problem, moves))
		if err != nil || info.Best().Score != want || (want.Kind == ai.NoMate) != (info.Move() != "") {
			t.Errorf("after %s: %+v, %v", moves, info.Best(), err)
		}
	}
	if _, err := DefendComposed(t.Context(), position(t, problem, "")); err == nil {
		t.Error("a defender who is not in check was accepted")
	}
}

func TestComposedAgreesWithItsDefinition(t *testing.T) {
	const deepest = 5
	dice, mates := rand.New(rand.NewPCG(3, 4)), 0
	for range *twinPositions {
		// With the rest of the set in hand, the definition would take too long.
		pos := randomProblem(dice)
		root := shogiboard.Of(pos)
		s := searcher{ctx: t.Context(), attacker: root.Turn(), composed: true, table: newTable(maxEntries)}
		s.allow(1 << 40)
		for depth := 1; depth <= deepest; depth += 2 {
			want := matesComposed(root, depth)
			if got := s.ask(root, depth).isMate(); got != want {
				t.Fatalf("%s: a mate within %d is %v, want %v", pos, depth, got, want)
			}
		}
		if line := solveByComposersRules(t, pos, 10).Best(); line.Score.Kind == ai.Mate {
			playOut(t, pos, line)
			if line.Depth == len(line.Moves) {
				checkDefence(t, pos, line)
			}
			mates++
		}
	}
	if mates < *twinPositions/20 {
		t.Errorf("only %d positions had a mate", mates)
	}
}

// checkDefence compares the defender's view of a line with the attacker's.
func checkDefence(t *testing.T, pos logic.Position, line ai.Line) {
	t.Helper()
	checked, _ := pos.Play(line.Moves[0])
	info, err := DefendComposed(t.Context(), checked)
	if want := (ai.Score{Kind: ai.Mate, Value: 1 - line.Score.Value}); err != nil || info.Best().Score != want {
		t.Fatalf("%s: the defence has %v, want %v: %v", checked, info.Best(), want, err)
	}
}

func TestPublishedProblemsHaveTheirLengths(t *testing.T) {
	for _, row := range fixture.Table(t, fixture.Outside(t, "shogi/composed.tsv")) {
		plies, _ := strconv.Atoi(row["plies"])
		if plies > 19 || row["name"] == "Ohara" {
			continue
		}
		pos := position(t, row["position"], "")
		line := solveByComposersRules(t, pos, 50_000).Best()
		if hand := playOut(t, pos, line); len(line.Moves) != plies || plies > 1 && hand != (logic.Hand{}) {
			t.Errorf("%s: %v leaves %v, want a mate in %d that leaves nothing", row["name"], line.Moves, hand, plies)
		}
	}
}
