package library

import (
	"testing"

	"sanban/cmd/internal/prefs"
	"sanban/cmd/internal/store"
	"sanban/logic"
	"sanban/logic/play"
)

func TestSuggestionsAndTallies(t *testing.T) {
	game := func(level int, result logic.Result) store.Summary {
		return store.Summary{Game: "shogi", Seats: [2]string{prefs.LevelSeat(level), play.Human}, Outcome: logic.Outcome{Result: result}}
	}
	won, lost, left := game(4, logic.SecondWins), game(4, logic.FirstWins), game(4, logic.Ongoing)
	top, bottom := game(12, logic.SecondWins), game(1, logic.FirstWins)
	for _, test := range []struct {
		games []store.Summary
		want  int
	}{
		{[]store.Summary{won, left, won, won, lost}, 5},
		{[]store.Summary{lost, lost, lost}, 3},
		{[]store.Summary{won, won}, 0},
		{[]store.Summary{won, lost, won, won, won}, 0},
		{[]store.Summary{won, won, game(3, logic.SecondWins), won}, 0},
		{[]store.Summary{top, top, top}, 0},
		{[]store.Summary{bottom, bottom, bottom}, 0},
	} {
		if got := suggestLevel(test.games, "shogi"); got != test.want {
			t.Errorf("got level %d, want %d, after %v", got, test.want, test.games)
		}
	}
	games := []store.Summary{won, won, lost, left, game(4, logic.Draw)}
	if got := Tallies(games, "shogi")[3]; got != (Tally{Wins: 2, Draws: 1, Losses: 1}) {
		t.Errorf("got %+v", got)
	}
	if got := Tallies(games, "reversi")[3]; got != (Tally{}) {
		t.Errorf("another game's results count: %+v", got)
	}
}
