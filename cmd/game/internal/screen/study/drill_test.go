package study_test

import (
	"testing"

	"sanban/cmd/game/internal/pilot"
	"sanban/logic/reversi"
)

func startDrill(p *pilot.Pilot) {
	p.PasteText("1. f5 d6 (1... f6 2. e6 {The Cow comes next.} f4 3. e3) 2. c3")
	p.Choose("study", "Drill this opening…")
}

func TestADrillPlaysEveryReplyAndKeepsItsMisses(t *testing.T) {
	p := pilot.New(t)
	startDrill(p)
	p.Click("accept")
	p.WantText("Lines done: 0 of 2")
	p.ClickMoves("f5")
	p.AwaitControl("reveal")
	p.ClickMoves("c5")
	p.WantText("c5 is not in your lines")
	p.AwaitControl("board")
	p.ClickMoves("c3")
	p.Click("next")
	p.AwaitControl("reveal")
	p.Click("reveal")
	p.WantText("The record plays e6")
	p.ClickMoves("e6")
	p.AwaitControl("reveal")
	p.WantText("The Cow comes next.")
	p.ClickMoves("e3")
	p.WantText("You knew 2 of 4 moves")
	due := p.App.Deck.Due(reversi.Game{}, p.Now().AddDate(0, 0, 1))
	if len(due) != 2 || due[0].Solution[0]+due[1].Solution[0] != "c3e6" && due[1].Solution[0]+due[0].Solution[0] != "c3e6" {
		t.Errorf("the deck holds %+v", due)
	}
	p.Click("next")
	p.WantMoves("f5 d6 c3")
	if tried := p.Table().Record().Root.Next().Next().Children; len(tried) != 1 {
		t.Errorf("the drill added to the record: %v", tried)
	}
}

func TestDrillTour(t *testing.T) {
	pilot.Tour(t, func(p *pilot.Pilot, stop func(name string)) {
		startDrill(p)
		stop("drill-question")
		p.Click("accept")
		p.ClickMoves("f5")
		p.AwaitControl("reveal")
		p.ClickMoves("c5")
		stop("drill")
	})
}

func TestMonkeyInADrill(t *testing.T) {
	pilot.Monkey(t, 200, func(p *pilot.Pilot) {
		p.App.Game.Clear()
		startDrill(p)
		p.Click("accept")
	})
}
