package boardpane

import (
	"image/color"

	"sanban/ai/review"
	"sanban/cmd/game/internal/screen/shell"
)

// VerdictSign is what follows a judged move in a list. An ordinary move has none.
func VerdictSign(j review.Judgement) string {
	if j.Praised() {
		return "!"
	}
	return [...]string{review.Inaccuracy: "?!", review.Mistake: "?", review.Blunder: "??"}[j.Verdict]
}

// VerdictInk is the colour of a judged move.
func VerdictInk(c *shell.Context, j review.Judgement) color.NRGBA {
	switch {
	case j.Serious():
		return c.Theme.Danger
	case j.Verdict == review.Inaccuracy:
		return c.Theme.Warning
	case j.Praised():
		return c.Theme.Accent
	default:
		return c.Theme.Ink
	}
}
