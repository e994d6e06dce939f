package shogi

import (
	"slices"

	"sanban/ai/internal/motif"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// nextCaptureOrPromotion returns the first ply after ply i at which a piece captures or promotes, or -1.
func (l line) nextCaptureOrPromotion(piece identity, i int) int {
	for j := i + 1; j < min(i+reach, len(l.plies)); j++ {
		if p := l.plies[j]; p.mover == piece && (p.captures() || p.move.Promotes()) {
			return j
		}
	}
	return -1
}

// dropInCamp finds a drop behind the enemy's lines that goes on to capture or promote.
func (l line) dropInCamp(v role) motif.Finding {
	for i := v.first(); i < min(v.first()+3, len(l.plies)); i += 2 {
		p := l.plies[i]
		follow := l.nextCaptureOrPromotion(p.mover, i)
		if !p.move.IsDrop() || !shogiboard.Zone(p.side()).Has(p.to()) || follow < 0 {
			continue
		}
		next := l.plies[follow]
		f := motif.Finding{
			Kind: dropInCamp, Detail: "a {piece} dropped on {square} goes on to promote on {square2}", Later: i > v.first(),
			Pieces: []logic.Kind{p.kind(), next.taken()}, Squares: cells(p.to(), next.to()), Line: l.through(follow),
		}
		if next.captures() {
			f.Detail = "a {piece} dropped on {square} goes on to take the {other} on {square2}"
		}
		f.Sentence = sentences{
			motif.Sentence("allows a drop inside the camp"), motif.Sentence("missed a drop inside the enemy's camp"),
			motif.Sentence("gets a piece inside the enemy's camp"),
		}[v]
		return f
	}
	return motif.Finding{}
}

func allowsDropInCamp(e mistake) motif.Finding { return e.contrast(allowed, line.dropInCamp, 0.6) }
func missesDropInCamp(e mistake) motif.Finding { return e.contrast(missed, line.dropInCamp, 0.56) }

func dropsInCamp(e choice) motif.Finding { return immediate(e.line.dropInCamp(made), 300) }

// pawnBreak finds a first move that sets a pawn against an enemy pawn, and starts
// a fight on that file.
func (l line) pawnBreak(v role) motif.Finding {
	if len(l.plies) <= v.first() {
		return motif.Finding{}
	}
	p := l.plies[v.first()]
	ahead := attacksFrom(p.after, p.to()).And(p.after.Side(p.side().Other()))
	if p.placed() != logic.Pawn || p.captures() || !ahead.Any() || p.after.At(ahead.First()).Kind() != logic.Pawn {
		return motif.Finding{}
	}
	file := shogiboard.Only(p.to()).Files()
	fight := slices.IndexFunc(l.plies[v.first():], func(q ply) bool { return q.captures() && file.Has(q.to()) })
	if fight < 0 {
		return motif.Finding{}
	}
	f := motif.Finding{
		Kind: pawnBreak, Detail: "a pawn on {square} starts the fight on file {number}", Number: p.to().File() + 1,
		Squares: cells(p.to()), Line: l.through(v.first() + fight + 1),
	}
	f.Sentence = sentences{motif.Sentence("allows a pawn break"), motif.Sentence("missed a pawn break"), motif.Sentence("is a pawn break")}[v]
	if f.Number == 1 || f.Number == 9 {
		f.Kind = edgeAttack
		f.Sentence = sentences{motif.Sentence("allows an edge attack"), motif.Sentence("missed an edge attack"), motif.Sentence("starts an edge attack")}[v]
	}
	for s := range squaresOf(p.after.Side(p.side()).And(file)) {
		kind, isBehind := p.after.At(s).Kind(), s.SeenBy(p.side()).Rank() > p.to().SeenBy(p.side()).Rank()
		if isBehind && (kind == logic.Rook || kind == logic.Lance && len(f.Pieces) == 0) {
			f.Detail = "a pawn on {square} starts the fight on file {number}, backed by the {piece} on {square2}"
			f.Pieces, f.Squares = []logic.Kind{kind}, cells(p.to(), s)
		}
	}
	return f
}

// breakIn keeps the pawn break of one line unless the same side plays it in the other.
func (e mistake) breakIn(shown, other line, v role, confidence float64) motif.Finding {
	f := shown.pawnBreak(v)
	if f.Kind == "" || slices.ContainsFunc(other.upTo(v.first()+3), func(p ply) bool { return p.move == shown.plies[v.first()].move }) {
		return motif.Finding{}
	}
	f.Weight = confidence * e.unexplained
	return f
}

func allowsPawnBreak(e mistake) motif.Finding {
	f := e.breakIn(e.played, e.best, allowed, 0.44)
	if f.Kind == "" || e.comesAnyway(e.played.plies[1].to()) {
		return motif.Finding{}
	}
	return f
}

func missesPawnBreak(e mistake) motif.Finding { return e.breakIn(e.best, e.played, missed, 0.46) }

func breaksWithPawn(e choice) motif.Finding { return immediate(e.line.pawnBreak(made), 90) }

// sparesIntruder blames a move that leaves alone an attacker that the better move takes.
func sparesIntruder(e mistake) motif.Finding {
	better := e.best.plies[0]
	if !better.captures() || e.played.plies[0].victim == better.victim {
		return motif.Finding{}
	}
	follow := e.played.nextCaptureOrPromotion(better.victim, 0)
	if follow < 0 || e.played.retakes(follow) && follow > 1 {
		return motif.Finding{}
	}
	next := e.played.plies[follow]
	f := motif.Finding{
		Kind: intruder, Sentence: "fails to take the {piece} on {square}", Detail: "it goes on to promote on {square2}",
		Pieces: []logic.Kind{better.taken(), next.taken()}, Squares: cells(better.to(), next.to()),
		Line: e.played.through(follow), Weight: 0.72 * e.unexplained,
	}
	if next.captures() {
		f.Detail = "it goes on to take the {other} on {square2}"
	}
	return f
}

// takesWithWrongPiece blames a capture that the better move makes with another piece.
func takesWithWrongPiece(e mistake) motif.Finding {
	p, better := e.played.plies[0], e.best.plies[0]
	if !p.captures() || p.to() != better.to() || p.mover == better.mover {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: wrongPiece, Sentence: "takes on {square} with the wrong piece",
		Detail: "the {piece} is needed on {square2}, and the {other} on {square3} could take instead",
		Pieces: []logic.Kind{p.kind(), better.kind()}, Squares: cells(p.to(), p.move.From(), better.move.From()),
		Line: e.played.through(1), Weight: 0.54 * e.unexplained,
	}
}

// handsOverPiece blames a trade that arms the opponent with a piece to drop at once.
func handsOverPiece(e mistake) motif.Finding {
	p := e.played.plies[0]
	kind, opponent := p.kind().Unpromoted(), p.side().Other()
	gives := func(q ply) bool { return q.side() == opponent && q.taken().Unpromoted() == kind }
	if !p.captures() || !e.played.retakes(1) || kind == logic.Pawn || p.before.Hand(opponent).Has(kind) || slices.ContainsFunc(e.best.upTo(4), gives) {
		return motif.Finding{}
	}
	for i, q := range e.played.upTo(6) {
		if q.side() == opponent && q.move.IsDrop() && q.kind() == kind {
			return motif.Finding{
				Kind: handedPiece, Sentence: "hands over a {piece} by the trade on {square}", Detail: "it is then dropped on {square2}",
				Pieces: []logic.Kind{kind}, Squares: cells(p.to(), q.to()), Line: e.played.through(i), Weight: 0.68 * e.unexplained,
			}
		}
	}
	return motif.Finding{}
}

// allowsTrade blames a move after which the opponent soon trades off a rook or
// bishop for lesser pieces. Even when the count is level, those are hard to replace.
func allowsTrade(e mistake) motif.Finding {
	for i, p := range e.played.upTo(6) {
		if i%2 == 0 || !isMajor(p.taken()) || worth(p.kind().Unpromoted()) >= worth(p.taken().Unpromoted()) || p.victim >= shogiboard.Squares || (account{line: e.best}).takes(p.victim) {
			continue
		}
		if e.played.retakes(i) && isMajor(e.played.plies[i-1].taken()) || !e.played.isTrade(i) {
			continue
		}
		return motif.Finding{
			Kind: badExchange, Sentence: "lets the {piece} be traded off", Detail: "the {piece3} on {square2} takes it on {square}", Later: i > 1,
			Pieces: []logic.Kind{e.played.firstKind(p.victim), logic.Empty, p.kind()}, Squares: cells(p.to(), p.move.From()),
			Line: e.played.through(i + 1), Weight: 0.42 * e.unexplained,
		}
	}
	return motif.Finding{}
}
