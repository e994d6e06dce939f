package tricolorboard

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
		if got := slices.Collect(set.All()); !slices.Equal(got, want) {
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
		var wantMoves Set
		for square := range b.Empty().Or(b.Gray()).All() {
			flanked := walk(b, square.Index())
			if flanked.Any() {
				wantMoves = wantMoves.Or(square.Set())
			}
			own := b.Own().Or(square.Set()).Or(b.Gray().And(flanked))
			opposing := b.Opposing().Without(flanked)
			var got, twin Board
			got.Play(&b, square)
			playPortable(&twin, &b, &stars[square])
			if got != twin || got.Opposing() != own || got.Own() != opposing || got.Empty() != b.Empty().Drop(square) ||
				got.Touched(&b) != flanked.Or(square.Set()) {
				t.Fatalf("%x after %d is %x, portably %x, but it flanks %x", b, square, got, twin, flanked)
			}
		}
		var got, twin Mobility
		got.Set(&b)
		mobilityPortable(&twin, &b)
		passed := b.Passed()
		if got != twin || got.Ours != wantMoves || b.Moves() != wantMoves || got.Theirs != passed.Moves() {
			t.Fatalf("%x has moves %x, portably %x, want %x", b, got, twin, wantMoves)
		}
	}
}

func TestGoesOnIsNeverWrong(t *testing.T) {
	dice, promised := rand.New(rand.NewPCG(3, 3)), 0
	for range 300 {
		for run := (Run{Start()}); !run.Over(); {
			plays, changes := run.Moves()
			moves := slices.Collect(plays.Or(changes).All())
			if run.Now().GoesOn() {
				promised++
				if slices.ContainsFunc(moves, func(move Square) bool { return run.Then(move).Over() }) {
					t.Fatalf("a move ends the game after %x", *run.Now())
				}
			}
			if len(moves) == 0 {
				moves = append(moves, Pass)
			}
			run = run.Then(moves[dice.IntN(len(moves))])
		}
	}
	if promised == 0 {
		t.Error("it never said that a game goes on")
	}
}
