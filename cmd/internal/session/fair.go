package session

import (
	"sanban/cmd/internal/profile"
	"sanban/logic"
	"sanban/logic/record"
)

// Standing returns what the log knows of the game on the board, or would be told
// of it. It reports false unless one person is playing the AI.
func (s *Session) Standing() (profile.Game, bool) {
	if s.table == nil || s.table.Studying() {
		return profile.Game{}, false
	}
	if _, alone := s.table.LoneHuman(); !alone {
		return profile.Game{}, false
	}
	id := s.table.Record().Session.ID
	if game, known := s.log.History().Find(id); known {
		return game, true
	}
	game := profile.Game{ID: id, Name: s.entry.Game.Name(), Level: s.level, Why: s.unfair}
	if game.Why == "" && s.aided {
		game.Why = s.Aid()
	}
	return game, true
}

// Counts reports whether a game is under way whose result will count.
func (s *Session) Counts() bool {
	game, againstAI := s.Standing()
	return againstAI && game.Open() && s.table.Playing()
}

// IsTimeAtStake reports whether seeing the position while the clock stands still
// would be help in a game that counts.
func (s *Session) IsTimeAtStake() bool { return s.Counts() && s.table.Record().Clock.Timed() }

// CouldCount reports whether only the settings' help keeps a game that the
// person has not moved in from counting.
func (s *Session) CouldCount() bool {
	game, againstAI := s.Standing()
	return againstAI && !s.isLogged() && s.unfair == "" && game.Why != "" && s.table.Playing()
}

// MakePractice ends the counting of the game on the board. Call it before help
// is given, since the game is judged as it stands.
func (s *Session) MakePractice(why profile.Reason) {
	if !s.Counts() && !s.CouldCount() {
		return
	}
	game, _ := s.Standing()
	if side, _ := s.table.LoneHuman(); s.isLogged() {
		s.log.MakePractice(game.ID, why, s.table.Live().Position, side)
	} else {
		game.Why = why
		s.log.Enter(game)
	}
}

func (s *Session) isLogged() bool {
	_, known := s.log.History().Find(s.table.Record().Session.ID)
	return known
}

// Aid returns the help that the settings give in the game on the board, if any.
func (s *Session) Aid() profile.Reason {
	switch aids := s.settings.Aids(s.entry.Game); {
	case aids.Coach:
		return profile.Coach
	case aids.Any():
		return profile.Analysis
	default:
		return ""
	}
}

// unfairness returns what keeps the game on the board from counting whatever
// the settings are, for a log that does not know it yet.
func (s *Session) unfairness() profile.Reason {
	root := s.table.Record().Root
	switch {
	case s.level == 0:
		return profile.Unranked
	case s.entry.IsHandicap(root.Position):
		return profile.Handicap
	case root.Position.String() != s.entry.Game.Start().String() || s.startingNode() != root:
		return profile.Position
	case s.personHasMoved() || !s.table.Playing():
		return profile.Unwatched
	default:
		return ""
	}
}

// startingNode returns where play at a table began. Only moves made there have a time.
func (s *Session) startingNode() *record.Node {
	n := s.table.Record().Root
	for n.Next() != nil && n.Next().Elapsed == 0 {
		n = n.Next()
	}
	return n
}

func (s *Session) personHasMoved() bool {
	for n := s.table.Live(); n.Parent != nil; n = n.Parent {
		if n.Elapsed > 0 && s.table.IsHuman(n.Parent.Position.Turn()) {
			return true
		}
	}
	return false
}

// hasSideLines reports whether a move has been taken back, or another shown.
func hasSideLines(rec *record.Record) bool {
	for n := rec.Root; n != nil; n = n.Next() {
		if len(n.Children) > 1 || len(n.Children) == 1 && n.Next() == nil {
			return true
		}
	}
	return false
}

// keepLog brings the log into step with the board. It goes by the state of the
// game and not by what was done to it, so no way to a state escapes it, and it
// makes up for a write that a kill cut off.
func (s *Session) keepLog() {
	game, againstAI := s.Standing()
	if !againstAI {
		return
	}
	rec := s.table.Record()
	side, _ := s.table.LoneHuman()
	outcome := rec.Outcome()
	if !s.isLogged() {
		s.aided = s.aided && s.Aid() != ""
		// The record alone cannot tell a drawn opening from a chosen one.
		drawn := game.Open() && s.startingNode() != rec.Root
		if outcome.Over() && s.over || !outcome.Over() && !drawn && !s.personHasMoved() {
			return
		}
		s.log.Enter(game)
	}
	var why profile.Reason
	switch live := s.table.Live().Position; {
	case game.Why != "":
	case game.Result != "":
		if !outcome.Over() {
			why = profile.TookBack
		}
	case game.Level != s.level:
		why = profile.Unwatched
	case hasSideLines(rec):
		why = profile.TookBack
	case outcome.Ending == logic.ByTime && live.Turn() != side:
		s.log.Excuse(game.ID, profile.Hurried)
	case s.atBoard && !outcome.Over():
		why = s.Aid()
	}
	if why != "" {
		s.log.MakePractice(game.ID, why, s.table.Live().Position, side)
	}
	if outcome.Over() && game.Result == "" {
		s.log.End(game.ID, profile.ResultFor(side, outcome))
	}
}
