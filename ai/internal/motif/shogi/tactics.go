package shogi

import (
	"sanban/ai/internal/motif"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// strike is a move that may be the tactic by which a piece falls.
type strike struct {
	ply
	// prey is where that piece stands after the move.
	prey shogiboard.Square
	// taking is the ply that captures it.
	taking ply
}

// tactic names the way that a piece is won, if it has a name. It looks at each of
// the side's moves before the capture, the earliest first. The finding's weight
// is less when quiet moves come before it.
func (a account) tactic(prey capture, v role) motif.Finding {
	const latest = 5
	weight := 1.0
	for i := a.first; i < min(prey.ply, latest+1); i += 2 {
		s := strike{ply: a.plies[i], prey: a.plies[i].find(prey.piece), taking: a.plies[prey.ply]}
		if prey.kind == logic.Pawn || a.plies[0].find(prey.piece) == shogiboard.NoSquare {
			break
		}
		rules := []func(role) motif.Finding{s.discovery}
		// A player would just take such a piece, and deep in a line cannot see why not.
		looksTakable := i > a.first && winningCapture(s.after, s.to()) != shogiboard.NoMove
		switch {
		case a.survives(i) && !looksTakable:
			rules = append(rules, s.fork, s.skewer, s.pin, s.trap)
		case a.retakes(i+1) && a.plies[i+1].mover == prey.piece:
			rules = append(rules, s.trap)
		}
		for _, rule := range rules {
			if f := rule(v); f.Kind != "" {
				f.Later, f.Weight = i > a.first, weight
				return f
			}
		}
		if !a.isForcing(i) {
			weight *= 0.7
		}
	}
	return motif.Finding{}
}

// naming fills a finding with the prey, the piece that attacks it, and a third.
func (s strike) naming(f motif.Finding, squares ...shogiboard.Square) motif.Finding {
	squares = append([]shogiboard.Square{s.prey}, squares...)
	for _, square := range squares {
		f.Pieces = append(f.Pieces, s.after.At(square).Kind())
	}
	f.Squares = cells(squares...)
	return f
}

func (s strike) fork(v role) motif.Finding {
	hit := targets(s.after, s.to())
	if !hit.Has(s.prey) || !hit.Several() || s.taking.mover != s.mover {
		return motif.Finding{}
	}
	second := dearest(s.after, hit.Without(shogiboard.Only(s.prey)))
	f := motif.Finding{Kind: fork, Detail: "a {other} on {square2} attacks both the {piece3} on {square3} and the {piece} on {square}"}
	if s.move.IsDrop() {
		f.Detail = "a {other} dropped on {square2} attacks both the {piece3} on {square3} and the {piece} on {square}"
	}
	f.Sentence = sentences{
		motif.Sentence("loses a {piece} to a fork"), motif.Sentence("missed a fork that wins a {piece}"), motif.Sentence("wins a {piece} by a fork"),
	}[v]
	return s.naming(f, s.to(), second)
}

// bareFork finds a first move that attacks two pieces, even if the line has no
// time to show one of them taken.
func (l line) bareFork(v role) motif.Finding {
	if len(l.plies) <= v.first() || !l.survives(v.first()) {
		return motif.Finding{}
	}
	p := l.plies[v.first()]
	hit := targets(p.after, p.to())
	if !hit.Several() || winningCapture(p.after, p.to()) != shogiboard.NoMove {
		return motif.Finding{}
	}
	first := dearest(p.after, hit)
	prey := dearest(p.after, hit.Without(shogiboard.Only(first)))
	if worth(p.after.At(prey).Kind()) < worth(logic.Knight) {
		return motif.Finding{}
	}
	f := strike{ply: p, prey: prey, taking: p}.fork(v)
	f.Sentence = sentences{motif.Sentence("allows a fork"), motif.Sentence("missed a fork"), motif.Sentence("forks two pieces")}[v]
	f.Line = l.through(v.first())
	return f
}

func allowsFork(e mistake) motif.Finding {
	f := e.contrast(allowed, line.bareFork, 0.74)
	if e.worksAnyway(f) {
		return motif.Finding{}
	}
	return f
}

func missesFork(e mistake) motif.Finding { return e.contrast(missed, line.bareFork, 0.66) }
func forks(e choice) motif.Finding       { return immediate(e.line.bareFork(made), 500) }

// skewer is an attack on a dearer piece that must uncover the prey.
func (s strike) skewer(v role) motif.Finding {
	for front := range squaresOf(targets(s.after, s.to())) {
		if behind(s.after, s.to(), front) != s.prey || s.taking.mover != s.mover || s.taking.to() != s.prey || s.taking.move.From() != s.to() {
			continue
		}
		f := motif.Finding{Kind: skewer, Detail: "a {other} on {square2} attacks the {piece3} on {square3}, with the {piece} on {square} behind it"}
		f.Sentence = sentences{
			motif.Sentence("loses a {piece} to a skewer"), motif.Sentence("missed a skewer that wins a {piece}"), motif.Sentence("wins a {piece} by a skewer"),
		}[v]
		return s.naming(f, s.to(), front)
	}
	return motif.Finding{}
}

// pin is an attack on a prey that cannot leave, for a dearer piece stands behind it.
func (s strike) pin(v role) motif.Finding {
	if s.taking.to() != s.prey || !attacksFrom(s.after, s.to()).Has(s.prey) {
		return motif.Finding{}
	}
	prey := s.after.At(s.prey)
	for pinner := range squaresOf(attackers(s.after, s.side(), s.prey)) {
		back := behind(s.after, pinner, s.prey)
		if back == shogiboard.NoSquare || s.after.At(back).Side() != prey.Side() {
			continue
		}
		shielded := worth(s.after.At(back).Kind())
		if shielded <= worth(prey.Kind()) || shielded <= worth(s.after.At(pinner).Kind()) && defenders(s.after, back).Several() {
			continue
		}
		f := motif.Finding{Kind: pin, Detail: "a {other} on {square2} pins the {piece} on {square} against the {piece3} on {square3}"}
		f.Sentence = sentences{
			motif.Sentence("loses a {piece} to a pin"), motif.Sentence("missed a pin that wins a {piece}"), motif.Sentence("wins a {piece} by a pin"),
		}[v]
		return s.naming(f, pinner, back)
	}
	return motif.Finding{}
}

// discovery is a move that uncovers a slider's attack on the prey, or on the
// king while the piece that moved goes for the prey.
func (s strike) discovery(v role) motif.Finding {
	if s.move.IsDrop() {
		return motif.Finding{}
	}
	f := motif.Finding{Kind: discoveredAttack}
	f.Sentence = sentences{
		motif.Sentence("loses a {piece} to a discovered attack"), motif.Sentence("missed a discovered attack that wins a {piece}"),
		motif.Sentence("wins a {piece} by a discovered attack"),
	}[v]
	for slider := range squaresOf(attackers(s.before, s.side(), s.move.From())) {
		uncovered := attacksFrom(s.after, slider).Without(attacksFrom(s.before, slider))
		switch {
		case uncovered.Has(s.prey) && s.taking.to() == s.prey && s.taking.move.From() == slider:
			f.Detail = "the {piece3} goes to {square3}, and uncovers the attack of the {other} on {square2} on the {piece} on {square}"
		case uncovered.Meets(shogiboard.Only(s.after.King(s.side().Other()))) && s.taking.mover == s.mover && attacksFrom(s.after, s.to()).Has(s.prey):
			f.Detail = "the {piece3} goes to {square3} to attack the {piece} on {square}, and uncovers a check by the {other} on {square2}"
		default:
			continue
		}
		f = s.naming(f, slider, s.to())
		f.Pieces[2] = s.kind()
		return f
	}
	return motif.Finding{}
}

func (s strike) trap(v role) motif.Finding {
	if !attacksFrom(s.after, s.to()).Has(s.prey) || !isTrapped(s.after, s.prey) {
		return motif.Finding{}
	}
	f := motif.Finding{Kind: trappedPiece, Detail: "a {other} on {square2} attacks the {piece} on {square}, which has no safe square"}
	f.Sentence = sentences{
		motif.Sentence("lets the {piece} be trapped"), motif.Sentence("missed trapping the {piece}"), motif.Sentence("traps the {piece}"),
	}[v]
	return s.naming(f, s.to())
}
