package shogimate

import (
	"slices"

	"sanban/internal/bitboard/shogiboard"
)

// shortDepth is the depth up to which trying every move beats counting them.
const shortDepth = 3

// searchShort answers the question at ply by plain depth-first search.
func (s *searcher) searchShort(ply, depth int) value {
	f := s.frames[ply]
	b := &f.board
	attacking := b.Turn() == s.attacker
	if attacking && depth == 1 {
		return s.mateInOne(ply)
	}
	moves := s.moves(f)
	if depth == 0 {
		if i := slices.IndexFunc(moves, func(m shogiboard.Move) bool { return !s.mayBeFutile(b, m) }); i >= 0 {
			f.choice = moves[i]
			return escapeFor(0, b.Hand(s.attacker))
		}
	}
	if !attacking {
		capturesFirst(b, moves)
	}
	v := noMoves(b, attacking)
	// futileDrops are the squares on which a drop has proved futile.
	var futileDrops shogiboard.Bitboard
	for _, m := range moves {
		if m.IsDrop() && futileDrops.Has(m.To()) {
			continue
		}
		c := s.tryShort(ply, depth, m)
		if m.IsDrop() && c.step != played && c.isMate() {
			futileDrops = futileDrops.Or(shogiboard.Only(m.To()))
		}
		after := c.value
		if after.isMate() == attacking {
			f.choice = m
			return wonBy(b, attacking, m, after)
		}
		v = alsoLost(v, b, attacking, m, after)
	}
	return v
}

// tryShort values a move from the position at ply, through all its steps.
func (s *searcher) tryShort(ply, depth int, m shogiboard.Move) child {
	c := child{move: m}
	var v value
	switch next := s.enter(ply, m); {
	case depth == 0:
		v = escapeFor(-1, next.Hand(s.attacker))
	case s.isBarred(next):
		v = escapeFor(unlimited, next.Hand(s.attacker))
	default:
		v = s.searchShort(ply+1, depth-1)
	}
	for s.take(ply, depth, &c, v) {
		v = s.searchShort(ply+1, depth)
	}
	return c
}

// capturesFirst brings forward the likeliest escape: taking the checking piece.
func capturesFirst(b *shogiboard.Board, moves []shogiboard.Move) {
	front := 0
	for i, m := range moves {
		if b.Checkers().Has(m.To()) {
			moves[front], moves[i] = m, moves[front]
			front++
		}
	}
}

func (s *searcher) mateInOne(ply int) value {
	f := s.frames[ply]
	b := &f.board
	checks := s.moves(f)
	if len(checks) == 0 {
		return noMoves(b, true)
	}
	flights, hand := flightsOf(b), widestEscape(b)
	for _, m := range checks {
		if kingRuns(b, m, flights) {
			continue
		}
		if after := s.mateAtOnce(ply+1, s.enter(ply, m)); after.isMate() {
			f.choice = m
			return wonBy(b, true, m, after)
		}
		// The defender must keep one of each kind that it might have to drop.
		hand = least(hand, inHands(b)-held(b.Hand(s.attacker.Other()))&lowBits)
	}
	return escapeFor(1, hand)
}

// mateAtOnce tells whether the check in b, the position at ply, is mate.
func (s *searcher) mateAtOnce(ply int, b *shogiboard.Board) value {
	switch {
	case !b.HasMove():
		return mateIn(0, narrowestMate(b))
	case s.composed && shogiboard.Between(b.King(b.Turn()), b.Checkers().First()).Any():
		return s.searchShort(ply, 0)
	}
	return escapeFor(0, 0)
}

// flightsOf returns the squares to which the opponent's king could step.
func flightsOf(b *shogiboard.Board) (flights shogiboard.Bitboard) {
	them := b.Turn().Other()
	king := b.King(them)
	for set := shogiboard.Around(king).Without(b.Side(them)); set.Any(); set = set.Rest() {
		if !b.Attackers(b.Turn(), set.First(), b.Occupied()).Any() {
			flights = flights.Or(shogiboard.Only(set.First()))
		}
	}
	return flights
}

// kingRuns tells, without making the check m, that the king surely has a move
// after it: to one of its flights, or taking the piece.
func kingRuns(b *shogiboard.Board, m shogiboard.Move, flights shogiboard.Bitboard) bool {
	open := flights.Without(shogiboard.Reach(b.Placed(m), m.To()))
	if m.IsDrop() {
		return open.Any()
	}
	king, from := b.King(b.Turn().Other()), shogiboard.Only(m.From())
	occupied := b.Occupied().Without(from).Without(shogiboard.Only(king))
	for open = open.Or(shogiboard.Around(king).And(shogiboard.Only(m.To()))); open.Any(); open = open.Rest() {
		if !b.Attackers(b.Turn(), open.First(), occupied).Without(from).Any() {
			return true
		}
	}
	return false
}
