package study_test

import (
	"testing"

	"sanban/ai/review"
	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/prefs"
	"sanban/logic/reversi"
)

// reviewBobsGames opens the club's games as Bob, and reviews his two.
func reviewBobsGames(p *pilot.Pilot, stop func(name string)) {
	p.App.Library.SetOwnNames("Bob")
	p.Settings.ReviewEffort = prefs.EffortOf(review.Quick)
	openClubGames(p)
	p.Click("insights")
	p.AwaitControl("review-more")
	stop("no-insights")
	p.Click("review-more", "accept")
	p.Until("the reviews", func() bool { return p.App.Reviews.Kept() == 2 })
	p.Until("the insights", func() bool {
		if len(p.Dialogs()) > 0 && p.Has("accept") {
			p.Click("accept")
		}
		return p.Has("reviewed/1")
	})
	stop("insights")
}

func TestInsightsLeadToTheGameAndTheLesson(t *testing.T) {
	p := pilot.New(t)
	reviewBobsGames(p, func(string) {})
	p.WantText("over 2 games")
	if len(p.App.Deck.Due(reversi.Game{}, p.Now())) == 0 {
		t.Error("Bob was wiped out, and none of his mistakes is in the deck")
	}
	insights := p.Shown()
	for _, way := range []widget.ID{"habit/0/example", "habit/0/lesson", "reviewed/0"} {
		p.Click(way)
		if p.Shown() == insights {
			t.Fatalf("%s leads nowhere", way)
		}
		p.AwaitControl("back")
		p.Click("back")
	}
}

func TestInsightsTour(t *testing.T) { pilot.Tour(t, reviewBobsGames) }

func TestMonkeyInTheInsights(t *testing.T) {
	pilot.Monkey(t, 200, func(p *pilot.Pilot) {
		if p.App.Library.OwnNames() == "" {
			reviewBobsGames(p, func(string) {})
			return
		}
		p.App.Game.Clear()
		openClubGames(p)
		p.Click("insights")
	})
}
