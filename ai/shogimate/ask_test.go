package shogimate

import (
	"testing"

	"sanban/ai"
	"sanban/logic"
	"sanban/logic/shogi"
)

func TestAskKeepsToItsPliesAndNodes(t *testing.T) {
	const mateInFive = "5gg1k/9/6+R2/8s/9/9/9/9/9 b 3Sr2b2g4n4l18p 1"
	for _, c := range []struct {
		move  logic.Move
		plies int
		nodes int64
		want  ai.ScoreKind
	}{
		{"", 5, 1e5, ai.Mate}, {"", 0, 1e5, ai.Mate}, {"", 4, 1e5, ai.NoMate}, {"", 0, 1, ai.Unknown},
		{"S*1b", 4, 1e5, ai.Mate}, {"S*1b", 3, 1e5, ai.NoMate}, {"3c3a", 0, 1e5, ai.NoMate}, {"S*5e", 0, 1e5, ai.NoMate},
	} {
		pos, err := shogi.Game{}.Parse(mateInFive)
		if err == nil && c.move != "" {
			pos, err = pos.Play(c.move)
		}
		if err != nil {
			t.Fatal(err)
		}
		if got := Ask(pos, logic.First, c.plies, c.nodes); got.Kind != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
