package shogi

import (
	"slices"

	"sanban/ai/internal/motif"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// promotionGain is what a promotion inside the enemy's camp is worth, threats included.
func promotionGain(kind logic.Kind) float64 {
	return [logic.King]float64{logic.Pawn: 350, logic.Lance: 200, logic.Knight: 200, logic.Silver: 150, logic.Bishop: 450, logic.Rook: 550}[kind]
}

// promotions lists the plies among the first n at which a side promotes and keeps the piece.
func (l line) promotions(first, n int) []int {
	var plies []int
	for i := first; i < min(n, len(l.plies)); i += 2 {
		if l.plies[i].move.Promotes() && l.survives(i) {
			plies = append(plies, i)
		}
	}
	return plies
}

// promotion finds the best promotion of a side's next three moves, leaving out
// kinds that promote in the other line too.
func (l line) promotion(v role, other line) motif.Finding {
	var f motif.Finding
	for _, i := range l.promotions(v.first(), v.first()+5) {
		p := l.plies[i]
		sameKind := func(j int) bool { return other.plies[j].kind() == p.kind() }
		if p.mover > identity(shogiboard.Squares+v.first()) && p.kind() != logic.Pawn {
			continue // It was dropped later, and has little to do with the move.
		}
		// When a small piece takes a larger one, the promotion is beside the point.
		if worth(p.taken()) > worth(p.kind()) {
			continue
		}
		if promotionGain(p.kind()) <= f.Weight || slices.ContainsFunc(other.promotions(v.first(), i+5), sameKind) || other.repeatsPromotion(p) {
			continue
		}
		f = motif.Finding{
			Kind: promotion, Detail: "it becomes a {other} on {square}", Later: i > v.first(), Line: l.through(i),
			Pieces: []logic.Kind{p.kind(), p.placed(), p.taken()}, Squares: cells(p.to()), Weight: promotionGain(p.kind()),
		}
		f.Sentence = sentences{motif.Sentence("lets the {piece} promote"), motif.Sentence("missed promoting the {piece}"), motif.Sentence("gets the {piece} promoted")}[v]
		start := l.plies[v.first()]
		isDropped, takesPiece := start.mover == p.mover && start.move.IsDrop(), worth(p.taken()) > worth(logic.Pawn)
		switch {
		case isDropped && takesPiece:
			f.Detail = "it is dropped on {square2}, takes the {piece3} on {square} and becomes a {other}"
		case isDropped:
			f.Detail = "it is dropped on {square2}, and becomes a {other} on {square}"
		case takesPiece:
			f.Detail = "it takes the {piece3} on {square} and becomes a {other}"
		}
		if isDropped {
			f.Squares, f.Later = cells(p.to(), start.to()), false
		}
		if l.breaksThrough(i) {
			f.Kind, f.Number, f.Weight = breakthrough, p.to().File()+1, max(f.Weight, promotionGain(logic.Rook))
			f.Detail = "the {piece} becomes a {other} on {square}"
			f.Sentence = sentences{
				motif.Sentence("allows a breakthrough on file {number}"), motif.Sentence("missed a breakthrough on file {number}"),
				motif.Sentence("breaks through on file {number}"),
			}[v]
			f.Later = i > v.first()
		}
	}
	return f
}

// repeatsPromotion reports whether the line has the promotion p of another line,
// however late, and no worse: it is kept here, or could be taken there too.
func (l line) repeatsPromotion(p ply) bool {
	i := slices.IndexFunc(l.plies, func(q ply) bool { return q.move == p.move && q.side() == p.side() })
	return i >= 0 && (l.survives(i) || winningCapture(p.after, p.to()) != shogiboard.NoMove)
}

// breaksThrough reports whether the promotion at ply i comes down a file that a
// rook or lance bears on from outside the camp, against some resistance.
func (l line) breaksThrough(i int) bool {
	p := l.plies[i]
	zone, file := shogiboard.Zone(p.side()), shogiboard.Only(p.to()).Files()
	if zone.Has(p.move.From()) || !zone.Has(p.to()) {
		return false
	}
	if p.kind() == logic.Rook || p.kind() == logic.Lance {
		fought := slices.ContainsFunc(l.upTo(i+1), func(q ply) bool { return q.taken() == logic.Pawn && file.Has(q.to()) })
		return fought && p.mover < shogiboard.Squares && file.Has(p.move.From())
	}
	for s := range squaresOf(defenders(p.after, p.to()).And(file).Without(zone)) {
		if kind := p.after.At(s).Kind(); kind == logic.Rook || kind == logic.Lance {
			return true
		}
	}
	return false
}

// weighPromotion keeps a promotion that is a fair account of the mistake.
func (e mistake) weighPromotion(f motif.Finding) motif.Finding {
	if f.Weight < 0.25*e.drop {
		return motif.Finding{}
	}
	f.Weight = min(f.Weight, 0.9*e.drop)
	return f
}

func allowsPromotion(e mistake) motif.Finding {
	return e.weighPromotion(e.played.promotion(allowed, e.best))
}

func missesPromotion(e mistake) motif.Finding {
	f := e.weighPromotion(e.best.promotion(missed, e.played))
	f.Weight *= 0.9 // What the opponent does is plainer to see than what might have been.
	return f
}

func declinesPromotion(e mistake) motif.Finding {
	p, better := e.played.plies[0], e.best.plies[0]
	if p.move.IsDrop() || p.move.Promoting() != better.move {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: promotion, Sentence: "leaves the {piece} unpromoted", Detail: "it could have become a {other} on {square}",
		Pieces: []logic.Kind{p.kind(), better.placed()}, Squares: cells(p.to()), Line: e.best.through(0), Weight: e.drop,
	}
}

func promotes(e choice) motif.Finding {
	f := e.line.promotion(made, line{})
	if f.Kind == "" {
		return f
	}
	// The first move must be by that piece, or on that file.
	if start, last := e.line.plies[0], e.line.plies[len(f.Line)-1]; start.mover != last.mover && start.to().File() != last.to().File() {
		return motif.Finding{}
	}
	return f
}
