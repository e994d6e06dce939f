package shogi

import (
	"fmt"
	"testing"

	"sanban/ai/internal/motif"
	"sanban/internal/puzzlefile"
	"sanban/logic"
	rules "sanban/logic/shogi"
)

func TestMatePatterns(t *testing.T) {
	for _, c := range []struct{ sfen, moves, want string }{
		{"4k4/9/4P4/9/9/9/9/9/9 b G 1", "G*5b", "[gold-mate]"},
		{"7k1/6ppp/9/9/9/9/9/1R7/9 b - 1", "8h8a", "[]"},
		{"7nk/7bl/6p2/9/9/9/9/9/9 b N 1", "N*2c", "[knight-mate]"},
		{"7nk/7p1/6g2/9/8N/9/9/9/8L b p 1", "1e2c", "[double-check no-promotion knight-mate]"},
		{"R5S1k/7pp/9/9/9/9/9/9/9 b - 1", "3a4b+", "[discovered-attack]"},
		{"7nl/6+Rgk/8p/7P1/9/9/9/9/9 b Sp 1", "S*2c", "[dragon-mate pin]"},
		{"ln1g5/1ks1g4/ppppp4/9/9/5B3/9/9/9 b GNp 1", "N*7d 8b9b G*8b", "[pin gold-last gold-mate]"},
		{"8l/7k1/4+B+P1p1/9/9/9/9/9/9 b Gp 1", "5c3a 2b3a G*3b", "[sacrifice gold-mate]"},
		{"8l/6g1k/7pp/9/9/6N2/6R2/9/9 b l 1", "3f2d 2c2d 3g3b+ L*2b G*2c", "[dragon-mate pin sacrifice interposition gold-mate]"},
	} {
		pos, err := rules.Game{}.Parse(c.sfen)
		if err != nil {
			t.Fatal(err)
		}
		path := motif.Walk(pos, puzzlefile.Split(c.moves))
		if got := fmt.Sprint(MatePatterns(path)); got != c.want || path.End().Outcome().Ending != logic.ByCheckmate {
			t.Errorf("%s gives %s and %v, want %s", c.moves, got, path.End().Outcome(), c.want)
		}
	}
}
