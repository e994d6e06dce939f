package boardpane

import (
	"image/color"

	"sanban/ai/review"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/logic"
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

// LessonLink leads to the lesson on a kind of reason. It is nil for no reason.
func LessonLink(c *shell.Context, game logic.Game, theme review.Theme) *widget.Action {
	if theme == "" {
		return nil
	}
	return &widget.Action{
		Button: widget.Button{ID: "lesson", Icon: widget.BookIcon, Label: c.T("Learn: %s", c.ThemeTitle(game, theme))},
		Do:     func() { c.Go.Lesson(game, theme) },
	}
}
