package board

import (
	"slices"
	"testing"

	"sanban/logic"
	"sanban/logic/shogi"
)

func TestAPieceIsShownMovingAsTheRulesLetIt(t *testing.T) {
	const middle = 40
	for kind := logic.Pawn; kind <= logic.Dragon; kind++ {
		for _, side := range []logic.Side{logic.First, logic.Second} {
			setup, enemy := logic.Board{Size: 9, Cells: make([]logic.Piece, 81), Turn: side}, side.Other().Owner()
			setup.Cells[middle], setup.Cells[1] = logic.Piece{Kind: kind, Owner: side.Owner()}, logic.Piece{Kind: logic.King, Owner: enemy}
			// These two stop a slide along the rank and along a diagonal.
			setup.Cells[43], setup.Cells[70] = logic.Piece{Kind: logic.Pawn, Owner: enemy}, logic.Piece{Kind: logic.Silver, Owner: enemy}
			pos, err := shogi.Game{}.Arrange(setup)
			if err != nil {
				t.Fatal(err)
			}
			var want []int
			for _, move := range pos.Legal() {
				want = append(want, pos.Clicks(move)[1].Index)
			}
			slices.Sort(want)
			if got := slices.Sorted(slices.Values(reach(&setup, middle))); !slices.Equal(got, slices.Compact(want)) {
				t.Errorf("kind %d of %v is shown reaching %v, want %v", kind, side, got, want)
			}
		}
	}
}
