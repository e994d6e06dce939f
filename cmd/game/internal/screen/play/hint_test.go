package play_test

import (
	"slices"
	"testing"
	"time"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
)

const (
	// beforeB2 is Reversi with White to move, and b2 would open a1.
	beforeB2 = "e6 d6 c4 d3 c2 d2 c5 b6 c6 d7 c3"
	// freeBishop leaves Gote a bishop to take on 4d.
	freeBishop = "position startpos moves 7g7f 3c3d 8h4d"
)

func paste(p *pilot.Pilot, text string) {
	p.PasteText(text)
	if p.Has("accept") {
		p.Click("accept")
	}
	p.Press(widget.End)
	p.Elapse(time.Second)
}

func TestAHintComesInSteps(t *testing.T) {
	p := pilot.New(t)
	paste(p, freeBishop)
	p.Shortcut("i")
	p.AwaitText("Where?")
	if scene := p.Board.Scene; scene.Better != nil || len(scene.Area)+len(scene.Highlights) > 0 {
		t.Error("the idea gives a square away")
	}
	p.Click("more")
	p.WantText("Move the marked bishop.")
	if scene := p.Board.Scene; scene.Better != nil || !slices.Equal(scene.Area, []int{16}) {
		t.Errorf("the second step marks %v and %v", scene.Better, scene.Area)
	}
	p.Click("more")
	p.WantText("Hint: ")
	p.WantText("This move ")
	if better := p.Board.Scene.Better; better == nil || better.To.Index != 32 {
		t.Errorf("the move is marked as %v", better)
	}
	edits := p.Table().Edits()
	p.Click("why")
	p.Press(widget.Right)
	if _, move := p.Board.Position.Previous(); move != "2b4d" || p.Table().Edits() != edits {
		t.Errorf("the line shows %s, after %d edits", move, p.Table().Edits()-edits)
	}
	p.Click("close-help")
	if p.Has("replay-close") || p.Board.Scene.Better != nil {
		t.Error("the hint stays after it is closed")
	}
}

func TestTheThreatIsShownOnRequest(t *testing.T) {
	p := pilot.New(t)
	paste(p, freeBishop+" 8c8d")
	p.Shortcut("t")
	p.AwaitText("Threat: ")
	p.WantText("bishop")
	if threat := p.Board.Scene.Threat; threat == nil || threat.To.Index != 32 {
		t.Errorf("the threat is marked as %v", threat)
	}
	paste(p, "f5 d6 c3 d3 c4 f4")
	p.Shortcut("t")
	p.AwaitText("No threat found")
}

func coachB2(p *pilot.Pilot) {
	p.App.Settings.CoachByDefault = true
	paste(p, beforeB2)
	p.Click("play-on", "accept")
	p.AwaitTurn()
	p.TypeMoves("b2")
	p.AwaitControl("take-back")
	p.Elapse(time.Second)
}

func TestTheCoachShowsWhy(t *testing.T) {
	p := pilot.New(t)
	coachB2(p)
	p.WantText("gives up the a1 corner")
	if scene := p.Board.Scene; scene.Better == nil || scene.Threat == nil || scene.Threat.To.Index != 0 {
		t.Errorf("the board marks %v and %v", scene.Better, scene.Threat)
	}
	p.Click("why")
	p.Press(widget.End)
	p.WantText("gives up the a1 corner")
	p.WantMoves(beforeB2 + " b2")
	p.Click("take-back")
	p.WantMoves(beforeB2)
	if p.Has("replay-close") {
		t.Error("the line stays after the move is taken back")
	}
}

func TestNoAdviceIsCutShort(t *testing.T) {
	pilot.Tour(t, func(p *pilot.Pilot, stop func(string)) {
		paste(p, freeBishop+" 8c8d")
		p.Shortcut("t")
		p.AwaitControl("why")
		stop("threat")
		coachB2(p)
		stop("coach")
		p.Click("why")
		stop("coach-why")
		p.Click("take-back", "hint")
		p.AwaitControl("more")
		for _, step := range []string{"idea", "place"} {
			stop("hint-" + step)
			if p.Has("more") {
				p.Click("more")
			}
		}
		stop("hint-move")
	})
}

func TestTheCoachPraisesWithoutHoldingTheGameUp(t *testing.T) {
	p := pilot.New(t)
	p.App.Settings.CoachByDefault = true
	// Only b1 wins, and a glance prefers b7.
	paste(p, "X-X--X-XXXXXXXXXOXXXOOOOOOXOXXO-OXOXXXOO-OXXXXXOO-XXXXXX--XOOOOX O")
	p.Click("play-on", "accept")
	p.AwaitTurn()
	p.TypeMoves("b1")
	p.AwaitText("Well played, b1!")
	p.AwaitTurn()
	p.WantText("wedges at b1")
}
