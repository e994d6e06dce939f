package theme

import (
	"image/color"
	"math"
	"testing"
)

// contrast is the ratio defined by WCAG 2.
func contrast(a, b color.NRGBA) float64 {
	luminance := func(c color.NRGBA) float64 {
		linear := func(channel uint8) float64 {
			v := float64(channel) / 255
			if v <= 0.04045 {
				return v / 12.92
			}
			return math.Pow((v+0.055)/1.055, 2.4)
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestEveryInkIsReadableOnEveryGround(t *testing.T) {
	for name, theme := range map[string]Theme{"light": Light(), "dark": Dark()} {
		check := func(ink color.NRGBA, grounds ...color.NRGBA) {
			for _, ground := range grounds {
				if ratio := contrast(ink, ground); ratio < 4.5 {
					t.Errorf("%s: %v on %v has contrast %.2f, want 4.5", name, ink, ground, ratio)
				}
			}
		}
		for _, ink := range []color.NRGBA{theme.Ink, theme.Muted, theme.Accent, theme.Warning, theme.Danger} {
			check(ink, theme.Page, theme.Card, theme.Well, theme.Track, theme.Selected)
		}
		check(theme.OnPrimary, theme.Primary, theme.PrimaryHover)
	}
}
