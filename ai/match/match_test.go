package match

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"sanban/ai"
	"sanban/ai/protocol"
	"sanban/logic"
	"sanban/logic/reversi"
)

// scripted plays random moves, altered by a function.
type scripted struct {
	ai.Random
	alter func(*ai.Info) error
}

func (s scripted) Search(ctx context.Context, pos logic.Position, limits ai.Limits, _ func(ai.Info)) (ai.Info, error) {
	info, err := s.Random.Search(ctx, pos, limits, nil)
	if err == nil && s.alter != nil {
		err = s.alter(&info)
	}
	return info, err
}

func contestant(name string, limits ai.Limits, alter func(*ai.Info) error) Contestant {
	return Contestant{Name: name, Open: func() (ai.Player, error) { return ai.Player{Engine: scripted{alter: alter}, Limits: limits}, nil }}
}

func between(a, b func(*ai.Info) error, games int) Config {
	return Config{
		Contestants: [2]Contestant{contestant("a", ai.Limits{}, a), contestant("b", ai.Limits{}, b)},
		Games:       games, Opening: RandomOpenings(reversi.Game{}.Start(), 6, 1),
	}
}

func play(t *testing.T, config Config) (Result, []Game) {
	t.Helper()
	var games []Game
	config.Played = func(game Game, _ Result) error {
		games = append(games, game)
		return nil
	}
	result, err := Run(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	slices.SortFunc(games, func(a, b Game) int { return a.Index - b.Index })
	return result, games
}

func movesOf(game Game) []logic.Move {
	_, moves := logic.History(game.Record.End().Position)
	return moves
}

func resigns(info *ai.Info) error {
	info.Resign = true
	return nil
}

func TestPairsShareAnOpeningAndSwapSeats(t *testing.T) {
	config := between(nil, nil, 9)
	result, games := play(t, config)
	if len(games) != 9 || result.Games() != 9 {
		t.Fatalf("%d games, %+v", len(games), result)
	}
	wins := 0
	for i, game := range games {
		_, opening := logic.History(config.Opening(i / 2))
		if game.Record.Players[i%2] != "a" || !slices.Equal(movesOf(game)[:6], opening) {
			t.Errorf("game %d: %v played %v", i, game.Record.Players, movesOf(game))
		}
		if winner, decided := game.Record.Outcome().Result.Winner(); decided && game.Record.Players[winner] == "a" {
			wins++
		}
	}
	if pairs, _, _ := result.pairStatistics(); wins != result.Wins || pairs != 4 {
		t.Errorf("a won %d games, but the result is %+v", wins, result)
	}
	config.Concurrency = 3
	parallel, again := play(t, config)
	if parallel.Pairs != result.Pairs || !slices.EqualFunc(games, again, func(a, b Game) bool { return slices.Equal(movesOf(a), movesOf(b)) }) {
		t.Error("the same seed gave other games in parallel")
	}
}

func TestFaultsForfeitOneGameAndKeepItsRecord(t *testing.T) {
	for name, c := range map[string]struct {
		fault func(*ai.Info) error
		want  Faults
	}{
		"illegal move": {func(info *ai.Info) error { info.Lines[0].Moves[0] = "d4"; return nil }, Faults{IllegalMoves: 2}},
		"hang":         {func(*ai.Info) error { return fmt.Errorf("b %w", protocol.ErrHung) }, Faults{TimeLosses: 2}},
		"crash":        {func(*ai.Info) error { return protocol.ErrCrashed }, Faults{Crashes: 2}},
	} {
		result, games := play(t, between(nil, c.fault, 2))
		if result.Wins != 2 || result.Faults != [2]Faults{1: c.want} || games[0].Fault == nil || len(movesOf(games[0])) != 7 {
			t.Errorf("%s: %+v after %v", name, result, movesOf(games[0]))
		}
	}
}

func TestTheClockFalls(t *testing.T) {
	config := between(nil, nil, 2)
	config.Contestants[0] = contestant("slow", ai.Limits{Clock: logic.TimeControl{Main: 5 * time.Millisecond}},
		func(*ai.Info) error { time.Sleep(2 * time.Millisecond); return nil })
	if result, _ := play(t, config); result.Faults[0].TimeLosses != 2 {
		t.Errorf("%+v", result)
	}
}

func TestPlyLimit(t *testing.T) {
	config := between(nil, nil, 2)
	config.MaxPlies = 8
	if result, games := play(t, config); result.Draws != 2 || len(movesOf(games[1])) != 8 {
		t.Errorf("%+v after %v", result, movesOf(games[1]))
	}
}

func TestAdjudicationNeedsAgreement(t *testing.T) {
	scores := func(value float64) func(*ai.Info) error {
		return func(info *ai.Info) error { info.Lines[0].Score.Value = value; return nil }
	}
	for theirs, want := range map[float64]logic.Ending{-20: logic.ByResignation, -9: logic.ByCount, 20: logic.ByCount} {
		config := between(scores(20), scores(theirs), 2)
		config.Adjudication = Adjudication{Score: 10, Moves: 2}
		result, games := play(t, config)
		if got := games[1].Record.Outcome().Ending; got != want || want == logic.ByResignation && result.Wins != 2 {
			t.Errorf("20 against %v ended by %s: %+v", theirs, got, result)
		}
	}
}

func TestInterruptionKeepsFinishedGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	config := between(nil, nil, 100)
	config.Played = func(_ Game, result Result) error {
		if result.Games() == 3 {
			cancel()
		}
		return nil
	}
	if result, err := Run(ctx, config); err != nil || result.Games() != 3 || result.Efforts[0].Moves == 0 {
		t.Errorf("%+v, %v", result, err)
	}
	diskFull := errors.New("the disk is full")
	config.Played = func(Game, Result) error { return diskFull }
	if result, err := Run(t.Context(), config); !errors.Is(err, diskFull) || result.Games() != 1 {
		t.Errorf("%+v, %v", result, err)
	}
}

func TestCPUTimeIsEachPlayersOwn(t *testing.T) {
	const work = 20 * time.Millisecond
	for concurrency := 1; concurrency <= 2; concurrency++ {
		clock := []func() time.Duration{processCPUTime, threadCPUTime}[concurrency-1]
		burns := func(*ai.Info) error {
			for began := clock(); clock()-began < work; {
				continue
			}
			return nil
		}
		sleeps := func(*ai.Info) error { time.Sleep(work); return nil }
		config := between(burns, sleeps, 2)
		config.Concurrency, config.MaxPlies = concurrency, 10
		result, _ := play(t, config)
		if a, b := result.Efforts[0], result.Efforts[1]; a.CPU < 4*work || b.CPU > a.CPU/2 || b.Wall < 4*work {
			t.Errorf("%d at once: working %+v, sleeping %+v", concurrency, a, b)
		}
	}
}

func TestElo(t *testing.T) {
	// Independent games at 75% have a standard error of √(0.75·0.25/1600),
	// so the interval is from 72.88% to 77.12%: 171.7 to 211.1 Elo.
	elo, margin := Result{Wins: 1200, Losses: 400, Pairs: [5]int{50, 0, 300, 0, 450}}.Elo()
	if math.Abs(elo-190.85) > 0.01 || math.Abs(margin-19.7) > 0.1 {
		t.Errorf("%v ± %v", elo, margin)
	}
	for _, r := range []Result{{}, {Wins: 1}, {Losses: 20, Pairs: [5]int{10}}, {Draws: 20, Pairs: [5]int{2: 10}}} {
		if elo, margin := r.Elo(); !(math.Abs(elo) < 1000 && margin > 0 && margin < 1000) {
			t.Errorf("%+v gives %v ± %v", r, elo, margin)
		}
	}
}

func TestSPRTKeepsItsErrorRates(t *testing.T) {
	const trials = 500
	test := SPRT{Elo0: 0, Elo1: 50, Alpha: 0.05, Beta: 0.05}
	for wrong, chance := range map[Verdict]float64{Accept: 0.5, Reject: 0.5715} {
		dice, mistakes := rand.New(rand.NewPCG(1, 2)), 0
		for range trials {
			var r Result
			for test.Verdict(r) == Undecided {
				halves := 0
				for range 2 {
					if dice.Float64() < chance {
						halves += 2
					}
				}
				r.Pairs[halves]++
			}
			if test.Verdict(r) == wrong {
				mistakes++
			}
		}
		if mistakes < trials/100 || mistakes > trials*9/100 {
			t.Errorf("%d of %d tests wrongly said %s", mistakes, trials, wrong)
		}
	}
}

func TestSPRTEndsTheMatch(t *testing.T) {
	config := between(nil, resigns, 1000)
	config.SPRT = &SPRT{Elo0: 0, Elo1: 50, Alpha: 0.05, Beta: 0.05}
	if result, _ := play(t, config); result.Games() > 50 || config.SPRT.Verdict(result) != Accept {
		t.Errorf("%+v", result)
	}
}

// frail is an outside engine that is found dead before every game after its first.
type frail struct {
	scripted
	prepared *int
}

func (f frail) Prepare() error {
	*f.prepared++
	if *f.prepared%2 == 0 {
		return protocol.ErrCrashed
	}
	return nil
}

func (frail) GameOver(logic.Result, logic.Side) {}

func (frail) CPUTime() time.Duration { return time.Hour }

func TestAnOutsideEngineIsRestartedAndReportsItsOwnTime(t *testing.T) {
	config := between(nil, nil, 3)
	config.Contestants[1].Open = func() (ai.Player, error) { return ai.Player{Engine: frail{prepared: new(int)}}, nil }
	if result, _ := play(t, config); result.Games() != 3 || result.Efforts[1].CPU != time.Hour {
		t.Errorf("%+v", result)
	}
}

// slowStarter is an engine that counts its searches made without preparation.
type slowStarter struct {
	ai.Random
	ready      bool
	unprepared *int
}

func (s *slowStarter) NewGame()          { s.ready = false }
func (s *slowStarter) Prepare(ai.Limits) { s.ready = true }

func (s *slowStarter) Search(ctx context.Context, pos logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	if !s.ready {
		*s.unprepared++
	}
	return s.Random.Search(ctx, pos, limits, report)
}

func TestPlayersArePreparedInEveryGame(t *testing.T) {
	config, unprepared := between(nil, nil, 2), 0
	config.Contestants[0].Open = func() (ai.Player, error) { return ai.Player{Engine: &slowStarter{unprepared: &unprepared}}, nil }
	if result, _ := play(t, config); result.Efforts[0].Moves == 0 || unprepared > 0 {
		t.Errorf("%d of %d searches were not prepared", unprepared, result.Efforts[0].Moves)
	}
}
