package ai_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"sanban/ai"
	"sanban/ai/reversiai"
	"sanban/ai/shogiai"
	"sanban/ai/tricolorai"
	"sanban/internal/noughts"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
	"sanban/logic/tricolor"
)

// subject is an engine under test.
type subject struct {
	game   logic.Game
	open   func(ai.Options) ai.Engine
	ladder ai.Ladder
	// odd are valid positions that no game would reach.
	odd []string
}

func subjects() []subject {
	cells := strings.Repeat
	return []subject{
		{reversi.Game{}, func(o ai.Options) ai.Engine { return reversiai.New(o) }, reversiai.Ladder(), []string{
			"XO" + cells("-", 62) + " X",               // an empty centre, and a wipe-out in one
			"XO" + cells("-", 62) + " O",               // a forced pass into a wipe-out
			"XO------" + cells("-", 48) + "------XO X", // two islands
			"X" + cells("O", 62) + "- X",               // one square left
			"O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X",
			"---------OOOOOO--OXXXXO--OXXXXO--OXXXXO--OXXXXO--OOOOOO--------- X", // 28 moves
		}},
		{tricolor.Game{}, func(o ai.Options) ai.Engine { return tricolorai.New(o) }, tricolorai.Ladder(), []string{
			"XO" + cells("-", 79) + " X -",
			"XO" + cells("-", 79) + " O -",
			"XGG" + cells("-", 78) + " X O",
			"X" + cells("G", 78) + "O- X -", // nearly every move a Change
			cells("XGO", 26) + "--- O O",
		}},
		{shogi.Game{}, func(o ai.Options) ai.Engine { return shogiai.New(o) }, shogiai.Ladder(), []string{
			"4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1",                  // no attacking king
			"9/9/9/9/4p4/9/9/9/4K4 b G 1",                                 // no king to attack
			"4k4/9/9/9/9/9/9/9/4K4 b - 1",                                 // bare kings
			"4k4/9/9/9/9/9/9/9/4K4 b 2R2B4G4S4N4L18P 1",                   // everything in hand
			"R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1",        // 593 moves
			"P3k3N/9/9/9/2P6/2P6/9/9/4K3p w l 1",                          // dead and doubled pawns
			"7nk/7p1/9/7N1/9/9/9/9/K8 b P 1",                              // a pawn drop would mate
			"8k/9/7G1/9/9/9/9/9/K8 b - 1",                                 // stalemate in one
			"RB1GKG1BR/+P+P+P3+P+P+P/9/9/9/9/9/9/4k4 b 2G 1",              // may declare
			"4k4/9/9/9/9/9/4g4/4r4/4K4 b - 1",                             // in check, and lost
			"lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1", // a handicap
		}},
		{noughts.Game{}, func(ai.Options) ai.Engine { return noughtsEngine{} }, noughtsLadder(), []string{"XX-XX----", "OO-------"}},
	}
}

func position(tb testing.TB, game logic.Game, text, moves string) logic.Position {
	tb.Helper()
	pos, err := game.Start(), error(nil)
	if text != "" {
		pos, err = game.Parse(text)
	}
	for move := range strings.FieldsSeq(moves) {
		if err == nil {
			pos, err = pos.Play(logic.Move(move))
		}
	}
	if err != nil {
		tb.Fatal(text, err)
	}
	return pos
}

// randomGame lists the positions of a random game that comes to an end.
func randomGame(tb testing.TB, game logic.Game, seed uint64) []logic.Position {
	const longest = 400
	for ; ; seed += 1 << 32 {
		positions := []logic.Position{game.Start()}
		for pos := positions[0]; len(positions) < longest; positions = append(positions, pos) {
			if pos.Outcome().Over() {
				return positions
			}
			var err error
			pos, err = pos.Play(search(tb, ai.Random{}, pos, ai.Limits{Seed: seed}).Move())
			if err != nil {
				tb.Fatal(err)
			}
		}
	}
}

// positions are the odd ones, and from two games a spread, the last few and
// those with only one move, such as a pass.
func (s subject) positions(tb testing.TB) (positions []logic.Position) {
	for _, text := range s.odd {
		positions = append(positions, position(tb, s.game, text, ""))
	}
	for seed := range uint64(2) {
		game := randomGame(tb, s.game, seed)
		for i, pos := range game[:len(game)-1] {
			if i%(len(game)/4+1) == 0 || i >= len(game)-4 || len(pos.Legal()) == 1 {
				positions = append(positions, pos)
			}
		}
	}
	return positions
}

func search(tb testing.TB, engine ai.Engine, pos logic.Position, limits ai.Limits) ai.Info {
	tb.Helper()
	return searchUntil(tb.Context(), tb, engine, pos, limits)
}

// searchUntil checks the result, and every report on the way.
func searchUntil(ctx context.Context, tb testing.TB, engine ai.Engine, pos logic.Position, limits ai.Limits) ai.Info {
	tb.Helper()
	var reports []ai.Info
	var asReported []string
	info, err := engine.Search(ctx, pos, limits, func(info ai.Info) {
		reports, asReported = append(reports, info), append(asReported, fmt.Sprint(info))
	})
	for i, report := range reports {
		// The window reads a report while the search goes on.
		if fmt.Sprint(report) != asReported[i] {
			err = errors.Join(err, errors.New("a report was changed after it was made"))
		}
		err = errors.Join(err, flaw(pos, limits, report))
	}
	err = errors.Join(err, flaw(pos, limits, info))
	if err != nil {
		tb.Fatalf("%s with %+v: %v", pos, limits, err)
	}
	return info
}

func flaw(pos logic.Position, limits ai.Limits, info ai.Info) error {
	if info.Move() == "" || len(info.Lines) > max(limits.Lines, 1) {
		return fmt.Errorf("no move, or too many lines: %+v", info)
	}
	if info.Book && limits.Analysis {
		return errors.New("a book move as analysis")
	}
	seen := map[logic.Move]bool{}
	for _, line := range info.Lines {
		at := pos
		for _, move := range line.Moves {
			var err error
			at, err = at.Play(move)
			if err != nil {
				return fmt.Errorf("%v: %w", line.Moves, err)
			}
		}
		if len(line.Moves) == 0 || seen[line.Moves[0]] {
			return fmt.Errorf("an empty or repeated line in %v", info.Lines)
		}
		seen[line.Moves[0]] = true
		if err := scoreFlaw(line, pos.Turn(), at.Outcome()); err != nil {
			return err
		}
	}
	return nil
}

func scoreFlaw(line ai.Line, mover logic.Side, end logic.Outcome) error {
	score := line.Score
	if !slices.Contains([]ai.ScoreKind{ai.Estimate, ai.Exact, ai.Mate}, score.Kind) || !(math.Abs(score.Value) < 1e6) {
		return fmt.Errorf("%v is not a score", score)
	}
	winner, decided := end.Result.Winner()
	if score.Kind != ai.Estimate && end.Over() && (decided != (score.Value != 0) || decided && (winner == mover) != (score.Value > 0)) {
		return fmt.Errorf("%v ends in %v", line, end)
	}
	return nil
}

// forEach runs a test on a small engine for each game.
func forEach(t *testing.T, threads int, test func(*testing.T, subject, ai.Engine)) {
	for _, s := range subjects() {
		t.Run(s.game.Name(), func(t *testing.T) {
			engine := s.open(ai.Options{HashMB: 1, Threads: threads})
			test(t, s, engine)
			if err := engine.Close(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestAnyLimitsGiveALegalMove(t *testing.T) {
	for threads := 1; threads <= 2; threads++ {
		forEach(t, threads, func(t *testing.T, s subject, engine ai.Engine) {
			cancelled, cancel := context.WithCancel(t.Context())
			cancel()
			for _, pos := range s.positions(t) {
				searchUntil(cancelled, t, engine, pos, ai.Limits{})
				searchUntil(cancelled, t, engine, pos, ai.Limits{Lines: 3, Analysis: true})
				for _, limits := range []ai.Limits{
					{Nodes: 1}, {Nodes: 1, Lines: 1000}, {Nodes: 300, Lines: 4}, {Depth: 1}, {Depth: 1 << 30, Nodes: 2000},
					{Time: 1}, {Clock: logic.TimeControl{Main: 1}}, {Clock: logic.TimeControl{Increment: 1}},
					{Nodes: 300, Noise: 1e9}, s.ladder[0], s.ladder[2],
				} {
					search(t, engine, pos, limits)
				}
			}
		})
	}
}

func TestLimitsAreHeeded(t *testing.T) {
	forEach(t, 1, func(t *testing.T, s subject, engine ai.Engine) {
		const nodes = 3000
		for _, pos := range s.positions(t) {
			if info := search(t, engine, pos, ai.Limits{Nodes: nodes, Analysis: true}); info.Nodes > 3*nodes {
				t.Errorf("%s: %d nodes", pos, info.Nodes)
			}
		}
		if info := search(t, engine, s.game.Start(), ai.Limits{Depth: 3, Analysis: true}); info.Best().Depth != 3 || info.Nodes == 0 {
			t.Errorf("depth 3 gave %+v", info)
		}
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		defer cancel()
		searchUntil(ctx, t, engine, s.game.Start(), ai.Limits{Analysis: true})
	})
}

func TestEveryLineAskedForIsScoredAndInOrder(t *testing.T) {
	forEach(t, 1, func(t *testing.T, s subject, engine ai.Engine) {
		for _, pos := range s.positions(t) {
			for _, lines := range []int{3, 40} {
				info := search(t, engine, pos, ai.Limits{Depth: 2, Lines: lines, Analysis: true})
				bestFirst := slices.IsSortedFunc(info.Lines, func(a, b ai.Line) int { return b.Score.Compare(a.Score) })
				if info.Move() != logic.Declare && (len(info.Lines) != min(lines, len(pos.Legal())) || !bestFirst) {
					t.Errorf("%s: asked for %d lines of %d, got %v", pos, lines, len(pos.Legal()), info.Lines)
				}
			}
		}
	})
}

func TestSearchesRepeatAfterNewGame(t *testing.T) {
	forEach(t, 1, func(t *testing.T, s subject, used ai.Engine) {
		positions := s.positions(t)
		for i, pos := range positions {
			limits := []ai.Limits{{Nodes: 3000}, {Depth: 3, Lines: 2}, s.ladder[3]}[i%3]
			limits.Seed = uint64(i)
			search(t, used, positions[(i+1)%len(positions)], ai.Limits{Nodes: 5000})
			search(t, used, pos, ai.Limits{Nodes: 5000})
			used.NewGame()
			got, want := search(t, used, pos, limits), search(t, s.open(ai.Options{HashMB: 1}), pos, limits)
			got.Elapsed = want.Elapsed
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%s with %+v: got %+v, but a new engine %+v", pos, limits, got, want)
			}
		}
	})
}

func TestNoBookMeansNoBook(t *testing.T) {
	for _, s := range subjects() {
		if search(t, s.open(ai.Options{HashMB: 1, NoBook: true}), s.game.Start(), ai.Limits{Depth: 1}).Book {
			t.Errorf("%s used its book", s.game.Name())
		}
	}
}

func TestFinishedAndForeignGamesAreRefused(t *testing.T) {
	forEach(t, 1, func(t *testing.T, s subject, engine ai.Engine) {
		for _, other := range subjects() {
			game := randomGame(t, other.game, 0)
			if other.game != s.game {
				if _, err := engine.Search(t.Context(), game[0], ai.Limits{Depth: 1}, nil); err == nil {
					t.Errorf("searched %s", other.game.Name())
				}
				continue
			}
			for _, engine := range []ai.Engine{engine, ai.Random{}} {
				if _, err := engine.Search(t.Context(), game[len(game)-1], ai.Limits{Depth: 1}, nil); !errors.Is(err, ai.ErrGameOver) {
					t.Errorf("%T gave %v for a finished game", engine, err)
				}
			}
		}
	})
}

func TestShogiDrawnByRepetitionIsOver(t *testing.T) {
	pos := position(t, shogi.Game{}, "", strings.Repeat("2h1h 8b9b 1h2h 9b8b ", 3))
	if _, err := shogiai.New(ai.Options{}).Search(t.Context(), pos, ai.Limits{Depth: 1}, nil); !errors.Is(err, ai.ErrGameOver) {
		t.Errorf("got %v", err)
	}
}

func TestClassicAlwaysHasALegalMove(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, pos := range subjects()[1].positions(t) {
		search(t, tricolorai.Classic{}, pos, ai.Limits{Depth: 2})
		searchUntil(cancelled, t, tricolorai.Classic{}, pos, ai.Limits{Depth: 30})
	}
}
