package i18n

import "testing"

func TestOneOfAnythingIsSingular(t *testing.T) {
	p := NewPrinter(English)
	for got, want := range map[string]string{
		p.T("%s · %d points", "2 points", 1):         "2 points · 1 point",
		p.T("%s · %d points", "Sente", 21):           "Sente · 21 points",
		p.T("Winning chance down %d points.", 0):     "Winning chance down 0 points.",
		p.T("%d–%d from %d empty squares", 1, 63, 1): "1–63 from 1 empty square",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
