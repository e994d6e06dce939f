package prefs

import "sanban/logic"

// Aids are the switches of the help that keeps a game from counting.
type Aids struct{ Coach, EvalBar, Analysis, Explorer bool }

// Any reports whether one of them is on.
func (a Aids) Any() bool { return a != Aids{} }

// Aids returns the help that is on in a game.
func (s *Settings) Aids(game logic.Game) Aids {
	return Aids{Coach: s.HasCoach(game), EvalBar: s.EvalBar, Analysis: s.Analysis, Explorer: s.Explorer}
}

// SetAids switches the coach in one game, and the other help in all.
func (s *Settings) SetAids(game logic.Game, aids Aids) {
	s.SetCoach(game, aids.Coach)
	s.EvalBar, s.Analysis, s.Explorer = aids.EvalBar, aids.Analysis, aids.Explorer
}

// HasCoach reports whether the coach is on. That is a choice for each game, since
// an expert at one may be new to another.
func (s *Settings) HasCoach(game logic.Game) bool {
	if on, chosen := s.Coached[game.Name()]; chosen {
		return on
	}
	return s.CoachByDefault
}

// SetCoach turns the coach on or off in one game.
func (s *Settings) SetCoach(game logic.Game, on bool) { s.Coached = setFor(s.Coached, game, on) }
