package reversiai

import (
	"testing"

	"sanban/logic/reversi"
)

func TestBookListsItsMovesBestFirst(t *testing.T) {
	pos, plies := reversi.Game{}.Start(), 0
	for lines := Book(pos); len(lines) > 0; lines = Book(pos) {
		next, err := pos.Play(lines[0].Moves[0])
		if err != nil || lines[0].Score.Compare(lines[len(lines)-1].Score) < 0 {
			t.Fatalf("%s: %v, %v", pos, lines, err)
		}
		pos, plies = next, plies+1
	}
	if plies < 4 {
		t.Errorf("the book ends after %d plies", plies)
	}
}
