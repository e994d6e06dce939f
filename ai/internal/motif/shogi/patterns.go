package shogi

import (
	"slices"

	"sanban/ai/internal/motif"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// The ways to mate. Lessons and stored puzzles rely on their values.
const (
	doubleCheck   motif.Kind = "double-check"
	noPromotion   motif.Kind = "no-promotion"
	dragonMate    motif.Kind = "dragon-mate"
	sacrifice     motif.Kind = "sacrifice"
	interposition motif.Kind = "interposition"
	goldLast      motif.Kind = "gold-last"
	goldMate      motif.Kind = "gold-mate"
	knightMate    motif.Kind = "knight-mate"
)

func patternTerms() []motif.Term {
	return []motif.Term{
		{Kind: doubleCheck, Title: "Double check"},
		{Kind: noPromotion, Title: "Declining to promote"},
		{Kind: dragonMate, Title: "Dragon one square away"},
		{Kind: sacrifice, Title: "Sacrifice"},
		{Kind: interposition, Title: "Blocked check"},
		{Kind: goldLast, Title: "Gold for last"},
		{Kind: goldMate, Title: "Mate by a gold drop"},
		{Kind: knightMate, Title: "Mate by a knight"},
	}
}

// MatePatterns names the ideas in the solution of a mate problem, the most
// striking first. The path must not be empty.
func MatePatterns(path motif.Path) []motif.Kind {
	l := trace(path)
	last := l.plies[len(l.plies)-1]
	var kinds []motif.Kind
	for _, pattern := range []struct {
		kind  motif.Kind
		holds bool
	}{
		{doubleCheck, l.anyCheck(func(p, _ ply) bool { return p.after.Checkers().Several() })},
		{discoveredAttack, l.anyCheck(func(p, _ ply) bool { return !p.after.Checkers().Has(p.to()) })},
		{noPromotion, l.anyCheck(func(p, _ ply) bool { return p.declines() })},
		{dragonMate, l.anyCheck(func(p, _ ply) bool { return p.usesDragonPin() })},
		{pin, l.anyCheck(func(p, _ ply) bool { return p.pinnedGuards().Any() })},
		{sacrifice, l.anyCheck(func(p, reply ply) bool { return reply.isMade() && !p.captures() && reply.to() == p.to() })},
		{interposition, l.anyCheck(func(_, reply ply) bool { return reply.isMade() && reply.kind() != logic.King && !reply.captures() })},
		{goldLast, last.dropsGold() && l.dropsAnotherBeforeGold()},
		{goldMate, last.dropsGold()},
		{knightMate, last.placed() == logic.Knight && last.after.Checkers().Has(last.to())},
	} {
		if pattern.holds {
			kinds = append(kinds, pattern.kind)
		}
	}
	return kinds
}

// anyCheck tests each of the attacker's moves with its reply, which is the zero ply after the mate.
func (l line) anyCheck(test func(check, reply ply) bool) bool {
	for pair := range slices.Chunk(append(slices.Clip(l.plies), ply{}), 2) {
		if len(pair) == 2 && test(pair[0], pair[1]) {
			return true
		}
	}
	return false
}

func (p ply) isMade() bool    { return p.before != nil }
func (p ply) dropsGold() bool { return p.move.IsDrop() && p.kind() == logic.Gold }

// declines reports a move that stays unpromoted by choice, unless promoting would mate too.
func (p ply) declines() bool {
	return !p.move.IsDrop() && !p.move.Promotes() && p.before.MayPromote(p.move) && played(p.before, p.move.Promoting()).HasMove()
}

// pinnedGuards returns the defenders that would take the checking piece if they were not pinned.
func (p ply) pinnedGuards() shogiboard.Bitboard {
	var pinned shogiboard.Bitboard
	if p.after.Checkers() != shogiboard.Only(p.to()) {
		return pinned
	}
	defender := p.side().Other()
	return attackers(p.after, defender, p.to()).And(p.after.Shields(defender))
}

// usesDragonPin reports a pinned guard that has the king on one side and a dragon on the other.
func (p ply) usesDragonPin() bool {
	king := p.after.King(p.side().Other())
	for dragon := range squaresOf(p.after.Side(p.side())) {
		straight := dragon.File() == king.File() || dragon.Rank() == king.Rank()
		if p.after.At(dragon).Kind() == logic.Dragon && straight && distance(dragon, king) == 2 && shogiboard.Between(dragon, king).Meets(p.pinnedGuards()) {
			return true
		}
	}
	return false
}

// dropsAnotherBeforeGold reports a drop of another piece while a gold is kept in hand.
func (l line) dropsAnotherBeforeGold() bool {
	return l.anyCheck(func(p, _ ply) bool {
		return p.move.IsDrop() && !p.dropsGold() && p.before.Hand(p.side()).Has(logic.Gold)
	})
}
