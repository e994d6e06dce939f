package tricolorai

import (
	"reflect"
	"slices"
	"testing"

	"sanban/ai"
	"sanban/internal/bitboard/tricolorboard"
	"sanban/logic"
	"sanban/logic/tricolor"
)

// bruteForce is alpha-beta with no table and no estimates: a line that is cut
// off at the depth scores horizon for the mover at the root.
func bruteForce(run tricolorboard.Run, depth, horizon, alpha, beta int) int {
	if run.Over() {
		return finalScore(run.Now())
	}
	if depth == 0 {
		return horizon
	}
	for _, move := range inClassicOrder(run) {
		alpha = max(alpha, -bruteForce(run.Then(move), depth-1, -horizon, -beta, -alpha))
		if alpha >= beta {
			break
		}
	}
	return alpha
}

// judge reports whether brute force can confirm a score, and whether it can
// refute it.
func judge(pos logic.Position, stones float64) (confirmed, refuted bool) {
	const depth = 5
	run, _ := tricolor.Run(pos)
	run, score := slices.Grow(run, depth+2), int(stones*stone)
	surelyAtLeast := func(bound int) bool { return bruteForce(run, depth, -infinity, bound-1, bound) >= bound }
	surelyAtMost := func(bound int) bool { return bruteForce(run, depth, infinity, bound, bound+1) <= bound }
	return surelyAtLeast(score) && surelyAtMost(score), surelyAtLeast(score+1) || surelyAtMost(score-1)
}

// endings calls visit with the positions of random games that have one or two
// empty squares.
func endings(tb testing.TB, games uint64, visit func(logic.Position)) {
	for seed := range games {
		for pos := randomPosition(tb, seed, 2); !pos.Outcome().Over(); {
			visit(pos)
			pos = play(tb, pos, think(tb, ai.Random{}, pos, ai.Limits{Seed: seed}).Move())
		}
	}
}

func TestExactScoresAreTrue(t *testing.T) {
	engine, pinned := New(ai.Options{}), 0
	endings(t, 12, func(played logic.Position) {
		// The same stones without their past leave scores in the table that
		// would be wrong under the bans of the real game.
		bare, err := tricolor.Game{}.Parse(played.String())
		if err != nil {
			t.Fatal(err)
		}
		for _, pos := range []logic.Position{bare, played} {
			for _, analysis := range []bool{true, false} {
				score := think(t, engine, pos, ai.Limits{Nodes: 10_000, Analysis: analysis}).Best().Score
				if score.Kind != ai.Exact {
					continue
				}
				confirmed, refuted := judge(pos, score.Value)
				if refuted {
					t.Errorf("%s is not worth exactly %v", pos, score.Value)
				}
				if confirmed {
					pinned++
				}
			}
		}
	})
	if pinned < 40 {
		t.Errorf("only %d exact scores could be checked exactly", pinned)
	}
}

func TestKeysTellRunsApart(t *testing.T) {
	start := tricolorboard.Run{tricolorboard.Start()}
	changed, played := slices.Clone(start.Then(tricolorboard.Named("d4"))), slices.Clone(start.Then(tricolorboard.Named("d3")))
	if keyOf(changed, 0) == keyOf(changed[1:], 0) {
		t.Error("a position has the same key with and without a past that bans Changes")
	}
	if keyAfter(keyOf(start, 0), played, 0) != keyOf(played, 0) {
		t.Error("the key after a Play depends on the past")
	}
}

func TestTakesAWinThatEndsTheGame(t *testing.T) {
	engine, tempted := New(ai.Options{}), 0
	endings(t, 30, func(pos logic.Position) {
		wins := func(move logic.Move) bool { return play(t, pos, move).Outcome().Result == logic.Win(pos.Turn()) }
		if !slices.ContainsFunc(pos.Legal(), wins) {
			return
		}
		if move := think(t, engine, pos, ai.Limits{Nodes: 3000}).Move(); !wins(move) {
			t.Errorf("%s: played %s instead of winning", pos, move)
		}
		if !wins(think(t, engine, pos, ai.Limits{Nodes: 3000, Analysis: true}).Move()) {
			tempted++
		}
	})
	if tempted == 0 {
		t.Error("no position had a Change that wins more stones")
	}
}

func TestMakesNoChangeInALostGame(t *testing.T) {
	engine, tempted := New(ai.Options{}), 0
	endings(t, 30, func(pos logic.Position) {
		isPlay := func(move logic.Move) bool { return emptiesOf(play(t, pos, move)) < emptiesOf(pos) }
		truth := think(t, engine, pos, ai.Limits{Nodes: 5000, Analysis: true})
		score := truth.Best().Score
		if score.Kind != ai.Exact || score.Value >= 0 || isPlay(truth.Move()) || !slices.ContainsFunc(pos.Legal(), isPlay) {
			return
		}
		tempted++
		if line := think(t, engine, pos, ai.Limits{Nodes: 50_000}).Best(); !isPlay(line.Moves[0]) || line.Score.Kind == ai.Exact {
			t.Errorf("%s is lost by %v, and got %v", pos, -score.Value, line)
		}
	})
	if tempted == 0 {
		t.Error("no lost position had a Change that saves stones")
	}
}

func TestTheDelayPenaltyGrowsUntilAPlayIsMade(t *testing.T) {
	after := func(length, static int) int {
		return delayPenalty(&node{run: make(tricolorboard.Run, length), static: static})
	}
	const lead = 20 * stone
	if got := after(3, -lead); got != 0 {
		t.Errorf("a short run costs %d", got)
	}
	if ahead, behind := after(40, lead), after(40, -lead); ahead != lead/2 || behind <= lead {
		t.Errorf("a long run costs %d ahead and %d behind", ahead, behind)
	}
	if got := after(2000, lead); got != 2*maxEstimate {
		t.Errorf("an endless run costs only %d", got)
	}
}

func TestSightLiftsHandicapsNearTheEnd(t *testing.T) {
	pos := randomPosition(t, 1, 3)
	lines := func(sight int, seed uint64) []ai.Line {
		return think(t, New(ai.Options{}), pos, ai.Limits{Depth: 2, Noise: 30, Sight: sight, Seed: seed}).Lines
	}
	if reflect.DeepEqual(lines(2, 1), lines(2, 2)) {
		t.Error("there is no noise beyond the sight")
	}
	if seen := lines(3, 1); !reflect.DeepEqual(seen, lines(3, 2)) || seen[0].Depth <= 2 {
		t.Errorf("within the sight, %v is noisy or shallow", seen)
	}
}
