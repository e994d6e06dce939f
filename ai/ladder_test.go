package ai_test

import (
	"math"
	"testing"

	"sanban/ai"
)

func TestALadderIsContinuous(t *testing.T) {
	var ladder ai.Ladder
	ladder[3] = ai.Limits{Nodes: 100, Sight: 3, Manner: ai.Manner{Habit: 90, Lapses: 0.2, BookPlies: 8}}
	ladder[4] = ai.Limits{Nodes: 400, Sight: 3, Manner: ai.Manner{Habit: 10}}
	half := ladder.At(4.5)
	if m := half.Manner; half.Nodes != 200 || half.Sight != 3 || math.Abs(m.Habit-18) > 1e-9 || m.Lapses != 0.1 || m.BookPlies != 8 {
		t.Errorf("level 4.5 is %+v", half)
	}
}

func TestWholeLevelsAreTheLaddersOwn(t *testing.T) {
	for _, s := range subjects() {
		for level, want := range map[float64]int{-1: 1, 1: 1, 4: 4, 11: 11, 11.5: 12, 12: 12, math.Inf(1): 12} {
			if got := s.ladder.At(level); got != s.ladder[want-1] {
				t.Errorf("%s at %v: %+v", s.game.Name(), level, got)
			}
		}
	}
}
