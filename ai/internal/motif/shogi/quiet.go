package shogi

import (
	"slices"

	"sanban/ai/internal/motif"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// wastesDrop blames a piece from the hand that does nothing where it lands.
func wastesDrop(e mistake) motif.Finding {
	p, better := e.played.plies[0], e.best.plies[0]
	if !p.move.IsDrop() || p.kind() == logic.Pawn || better.move.IsDrop() && better.kind() == p.kind() && better.to() == p.to() {
		return motif.Finding{}
	}
	f := motif.Finding{Kind: pieceInHand, Pieces: []logic.Kind{p.kind()}, Squares: cells(p.to()), Line: e.played.through(0)}
	if better.move.IsDrop() && better.kind() == logic.Pawn && better.to() == p.to() {
		f.Sentence, f.Weight = "spends a {piece} on {square}, where a pawn would do", 0.7*e.unexplained
		return f
	}
	movesOn := slices.ContainsFunc(e.played.upTo(5)[1:], func(q ply) bool { return q.mover == p.mover && (q.captures() || q.move.Promotes()) })
	if movesOn || p.before.InCheck() || targets(p.after, p.to()).Any() || better.move.IsDrop() && !targets(better.after, better.to()).Any() && better.kind() != logic.Pawn {
		return motif.Finding{}
	}
	f.Sentence, f.Detail = "spends a {piece} from the hand too cheaply", "on {square} it threatens no piece"
	f.Weight = 0.48 * e.unexplained
	return f
}

// chase finds a first move that attacks a dearer piece, which then has to flee.
func (l line) chase(first int) (attack, flight ply, found bool) {
	if len(l.plies) < first+2 {
		return attack, flight, false
	}
	attack, flight = l.plies[first], l.plies[first+1]
	found = !flight.move.IsDrop() && flight.kind() != logic.King && !flight.captures() && targets(attack.after, attack.to()).Has(flight.move.From())
	return attack, flight, found
}

func losesTempo(e mistake) motif.Finding {
	attack, flight, chased := e.played.chase(1)
	_, otherFlight, chasedAnyway := e.best.chase(1)
	if !chased || chasedAnyway && otherFlight.mover == flight.mover {
		return motif.Finding{}
	}
	f := motif.Finding{
		Kind: tempo, Sentence: "loses time", Detail: "a {other} on {square2} chases the {piece} from {square}", Line: e.played.through(2),
		Pieces: []logic.Kind{flight.kind(), attack.placed()}, Squares: cells(flight.move.From(), attack.to()), Weight: 0.3 * e.unexplained,
	}
	if flight.mover == e.played.plies[0].mover {
		f.Weight = 0.52 * e.unexplained
	}
	return f
}

func missesTempo(e mistake) motif.Finding {
	attack, flight, chased := e.best.chase(0)
	if _, _, chasesToo := e.played.chase(0); !chased || chasesToo {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: tempo, Sentence: "missed gaining time", Detail: "a {other} on {square2} chases the {piece} from {square}", Line: e.best.through(1),
		Pieces: []logic.Kind{flight.kind(), attack.placed()}, Squares: cells(flight.move.From(), attack.to()), Weight: 0.35 * e.unexplained,
	}
}

func gainsTempo(e choice) motif.Finding {
	p := e.line.plies[0]
	hit := targets(p.after, p.to()).Without(shogiboard.Only(p.after.King(p.side().Other())))
	if !hit.Any() {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: tempo, Sentence: "attacks the {piece} on {square} with the {other} on {square2}", Line: e.line.through(0), Weight: 150,
		Pieces: []logic.Kind{p.after.At(hit.First()).Kind(), p.placed()}, Squares: cells(hit.First(), p.to()),
	}
}

// exchangesPawns finds a trade of pawns that opens a file for the rook.
func exchangesPawns(e choice) motif.Finding {
	if !e.line.retakes(1) || !e.line.retakes(2) {
		return motif.Finding{}
	}
	push, take, retake := e.line.plies[0], e.line.plies[1], e.line.plies[2]
	if push.kind() != logic.Pawn || push.move.IsDrop() || take.kind() != logic.Pawn {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: pawnExchange, Sentence: "trades pawns on {square}", Detail: "the {piece} comes forward, and there is a pawn in hand to drop",
		Pieces: []logic.Kind{retake.kind()}, Squares: cells(push.to()), Line: e.line.through(2), Weight: 100,
	}
}

// develops finds a quiet move that gives a rook or bishop room, or brings a piece forward.
func develops(e choice) motif.Finding {
	p := e.line.plies[0]
	if p.move.IsDrop() || p.captures() || p.before.InCheck() || p.kind() == logic.King {
		return motif.Finding{}
	}
	f := motif.Finding{Kind: development, Line: e.line.through(0), Weight: 50}
	for s := range squaresOf(attackers(p.before, p.side(), p.move.From())) {
		if kind := p.before.At(s).Kind(); isMajor(kind) && attacksFrom(p.after, s).Count() > attacksFrom(p.before, s).Count() {
			f.Sentence, f.Pieces, f.Squares = "gives the {piece} on {square} more room", []logic.Kind{kind}, cells(s, p.to())
			return f
		}
	}
	f.Pieces, f.Squares = []logic.Kind{p.kind()}, cells(p.to())
	switch {
	case isMajor(p.kind()) && attacksFrom(p.after, p.to()).Count() > attacksFrom(p.before, p.move.From()).Count():
		f.Sentence = "takes the {piece} to {square}, where it covers more squares"
	case p.kind() != logic.Pawn && p.to().SeenBy(p.side()).Rank() < p.move.From().SeenBy(p.side()).Rank():
		f.Sentence = "brings the {piece} forward to {square}"
	default:
		return motif.Finding{}
	}
	return f
}
