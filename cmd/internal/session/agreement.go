package session

import "sanban/logic"

// AgreeToDraw ends a game between two people.
func (s *Session) AgreeToDraw() {
	s.table.Finish(logic.Outcome{Result: logic.Draw, Ending: logic.ByAgreement})
}

// stalling is a position of a game that can go on for long without progress.
type stalling interface {
	// Stalled returns the result by counting, once the game has made no progress for long.
	Stalled() (logic.Result, bool)
}

// CountOffer returns the result that stopping to count would give, while that
// is on offer.
func (s *Session) CountOffer() (result logic.Result, offered bool) {
	pos, stalls := s.table.Live().Position.(stalling)
	if !stalls || !s.table.Playing() {
		return result, false
	}
	return pos.Stalled()
}

// StopAndCount takes the offer of CountOffer. An AI always agrees.
func (s *Session) StopAndCount() {
	if result, offered := s.CountOffer(); offered {
		s.table.Finish(logic.Outcome{Result: result, Ending: logic.ByAgreement})
	}
}
