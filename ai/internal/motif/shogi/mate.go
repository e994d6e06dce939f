package shogi

import (
	"slices"

	"sanban/ai"
	"sanban/ai/internal/motif"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// shortMate returns the shortest mate by checks of up to five plies for the side
// to move, or nil. The board may be nil.
func shortMate(b *shogiboard.Board) []shogiboard.Move {
	const longest = 5
	for plies := 1; b != nil && plies <= longest; plies += 2 {
		if moves := mateWithin(b, plies); moves != nil {
			return moves
		}
	}
	return nil
}

func mateWithin(b *shogiboard.Board, plies int) []shogiboard.Move {
	var after shogiboard.Board
	for _, check := range b.AppendChecks(nil, shogiboard.Sensible) {
		after.Make(b, check)
		if defence, mated := longestDefence(&after, plies-1); mated {
			return append([]shogiboard.Move{check}, defence...)
		}
	}
	return nil
}

func longestDefence(b *shogiboard.Board, plies int) (longest []shogiboard.Move, mated bool) {
	if plies == 0 {
		return nil, !b.HasMove()
	}
	var after shogiboard.Board
	for _, answer := range b.AppendLegal(nil) {
		after.Make(b, answer)
		mate := mateWithin(&after, plies-1)
		if mate == nil {
			return nil, false
		}
		if len(mate) >= len(longest) {
			longest = append([]shogiboard.Move{answer}, mate...)
		}
	}
	return longest, true
}

func usi(moves []shogiboard.Move) []logic.Move {
	texts := make([]logic.Move, len(moves))
	for i, move := range moves {
		texts[i] = move.USI()
	}
	return texts
}

// forcedMate tells of the mate that the side of role v has in a line. The score
// is that side's, and counts plies from its first move.
func (l line) forcedMate(v role, score ai.Score) motif.Finding {
	first := v.first()
	if outcome := l.path.End().Outcome(); len(l.plies) <= first || outcome.Over() && outcome.Ending != logic.ByCheckmate {
		return motif.Finding{} // Engines give other forced wins a mate score too.
	}
	path, plies := l.path, int(score.Value)
	if short := shortMate(l.plies[first].before); short != nil && len(short) < plies {
		path, plies = slices.Concat(path[:first], motif.Walk(path[first].Before, usi(short))), len(short)
	}
	f := trace(path).plies[first].startOfMate()
	f.Kind, f.Number, f.Line, f.Weight = mate, plies, path, motif.Decisive
	f.Sentence = sentences{motif.Sentence("allows mate in {number}"), motif.Sentence("missed mate in {number}"), motif.Sentence("mates in {number}")}[v]
	for i := first; i < len(path); i += 2 {
		// Players call it mate in so many only if every move is a check.
		if !shogiboard.Of(path[i].After).InCheck() {
			f.Sentence = sentences{
				motif.Sentence("allows an attack that forces mate"), motif.Sentence("missed an attack that forces mate"),
				motif.Sentence("starts an attack that forces mate"),
			}[v]
		}
	}
	return f
}

// startOfMate points at the first move of a mate, and marks the king.
func (p ply) startOfMate() motif.Finding {
	f := motif.Finding{Pieces: []logic.Kind{p.kind()}, Squares: cells(p.to(), p.before.King(p.side().Other()))}
	switch last := !p.after.HasMove(); {
	case last && p.move.IsDrop():
		f.Detail = "a {piece} dropped on {square} mates the king on {square2}"
	case last:
		f.Detail = "the {piece} goes to {square} and mates the king on {square2}"
	case p.move.IsDrop():
		f.Detail = "it starts with a {piece} dropped on {square}"
	default:
		f.Detail = "it starts with the {piece} going to {square}"
	}
	return f
}

func mates(e choice) motif.Finding {
	score := e.Score
	if short := shortMate(e.line.plies[0].before); !isMating(score) && short != nil && short[0] == e.line.plies[0].move {
		return trace(motif.Walk(e.Before, usi(short))).forcedMate(made, ai.Score{Kind: ai.Mate, Value: float64(len(short))})
	}
	if !isMating(score) {
		return motif.Finding{}
	}
	return e.line.forcedMate(made, score)
}

func missesMate(e mistake) motif.Finding {
	if !isMating(e.BestScore) || isMating(e.PlayedScore) {
		return motif.Finding{}
	}
	return e.best.forcedMate(missed, e.BestScore)
}

func allowsMate(e mistake) motif.Finding {
	if !isMated(e.PlayedScore) || isMated(e.BestScore) && e.BestScore.Value >= e.PlayedScore.Value {
		return motif.Finding{}
	}
	f := e.played.forcedMate(allowed, ai.Score{Kind: ai.Mate, Value: -e.PlayedScore.Value - 1})
	if f.Kind == "" {
		return f
	}
	f.Kind = allowedMate
	if threat := threatened(e.played.plies[0].before); threat != nil && threat[0].USI() == f.Line[1].Move {
		f.Kind, f.Detail = ignoredMateThreat, "mate was already threatened, starting with the {piece} going to {square}"
		if threat[0].IsDrop() {
			f.Detail = "mate was already threatened, starting with a {piece} dropped on {square}"
		}
	}
	return f
}

// threatened returns the short mate that the side to move would suffer if it passed.
func threatened(b *shogiboard.Board) []shogiboard.Move { return shortMate(passed(b)) }

// mateThreat finds the first of a side's next two moves that threatens mate.
func (l line) mateThreat(v role) motif.Finding {
	for i := v.first(); i < min(v.first()+3, len(l.plies)); i += 2 {
		p := l.plies[i]
		threat := threatened(p.after)
		if threat == nil || p.before.InCheck() {
			continue
		}
		f := motif.Finding{
			Kind: mateThreat, Number: len(threat), Later: i > v.first(), Line: l.through(i),
			Pieces: []logic.Kind{p.placed()}, Squares: cells(p.to(), threat[0].To()), Group: cells(p.after.King(p.after.Turn())),
			Detail: "a {piece} on {square} threatens mate in {number}, starting on {square2}",
		}
		if p.captures() {
			f.Detail, f.Pieces = "taking the {piece} on {square} threatens mate in {number}, starting on {square2}", []logic.Kind{p.taken()}
		}
		f.Sentence = sentences{motif.Sentence("allows a threat of mate"), motif.Sentence("missed a threat of mate"), motif.Sentence("threatens mate")}[v]
		return f
	}
	return motif.Finding{}
}

func allowsMateThreat(e mistake) motif.Finding {
	return e.contrast(allowed, line.mateThreat, 0.8)
}

func missesMateThreat(e mistake) motif.Finding {
	return e.contrast(missed, line.mateThreat, 0.75)
}

func threatensMate(e choice) motif.Finding { return immediate(e.line.mateThreat(made), 900) }

func stopsMate(e choice) motif.Finding {
	p := e.line.plies[0]
	threat := threatened(p.before)
	if threat == nil || p.checks() || shortMate(p.after) != nil {
		return motif.Finding{}
	}
	return motif.Finding{
		Kind: mateDefence, Sentence: "stops a threat of mate", Detail: "mate in {number} was coming, starting on {square}",
		Number: len(threat), Squares: cells(threat[0].To(), p.before.King(p.side())), Line: e.line.through(0), Weight: 2000,
	}
}
