package play_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/prefs"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/play"
	"sanban/logic/record"
	"sanban/logic/reversi"
	"sanban/logic/shogi"
	"sanban/logic/tricolor"
)

// meet sets up a timed game of Reversi between Ann and Bob, who has less time.
func meet(p *pilot.Pilot, stop func(name string)) {
	p.Settings.Setups["reversi"] = prefs.Setup{Mode: prefs.HotSeat, Clock: prefs.Clock{Main: 10 * time.Minute}, Unequal: true, SecondMain: 3 * time.Minute}
	p.Elapse(0)
	p.Click("names")
	p.Write("Ann")
	p.Click(widget.ID("name").Sub(1))
	p.Write("Bob")
	stop("names")
	p.Click("accept")
	stop("two-people")
}

func TestTwoPeopleChangeSidesAndKeepScore(t *testing.T) {
	p := pilot.New(t)
	meet(p, func(string) {})
	p.Click("play")
	p.TypeMoves("f5")
	p.Click("resign", "accept")
	p.WantText("Ann wins")
	p.AwaitText("Ann: 1 · Bob: 0")
	p.Click("rematch")
	p.TypeMoves("d3")
	p.Quit()

	p = pilot.NewIn(t, p.Dir, i18n.English)
	p.Click("continue")
	p.AwaitText("Bob: 0 · Ann: 1")
	rec := p.Table().Record()
	if rec.ClockOf(logic.First).Main != 3*time.Minute || p.Table().Clock(logic.Second, p.In.Now).Main < 9*time.Minute {
		t.Errorf("the clocks are %v and %v", rec.Clock, rec.SecondClock)
	}
	p.Click("draw", "accept")
	p.AwaitText("Bob: 0 · Ann: 1 · Drawn: 1")
	if got := rec.Outcome(); got != (logic.Outcome{Result: logic.Draw, Ending: logic.ByAgreement}) || p.Settings.Names != [2]string{"Ann", "Bob"} {
		t.Errorf("the outcome is %v, and the names are %v", got, p.Settings.Names)
	}
}

func TestAHandicapStaysWithItsReceiver(t *testing.T) {
	for _, game := range []logic.Game{reversi.Game{}, tricolor.Game{}} {
		p := pilot.New(t)
		p.Go.Start(game, prefs.Setup{Mode: prefs.HotSeat, Handicap: "4-corner"})
		p.Elapse(0)
		p.Click("resign", "accept")
		p.AwaitText("Player 1: 1") // The score comes from a job, and moves the button down.
		p.Click("rematch")
		rec := p.Table().Record()
		board := rec.Root.Position.Board()
		if given := board.Points[logic.First] - game.Start().Board().Points[logic.First]; given != 4 || board.Turn != logic.Second || rec.Players[logic.First] != prefs.UnnamedFirst {
			t.Errorf("%s: %s has %d more stones in %s", game.Name(), rec.Players[logic.First], given, rec.Root.Position)
		}
		p.WantText("White to move")
	}
}

func TestOurAIPlaysFromEveryCornerHandicap(t *testing.T) {
	for _, game := range []logic.Game{reversi.Game{}, tricolor.Game{}} {
		p := pilot.New(t)
		for _, handicap := range catalog.Of(game).Handicaps {
			p.Go.Start(game, prefs.Setup{Opponent: "level:1", Handicap: handicap.Name})
			p.Elapse(0)
			p.AwaitTurn()
			if moves := len(p.Table().Line()); moves != 1 {
				t.Errorf("%s, %s: %d moves", game.Name(), handicap.Name, moves)
			}
		}
	}
}

// stalledGame returns a game of Tricolor that ends with so many plies without a Play.
func stalledGame(t testing.TB, plies int) *record.Node {
	for seed := range uint64(50) {
		random, n, quiet := rand.New(rand.NewPCG(seed, 0)), record.New(tricolor.Game{}.Start()).Root, 0
		for !n.Outcome().Over() {
			if quiet == plies {
				return n
			}
			pos := n.Position
			moves := pos.Legal()
			changes := slices.DeleteFunc(slices.Clone(moves), func(m logic.Move) bool {
				return m != logic.Pass && pos.Board().Cells[pos.Clicks(m)[0].Index].Kind == logic.Empty
			})
			quiet++
			if len(changes) == 0 {
				changes, quiet = moves, 0
			}
			n, _ = n.Play(changes[random.IntN(len(changes))])
		}
	}
	t.Fatal("no game stalled")
	return nil
}

func playOnFrom(p *pilot.Pilot, n *record.Node) {
	seats := [2]string{"level:1", "level:1"}
	seats[n.Position.Turn()] = play.Human
	p.App.Game.Start(n, seats, logic.TimeControl{})
	p.Go.Board()
	p.Elapse(0)
}

func TestAStalledGameMayBeCounted(t *testing.T) {
	p, stalled := pilot.New(t), stalledGame(t, 20)
	playOnFrom(p, stalled.Parent)
	if p.Has("count") || strings.Contains(p.ScreenText(), "Draw") {
		t.Fatalf("after 19 plies the screen says %q", p.ScreenText())
	}
	playOnFrom(p, stalled)
	p.Click("count", "accept")
	p.WantText("Stopped and counted")
	points := stalled.Position.Board().Points
	if winner, decided := p.Table().Record().Outcome().Result.Winner(); !decided || points[winner] <= points[winner.Other()] {
		t.Errorf("%v with %v", p.Table().Record().Outcome(), points)
	}
}

func TestResigningSaysWhoLoses(t *testing.T) {
	p := pilot.New(t)
	p.HotSeat("reversi")
	p.ClickMoves("f5")
	p.Press(widget.Home)
	p.Click("resign")
	p.WantText("Player 2 resigns, and Player 1 wins.")
}

func TestTourOfTwoPeople(t *testing.T) {
	stalled := stalledGame(t, 20)
	pilot.Tour(t, func(p *pilot.Pilot, stop func(name string)) {
		meet(p, stop)
		p.Click("play", "resign", "accept")
		p.AwaitText(p.T("%s: %d · %s: %d", "Ann", 0, "Bob", 1))
		stop("series-result")
		p.Click("rematch")
		stop("series")
		p.Go.Start(shogi.Game{}, prefs.Setup{Mode: prefs.HotSeat, Clock: prefs.Clock{Main: time.Minute, Byoyomi: time.Second}})
		p.Elapse(0)
		p.Click("new")
		stop("same-time")
		p.Click("cancel")
		p.Go.Start(reversi.Game{}, prefs.Setup{Mode: prefs.HotSeat, Handicap: "3-corner"})
		stop("corners")
		playOnFrom(p, stalled)
		stop("stalled")
		p.Click("count")
		stop("count")
		p.Click("accept")
		stop("counted")
	})
}
