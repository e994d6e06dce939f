package shogimate

import (
	"slices"

	"sanban/internal/bitboard/shogiboard"
)

// An interposition is futile if the checking piece can take it with check and,
// with the piece handed back, the mate takes no longer than it did before. The
// search therefore tries an interposition in steps: first as a move like any
// other and then, if the king gets away, each way of taking it for free, which
// costs no plies. That order leaves the deeper searches for last.
type step uint8

const (
	played step = iota
	takenPromoting
	takenPlainly
)

// mayBeFutile reports whether m is an interposition in a composed problem.
func (s *searcher) mayBeFutile(b *shogiboard.Board, m shogiboard.Move) bool {
	return s.composed && b.Turn() != s.attacker && m.From() != b.King(b.Turn()) && !b.Checkers().Has(m.To())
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

// enterStep puts the position of a child's step at ply+1, and returns the depth
// that is left there.
func (s *searcher) enterStep(ply, depth int, c *child) int {
	if c.step == played {
		s.enter(ply, c.move)
		return below(depth)
	}
	s.nodes++
	takeForFree(&s.frame(ply+1).board, &s.frames[ply].board, c.move, c.step)
	return depth
}

// take gives a child of the position at ply the value of its step. It reports
// whether the child goes on to another step, whose position is then at ply+1.
func (s *searcher) take(ply, depth int, c *child, v value) (goesOn bool) {
	if c.step != played && !v.isOpen() {
		// The parent adds a ply for the move, which a free capture does not cost.
		v.plies--
	}
	if c.step != played && v.isEscape() {
		v.hand, v.plies = least(v.hand, c.escapeHand), min(v.plies, c.escapePlies)
	}
	c.value = v
	b := &s.frames[ply].board
	// Without a depth only the mate's existence matters, which futility does not change.
	if !v.isEscape() || depth == unlimited || v.plies >= unlimited-1 || !s.mayBeFutile(b, c.move) {
		return false
	}
	c.escapeHand, c.escapePlies = v.hand, v.plies
	for c.step < takenPlainly {
		c.step++
		s.nodes++
		if takeForFree(&s.frame(ply+1).board, b, c.move, c.step) {
			return true
		}
	}
	return false
}

// freeCaptures lists the positions after each way of taking m for free, if it
// is an interposition in a composed problem.
func (s *searcher) freeCaptures(b *shogiboard.Board, m shogiboard.Move) (taken []shogiboard.Board) {
	for how := takenPromoting; how <= takenPlainly && s.mayBeFutile(b, m); how++ {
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
