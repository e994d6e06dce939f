package learn_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/internal/school/puzzle"
	"sanban/logic/shogi"
)

// awaitSamePuzzleProgress waits until the real window has saved what the pilot's has.
func awaitSamePuzzleProgress(t *testing.T, p *pilot.Pilot, rated int) {
	t.Helper()
	want := p.App.Puzzles.Progress(shogi.Game{})
	for deadline := time.Now().Add(pilot.Patience); ; time.Sleep(20 * time.Millisecond) {
		var saved struct{ Puzzles map[string]puzzle.Progress }
		data, err := os.ReadFile(filepath.Join(p.Real.Home(), "puzzles.json"))
		if err == nil && json.Unmarshal(data, &saved) == nil && reflect.DeepEqual(saved.Puzzles["shogi"], want) && want.Rated == rated {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("the real window has saved %s, %v; want %+v with %d rated", data, err, want, rated)
		}
	}
}

func TestRealWindowThroughPuzzlesAndARestart(t *testing.T) {
	pilot.Need(t, "Xvfb", "xdotool")
	p := pilot.OpenWindow(t, pilot.BuildGame(t), pilot.PlainStage())
	p.Click("game/shogi", "puzzles", "length/1")
	p.ClickMoves(string(posed(p).Solution[0]))
	// The real window answers by its own clock.
	time.Sleep(time.Second)
	p.Real.AwaitIdle()
	solve(p)
	awaitSamePuzzleProgress(t, p, 1)

	p.Click("back")
	poseMateInThree(p)
	miss(p)
	awaitSamePuzzleProgress(t, p, 2)

	p = p.Restart()
	p.Click("puzzles")
	p.WantText("Solved: 1")
	p.Click("length/0")
	solve(p)
	awaitSamePuzzleProgress(t, p, 3)
}
