package bitboard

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

// Play returns the state after a move, which is not checked.
func (s *State) Play(move Square) State {
	if move == Pass {
		return State{s.Passed(), s.Token.Passed()}
	}
	next := State{s.After(move.Set(), s.Flanked(move)), s.Token.Passed()}
	if s.Ours.Has(move) {
		next.Token = s.Token.Changed()
	}
	return next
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
	now := r.Now()
	longer := append(r, now.Play(move))
	if move == Pass || now.Ours.Has(move) {
		return longer
	}
	return longer[len(r):]
}

// Repeats reports whether a move to next would bring back a state of the run.
func (r Run) Repeats(next *State) bool {
	for i := len(r) - 2; i >= 0; i -= 2 {
		if r[i].Board == next.Board && r[i].Token == next.Token {
			return true
		}
	}
	return false
}

// Moves returns the squares of the legal Plays and Changes.
func (r Run) Moves() (plays, changes Set) {
	now := r.Now()
	if !now.Empty().Any() {
		return Set{}, Set{}
	}
	plays, changes = now.Moves()
	if len(r) == 1 {
		return plays, changes
	}
	for rest := changes; rest.Any(); {
		var change Square
		change, rest = rest.Pop()
		if next := now.Play(change); r.Repeats(&next) {
			changes = changes.Without(change.Set())
		}
	}
	return plays, changes
}

// Stuck reports whether the mover can neither play nor change.
func (r Run) Stuck() bool {
	plays, changes := r.Moves()
	return !plays.Or(changes).Any()
}

// Over reports whether the game has ended. It may write where Then does.
func (r Run) Over() bool { return r.Stuck() && r.Then(Pass).Stuck() }
