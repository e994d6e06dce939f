package study_test

import (
	"testing"

	"sanban/cmd/game/internal/pilot"
	"sanban/cmd/game/internal/widget"
)

// reviewBobsGames opens the club's games as Bob, and reviews his two.
func reviewBobsGames(p *pilot.Pilot, stop func(name string)) {
	p.App.Library.SetOwnNames("Bob")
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
