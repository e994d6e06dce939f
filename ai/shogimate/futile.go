package shogimate

import (
	"slices"

	"sanban/internal/bitboard/shogiboard"
)

// An interposition is futile if the checking piece can take it with check and,
// with the piece handed back, the mate takes no longer than it did before. The
// search therefore tries an interposition in steps: each way of taking it for
// free, which costs no plies, and last as a move like any other.
type step uint8

const (
	played step = iota
	takenPlainly
	takenPromoting
)

// firstStep returns the step at which the search begins with a move from b.
func (s *searcher) firstStep(b *shogiboard.Board, m shogiboard.Move, depth int) step {
	// Without a depth only the mate's existence matters, which futility does not change.
	if s.composed && depth != unlimited && b.Turn() != s.attacker && isInterposition(b, m) {
		return takenPromoting
	}
	return played
}

func isInterposition(b *shogiboard.Board, m shogiboard.Move) bool {
	king := b.King(b.Turn())
	return m.From() != king && !b.Checkers().Has(m.To())
}

// takeForFree sets after to b with the interposition m made, taken by the
// checking piece and handed back. It reports whether that capture is a legal check.
func takeForFree(after, b *shogiboard.Board, m shogiboard.Move, how step) bool {
	capture := shogiboard.Step(b.Checkers().First(), m.To())
	if how == takenPromoting {
		capture = capture.Promoting()
	}
	after.Make(b, m)
	if after.Refusal(capture) != "" || !after.GivesCheck(capture) {
		return false
	}
	after.Make(after, capture)
	after.HandBack(b.Mover(m).Kind().Unpromoted())
	return true
}

// enterStep puts the position of a child's step at ply+1, passing over captures
// that cannot be made, and returns the depth that is left there.
func (s *searcher) enterStep(ply, depth int, c *child) int {
	for ; c.step != played; c.step-- {
		s.nodes++
		if takeForFree(&s.frame(ply+1).board, &s.frames[ply].board, c.move, c.step) {
			return depth
		}
	}
	s.enter(ply, c.move)
	return below(depth)
}

// take records the value of a child's step. It reports whether the child has
// gone on to its next step, as it does when a free capture lets the king escape.
func (c *child) take(v value) (goesOn bool) {
	if c.step != played && !v.isOpen() {
		// The parent adds a ply for the move, which a free capture does not cost.
		v.plies--
	}
	if v.isEscape() && c.escaped {
		v.hand, v.plies = least(v.hand, c.escapeHand), min(v.plies, c.escapePlies)
	}
	c.value = v
	if c.step == played || !v.isEscape() {
		return false
	}
	c.step--
	c.escaped, c.escapeHand, c.escapePlies = true, v.hand, v.plies
	return true
}

// freeCaptures lists the positions after each way of taking m for free, if it
// is an interposition in a composed problem.
func (s *searcher) freeCaptures(b *shogiboard.Board, m shogiboard.Move) (taken []shogiboard.Board) {
	for how := s.firstStep(b, m, 0); how != played; how-- {
		var after shogiboard.Board
		if takeForFree(&after, b, m, how) {
			taken = append(taken, after)
		}
	}
	return taken
}

// isFutile reports whether m can be taken for free with a mate within plies.
func (s *searcher) isFutile(b *shogiboard.Board, m shogiboard.Move, plies int) bool {
	return slices.ContainsFunc(s.freeCaptures(b, m), func(after shogiboard.Board) bool { return s.ask(&after, plies).isMate() })
}

// isKnownFutile is isFutile without a deep search, which could cost more than
// the mate did.
func (s *searcher) isKnownFutile(b *shogiboard.Board, m shogiboard.Move, plies int) bool {
	return s.isFutile(b, m, min(plies, shortDepth-1)) || slices.ContainsFunc(s.freeCaptures(b, m), func(after shogiboard.Board) bool {
		at := s.placeOf(&after)
		v, found := s.table.find(at.key, at.hand, plies)
		return found && v.isMate()
	})
}
