package play_test

import (
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/prefs"
	"sanban/graphics/i18n"
	"sanban/logic/reversi"
)

func startWithClock(t *testing.T, setup prefs.Setup, main time.Duration) *pilot.Pilot {
	p := pilot.New(t)
	setup.Clock.Main = main
	p.Go.Start(reversi.Game{}, setup)
	p.Elapse(0)
	force(p, "f5 d6")
	return p
}

func TestEveryPauseHidesATimedGameThatCounts(t *testing.T) {
	for name, pause := range map[string]func(*pilot.Pilot){
		"the button": func(p *pilot.Pilot) { p.Click("pause") },
		"the key":    func(p *pilot.Pilot) { p.Shortcut("p") },
		"being away": func(p *pilot.Pilot) { p.App.Game.PauseSince(p.Now()) },
	} {
		t.Run(name, func(t *testing.T) {
			p := startWithClock(t, prefs.Setup{Opponent: "level:1"}, time.Minute)
			pause(p)
			p.Elapse(time.Hour)
			p.TypeMoves("c5")
			p.Shortcut("c")
			p.Choose("record", "Copy the position as a text diagram")
			p.Press(widget.Escape)
			p.Choose("record", "Save a diagram…")
			if p.Copied() != "" || p.Has("board") || p.Has("diagram/flip") || strings.Contains(p.ScreenText(), "d6") {
				t.Fatalf("the screen says %q", p.ScreenText())
			}
			p.Press(widget.Escape)
			p.Click("show-board")
			p.ClickMoves("c5")
			p.WantMoves("f5 d6 c5")
			if !p.App.Game.Counts() {
				t.Error("the game no longer counts")
			}
		})
	}
}

func TestAPauseHidesNoOtherGame(t *testing.T) {
	for name, p := range map[string]*pilot.Pilot{
		"no clock":   startWithClock(t, prefs.Setup{Opponent: "level:1"}, 0),
		"practice":   startWithClock(t, prefs.Setup{Opponent: "random"}, time.Minute),
		"two people": startWithClock(t, prefs.Setup{Mode: prefs.HotSeat}, time.Minute),
	} {
		p.Shortcut("p")
		if !p.App.Game.Paused() || !p.Has("board") {
			t.Errorf("%s: the screen says %q", name, p.ScreenText())
		}
	}
}

func TestAnotherPageWithThePositionIsHelpOnTheClock(t *testing.T) {
	for _, page := range []i18n.Key{"Set up a position…", "Drill this opening…"} {
		for main, asks := range map[time.Duration]bool{time.Minute: true, 0: false} {
			p := startWithClock(t, prefs.Setup{Opponent: "level:1"}, main)
			p.Choose("study", page)
			if strings.Contains(p.ScreenText(), question) != asks {
				t.Errorf("%s with %v: the screen says %q", page, main, p.ScreenText())
			}
		}
	}
}
