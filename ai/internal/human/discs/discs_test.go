package discs

import (
	"slices"
	"testing"

	"sanban/ai"
	"sanban/ai/internal/human"
	"sanban/ai/internal/prior"
	"sanban/logic"
	"sanban/logic/reversi"
	"sanban/logic/tricolor"
)

// randomGame returns the positions of a game, up to its last move.
func randomGame(game logic.Game, seed uint64) (positions []logic.Position) {
	for pos := game.Start(); !pos.Outcome().Over(); {
		positions = append(positions, pos)
		legal := pos.Legal()
		pos, _ = pos.Play(legal[ai.Dice(pos, seed).IntN(len(legal))])
	}
	return positions
}

func TestAViewAgreesWithTheRules(t *testing.T) {
	for _, game := range []logic.Game{reversi.Game{}, tricolor.Game{}} {
		for _, pos := range randomGame(game, 1) {
			var sheet prior.Sheet
			Describe(pos, &sheet)
			if !logic.MustPass(pos) && !slices.Equal(sheet.Moves, pos.Legal()) {
				t.Fatalf("%v: described %v", pos, sheet.Moves)
			}
			v := viewOf(pos)
			for _, move := range sheet.Moves {
				next, _ := pos.Play(move)
				flips, _ := v.flips(pointOf(move), human.Attention{})
				if v.after(pointOf(move), flips) != viewOf(next).Passed() {
					t.Fatalf("%v: %s leads elsewhere", pos, move)
				}
			}
		}
	}
}

func TestAnInattentivePlayerPicturesFewerFlips(t *testing.T) {
	mistaken := 0
	for _, pos := range randomGame(reversi.Game{}, 2)[:40] {
		e := eye{view: viewOf(pos), pos: pos, attention: human.NewAttention(pos, ai.Limits{Manner: ai.Manner{Lapses: 1}})}
		for _, move := range pos.Legal() {
			actual, _ := pos.Play(move)
			pictured, err := e.Picture(move)
			if err != nil {
				t.Fatal(err)
			}
			unseen := actual.Board().Points[pos.Turn()] - pictured.Board().Points[pos.Turn()]
			if unseen < 0 || pictured.Turn() != actual.Turn() {
				t.Fatalf("%v: %s is pictured as %v", pos, move, pictured)
			}
			mistaken += min(unseen, 1)
		}
	}
	if mistaken == 0 {
		t.Error("no flip was missed")
	}
}
