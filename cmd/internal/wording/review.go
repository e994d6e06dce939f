package wording

import (
	"math"
	"strings"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/internal/catalog"
	"sanban/graphics/i18n"
	"sanban/logic"
)

// Review returns the wording that puts reasons into this language and notation.
func (w Words) Review() review.Wording {
	return review.Wording{Translate: w.translate, Square: w.squareName, Move: w.Notate}
}

func (w Words) translate(english string) string { return w.T(i18n.Key(english)) }

// squareName writes a Shogi square such as "7g" in the chosen notation. The
// disc games' squares begin with a letter, and are the same in both.
func (w Words) squareName(name string) string {
	if w.Western || len(name) != 2 || name[0] < '1' || name[0] > '9' || name[1] < 'a' || name[1] > 'i' {
		return name
	}
	return string([]rune{[]rune("１２３４５６７８９")[name[0]-'1'], []rune("一二三四五六七八九")[name[1]-'a']})
}

// Because says in a sentence what a move does, or is empty for no reason.
func (w Words) Because(reason review.Reason) string {
	if reason.Kind == review.NoReason {
		return ""
	}
	return w.T("This move %s.", w.Review().Reason(reason))
}

// Why words the reason for a mistake, or is empty if there is no simple one.
func (w Words) Why(j review.Judgement) string { return w.Because(j.Reason) }

// MistakeText gives the reason for a mistake, and the better move unless the reason names it.
func (w Words) MistakeText(j review.Judgement) string {
	missed := j.Faulted() && len(j.Reason.Moves) > 0 && len(j.Best.Moves) > 0 && j.Reason.Moves[0] == j.Best.Moves[0]
	if why := w.Why(j); missed && strings.Contains(why, w.Notate(j.Before, j.Best.Moves[0])) {
		return why
	}
	return w.Review().Remark(j)
}

// ThemeTitle names a kind of reason in a game.
func (w Words) ThemeTitle(game logic.Game, theme review.Theme) string {
	return w.translate(catalog.Of(game).Guide.Term(theme).Title)
}

// FirstScore words a score of the first player's, with a true minus sign.
func (w Words) FirstScore(score ai.Score) string {
	return strings.Replace(w.Review().Score(score), "-", "−", 1)
}

// ScoreChange words what a move did to the first player's score: "+4 → −6".
func (w Words) ScoreChange(j review.Judgement) string {
	before, after := j.Scores()
	if w.FirstScore(before) == w.FirstScore(after) {
		return w.FirstScore(after)
	}
	return w.FirstScore(before) + " → " + w.FirstScore(after)
}

// StonesLost is what a move cost in a game that counts stones. It is the gap
// between the scores as they are shown, so that the figures add up.
func StonesLost(j review.Judgement) int {
	return int(math.Abs(math.Round(j.Best.Score.Value) - math.Round(j.Played.Score.Value)))
}

// EffortName names how hard a review looks.
func (w Words) EffortName(effort review.Effort) string {
	switch effort {
	case review.Quick:
		return w.T("Quick")
	case review.Deep:
		return w.T("Deep")
	default:
		return w.T("Normal|effort")
	}
}
