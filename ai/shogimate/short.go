package shogimate

import (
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
	if depth == 0 && len(moves) > 0 {
		return escapeFor(0, b.Hand(s.attacker))
	}
	if !attacking {
		capturesFirst(b, moves)
	}
	v := noMoves(b, attacking)
	for _, m := range moves {
		var after value
		if next := s.enter(ply, m); s.isBarred(next) {
			after = escapeFor(unlimited, next.Hand(s.attacker))
		} else {
			after = s.searchShort(ply+1, depth-1)
		}
		if after.isMate() == attacking {
			f.choice = m
			return wonBy(b, attacking, m, after)
		}
		v = alsoLost(v, b, attacking, m, after)
	}
	return v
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
		if next := s.enter(ply, m); !next.HasMove() {
			f.choice = m
			return mateIn(1, handBefore(b, m, narrowestMate(next)))
		}
		// The defender must keep one of each kind that it might have to drop.
		hand = least(hand, inHands(b)-held(b.Hand(s.attacker.Other()))&lowBits)
	}
	return escapeFor(1, hand)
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
