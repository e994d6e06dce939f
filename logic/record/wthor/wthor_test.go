package wthor_test

import (
	"slices"
	"testing"

	"sanban/logic/record/wthor"
)

func TestGamesArePlainData(t *testing.T) {
	data := []byte{19, 99, 12, 31, 1, 0, 0, 0, 0, 0, 0xCF, 0x07, 0, 0, 0, 0, 1, 1, 2, 1, 3, 1, 40, 34, 56, 11, 88}
	base, err := wthor.Parse(append(data, make([]byte, 57)...))
	if err != nil || base.Damage() != nil || base.Year != 1999 || base.Depth != 22 {
		t.Fatalf("got %+v, %v", base, err)
	}
	games := slices.Collect(base.All())
	if g := games[0]; len(games) != 1 || [...]int{g.Tournament, g.Black, g.White, g.Score, g.Perfect} != [...]int{257, 258, 259, 40, 34} ||
		!slices.Equal(g.Moves, []byte{56, 11, 88}) {
		t.Errorf("got %+v", games)
	}
}

func TestSquare(t *testing.T) {
	for move, want := range map[byte]int{11: 0, 18: 7, 56: 37, 88: 63, 0: -1, 5: -1, 19: -1, 20: -1, 91: -1, 255: -1} {
		if got, ok := wthor.Square(move); ok != (want >= 0) || ok && got != want {
			t.Errorf("%d: got %d, %v; want %d", move, got, ok, want)
		}
	}
}
