package play_test

import (
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/prefs"
	"sanban/logic"
	"sanban/logic/reversi"
)

func TestThePromptGivesAMoveThatCanBeTyped(t *testing.T) {
	for game, moves := range map[string][2]string{"reversi": {"f5", "f4"}, "shogi": {"7g7f", "3c3d"}} {
		p := pilot.New(t)
		p.HotSeat(game)
		for _, move := range moves {
			p.WantText("such as " + move)
			p.TypeMoves(move)
		}
		p.WantMoves(moves[0] + " " + moves[1])
	}
}

func TestALineAfterAResignationIsMarkedAndLeadsBack(t *testing.T) {
	p := pilot.New(t)
	p.HotSeat("reversi")
	p.ClickMoves("f5 d6")
	p.Click("resign", "accept")
	p.Table().Explore(p.Table().Live(), []logic.Move{"c3", "d3"})
	p.Elapse(0)
	p.Click("next")
	p.WantText("Variation from move 3")
	listed := 0
	for _, op := range p.Ops {
		if aside, isMove := map[string]bool{"f5": false, "d6": false, "c3": true, "d3": true}[op.Text]; isMove {
			listed++
			if aside != (op.Color == p.Theme.Accent) {
				t.Errorf("%s has the colour %v", op.Text, op.Color)
			}
		}
	}
	if listed != 4 {
		t.Errorf("%d moves are listed", listed)
	}
	p.Click("main-line")
	p.WantText("Black resigned")
	if p.Has("main-line") {
		t.Error("the game itself is marked as a variation")
	}
}

func TestADrawnOpeningIsAnnouncedAndCannotBeUndone(t *testing.T) {
	p := pilot.New(t)
	p.Go.Start(reversi.Game{}, prefs.Setup{Mode: prefs.AgainstAI, Side: prefs.PlaySecond, Opponent: "level:1", Balanced: true})
	p.Elapse(0)
	p.AwaitTurn()
	start := p.Table().Live()
	p.WantText("drawn at random")
	p.Shortcut("z")
	if p.Has("undo") || strings.Contains(p.ScreenText(), question) {
		t.Fatal("the opening can be taken back")
	}
	p.ClickMoves(string(start.Position.Legal()[0]))
	p.AwaitTurn()
	p.Click("undo", "accept")
	if p.Table().Live() != start || p.Has("undo") {
		t.Error("Undo does not stop at the end of the opening")
	}
}

func TestTheScoreFollowsALineThatIsPlayedOut(t *testing.T) {
	p := pilot.New(t)
	p.HotSeat("reversi")
	p.ClickMoves("d3 c3 b3 d2 e1 d6 d7 e3 f4")
	p.Elapse(time.Minute)
	p.AwaitControl("finest")
	p.WantText("64 Player 1")
	p.Click("finest")
	p.Press(widget.Home)
	if points := p.Board.Scene.Board.Points; points[logic.Second] == 0 || strings.Contains(p.ScreenText(), "64 Player 1") {
		t.Errorf("the board has %v, and the screen says %q", points, p.ScreenText())
	}
}
