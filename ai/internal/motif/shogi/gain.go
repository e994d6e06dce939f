package shogi

import (
	"slices"

	"sanban/ai/internal/motif"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// missesMaterial finds a piece that the better move wins and the one played does not.
func missesMaterial(e mistake) motif.Finding {
	could, did := account{line: e.best}, account{line: e.played}
	h, gain := e.excess(&could, did)
	if !e.isFair(gain) {
		return motif.Finding{}
	}
	sameKind := func(c capture) bool { return c.kind == h.dearestWon().kind }
	winsOneToo := slices.ContainsFunc(slices.Concat(did.netGain().won, did.ledger(did.settle(reach-1)).won), sameKind)
	if winsOneToo || did.takes(h.dearestWon().piece) || e.played.plies[0].taken() == h.dearestWon().kind {
		return motif.Finding{}
	}
	f := could.winning(h, missed)
	f.Weight *= float64(gain)
	return f
}

// delaysCapture blames a move that passes up a capture that wins material on the
// spot, even if the lines go on to trade so much that the count hides it.
func delaysCapture(e mistake) motif.Finding {
	p, better := e.played.plies[0], e.best.plies[0]
	if worth(p.taken()) >= worth(better.taken()) || !better.before.Wins(better.move, worth(logic.Pawn)) {
		return motif.Finding{}
	}
	could := account{line: e.best}
	f := could.directCapture(netGain{ledger: could.ledger(2)}, missed)
	f.Sentence, f.Line, f.Weight = "does not take the {piece} at once", e.best.through(0), 0.82*e.unexplained
	// A capture that is only put off for one move is seldom what lost the most.
	if better.taken() == logic.Pawn || (account{line: line{plies: e.played.upTo(3)}}).takes(better.victim) {
		f.Weight /= 2
	}
	return f
}

// missesRescue blames a move that leaves under attack a piece that the better move saves.
func missesRescue(e mistake) motif.Finding {
	f := e.contrast(missed, line.rescue, 0.5)
	if f.Kind == "" || f.Pieces[0] == logic.Pawn || e.played.plies[0].checks() {
		return motif.Finding{}
	}
	if at := squareAt(f.Squares[0]); winningCapture(e.played.plies[0].after, at) == shogiboard.NoMove {
		return motif.Finding{}
	}
	f.Kind, f.Sentence, f.Detail = ignoredThreat, "leaves the {piece} on {square} under attack by the {other} on {square2}", ""
	return f
}

func winsMaterial(e choice) motif.Finding {
	a := account{line: e.line}
	h := a.netGain()
	// After a quiet move, the engine's line is only one of many.
	if h.gain == 0 || h.dearestWon().ply > 2 && !a.isForcing(0) {
		return motif.Finding{}
	}
	f := a.winning(h, made)
	f.Weight *= float64(h.gain)
	return f
}

// isForcing reports whether ply i is a capture, a check, a sacrifice or a threat.
func (l line) isForcing(i int) bool {
	p := l.plies[i]
	return p.captures() || p.checks() || l.retakes(i+1) || targets(p.after, p.to()).Any()
}

// winning tells how the mover's line wins its net gain. The finding's weight is the
// share of the net gain that it can be trusted to explain.
func (a account) winning(h netGain, v role) motif.Finding {
	var f motif.Finding
	for _, c := range a.mainCaptures(h) {
		switch {
		case f.Kind != "" || !slices.Contains(h.won, c):
		case c.ply == 0:
			f = a.directCapture(h, v)
		default:
			f = a.tactic(c, v)
		}
	}
	if f.Kind == "" {
		f = a.combination(h)
	}
	if f.Sentence == "" {
		f.Sentence = sentences{missed: motif.Sentence("missed winning a {piece}"), made: motif.Sentence("wins a {piece}")}[v]
	}
	f.Line = a.path.UpTo(h.end)
	return f
}

func (a account) directCapture(h netGain, v role) motif.Finding {
	p := a.plies[0]
	f := motif.Finding{Kind: freePiece, Pieces: []logic.Kind{p.taken(), logic.Empty, p.kind()}, Squares: cells(p.to(), p.move.From()), Weight: 1}
	switch {
	case a.answersCapture():
		f.Kind, f.Detail = recapture, "the {piece3} on {square2} can take it on {square}"
		f.Sentence = sentences{missed: motif.Sentence("does not take back the {piece}"), made: motif.Sentence("takes back the {piece}")}[v]
	case len(h.paid) == 1 && h.paid[0].piece == p.mover && worth(p.kind()) < worth(p.taken()):
		f.Kind, f.Detail = winningExchange, "the {piece3} on {square2} is worth less than the {piece} on {square}"
	case !defenders(p.before, p.to()).Any():
		f.Detail = "it stands undefended on {square}, in reach of the {piece3} on {square2}"
	default:
		f.Detail = "the {piece3} on {square2} can take it on {square}"
	}
	return f
}

// answersCapture reports whether the line starts by taking a piece that has just captured.
func (l line) answersCapture() bool {
	earlier, text := l.path[0].Before.Previous()
	last, isMove := shogiboard.ParseMove(text)
	return isMove && last.To() == l.plies[0].to() && shogiboard.Of(earlier).Occupied().Has(last.To())
}

func rescues(e choice) motif.Finding { return e.line.rescue(made) }

// rescue finds a piece that was about to be taken and no longer is.
func (l line) rescue(role) motif.Finding {
	var f motif.Finding
	p := l.plies[0]
	threatening := passed(p.before)
	for s := range squaresOf(p.before.Side(p.side())) {
		kind, now := p.before.At(s).Kind(), p.find(identity(s))
		threat := winningCapture(threatening, s)
		if threat == shogiboard.NoMove || float64(worth(kind)) <= f.Weight || winningCapture(p.after, now) != shogiboard.NoMove {
			continue
		}
		if p.checks() || (account{line: line{plies: l.upTo(4)}}).takes(identity(s)) {
			continue
		}
		f = motif.Finding{
			Kind: rescue, Sentence: "saves the {piece} on {square}", Detail: "the {other} on {square2} was about to take it",
			Pieces: []logic.Kind{kind, threatening.Mover(threat).Kind()}, Squares: cells(s, threat.From()),
			Line: l.through(0), Weight: float64(worth(kind)),
		}
	}
	return f
}
