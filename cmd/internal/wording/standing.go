package wording

import (
	"strconv"

	"sanban/ai"
	"sanban/cmd/internal/profile"
	"sanban/graphics/i18n"
)

// PracticeText says in a sentence why a game is practice.
func (w Words) PracticeText(why profile.Reason) string {
	switch why {
	case profile.Unranked:
		return w.T("This opponent has no level.")
	case profile.Handicap:
		return w.T("It is a handicap game.")
	case profile.Position:
		return w.T("It began from a chosen position.")
	case profile.Coach:
		return w.T("It is played with the coach.")
	case profile.Analysis:
		return w.T("It is played with analysis.")
	case profile.Hint:
		return w.T("You asked for a hint.")
	case profile.TookBack:
		return w.T("A move or the result was taken back.")
	case profile.Hurried:
		return w.T("The AI had too little time to think.")
	case profile.Left:
		return w.T("You left it for something else.")
	default:
		return w.T("It began elsewhere, or in an earlier version.")
	}
}

// StandingMark says in a word or two how a game stands with the player's level.
// It is empty for one that simply counts.
func (w Words) StandingMark(game profile.Game) string {
	switch {
	case game.Earlier:
		return w.T("From before")
	case game.Why == "":
		return ""
	case !game.Counted:
		return w.T("Practice|game")
	case game.Result == profile.Won:
		return w.T("Counted as a win")
	case game.Result == profile.Drawn:
		return w.T("Counted as a draw")
	default:
		return w.T("Counted as a loss")
	}
}

// OwnResult words the player's result.
func (w Words) OwnResult(result profile.Result) string {
	switch result {
	case profile.Won:
		return w.T("Won")
	case profile.Lost:
		return w.T("Lost")
	default:
		return w.T("Draw")
	}
}

// OwnLevel writes the player's level with its margin, or as the guess that it is at first.
func (w Words) OwnLevel(own profile.Estimate) string {
	switch {
	case !own.Rough():
		return w.T("%.1f ± %.1f", own.Level, own.Margin())
	case own.BelowLadder():
		return w.T("under 1")
	default:
		return w.T("about %d", own.Whole())
	}
}

// LevelChange writes what a game did to the player's level. While that is a guess it
// is in whole levels, and an arrow gives the way of a smaller step.
func (w Words) LevelChange(from, to profile.Estimate) string {
	switch {
	case !to.Rough():
		return w.T("%.1f → %.1f", from.Level, to.Level)
	case from.Whole() != to.Whole() && !from.BelowLadder() && !to.BelowLadder():
		return w.T("about %d → %d", from.Whole(), to.Whole())
	case to.Level > from.Level:
		return w.OwnLevel(to) + " ↑"
	case to.Level < from.Level:
		return w.OwnLevel(to) + " ↓"
	default:
		return w.OwnLevel(to)
	}
}

// LevelFigure writes the player's level as a bare number, a whole one while it is a guess.
func (w Words) LevelFigure(own profile.Estimate) string {
	switch {
	case !own.Rough():
		return w.T("%.1f", own.Level)
	case own.BelowLadder():
		return "<1"
	default:
		return strconv.Itoa(own.Whole())
	}
}

// OpeningName translates a strategy that the AI can be asked to play.
func (w Words) OpeningName(opening ai.Opening) string {
	return w.T(map[ai.Opening]i18n.Key{
		"": i18n.Key("Any|opening"), "static": i18n.Key("Static rook"), "central": i18n.Key("Central rook"),
		"fourth-file": i18n.Key("Fourth-file rook"), "third-file": i18n.Key("Third-file rook"), "opposing": i18n.Key("Opposing rook"),
	}[opening])
}
