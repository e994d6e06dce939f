package profile

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"sanban/cmd/internal/prefs"
)

// simulate lets many players follow Match, and returns their estimates after
// each game with the share of games won. Their first opponent is level 3.
func simulate(games int, strength func(dice *rand.Rand) func(game int) float64) (misses, margins [][]float64, share float64) {
	const players = 300
	misses, margins = make([][]float64, games), make([][]float64, games)
	dice := rand.New(rand.NewPCG(18, 0))
	for range players {
		own, truth := firstGuess(3, Won), strength(dice)
		for game := range games {
			opponent, result := own.Match(), Lost
			// The players know nothing of the model but that a level is worth 84%.
			if dice.Float64() < 1/(1+math.Pow(16.0/84, truth(game)-opponent)) {
				result = Won
				share += 1 / float64(players*games)
			}
			own = own.aged(0).after(opponent, result)
			misses[game], margins[game] = append(misses[game], own.Level-truth(game)), append(margins[game], own.Margin())
		}
	}
	return misses, margins, share
}

func meanMiss(misses []float64) (total float64) {
	for _, miss := range misses {
		total += math.Abs(miss) / float64(len(misses))
	}
	return total
}

func TestTheLevelIsFoundFastAndItsMarginIsHonest(t *testing.T) {
	misses, margins, share := simulate(60, func(dice *rand.Rand) func(int) float64 {
		level := 1 + 10*dice.Float64()
		return func(int) float64 { return level }
	})
	for games, most := range map[int]float64{5: 1.0, 10: 0.6, 20: 0.4, 60: 0.3} {
		within := 0.0
		for player, miss := range misses[games-1] {
			if math.Abs(miss) <= margins[games-1][player] {
				within += 1 / float64(len(margins[games-1]))
			}
		}
		t.Logf("after %d games: off by %.2f, and %.0f%% within the margin", games, meanMiss(misses[games-1]), 100*within)
		if meanMiss(misses[games-1]) > most || within < 0.9 {
			t.Errorf("after %d games the level is too far off", games)
		}
	}
	t.Logf("%.1f%% of the games are won", 100*share)
	if math.Abs(share-0.5) > 0.05 {
		t.Error("the games are not even")
	}
}

func TestTheLevelFollowsAPlayerWhoImproves(t *testing.T) {
	for name, test := range map[string]struct {
		games int
		level func(game int) float64
	}{
		"by a level every 30 games":  {120, func(game int) float64 { return 2 + float64(game)/30 }},
		"by two levels 20 games ago": {70, func(game int) float64 { return 4 + 2*float64(game/50) }},
	} {
		misses, _, _ := simulate(test.games, func(*rand.Rand) func(int) float64 { return test.level })
		miss := meanMiss(misses[test.games-1])
		t.Logf("%s: off by %.2f", name, miss)
		if miss > 0.5 {
			t.Errorf("%s: the level lags", name)
		}
	}
}

func TestEveryMatchIsALevelAndNoResultMovesTheWrongWay(t *testing.T) {
	for _, result := range []Result{Won, Lost} {
		own := firstGuess(6, result)
		for range 200 {
			opponent := own.Match()
			next := own.aged(0).after(opponent, result)
			if opponent < 1 || opponent > 11 && opponent != 12 || next.Level != own.Level && next.Level > own.Level != (result == Won) {
				t.Fatalf("%v %s against %v gave %v", own, result, opponent, next)
			}
			own = next
		}
		if want := map[Result]float64{Won: 12, Lost: 1}[result]; own.Match() != want {
			t.Errorf("who has always %s meets level %v", result, own.Match())
		}
	}
}

type meeting struct {
	opponent float64
	result   Result
}

func levelAfter(games ...meeting) Estimate {
	var events []event
	for i, game := range games {
		events = append(events, event{Kind: ended, ID: fmt.Sprint(i), Game: "reversi", Level: game.opponent, Result: game.result})
	}
	own, _ := historyOf(events).Career("reversi").Level()
	return own
}

func TestLossesAloneNeverLeadAboveANewcomersLevel(t *testing.T) {
	for first := 1.0; first <= 12; first += 0.5 {
		for second := 1.0; second <= 12; second++ {
			once, twice := levelAfter(meeting{first, Lost}), levelAfter(meeting{first, Lost}, meeting{second, Lost})
			if once.Match() > min(first, prefs.DefaultLevel) || twice.Level > once.Level {
				t.Errorf("losing to %v gave %v, and then to %v gave %v", first, once, second, twice)
			}
		}
	}
}

func TestABetterResultOrAStrongerOpponentNeverGivesALowerLevel(t *testing.T) {
	var settled []meeting
	for range 15 {
		settled = append(settled, meeting{6, Won}, meeting{6, Lost})
	}
	for _, past := range [][]meeting{nil, {{12, Lost}}, {{1, Lost}}, {{1, Won}}, {{9, Won}}, settled} {
		after := func(opponent float64, result Result) float64 {
			return levelAfter(append(past[:len(past):len(past)], meeting{opponent, result})...).Level
		}
		before := levelAfter(past...).Level
		for opponent := 1.0; opponent <= 12; opponent++ {
			won, drawn, lost := after(opponent, Won), after(opponent, Drawn), after(opponent, Lost)
			if won < drawn || drawn < lost || won < before || past != nil && lost > before || opponent > 1 && won < after(opponent-1, Won) {
				t.Errorf("from %.2f, level %v gives %.2f, %.2f and %.2f", before, opponent, won, drawn, lost)
			}
		}
	}
}

func TestANewcomersWinIsBelieved(t *testing.T) {
	for opponent := 1.0; opponent <= 12; opponent++ {
		first, second := levelAfter(meeting{opponent, Won}), levelAfter(meeting{12, Lost}, meeting{opponent, Won})
		if first.Match() < max(opponent, prefs.DefaultLevel) || second.Match() < opponent-2 {
			t.Errorf("beating %v gave %v, and after a loss to the top %v", opponent, first, second)
		}
	}
}
