package ai_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
)

// TestRulesKeepTheirContract checks what engines and the window rely on.
func TestRulesKeepTheirContract(t *testing.T) {
	for _, s := range subjects() {
		t.Run(s.game.Name(), func(t *testing.T) {
			game := randomGame(t, s.game, 3)
			for _, pos := range game {
				checkPosition(t, pos)
			}
			end := game[len(game)-1]
			_, err := end.Play(game[0].Legal()[0])
			if illegal, ok := errors.AsType[*logic.IllegalMoveError](err); !ok || illegal.Reason != logic.GameOver {
				t.Errorf("a move after the end gave %v", err)
			}
			checkByClicks(t, end)
		})
	}
}

func checkPosition(t *testing.T, pos logic.Position) {
	parsed, err := pos.Game().Parse(pos.String())
	if err != nil || parsed.String() != pos.String() {
		t.Fatalf("%s does not parse back: %v", pos, err)
	}
	arranged, err := pos.Game().Arrange(pos.Board())
	if err != nil || !reflect.DeepEqual(arranged.Board(), pos.Board()) {
		t.Fatalf("%s is not arranged back: %v", pos, err)
	}
	if legal := pos.Legal(); pos.Outcome().Over() != (len(legal) == 0) {
		t.Fatalf("%s has outcome %v and moves %v", pos, pos.Outcome(), legal)
	}
	for _, move := range pos.Legal() {
		next, err := pos.Play(move)
		if err != nil {
			t.Fatalf("%s: %v", pos, err)
		}
		before, last := next.Previous()
		typed, _ := pos.Game().ParseMove(string(move))
		spelled, _ := pos.Spell(pos.Clicks(move))
		if before.String() != pos.String() || last != move || typed != move || spelled != move && move != logic.Pass {
			t.Fatalf("%s: %s is remembered as %s, typed as %s and clicked as %s", pos, move, last, typed, spelled)
		}
	}
}

// checkByClicks plays end's game again at a table.
func checkByClicks(t *testing.T, end logic.Position) {
	start, moves := logic.History(end)
	rec := record.New(start)
	rec.Session = &record.Session{Seats: [2]string{play.Human, play.Human}}
	table := play.NewTable(rec)
	for _, move := range slices.DeleteFunc(moves, func(m logic.Move) bool { return m == logic.Pass }) {
		for _, click := range table.Cursor().Position.Clicks(move) {
			if err := table.Click(click, time.Time{}); err != nil {
				t.Fatal(err)
			}
		}
	}
	if got := table.Live().Position; got.String() != end.String() || table.Playing() {
		t.Errorf("the clicks led to %s, want %s", got, end)
	}
}
