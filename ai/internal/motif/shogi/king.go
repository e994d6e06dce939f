package shogi

import (
	"sanban/ai/internal/motif"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// assault is what one side does to the other's king early in a line.
type assault struct {
	checks int
	// firstCheck and lastCheck are plies.
	firstCheck, lastCheck int
	// danger adds the checks, the guards lost and the rise in pressure.
	danger int
}

func (l line) assault(first int) assault {
	var a assault
	plies := l.upTo(first + 7)
	for i := first; i < len(plies); i += 2 {
		if !plies[i].checks() {
			continue
		}
		if a.checks == 0 {
			a.firstCheck = i
		}
		a.checks, a.lastCheck = a.checks+1, i
	}
	start, end := plies[0].before, plies[len(plies)-1].after
	defender := start.Turn()
	if first == 0 {
		defender = defender.Other()
	}
	a.danger = 2*a.checks + 2*(guards(start, defender).Count()-guards(end, defender).Count()) + pressure(end, defender) - pressure(start, defender)
	return a
}

// extraDanger is how much more the mover's king suffers than in the better line.
func (e mistake) extraDanger() int { return e.played.assault(1).danger - e.best.assault(1).danger }

// clearDanger is a difference in danger that a player would see.
const clearDanger = 3

// exposesKing blames a move that takes the king from its guards, a guard from
// the king, or walks into checks.
func exposesKing(e mistake) motif.Finding {
	p, attack := e.played.plies[0], e.played.assault(1)
	before, after, better := guards(p.before, p.side()), guards(p.after, p.side()), guards(e.best.plies[0].after, p.side())
	f := motif.Finding{Kind: exposedKing, Sentence: "exposes the king", Line: e.played.through(attack.lastCheck), Weight: 0.45 * e.unexplained}
	if e.extraDanger() >= clearDanger {
		f.Weight = 0.85 * e.unexplained
	}
	// A capture that comes before the first check is the plainer cause.
	checkedSoon := attack.firstCheck == 1 || attack.firstCheck == 3 && !e.played.plies[1].captures()
	switch {
	case p.kind() == logic.King && checkedSoon && e.extraDanger() > 0 && e.best.assault(1).checks < attack.checks:
		check := e.played.plies[attack.firstCheck]
		f.Detail = "after it goes to {square}, a {piece} on {square2} gives check"
		f.Pieces, f.Squares = []logic.Kind{check.after.At(check.after.Checkers().First()).Kind()}, cells(p.to(), check.after.Checkers().First())
	case after.Count() >= min(before.Count(), better.Count()) || p.captures() && p.to() != e.best.plies[0].to() || e.extraDanger() <= 0:
		return motif.Finding{}
	case p.kind() == logic.King && (e.extraDanger() < clearDanger || attack.checks == 0):
		return motif.Finding{}
	case p.kind() == logic.King:
		left := before.Without(after).First()
		f.Detail = "on {square} it is cut off from the {piece} on {square2}"
		f.Pieces, f.Squares = []logic.Kind{p.before.At(left).Kind()}, cells(p.to(), left)
	case attack.checks == 0 && distance(p.move.From(), p.before.King(p.side())) > 1:
		return motif.Finding{} // An outer guard is not missed while no check comes.
	default:
		f.Kind, f.Sentence, f.Detail = brokenCastle, "weakens the king's defence", "the {piece} on {square} was guarding the king on {square2}"
		f.Pieces, f.Squares = []logic.Kind{p.kind()}, cells(p.move.From(), p.before.King(p.side()))
	}
	return f
}

// strippedGuard finds the capture of a gold or silver that guards a king.
func (l line) strippedGuard(v role) motif.Finding {
	for i := v.first(); i < min(v.first()+5, len(l.plies)); i += 2 {
		p := l.plies[i]
		defender := p.side().Other()
		if !guards(p.before, defender).Has(p.to()) || p.victim != identity(p.to()) {
			continue
		}
		f := motif.Finding{
			Kind: brokenCastle, Detail: "a {other} takes the {piece} on {square}, which guards the king on {square2}", Later: i > v.first(),
			Pieces: []logic.Kind{p.taken(), p.kind()}, Squares: cells(p.to(), p.before.King(defender)), Line: l.through(i),
		}
		f.Sentence = sentences{
			motif.Sentence("lets the king's defence be broken"), motif.Sentence("missed breaking the king's defence"),
			motif.Sentence("breaks the king's defence"),
		}[v]
		return f
	}
	return motif.Finding{}
}

func breaksCastle(e mistake) motif.Finding {
	if f := e.contrast(allowed, line.strippedGuard, 0.7); f.Kind != "" && e.extraDanger() >= clearDanger {
		return f
	}
	if e.best.assault(0).danger-e.played.assault(0).danger < clearDanger {
		return motif.Finding{}
	}
	return e.contrast(missed, line.strippedGuard, 0.62)
}

// kingAttack finds checks that begin soon and leave the king worse off.
func (l line) kingAttack(v role) motif.Finding {
	const strong = 5
	attack := l.assault(v.first())
	if attack.checks < 2 || attack.firstCheck > v.first()+2 || attack.danger < strong {
		return motif.Finding{}
	}
	start := v.first()
	if !l.isForcing(start) || l.plies[start].before.InCheck() {
		start = attack.firstCheck
	}
	p := l.plies[start]
	f := motif.Finding{
		Later: start > v.first(), Kind: kingAttack, Detail: "it starts with the {piece} going to {square}", Line: l.through(attack.lastCheck),
		Pieces: []logic.Kind{p.kind()}, Squares: cells(p.to(), p.before.King(p.side().Other())),
	}
	if p.move.IsDrop() {
		f.Detail = "it starts with a {piece} dropped on {square}"
	}
	f.Sentence = sentences{
		motif.Sentence("allows an attack with checks on the king on {square2}"), motif.Sentence("missed an attack with checks on the king on {square2}"),
		motif.Sentence("starts an attack with checks on the king on {square2}"),
	}[v]
	return f
}

func allowsKingAttack(e mistake) motif.Finding {
	if e.extraDanger() < clearDanger {
		return motif.Finding{}
	}
	return e.contrast(allowed, line.kingAttack, 0.65)
}

func missesKingAttack(e mistake) motif.Finding {
	if e.best.assault(0).danger-e.played.assault(0).danger < clearDanger {
		return motif.Finding{}
	}
	return e.contrast(missed, line.kingAttack, 0.6)
}

func attacksKing(e choice) motif.Finding {
	if guard := immediate(e.line.strippedGuard(made), 450); guard.Kind != "" {
		return guard
	}
	return immediate(e.line.kingAttack(made), 450)
}

// chasesKing blames a check that the king walks away from.
func chasesKing(e mistake) motif.Finding {
	if len(e.played.plies) < 2 || !e.played.plies[0].checks() || e.best.plies[0].checks() {
		return motif.Finding{}
	}
	check, answer := e.played.plies[0], e.played.plies[1]
	if check.captures() || answer.captures() {
		return motif.Finding{}
	}
	f := motif.Finding{
		Kind: kingCheck, Sentence: "gives a check that achieves nothing", Detail: "the king simply steps to {square}",
		Pieces: []logic.Kind{answer.kind()}, Squares: cells(answer.to(), check.to()), Line: e.played.through(1), Weight: 0.5 * e.unexplained,
	}
	if answer.kind() != logic.King {
		f.Detail = "a {piece} on {square} blocks it"
	}
	return f
}

func givesCheck(e choice) motif.Finding {
	p := e.line.plies[0]
	if !p.checks() {
		return motif.Finding{}
	}
	checker := p.after.Checkers().First()
	return motif.Finding{
		Kind: kingCheck, Sentence: "checks the king on {square2} with the {piece} on {square}", Line: e.line.through(0), Weight: 120,
		Pieces: []logic.Kind{p.after.At(checker).Kind()}, Squares: cells(checker, p.after.King(p.after.Turn())),
	}
}

func escapesCheck(e choice) motif.Finding {
	p := e.line.plies[0]
	if !p.before.InCheck() {
		return motif.Finding{}
	}
	checker := p.before.Checkers().First()
	f := motif.Finding{
		Kind: checkEscape, Sentence: "blocks the check by the {piece} on {square}", Line: e.line.through(0), Weight: 400,
		Pieces: []logic.Kind{p.before.At(checker).Kind()}, Squares: cells(checker, p.to()),
	}
	switch {
	case p.to() == checker:
		f.Sentence = "takes the {piece} on {square} that gives check"
	case p.kind() == logic.King:
		f.Sentence = "takes the king to {square2}, out of check by the {piece} on {square}"
	}
	return f
}

// defence finds a first move that adds a guard to a king under pressure, or takes
// the king out of it.
func (l line) defence(v role) motif.Finding {
	p := l.plies[0]
	side, king := p.side(), p.after.King(p.side())
	if p.before.InCheck() || p.captures() || pressure(p.before, side) < 2 {
		return motif.Finding{}
	}
	f := motif.Finding{Kind: kingDefence, Pieces: []logic.Kind{p.placed()}, Squares: cells(p.to(), king), Line: l.through(0)}
	f.Sentence = sentences{missed: motif.Sentence("missed a chance to guard the king"), made: motif.Sentence("eases the pressure on the king")}[v]
	eased := pressure(p.after, side) < pressure(p.before, side)
	switch {
	case p.kind() == logic.King && eased:
		f.Detail = "the king is safer on {square}"
	case p.kind() != logic.King && distance(p.to(), king) <= 2 && (eased || guards(p.after, side).Count() > guards(p.before, side).Count()):
		f.Detail = "a {piece} on {square} shields the king on {square2}"
	default:
		return motif.Finding{}
	}
	return f
}

func missesDefence(e mistake) motif.Finding {
	if e.extraDanger() <= 0 {
		return motif.Finding{}
	}
	return e.contrast(missed, line.defence, 0.55)
}

func defendsKing(e choice) motif.Finding { return immediate(e.line.defence(made), 250) }

// castling finds a first move that takes the king towards a corner of its own
// camp, or brings a general next to it.
func (l line) castling(v role) motif.Finding {
	const middle = 4
	p := l.plies[0]
	king := p.after.King(p.side())
	if p.move.IsDrop() || p.captures() || p.before.InCheck() || !shogiboard.Zone(p.side().Other()).Meets(shogiboard.Only(king)) {
		return motif.Finding{}
	}
	offCentre := func(s shogiboard.Square) int { return max(s.File()-middle, middle-s.File()) }
	f := motif.Finding{Kind: castling, Pieces: []logic.Kind{p.kind()}, Squares: cells(p.to(), king), Line: l.through(0)}
	f.Sentence = sentences{missed: motif.Sentence("missed a chance to castle"), made: motif.Sentence("builds the castle")}[v]
	switch {
	case p.kind() == logic.King && offCentre(king) > offCentre(p.move.From()):
		f.Detail = "on {square} the king is further from the centre"
	case isGeneral(p.kind()) && distance(p.to(), king) <= 2 && distance(p.to(), king) < distance(p.move.From(), king):
		f.Detail = "on {square} the {piece} is closer to its king"
	default:
		return motif.Finding{}
	}
	return f
}

func missesCastling(e mistake) motif.Finding {
	const slight = 300
	if e.drop > slight {
		return motif.Finding{}
	}
	return e.contrast(missed, line.castling, 0.2)
}

func castles(e choice) motif.Finding { return immediate(e.line.castling(made), 60) }
