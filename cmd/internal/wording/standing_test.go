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
		{Level: 0, Spread: 2}:      {"1", "about 1"},
		{Level: 4.42, Spread: 2}:   {"4", "about 4"},
		{Level: 4.42, Spread: 0.4}: {"4.4", "4.4 ± 0.8"},
	} {
		if got := [2]string{w.LevelFigure(own), w.OwnLevel(own)}; got != want {
			t.Errorf("%+v is written %q, want %q", own, got, want)
		}
	}
}
