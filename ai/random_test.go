package ai_test

import (
	"slices"
	"testing"

	"sanban/ai"
	"sanban/logic"
	"sanban/logic/reversi"
)

func TestRandomPlaysEveryMoveAboutEquallyOften(t *testing.T) {
	const each = 1000
	pos := reversi.Game{}.Start()
	counts := map[logic.Move]int{}
	for seed := range uint64(each * len(pos.Legal())) {
		counts[search(t, ai.Random{}, pos, ai.Limits{Seed: seed}).Move()]++
	}
	for _, move := range pos.Legal() {
		if counts[move] < each*9/10 || counts[move] > each*11/10 {
			t.Errorf("the counts are %v", counts)
		}
	}
}

func TestDiceDependOnThePositionAndTheSeedAlone(t *testing.T) {
	start, next := reversi.Game{}.Start(), position(t, reversi.Game{}, "", "f5")
	roll := ai.Dice(next, 1).Uint64()
	if ai.Dice(position(t, reversi.Game{}, next.String(), ""), 1).Uint64() != roll {
		t.Error("the same position and seed rolled differently")
	}
	if ai.Dice(next, 2).Uint64() == roll || ai.Dice(start, 1).Uint64() == roll {
		t.Error("another seed or position rolled the same")
	}
}

func TestScoresOrderFromMatedToMating(t *testing.T) {
	ordered := []ai.Score{
		{Kind: ai.Mate}, {Kind: ai.Mate, Value: -2}, {Kind: ai.Mate, Value: -20}, {Kind: ai.Estimate, Value: -30000},
		{Kind: ai.Exact}, {Kind: ai.Estimate, Value: 0.5}, {Kind: ai.Mate, Value: 21}, {Kind: ai.Mate, Value: 1},
	}
	sorted := slices.Clone(ordered)
	slices.Reverse(sorted)
	slices.SortStableFunc(sorted, ai.Score.Compare)
	if !slices.Equal(sorted, ordered) {
		t.Errorf("got %v", sorted)
	}
}
