package review

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"
	"time"

	"sanban/ai"
	"sanban/ai/internal/motif"
	"sanban/ai/reversiai"
	"sanban/ai/shogiai"
	"sanban/ai/tricolorai"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
)

var gameNames = []string{"reversi", "tricolor", "shogi"}

func reviewerOf(name string, nodes int64) (logic.Game, Reviewer) {
	game, guide := guideTo(name)
	options := ai.Options{HashMB: 4}
	engine := map[string]ai.Engine{"reversi": reversiai.New(options), "tricolor": tricolorai.New(options), "shogi": shogiai.New(options)}[name]
	return game, Reviewer{Guide: guide, Engine: engine, Limits: ai.Limits{Nodes: nodes}}
}

// playOut returns the end of a game, or its position after so many plies.
func playOut(tb testing.TB, pos logic.Position, players [2]ai.Player, plies int) logic.Position {
	tb.Helper()
	for ; plies > 0 && !pos.Outcome().Over(); plies-- {
		player := players[pos.Turn()]
		info, err := player.Engine.Search(tb.Context(), pos, player.Limits, nil)
		if err == nil {
			pos, err = pos.Play(info.Move())
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	return pos
}

func TestARandomPlayerIsFoundOut(t *testing.T) {
	for _, name := range gameNames {
		t.Run(name, func(t *testing.T) {
			game, r := reviewerOf(name, 2000)
			end := playOut(t, game.Start(), [2]ai.Player{{Engine: ai.Random{}}, {Engine: r.Engine, Limits: r.Limits}}, 200)
			var steps []float64
			report, err := r.Game(t.Context(), end, func(done float64) { steps = append(steps, done) })
			if err != nil {
				t.Fatal(err)
			}
			_, moves := logic.History(end)
			if len(report.Moves) != len(moves) || len(report.Chances) != len(moves)+1 || report.Chances[len(moves)] != 0 {
				t.Fatalf("%d moves, judged as %d, with chances %v", len(moves), len(report.Moves), report.Chances)
			}
			for i, j := range report.Moves {
				if j.Ply != i+1 || j.Move != moves[i] || !(0 <= j.Loss && j.Loss <= 1) || j.Drop < 0 ||
					(j.Verdict <= Best) != (j.Best.Moves[0] == j.Move) || (j.Verdict == Forced) != isForced(j.Before) {
					t.Errorf("move %d is judged %+v", i+1, j)
				}
				for _, line := range [][]logic.Move{j.Played.Moves, j.Best.Moves, j.Reason.Moves} {
					if len(motif.Walk(j.Before, line)) != len(line) {
						t.Errorf("%v cannot be played at move %d", line, i+1)
					}
				}
			}
			if report.Accuracy[logic.First] >= report.Accuracy[logic.Second] {
				t.Errorf("accuracy is %v", report.Accuracy)
			}
			if !slices.IsSorted(steps) || len(steps) < len(moves) || steps[len(steps)-1] != 1 {
				t.Errorf("progress went %v", steps)
			}
			if again, err := r.Game(t.Context(), end, nil); err != nil || again.Accuracy != report.Accuracy {
				t.Errorf("a second review with a node limit differs: %v", err)
			}
		})
	}
}

// pessimist always takes the side to move to be behind, so it never agrees with
// its own search of the position before.
type pessimist struct{ ai.Random }

func (pessimist) Search(_ context.Context, pos logic.Position, _ ai.Limits, _ func(ai.Info)) (ai.Info, error) {
	score := ai.Score{Kind: ai.Estimate, Value: -300}
	return ai.Info{Lines: []ai.Line{{Moves: pos.Legal()[:1], Score: score}}}, nil
}

func TestTheGraphAgreesWithTheMovesThoughTheEngineDisagreesWithItself(t *testing.T) {
	game, guide := guideTo("shogi")
	r := Reviewer{Guide: guide, Engine: pessimist{}, Limits: ai.Limits{Nodes: 1}}
	report, err := r.Game(t.Context(), position(t, game, "", "7g7f 3c3d 2g2f 8c8d"), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, j := range report.Moves {
		if _, after := j.Scores(); report.Scores[j.Ply] != after || report.Chances[j.Ply] > 0.5 != (after.Value > 0) {
			t.Errorf("move %d leads to %v, and the graph to %v and %v", j.Ply, after, report.Scores[j.Ply], report.Chances[j.Ply])
		}
	}
}

func TestTheCoachAndItsPuzzle(t *testing.T) {
	game, r := reviewerOf("shogi", 20_000)
	pos := position(t, game, "", "7g7f 3c3d")
	puzzle, err := r.Judge(t.Context(), pos, "8h4d")
	if err != nil || puzzle.Verdict != Blunder || puzzle.Ply != 3 || puzzle.Reason.Piece != logic.Bishop {
		t.Fatalf("got %+v, %v", puzzle, err)
	}
	for move, want := range map[logic.Move]bool{puzzle.Best.Moves[0]: true, "8h4d": false, "8h5e": false} {
		if j, err := r.Retry(t.Context(), puzzle, move); err != nil || j.Acceptable() != want || j.Move != move {
			t.Errorf("%s: got %+v, %v", move, j, err)
		}
	}
	if _, err := r.Judge(t.Context(), pos, "1a1b"); err == nil {
		t.Error("an illegal move was judged")
	}
}

func TestAPuzzleAcceptsAnotherMate(t *testing.T) {
	game, r := reviewerOf("shogi", 5000)
	puzzle, err := r.Judge(t.Context(), position(t, game, "4k4/9/4P4/9/9/9/9/9/4K4 b GS2r2b 1", ""), "G*1e")
	if err != nil || puzzle.Reason.String() != "missed mate in 1" {
		t.Fatalf("got %+v, %v", puzzle, err)
	}
	puzzle.Before = position(t, game, "8k/9/7+P1/9/9/9/9/9/4K4 b G2r2b 1", "")
	puzzle.Best = lineOf(t, puzzle.Before, "#1: G*2b")
	if j, err := r.Retry(t.Context(), puzzle, "G*1b"); err != nil || j.Verdict != Best {
		t.Errorf("got %+v, %v", j, err)
	}
}

// scripted is an engine that answers from a function.
type scripted struct {
	ai.Random
	answer func(logic.Position, ai.Limits) (ai.Info, error)
}

func (s scripted) Search(_ context.Context, pos logic.Position, limits ai.Limits, _ func(ai.Info)) (ai.Info, error) {
	return s.answer(pos, limits)
}

func lastMoveScored(pos logic.Position, value float64) ai.Info {
	legal := pos.Legal()
	return ai.Info{Lines: []ai.Line{{Moves: legal[len(legal)-1:], Score: ai.Score{Kind: ai.Estimate, Value: value}}}}
}

// firstMoves is a Reversi game of the first legal move each time.
func firstMoves(plies int) logic.Position {
	pos := reversi.Game{}.Start()
	for range plies {
		pos = motif.Walk(pos, pos.Legal()[:1]).End()
	}
	return pos
}

func TestAMoveIsNotBlamedForWhatEveryMoveSuffers(t *testing.T) {
	// This engine always thinks that the side to move is well ahead.
	optimist := scripted{answer: func(pos logic.Position, _ ai.Limits) (ai.Info, error) { return lastMoveScored(pos, 8), nil }}
	for _, limits := range []ai.Limits{{}, {Depth: 1}} {
		report, err := Reviewer{Guide: Reversi(), Engine: optimist, Limits: limits}.Game(t.Context(), firstMoves(12), nil)
		if err != nil || report.Accuracy != [2]float64{100, 100} || len(report.TurningPoints) != 0 {
			t.Errorf("got %+v, %v", report, err)
		}
	}
}

func TestTheTurningPointIsTheMoveThatLostTheLead(t *testing.T) {
	const fatal = 5
	spoilt := firstMoves(fatal).String()
	judge := scripted{answer: func(pos logic.Position, _ ai.Limits) (ai.Info, error) {
		lead := 10.0
		if history := positionsUpTo(pos); len(history) > fatal && history[fatal].String() == spoilt {
			lead = -10
		}
		return lastMoveScored(pos, lead*(1-2*float64(pos.Turn()))), nil
	}}
	report, err := Reviewer{Guide: Reversi(), Engine: judge}.Game(t.Context(), firstMoves(9), nil)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(report.TurningPoints, []int{fatal - 1}) || report.Moves[fatal-1].Drop != 20 ||
		report.Chances[fatal-1] < 0.6 || report.Chances[fatal] > 0.4 || report.Accuracy[logic.Second] != 100 {
		t.Errorf("got %+v", report)
	}
	if puzzles := report.Mistakes(logic.First); len(puzzles) != 1 || puzzles[0].Ply != fatal || len(report.Mistakes(logic.Second)) != 0 {
		t.Errorf("the puzzles are %+v", puzzles)
	}
}

func TestSearchesAreFairAndShareTheTime(t *testing.T) {
	var asked time.Duration
	engine := scripted{answer: func(pos logic.Position, limits ai.Limits) (ai.Info, error) {
		asked += limits.Time
		if limits.Noise != 0 || !limits.Analysis || limits.Time <= 0 {
			t.Errorf("searched with %+v", limits)
		}
		return lastMoveScored(pos, 0), nil
	}}
	for plies, most := range map[int]time.Duration{4: 2 * time.Second, 58: GameTime} {
		asked = 0
		_, err := Reviewer{Guide: Reversi(), Engine: engine, Limits: ai.Limits{Noise: 5}}.Game(t.Context(), firstMoves(plies), nil)
		if err != nil || asked > most || asked < most/3 {
			t.Errorf("asked for %v for %d plies: %v", asked, plies, err)
		}
	}
}

func TestOddAnswersOfOutsideEngines(t *testing.T) {
	for name, info := range map[string]ai.Info{
		"resigns":      {Resign: true},
		"illegal line": {Lines: []ai.Line{{Moves: movesOf("a1 zz"), Score: ai.Score{Kind: ai.Estimate, Value: 9}}}},
	} {
		engine := scripted{answer: func(logic.Position, ai.Limits) (ai.Info, error) { return info, nil }}
		report, err := Reviewer{Guide: Reversi(), Engine: engine}.Game(t.Context(), firstMoves(4), nil)
		if err != nil || slices.ContainsFunc(report.Moves, func(j Judgement) bool { return firstMove(j.Best) != j.Move }) {
			t.Errorf("%s: got %+v, %v", name, report, err)
		}
	}
}

func TestCancelAndFailureEndTheReview(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	searches, broken := 0, errors.New("the engine died")
	r := Reviewer{Guide: Reversi(), Engine: scripted{answer: func(pos logic.Position, _ ai.Limits) (ai.Info, error) {
		searches++
		if searches == 3 {
			cancel()
		} else if searches > 3 {
			return ai.Info{}, broken
		}
		return lastMoveScored(pos, 0), nil
	}}}
	if _, err := r.Game(ctx, firstMoves(20), nil); !errors.Is(err, context.Canceled) || searches != 3 {
		t.Errorf("got %v after %d searches", err, searches)
	}
	if _, err := r.Game(t.Context(), firstMoves(20), nil); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func TestAGameWithoutMoves(t *testing.T) {
	game, r := reviewerOf("reversi", 100)
	if report, err := r.Game(t.Context(), game.Start(), nil); err != nil || len(report.Chances) != 1 || len(report.Moves) != 0 {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestChances(t *testing.T) {
	sente, gote := shogi.Game{}.Start(), position(t, shogi.Game{}, "", "7g7f")
	for text, want := range map[string]float64{"0": 0.5, "800": 0.731, "-800": 0.269, "1e9": 1, "#3": 1, "#-2": 0, "#0": 0, "=0": 0.5, "=0.5": 1, "=-2": 0} {
		score := lineOf(t, sente, text).Score
		if first, second := Shogi().FirstChance(sente, score), Shogi().FirstChance(gote, score); math.Abs(first-want) > 0.001 || first+second != 1 {
			t.Errorf("%s: got %v and %v, want %v", text, first, second, want)
		}
	}
	lead := ai.Score{Kind: ai.Estimate, Value: 4}
	if early, late := Reversi().Chance(firstMoves(2), lead), Reversi().Chance(firstMoves(40), lead); early >= late {
		t.Errorf("a lead is worth %v early and %v late", early, late)
	}
}

func TestVerdicts(t *testing.T) {
	pos := shogi.Game{}.Start()
	for _, test := range []struct {
		played, best string
		want         Verdict
	}{
		{"10", "0", Best}, {"-50", "0", Good}, {"-200", "0", Inaccuracy}, {"-400", "0", Mistake}, {"-800", "0", Blunder},
		{"4400", "5000", Good}, {"3000", "5000", Inaccuracy},
		{"#9", "#3", Good}, {"#-2", "#-8", Good}, {"5000", "#3", Mistake}, {"5000", "#7", Inaccuracy}, {"5000", "#15", Good},
		{"#-2", "-5000", Mistake}, {"#-8", "-5000", Mistake}, {"#-10", "-5000", Good}, {"#-2", "#-12", Mistake},
		{"=-20", "-10", Good},
	} {
		if j := Shogi().compare(pos, lineOf(t, pos, test.played+": 1g1f"), lineOf(t, pos, test.best+": 7g7f")); j.Verdict != test.want {
			t.Errorf("%s for %s is %s, want %s", test.played, test.best, j.Verdict, test.want)
		}
	}
}
