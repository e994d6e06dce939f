package shogiai

import (
	"slices"
	"testing"

	"sanban/ai"
	"sanban/logic/shogi"
)

func TestBookListsEachMoveOnceAndTheCommonestFirst(t *testing.T) {
	lines := Book(shogi.Game{}.Start())
	if len(lines) < 2 || lines[0].Moves[0] != "7g7f" || slices.ContainsFunc(lines[1:], func(l ai.Line) bool { return l.Moves[0] == "7g7f" }) {
		t.Errorf("%v", lines)
	}
}
