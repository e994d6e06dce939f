// Package fourthgame_test passes only in the overlay of TestAddingAGame.
package fourthgame_test

import (
	"testing"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
	"sanban/graphics/i18n"
)

func TestItIsPlayedSavedResumedAndKept(t *testing.T) {
	p := pilot.NewInstall(t, i18n.English)
	p.Click("game/noughts", "play-often", "mode/1", "play")
	p.ClickMoves("1 4 2")
	p.WantText("Nought to move")
	p.Quit()

	p = pilot.NewIn(t, p.Dir, i18n.English)
	p.WantText("Continue Noughts, move 4")
	p.Click("continue")
	p.WantMoves("1 4 2")
	p.TypeMoves("5 3")
	p.WantText("Cross wins")
	p.Shortcut("g")
	p.AwaitText("Player 1 – Player 2")
}

func TestItsAIReplies(t *testing.T) {
	p := pilot.New(t)
	p.Click("game/noughts", "play")
	p.PlayOut()
	if !p.Table().Record().Outcome().Over() {
		t.Fatal("the game did not end")
	}
}

func TestItsLessonsAndPuzzlesMayFollowLater(t *testing.T) {
	p := pilot.New(t)
	p.Click("game/noughts", "daily")
	p.WantText("There are no such puzzles")
	for _, door := range []widget.ID{"learn", "puzzles", "rules"} {
		p.Click(door)
		p.Press(widget.Escape)
	}
	p.Click("play")
	p.ClickMoves("1")
}
