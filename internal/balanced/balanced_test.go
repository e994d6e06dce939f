package balanced

import (
	"testing"

	"sanban/logic"
)

func TestOpeningsAreLegalAndDistinct(t *testing.T) {
	for _, list := range []*List{Reversi(), Tricolor()} {
		seen := map[string]bool{}
		for i := range list.Len() {
			pos := list.At(i)
			before, _ := pos.Previous()
			if _, moves := logic.History(pos); len(moves) != 8 || seen[pos.String()] || !list.Holds(pos) || list.Holds(before) {
				t.Fatalf("opening %d of %s: %v", i, list.game.Name(), moves)
			}
			seen[pos.String()] = true
		}
		picked := map[string]bool{}
		for seed := range uint64(20) {
			picked[list.Pick(seed).String()], picked[list.Pick(seed).String()] = true, true
		}
		if len(picked) < 15 || len(picked) > 20 {
			t.Errorf("20 seeds picked %d openings of %s", len(picked), list.game.Name())
		}
	}
}
