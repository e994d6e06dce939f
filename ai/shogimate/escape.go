package shogimate

import (
	"slices"

	"sanban/internal/bitboard/shogiboard"
)

// Bounds on the memory of an audit. Past them, a problem stays unanswered.
const (
	maxAudited = 1 << 19
	maxPending = 1 << 16
)

// audit checks an escape that counts on repetitions. It holds if it is a closed
// set of positions: every check, and one answer to each, stays inside the set or
// reaches a certain escape. Then the attacker can only give perpetual check.
type audit struct {
	pending []shogiboard.Board
	inside  map[uint64][]shogiboard.Hand
	size    int
}

// mateOfAnyLength looks for a mate without a depth. An escape that it returns
// is certain.
func (s *searcher) mateOfAnyLength(root *shogiboard.Board) value {
	open := value{proof: 1, disproof: 1}
	for {
		if s.audit == nil {
			if v := s.ask(root, unlimited); !v.assumed {
				return v
			}
			s.audit = &audit{inside: map[uint64][]shogiboard.Hand{}}
			s.audit.add(root, s.placeOf(root))
		}
		switch v := s.continueAudit(); {
		case v.isOpen():
			return open
		case v.isEscape():
			return v
		}
		// The assumptions hid a mate, which the table now knows.
		s.audit = nil
		s.table.dropAssumptions()
	}
}

func (a *audit) add(b *shogiboard.Board, at place) {
	if !slices.ContainsFunc(a.inside[at.key], func(hand shogiboard.Hand) bool { return hand.Covers(at.hand) }) {
		a.inside[at.key] = append(a.inside[at.key], at.hand)
		a.pending = append(a.pending, *b)
		a.size++
	}
}

// continueAudit returns an escape if the set is closed, the mate that it has
// found in the set, or an open value if it has to pause.
func (s *searcher) continueAudit() value {
	a := s.audit
	for len(a.pending) > 0 {
		if s.mustPause() || a.size > maxAudited || len(a.pending) > maxPending {
			return value{proof: 1, disproof: 1}
		}
		last := len(a.pending) - 1
		v := s.ask(&a.pending[last], unlimited)
		if !v.isEscape() {
			return v
		}
		a.pending = a.pending[:last]
		f := s.frames[0]
		for _, c := range f.children {
			if v.assumed && c.assumed && (f.board.Turn() == s.attacker || c.move == f.choice) {
				next := s.enter(0, c.move)
				a.add(next, s.placeOf(next))
			}
		}
	}
	return escapeFor(unlimited, 0)
}
