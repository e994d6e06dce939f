package shogimate

import (
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

const (
	// infinite is the proof number of a position without a mate, and the
	// disproof number of one with a mate.
	infinite = 1 << 30
	// unlimited is the depth of a search for a mate of any length.
	unlimited = 1 << 14
)

// value is what is known of the question "is there a mate within some depth?".
type value struct {
	// hand generalises an answer: a mate holds for any attacker's hand that
	// covers it, and an escape for any hand that it covers. While the question
	// is open, it is the attacker's own hand.
	hand shogiboard.Hand
	// proof and disproof estimate the work left to answer yes and no.
	proof, disproof uint32
	// plies bounds the length of a mate from above, or says how long an escape
	// is known to last. While the question is open, it is the depth asked.
	plies int16
	// assumed marks an escape that counts on a repetition, and so may hold only
	// on the path where it was found.
	assumed bool
}

func mateIn(plies int, hand shogiboard.Hand) value {
	return value{hand: hand, disproof: infinite, plies: int16(plies)}
}

func escapeFor(plies int, hand shogiboard.Hand) value {
	return value{hand: hand, proof: infinite, plies: int16(min(plies, unlimited))}
}

func (v value) isMate() bool   { return v.proof == 0 }
func (v value) isEscape() bool { return v.disproof == 0 }
func (v value) isOpen() bool   { return v.proof != 0 && v.disproof != 0 }

// below returns the depth that is left after a move.
func below(depth int) int {
	if depth == unlimited {
		return depth
	}
	return depth - 1
}

// A hand has a byte for each kind, and no count reaches the byte's top bit.
const (
	lowBits = 0x0101010101010101
	topBits = lowBits << 7
)

// atLeast returns a mask of the kinds of which a holds as many as b.
func atLeast(a, b shogiboard.Hand) shogiboard.Hand {
	return ((a | topBits) - b) & topBits >> 7 * 0xff
}

func most(a, b shogiboard.Hand) shogiboard.Hand  { return b ^ (a^b)&atLeast(a, b) }
func least(a, b shogiboard.Hand) shogiboard.Hand { return a ^ (a^b)&atLeast(a, b) }

// held returns a mask of the kinds that are in the hand.
func held(hand shogiboard.Hand) shogiboard.Hand { return atLeast(hand, lowBits) }

// handBefore takes a hand after the attacker's move m back to before it.
func handBefore(b *shogiboard.Board, m shogiboard.Move, hand shogiboard.Hand) shogiboard.Hand {
	if m.IsDrop() {
		return hand + shogiboard.One(m.Dropped())
	}
	if taken := b.At(m.To()).Kind().Unpromoted(); taken != logic.Empty && hand.Has(taken) {
		return hand - shogiboard.One(taken)
	}
	return hand
}

// inHands returns all the pieces that are off the board.
func inHands(b *shogiboard.Board) shogiboard.Hand {
	return b.Hand(logic.First) + b.Hand(logic.Second)
}

// widestEscape is the largest hand that gives the attacker, who is to move, no
// new drop.
func widestEscape(b *shogiboard.Board) shogiboard.Hand {
	return inHands(b) & held(b.Hand(b.Turn()))
}

// narrowestMate is the smallest attacker's hand that gives the defender, who is
// in check, no new drop.
func narrowestMate(b *shogiboard.Board) shogiboard.Hand {
	checkers := b.Checkers()
	if checkers.Several() || !shogiboard.Between(b.King(b.Turn()), checkers.First()).Any() {
		return 0
	}
	return inHands(b) &^ held(b.Hand(b.Turn()))
}
