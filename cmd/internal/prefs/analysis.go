package prefs

import (
	"cmp"

	"sanban/cmd/internal/catalog"
	"sanban/logic"
)

// MostLines is the most lines that the analysis shows.
const MostLines = 5

// Lines returns how many lines the analysis shows.
func (s *Settings) Lines() int {
	const usual = 3
	return min(max(cmp.Or(s.AnalysisLines, usual), 1), MostLines)
}

// Analyst returns the seat of the outside engine that analyses and reviews a
// game, or "" for our own, which also stands in for one that was removed.
func (s *Settings) Analyst(game logic.Game) string {
	seat := s.Analysts[game.Name()]
	if _, outside := EngineName(seat); outside && s.CanSeat(game, seat) {
		return seat
	}
	return ""
}

// AnalystSpec returns the engine that Analyst names. Ours is the zero Spec.
func (s *Settings) AnalystSpec(game logic.Game) catalog.Spec {
	spec, _ := s.Spec(s.Analyst(game))
	return spec
}

// SetAnalyst chooses the engine that analyses and reviews the named game.
func (s *Settings) SetAnalyst(game, seat string) {
	if s.Analysts == nil {
		s.Analysts = map[string]string{}
	}
	s.Analysts[game] = seat
}
