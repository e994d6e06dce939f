package prefs

import "sanban/ai/review"

// Effort is how hard a review looks: "quick", "deep", or anything else for normal.
type Effort string

// EffortOf returns the stored form of effort.
func EffortOf(effort review.Effort) Effort {
	switch effort {
	case review.Quick:
		return "quick"
	case review.Deep:
		return "deep"
	default:
		return ""
	}
}

// Effort returns the budget that e stands for.
func (e Effort) Effort() review.Effort {
	for _, effort := range []review.Effort{review.Quick, review.Deep} {
		if e == EffortOf(effort) {
			return effort
		}
	}
	return review.Normal
}
