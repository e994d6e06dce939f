package learn_test

import (
	"testing"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/screen/learn"
)

func TestTheTutorialCanBeCompleted(t *testing.T) {
	p := pilot.New(t)
	p.Click("game/tricolor", "rules", "tutorial")
	for i, answer := range learn.TutorialAnswers(p.Context) {
		if i == 3 {
			p.ClickSquares(41)
			p.WantText("The token is with your opponent.")
		}
		p.ClickMoves(string(answer))
		p.Click("next")
	}
	p.Click("accept")
	p.WantText("Your move")
}
