package shogiai

import (
	"testing"

	"sanban/ai"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

func TestAGlanceIsCheaperAndFindsTheSameBlows(t *testing.T) {
	limits := ai.Limits{Depth: 2}
	for _, c := range []struct {
		sfen, moves string
		want        logic.Move
	}{
		{"4k4/9/4P4/9/9/9/9/9/4K4 b GSNL 1", "", "G*5b"},
		{shogiboard.StartSFEN, "7g7f 3c3d 7i6h", "2b8h+"},
	} {
		info, err := bookless().Glance(t.Context(), position(t, c.sfen, c.moves), limits)
		if err != nil || info.Move() != c.want {
			t.Errorf("a glance plays %s (%v), want %s", info.Move(), err, c.want)
		}
	}
	pos := position(t, melee, "")
	info, err := bookless().Glance(t.Context(), pos, limits)
	if full := think(t, bookless(), pos, limits); err != nil || info.Nodes >= full.Nodes {
		t.Errorf("a glance takes %d nodes (%v), and a search %d", info.Nodes, err, full.Nodes)
	}
}
