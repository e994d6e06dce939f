package tricolorboard

import "slices"

// State is a position as the side to move sees it.
type State struct {
	Board
	Token Token
}

// Start returns the position in which games begin.
func Start() State {
	var board Board
	for i, cell := range "GXOOGXXOG" {
		square := At((3+i/3)*Size + 3 + i%3).Set()
		if cell != 'O' {
			board.Ours = board.Ours.Or(square)
		}
		if cell != 'X' {
			board.Theirs = board.Theirs.Or(square)
		}
	}
	return State{Board: board}
}

// Moves returns the squares of the Plays, and of the Changes that the token
// allows.
func (s *State) Moves() (plays, changes Set) {
	moves := s.Board.Moves()
	if s.Token != WithOpponent {
		changes = moves.And(s.Ours)
	}
	return moves.Without(s.Ours), changes
}

// Play sets s to the state after a move from before, and reports whether that
// was a Change. The move is not checked.
func (s *State) Play(before *State, move Square) (change bool) {
	s.Token = before.Token.Passed()
	if move == Pass {
		s.Ours, s.Theirs = before.Theirs, before.Ours
		return false
	}
	change = before.Ours.Has(move)
	if change {
		s.Token = before.Token.Changed()
	}
	s.Board.Play(&before.Board, move)
	return change
}

// Verdict returns 1, 0 or -1 if a game that ends here is won, drawn or lost
// for the mover.
func (s *State) Verdict() int {
	if lead := s.Lead(); lead != 0 {
		return max(min(lead, 1), -1)
	}
	return int(s.Token)
}

// Run is the states since the last Play, in order: the only ones that can
// recur. Its last is the present one.
type Run []State

// Now returns the present state.
func (r Run) Now() *State { return &r[len(r)-1] }

// Then returns the run after a move, which is not checked. Like append, it may
// write to the room that r has to spare.
func (r Run) Then(move Square) Run {
	longer := slices.Grow(r, 1)[:len(r)+1]
	if longer.Now().Play(r.Now(), move) || move == Pass {
		return longer
	}
	return longer[len(r):]
}

// Repeats reports whether a move to next would bring back a state of the run.
func (r Run) Repeats(next *State) bool {
	for i := len(r) - 2; i >= 0; i -= 2 {
		if r[i].Ours == next.Ours && r[i].Theirs == next.Theirs && r[i].Token == next.Token {
			return true
		}
	}
	return false
}

// Bans reports whether a Change is forbidden because it repeats a state.
func (r Run) Bans(change Square) bool {
	if len(r) == 1 {
		return false
	}
	var next State
	next.Play(r.Now(), change)
	return r.Repeats(&next)
}

// Moves returns the squares of the legal Plays and Changes.
func (r Run) Moves() (plays, changes Set) {
	if !r.Now().Empty().Any() {
		return Set{}, Set{}
	}
	plays, changes = r.Now().Moves()
	if len(r) > 1 {
		for change := range changes.All() {
			if r.Bans(change) {
				changes = changes.Drop(change)
			}
		}
	}
	return plays, changes
}

// Stuck reports whether the mover can neither play nor change.
func (r Run) Stuck() bool {
	if !r.Now().Empty().Any() {
		return true
	}
	plays, changes := r.Now().Moves()
	return !plays.Any() && r.BansAll(changes)
}

// BansAll reports whether every one of some Changes is forbidden.
func (r Run) BansAll(changes Set) bool {
	for change := range changes.All() {
		if !r.Bans(change) {
			return false
		}
	}
	return true
}

// Over reports whether the game has ended. It may write where Then does.
func (r Run) Over() bool { return !r.Now().Empty().Any() || r.Stuck() && r.Then(Pass).Stuck() }
