package shogi

import (
	"math"
	"slices"

	"sanban/ai/internal/motif"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// isFair reports whether so much material is a fair account of the mistake: a
// pawn does not explain a collapse.
func (e mistake) isFair(material int) bool { return material > 0 && float64(material) >= 0.3*e.drop }

// excess returns a net gain, and how much more it is than the same side wins in the
// other line. If that is too little, it tries again without the pieces that the
// side loses in both lines, which are then no payment for the net gain.
func (e mistake) excess(shown *account, other account) (netGain, int) {
	h := shown.netGain()
	if more := h.gain - other.netGain().gain; e.isFair(more) {
		return h, more
	}
	shown.ignored = account{line: shown.line, first: 1 - shown.first}.sharedWith(other.line)
	other.ignored = shown.ignored
	h = shown.netGain()
	if h.gain == 0 || other.takes(h.dearestWon().piece) || shown.isTrade(h.dearestWon().ply) {
		return netGain{}, 0
	}
	return h, h.gain - other.netGain().gain
}

// losesMaterial finds a piece that the move loses and the better one keeps.
func losesMaterial(e mistake) motif.Finding {
	theirs := account{line: e.played, first: 1}
	h, loss := e.excess(&theirs, account{line: e.best, first: 1})
	plain := account{line: e.played, first: 1}
	// A piece taken at once is plain to see, whatever else the better line comes to lose.
	if first := plain.netGain(); first.gain > max(loss, 0) && first.dearestWon().ply == 1 && !(account{line: e.best}).takes(first.dearestWon().piece) {
		theirs, h, loss = plain, first, max(loss, min(first.gain, int(e.drop)))
	}
	if !e.isFair(loss) {
		return e.paysForCapture()
	}
	f, lost := e.cause(theirs, h)
	if f.Kind == "" {
		return f
	}
	switch {
	case f.Sentence != "":
	case lost == h.dearestWon():
		f.Sentence = theirs.lossSentence(&f, h)
	case slices.Contains(h.won, lost):
		f.Sentence = "loses a {piece}, and then more"
	default:
		f.Sentence = "loses material"
	}
	f.Line, f.Weight = e.played.path.UpTo(h.end), f.Weight*float64(loss)
	// The score must agree, or the piece was a sacrifice.
	f.Gift = f.Kind != combination && !f.Later && h.gain >= swing(logic.Lance)-swing(logic.Pawn) && 4*min(loss, int(e.drop)) >= h.gain
	return f
}

// paysForCapture finds a tactic that answers the move at once. What the move itself
// took does not excuse that, though the count of material is then nearly even.
func (e mistake) paysForCapture() motif.Finding {
	theirs := account{line: e.played, first: 1, ignored: []identity{e.played.plies[0].victim}}
	h := theirs.netGain()
	if !e.isFair(h.gain) || e.losesAnyway(h.dearestWon()) {
		return motif.Finding{}
	}
	f := theirs.tactic(h.dearestWon(), allowed)
	if f.Later || e.worksAnyway(f) {
		return motif.Finding{}
	}
	f.Line, f.Weight = e.played.path.UpTo(h.end), 0.8*float64(h.gain)
	return f
}

// sacrifices blames a piece that is put where it is taken for less, when the line
// wins material back and the score still falls.
func sacrifices(e mistake) motif.Finding {
	move := e.played.plies[0]
	if !e.played.retakes(1) || move.kind() == logic.Pawn || e.played.price(1) >= worth(move.kind())-worth(logic.Pawn) {
		return motif.Finding{}
	}
	lost := capture{1, move.mover, move.kind()}
	if e.losesAnyway(lost) {
		return motif.Finding{}
	}
	f := e.blame(lost, swing(lost.kind))
	f.Sentence, f.Line = "gives up a {piece} and does not get enough for it", e.played.through(2)
	f.Weight = min(0.73*e.unexplained, float64(swing(lost.kind))/2)
	return f
}

// cause finds the first capture of a net gain that has a plain cause. The finding's
// weight is the share of the net gain that it can be trusted to explain.
func (e mistake) cause(theirs account, h netGain) (motif.Finding, capture) {
	for _, c := range theirs.mainCaptures(h) {
		if e.losesAnyway(c) || c.piece == e.played.plies[0].mover && !slices.Contains(h.won, c) {
			continue
		}
		f := e.blame(c, h.gain)
		if (f.Kind == "" || f.Kind == badExchange) && slices.Contains(h.won, c) {
			if tactic := theirs.tactic(c, allowed); tactic.Kind != "" && !e.worksAnyway(tactic) {
				f = tactic
			}
		}
		if f.Kind != "" {
			return f, c
		}
	}
	if e.losesAnyway(h.dearestWon()) {
		return motif.Finding{}, capture{}
	}
	return theirs.combination(h), h.dearestWon()
}

// losesAnyway reports whether the better line gives up the same piece, and gets no
// more for it. Beside a rook or bishop, a pawn more does not count.
func (e mistake) losesAnyway(c capture) bool {
	near := e.best.upTo(max(reach, c.ply+5))
	// Further down the line, only the very same capture counts.
	sameCapture := func(p ply) bool { return p.victim == c.piece && p.move == e.played.plies[c.ply].move }
	if c.ply > 1 && slices.ContainsFunc(e.best.plies[len(near):], sameCapture) {
		return true
	}
	for i, p := range near {
		// A piece from the hand is known by its drop, whenever that comes.
		if c.piece >= shogiboard.Squares && i%2 == 1 && e.best.retakes(i) && e.best.plies[i-1].move == e.played.plies[c.piece-shogiboard.Squares].move {
			return true
		}
		if c.piece < shogiboard.Squares && p.victim == c.piece {
			extra := e.best.price(i) - e.played.price(c.ply)
			return extra <= 0 || isMajor(c.kind) && extra <= worth(logic.Pawn)
		}
	}
	return false
}

// lossSentence says what the piece went for. The details that go with it leave
// {other} free for that.
func (a account) lossSentence(f *motif.Finding, h netGain) motif.Sentence {
	later := a.ledger(reach).paid
	switch {
	case len(a.ignored) > 0:
		return motif.Sentence("loses a {piece} needlessly")
	case len(h.paid) == 0 && (a.isTrade(h.dearestWon().ply) || len(later) > 0 && later[0].kind != logic.Pawn):
		return motif.Sentence("loses a {piece}")
	case len(h.paid) == 0:
		return motif.Sentence("loses a {piece} for nothing")
	case len(h.paid) == 1 && len(h.won) == 1:
		f.Pieces[1] = h.paid[0].kind
		return motif.Sentence("loses a {piece} for a {other}")
	default:
		return motif.Sentence("loses a {piece} for too little")
	}
}

// trapsAnyway reports whether the prey of a trap is trapped or taken on the same
// square in the better line.
func (e mistake) trapsAnyway(trap motif.Finding) bool {
	prey := squareAt(trap.Squares[0])
	return slices.ContainsFunc(e.best.upTo(reach), func(p ply) bool {
		piece := p.before.At(prey)
		if p.side() == e.Before.Turn() || piece.Kind() != trap.Pieces[0] || piece.Side() == p.side() {
			return false
		}
		return p.to() == prey || attacksFrom(p.after, p.to()).Has(prey) && isTrapped(p.after, prey)
	})
}

// worksAnyway reports whether the trap or fork that answers the move would be just
// as sound after the better one.
func (e mistake) worksAnyway(f motif.Finding) bool {
	if f.Kind == trappedPiece {
		return e.trapsAnyway(f)
	}
	if f.Kind != fork || f.Later {
		return false
	}
	board, reply := e.best.plies[0].after, e.played.plies[1]
	if board.Refusal(reply.move) != "" || !board.Wins(reply.move, 0) {
		return false
	}
	return !targets(reply.after, reply.to()).Without(targets(played(board, reply.move), reply.to())).Any()
}

// blame says what the move did to a piece that can be taken at once, if it can.
func (e mistake) blame(prize capture, gain int) motif.Finding {
	move, taking := e.played.plies[0], e.played.plies[prize.ply]
	at := move.find(prize.piece)
	if at != taking.to() && (at == shogiboard.NoSquare || !e.played.retakes(prize.ply)) {
		return motif.Finding{}
	}
	// Checks and trades may come first, and change nothing.
	board := move.after
	if move.checks() && prize.piece != move.mover && prize.ply > 1 && taking.to() == at && move.find(taking.mover) == taking.move.From() {
		board = taking.before
	}
	reply := winningCapture(board, at)
	if prize.ply == 1 {
		reply = taking.move
	}
	isPlain := reply != shogiboard.NoMove && board.Wins(reply, min(gain, swing(prize.kind))/3)
	if !isPlain && (prize.ply > 1 || prize.piece != move.mover) || !attackers(move.after, taking.side(), at).Has(reply.From()) {
		return motif.Finding{}
	}
	from := reply.From()
	f := motif.Finding{Pieces: []logic.Kind{prize.kind, logic.Empty, move.after.At(from).Kind()}, Squares: cells(at, from), Weight: 1}
	couldTake := attacksFrom(move.before, from).Has(at)
	lostGuards := defenders(move.before, at).Without(defenders(move.after, at))
	if !move.move.IsDrop() && lostGuards.Has(move.move.From()) {
		lostGuards = shogiboard.Only(move.move.From())
	}
	switch {
	case prize.piece == move.mover && (move.captures() || taking.to() == at && e.played.retakes(prize.ply+1)):
		f.Kind, f.Detail = badExchange, "the {piece3} on {square2} takes it on {square}"
	case prize.piece == move.mover && !defenders(move.after, at).Any():
		f.Kind, f.Detail = hangingPiece, "nothing defends it on {square}, and the {piece3} on {square2} takes it"
	case prize.piece == move.mover:
		f.Kind, f.Detail = hangingPiece, "the {piece3} on {square2} takes it on {square}"
	case !couldTake:
		f.Kind, f.Detail = openedLine, "it opens the line from the {piece3} on {square2} to the {piece} on {square}"
	case lostGuards.Any() && winningCapture(passed(move.before), at) == shogiboard.NoMove:
		f.Kind, f.Detail = loosePiece, "the {piece} on {square} loses its defender on {square3}, and the {piece3} on {square2} takes it"
		f.Squares = cells(at, from, lostGuards.First())
	default:
		f.Kind, f.Detail = ignoredThreat, "the {piece} on {square} was already attacked by the {piece3} on {square2}"
	}
	return f
}

// combination tells how a piece falls when no named tactic does it: by the run of
// forcing moves before the capture. Each quiet move before that halves its weight,
// since the other side then has other choices.
func (a account) combination(h netGain) motif.Finding {
	prize := h.dearestWon()
	taking, first := a.plies[prize.ply], prize.ply
	for first > a.first && (a.isForcing(first-2) || a.plies[first-2].mover == taking.mover) && a.plies[first-2].kind() != logic.King {
		first -= 2
	}
	start := a.plies[first]
	if first == prize.ply || prize.kind == logic.Pawn && start.to() != taking.to() && start.mover != taking.mover {
		return motif.Finding{}
	}
	f := motif.Finding{
		Kind: combination, Pieces: []logic.Kind{prize.kind, logic.Empty, start.kind()}, Squares: cells(taking.to(), start.to()),
		Detail: "the sequence starts with the {piece3} going to {square2}, and ends with the capture on {square}",
		Later:  first > a.first, Weight: math.Exp2(float64(a.first-first) / 2),
	}
	switch {
	case start.to() == taking.to():
		f.Kind, f.Detail = badExchange, "the {piece3} starts an exchange on {square} that favours the attacker"
		if a.first == 0 {
			f.Kind = winningExchange
		}
	case start.mover == taking.mover && start.move.IsDrop() && shogiboard.Zone(start.side()).Has(start.to()):
		f.Kind = dropInCamp
		f.Detail = "a {piece3} is dropped into the camp on {square2}, and goes on to take it on {square}"
	case start.move.IsDrop():
		f.Detail = "the sequence starts with a {piece3} dropped on {square2}, and ends with the capture on {square}"
	}
	return f
}
