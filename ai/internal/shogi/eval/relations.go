package eval

import (
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// scene is one view with the attacks of both sides. It lists the features that
// depend on attacks, which any move may change.
type scene struct {
	view
	board        *shogiboard.Board
	ours, theirs *shogiboard.Control
	// These sets include what the kings reach. Outnumbered squares have more
	// attackers than defenders.
	attacked, attackedTwice, defended, defendedTwice, outnumbered shogiboard.Bitboard
	turn                                                          int

	// A byte counts the features, so that adding one needs no check. Even a side
	// with every piece of the set has fewer than 256.
	count    uint8
	features [256]Feature
}

func (s *scene) add(f Feature) { s.addIf(1, f) }

// addIf takes a condition of 0 or 1. It has no branch, as most are unpredictable.
func (s *scene) addIf(condition int, f Feature) {
	s.features[s.count] = f
	s.count += uint8(condition)
}

// relations returns the features of side's view. The next call overwrites them.
func (s *scene) relations(b *shogiboard.Board, control *[2]shogiboard.Control, side logic.Side) []Feature {
	s.view, s.board, s.count = viewOf(b, side), b, 0
	s.ours, s.theirs, s.turn = &control[side&1], &control[side&1^1], int(b.Turn()^side^1)
	ourKing, theirKing := shogiboard.Around(b.King(side)), shogiboard.Around(b.King(side.Other()))
	s.attacked, s.attackedTwice = s.theirs.Once.Or(theirKing), s.theirs.Twice.Or(s.theirs.Once.And(theirKing))
	s.defended, s.defendedTwice = s.ours.Once.Or(ourKing), s.ours.Twice.Or(s.ours.Once.And(ourKing))
	s.outnumbered = s.attacked.Without(s.defended).Or(s.attackedTwice.Without(s.defendedTwice)).
		Or(s.theirs.Thrice.Without(s.ours.Thrice.Or(s.ours.Twice.And(ourKing))))

	s.addActivity(s.addPawnAttacks())
	s.addThreats()
	s.addForks()
	s.addWeaknesses()
	if b.King(side) != shogiboard.NoSquare {
		s.addCover()
		s.addChecks()
		s.addShelter()
	}
	return s.features[:s.count]
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// addActivity describes the bishops and rooks, given the pieces that a pawn can chase.
func (s *scene) addActivity(chased shogiboard.Bitboard) {
	own, zone := s.board.Side(s.side), shogiboard.Zone(s.side)
	for i := range s.ours.Majors() {
		major := &s.ours.Majors()[i]
		moves, only := major.Attacks.Without(own), shogiboard.Only(major.Square)
		safe := moves.Without(s.attacked)
		count, danger := safe.Count(), oneIf(s.attacked.Meets(only))+oneIf(s.theirs.By[logic.Pawn].Meets(only))
		s.add(Mobility.at(int(major.Kind), moves.Count(), 0))
		s.add(Freedom.at(int(major.Kind), min(count, 8), oneIf(safe.Meets(zone))))
		s.addStuck(oneIf(s.attacked.Or(chased).Meets(only)), major.Kind, count, danger)
	}
}
