package wording

import (
	"strings"

	"sanban/ai/review"
	"sanban/graphics/i18n"
)

// VerdictName names the grade of a move.
func (w Words) VerdictName(verdict review.Verdict) string {
	return [...]string{
		review.Forced: w.T("Forced"), review.Best: w.T("Best"), review.Good: w.T("Good"),
		review.Inaccuracy: w.T("Inaccuracy"), review.Mistake: w.T("Mistake"), review.Blunder: w.T("Blunder"),
	}[verdict]
}

// Why words the reason for a mistake, or is empty if there is no simple one.
func (w Words) Why(j review.Judgement) string {
	if j.Reason.Kind == review.NoReason {
		return ""
	}
	return w.T("This move %s.", j.Reason.Fill(w.T(i18n.Key(j.Reason.Kind)), w.PieceName))
}

// LossText says what a move cost.
func (w Words) LossText(j review.Judgement) string {
	return w.T("Winning chance down %d points.", Percent(j.Loss))
}

// MistakeText gives the reason for a mistake, and the better move.
func (w Words) MistakeText(j review.Judgement) string {
	return strings.TrimSpace(w.Why(j) + " " + w.T("Better was %s.", w.Notate(j.Before, j.Best.Moves[0])))
}
