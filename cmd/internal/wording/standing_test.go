package wording_test

import (
	"testing"

	"sanban/cmd/internal/profile"
	"sanban/cmd/internal/wording"
	"sanban/graphics/i18n"
)

func TestTheLevelsFigureAgreesWithItsSentence(t *testing.T) {
	w := wording.Words{Printer: i18n.NewPrinter(i18n.English)}
	for own, want := range map[profile.Estimate][2]string{
		{Level: 0, Spread: 2}:      {"<1", "under 1"},
		{Level: 0.7, Spread: 2}:    {"1", "about 1"},
		{Level: 4.42, Spread: 2}:   {"4", "about 4"},
		{Level: 4.42, Spread: 0.4}: {"4.4", "4.4 ± 0.8"},
	} {
		if got := [2]string{w.LevelFigure(own), w.OwnLevel(own)}; got != want {
			t.Errorf("%+v is written %q, want %q", own, got, want)
		}
	}
}

func TestAChangeOfLevelShowsItsWay(t *testing.T) {
	w := wording.Words{Printer: i18n.NewPrinter(i18n.English)}
	for levels, want := range map[[2]float64]string{
		{2.8, 2.2}: "about 3 → 2", {2.3, 1.9}: "about 2 ↓", {1.9, 2.3}: "about 2 ↑", {1.8, 0.2}: "under 1 ↓", {0.2, 1.8}: "about 2 ↑", {0, 0}: "under 1",
	} {
		if got := w.LevelChange(profile.Estimate{Level: levels[0], Spread: 2}, profile.Estimate{Level: levels[1], Spread: 2}); got != want {
			t.Errorf("%v is written %q, want %q", levels, got, want)
		}
	}
}
