package shogi

import (
	"cmp"
	"slices"

	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// capture is a piece taken in a line.
type capture struct {
	ply   int
	piece identity
	kind  logic.Kind
}

// ledger is what one side wins and pays in a line, dearest first, leaving out
// even trades.
type ledger struct{ won, paid []capture }

func (l ledger) balance() int {
	sum := 0
	for _, c := range l.won {
		sum += swing(c.kind)
	}
	for _, c := range l.paid {
		sum -= swing(c.kind)
	}
	return sum
}

// account is one side's view of a line.
type account struct {
	line
	// first is the side's first ply.
	first int
	// ignored pieces are left out of the ledger.
	ignored []identity
}

// ledger adds up the plies before end.
func (a account) ledger(end int) ledger {
	var l ledger
	for i, p := range a.upTo(end) {
		if !p.captures() || slices.Contains(a.ignored, p.victim) {
			continue
		}
		taken := capture{i, p.victim, a.firstKind(p.victim)}
		own, other := &l.won, &l.paid
		if i%2 != a.first {
			own, other = other, own
		}
		if twin := lastOfKind(*other, taken.kind); twin >= 0 {
			*other = slices.Delete(*other, twin, twin+1)
		} else {
			*own = append(*own, taken)
		}
	}
	dearestFirst := func(a, b capture) int { return cmp.Compare(worth(b.kind), worth(a.kind)) }
	slices.SortStableFunc(l.won, dearestFirst)
	slices.SortStableFunc(l.paid, dearestFirst)
	return l
}

// lastOfKind finds the latest capture that makes an even trade with a kind. A
// tokin for a pawn is not one.
func lastOfKind(captures []capture, kind logic.Kind) int {
	for i, c := range slices.Backward(captures) {
		if c.kind == kind || kind.Unpromoted() != logic.Pawn && c.kind.Unpromoted() == kind.Unpromoted() {
			return i
		}
	}
	return -1
}

// settle returns where the exchange that is under way before ply end is over:
// the other side has had its captures, and each has been answered.
func (a account) settle(end int) int {
	for end < len(a.plies) && a.plies[end].captures() && (end%2 != a.first || a.retakes(end)) {
		end++
	}
	end = min(end, len(a.plies))
	if last := a.plies[end-1]; end == len(a.plies) && last.captures() && !a.retakes(end-1) && !a.survives(end-1) {
		return end - 1 // The line stops before the recapture.
	}
	return end
}

// netGain is the material that a side wins early in a line, and keeps.
type netGain struct {
	ledger
	// gain is in centipawns, and zero if nothing is won.
	gain int
	// end is the ply after the exchange.
	end int
}

// dearestWon is the dearest piece won. There must be a gain.
func (h netGain) dearestWon() capture { return h.won[0] }

// reach is how many plies ahead a capture may lie and still be the point of a move.
const reach = 8

// netGain finds the first exchange that brings most of what the line wins: the
// first capture says more than the sum of all that follows it.
func (a account) netGain() netGain {
	var candidates []netGain
	most, final := 0, a.ledger(a.settle(len(a.plies))).balance()
	for i := a.first; i < min(reach, len(a.plies)); i += 2 {
		if !a.plies[i].captures() {
			continue
		}
		end := a.settle(i + 1)
		h := netGain{ledger: a.ledger(end), end: end}
		// What is given back at once was never won, but a later sacrifice is a choice.
		h.gain = min(h.balance(), max(final, a.ledger(a.settle(end+3)).balance()))
		if h.gain > 0 && 2*h.gain >= h.balance() && !a.isOffered(h.dearestWon()) {
			candidates, most = append(candidates, h), max(most, h.gain)
		}
	}
	for _, h := range candidates {
		if 10*h.gain >= 6*most {
			return h
		}
	}
	return netGain{}
}

// isOffered reports whether a piece was sacrificed later in the line, of the
// other side's free will. The first move is not to blame for that.
func (a account) isOffered(c capture) bool {
	if c.ply < 2 || !a.retakes(c.ply) || a.retakes(c.ply-1) {
		return false
	}
	offer := a.plies[c.ply-1]
	if offer.before.InCheck() {
		return false
	}
	return offer.move.IsDrop() || winningCapture(passed(offer.before), offer.move.From()) == shogiboard.NoMove
}

// mainCaptures lists the captures that are a fair part of a net gain, in order of play.
func (a account) mainCaptures(h netGain) []capture {
	var mainCaptures []capture
	for i := a.first; i < h.end; i += 2 {
		if p := a.plies[i]; p.captures() && !slices.Contains(a.ignored, p.victim) {
			c := capture{i, p.victim, a.firstKind(p.victim)}
			if c == h.dearestWon() || 2*swing(c.kind) >= h.gain && c.kind != logic.Pawn && !a.isOffered(c) {
				mainCaptures = append(mainCaptures, c)
			}
		}
	}
	return mainCaptures
}

// takes reports whether the side captures a piece of the first position in time.
func (a account) takes(piece identity) bool {
	return piece < shogiboard.Squares && slices.ContainsFunc(a.upTo(reach), func(p ply) bool { return p.victim == piece })
}

// sharedWith lists the pieces that the side takes in both lines.
func (a account) sharedWith(other line) []identity {
	var shared []identity
	for i, p := range a.upTo(reach) {
		if i%2 == a.first && p.captures() && (account{line: other}).takes(p.victim) {
			shared = append(shared, p.victim)
		}
	}
	return shared
}
