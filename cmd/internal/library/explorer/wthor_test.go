package explorer

import (
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"sanban/logic"
	"sanban/logic/record/formats"
	"sanban/logic/reversi"
)

func TestWTHORIsReadAsItsRecordsWouldBe(t *testing.T) {
	const games = 100
	dice := rand.New(rand.NewPCG(5, 6))
	data := []byte{20, 24, 1, 1, games, 0, 0, 0, 0, 0, 0xe8, 7, 8, 0, 22, 0}
	for i := range games {
		game := []byte{0, 0, byte(i), 0, 1, 0, byte(dice.IntN(70)), 0}
		_, moves := logic.History(randomGame(reversi.Game{}, dice, 40+i).End().Position)
		for _, move := range slices.DeleteFunc(moves, func(m logic.Move) bool { return m == logic.Pass }) {
			game = append(game, 10*(move[1]-'0')+move[0]-'a'+1)
		}
		if i == 7 {
			game[9] = 11
		}
		data = append(append(data, game...), make([]byte, 68-len(game))...)
	}
	path := filepath.Join(folder(t, map[string]string{"base.wtb": string(data)}), "base.wtb")
	quick, problems, err := Load(t.Context(), []string{path}, nil)
	if err != nil || len(problems) != 1 || quick.Total() != games-1 {
		t.Fatalf("%d games, %v, %v", quick.Total(), problems, err)
	}
	file, err := formats.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, got := range quick.games[reversi.Game{}] {
		rec, _, _ := file.Game(got.Index)
		plain := New()
		plain.moves, plain.numbers = quick.moves, quick.numbers
		if want := plain.Add(rec, got.Source); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	}
}
