package bitboard

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSquaresKeepReadingOrder(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		var set Set
		var want []Square
		for index := range Squares {
			if got := At(index).Index(); got != index {
				t.Fatalf("At(%d).Index() = %d", index, got)
			}
			if dice.IntN(8) == 0 {
				set, want = set.Or(At(index).Set()), append(want, At(index))
			}
		}
		if got := set.Append(nil); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

// walk finds the flanked stones one square at a time.
func walk(b Board, from int) (flanked Set) {
	for direction := range 9 {
		rows, columns := direction/3-1, direction%3-1
		if rows == 0 && columns == 0 {
			continue
		}
		var run Set
		for r, c := from/Size+rows, from%Size+columns; min(r, c) >= 0 && max(r, c) < Size; r, c = r+rows, c+columns {
			square := At(r*Size + c)
			if b.Own().Has(square) {
				flanked = flanked.Or(run)
			}
			if !b.Theirs.Has(square) {
				break
			}
			run = run.Or(square.Set())
		}
	}
	return flanked
}

func TestKernelsAgreeWithWalking(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for round := range 2000 {
		// Boards that are mostly the opponent's have the longest runs.
		var b Board
		for index := range Squares {
			if dice.IntN(2) == 0 {
				b.Ours = b.Ours.Or(At(index).Set())
			}
			if dice.IntN(10) < 2+round%8 {
				b.Theirs = b.Theirs.Or(At(index).Set())
			}
		}
		var wantMoves, twin Set
		for index := range Squares {
			square, want := At(index), walk(b, index)
			twin.Even, twin.Odd = flankedPortable(b.Ours.Even, b.Ours.Odd, b.Theirs.Even, b.Theirs.Odd, &rays[square])
			if got := b.Flanked(square); got != want || twin != want {
				t.Fatalf("%x flanks %x from %d, portably %x, want %x", b, got, index, twin, want)
			}
			if want.Any() && b.Empty().Or(b.Gray()).Has(square) {
				wantMoves = wantMoves.Or(square.Set())
			}
		}
		twin.Even, twin.Odd = movesPortable(b.Ours.Even, b.Ours.Odd, b.Theirs.Even, b.Theirs.Odd)
		if got := b.Moves(); got != wantMoves || twin != wantMoves {
			t.Fatalf("%x has moves %x, portably %x, want %x", b, got, twin, wantMoves)
		}
	}
}
