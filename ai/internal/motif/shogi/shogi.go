// Package shogi finds Shogi's motifs: how a line wins a piece, what it does to a
// king, and what a quiet move is for.
//
// A motif is found in a line for one side, and then told in one of three roles:
// the move allowed it, missed it, or makes it.
package shogi

import (
	"slices"

	"sanban/ai"
	"sanban/ai/internal/motif"
	"sanban/internal/bitboard/shogiboard"
)

// Motifs returns Shogi's set.
func Motifs() motif.Set {
	return motif.Set{Terms: terms(), Patterns: patternTerms(), SquareName: squareName, Faults: faults, Merits: merits, Threats: threats}
}

// squareAt returns the square of an index of logic.Board.Cells.
func squareAt(index int) shogiboard.Square { return shogiboard.At(8-index%9, index/9) }

func squareName(index int) string { return squareAt(index).String() }

// cells turns squares into indexes of logic.Board.Cells.
func cells(squares ...shogiboard.Square) []int {
	indexes := make([]int, len(squares))
	for i, s := range squares {
		indexes[i] = s.Cell()
	}
	return indexes
}

// role is the way that a motif bears on the move being explained.
type role uint8

const (
	allowed role = iota
	missed
	made
)

// first is the first ply of a line that belongs to the side with the motif.
func (v role) first() int {
	if v == allowed {
		return 1
	}
	return 0
}

// sentences holds a motif's sentence in each role.
type sentences [3]motif.Sentence

// mistake is a motif.Mistake with its lines traced.
type mistake struct {
	motif.Mistake
	played, best line
	// drop is the fall in score, held to a collapse: beyond that scores say
	// little, and a mate counts as one.
	drop float64
	// unexplained is the part of drop that material does not account for.
	unexplained float64
}

const collapse = 1800

func faults(m motif.Mistake) []motif.Finding {
	e := mistake{Mistake: m, played: trace(m.Played), best: trace(m.Best), drop: min(m.Drop, collapse)}
	if e.drop == 0 {
		e.drop = collapse
	}
	findings := motif.Apply(e, perpetualCheck, missedDeclaration, allowsRepetition)
	if len(e.played.plies) == 0 || len(e.best.plies) == 0 {
		return findings
	}
	material := motif.Apply(e, losesMaterial, missesMaterial)
	e.unexplained = e.drop
	for _, f := range material {
		e.unexplained = max(e.unexplained-f.Weight, 0)
	}
	return slices.Concat(findings, motif.Apply(e, missesMate, allowsMate), material, motif.Apply(e,
		allowsMateThreat, missesMateThreat, exposesKing, breaksCastle, allowsKingAttack, missesKingAttack,
		declinesPromotion, allowsPromotion, missesPromotion, chasesKing, wastesDrop, losesTempo, missesDefence, missesCastling,
		delaysCapture, missesRescue, sacrifices, allowsTrade, allowsFork, missesFork,
		allowsDropInCamp, missesDropInCamp, allowsPawnBreak, missesPawnBreak, sparesIntruder, takesWithWrongPiece, handsOverPiece, missesTempo,
	))
}

// choice is a motif.Choice with its line traced.
type choice struct {
	motif.Choice
	line line
}

func merits(c motif.Choice) []motif.Finding {
	e := choice{c, trace(c.Line)}
	if len(e.line.plies) == 0 {
		return motif.Apply(e, declares)
	}
	return motif.Apply(e, mates, winsMaterial, forks, threatensMate, stopsMate, rescues, promotes, attacksKing,
		escapesCheck, gainsTempo, givesCheck, defendsKing, exchangesPawns, dropsInCamp, breaksWithPawn, castles, develops)
}

func threats(c motif.Choice) []motif.Finding {
	e := choice{c, trace(c.Line)}
	if len(e.line.plies) == 0 {
		return motif.Apply(e, declares)
	}
	return motif.Apply(e, mates, winsMaterial, forks, threatensMate, promotes, attacksKing, dropsInCamp, givesCheck)
}

// contrast returns what find sees in the line that role v is about, unless it
// sees the like in the other. Confidence is the share of the loss, apart from
// material, that the motif is taken to account for.
func (e mistake) contrast(v role, find func(line, role) motif.Finding, confidence float64) motif.Finding {
	shown, other := e.played, e.best
	if v == missed {
		shown, other = other, shown
	}
	f := find(shown, v)
	if f.Kind == "" || find(other, v).Kind != "" || v == allowed && e.comesAnyway(squareAt(f.Squares[0])) {
		return motif.Finding{}
	}
	f.Weight = confidence * e.unexplained
	if f.Later {
		f.Weight *= 0.7
	}
	return f
}

// comesAnyway reports whether the opponent's first move to a square is in the better line too.
func (e mistake) comesAnyway(s shogiboard.Square) bool {
	opponent := e.Before.Turn().Other()
	i := slices.IndexFunc(e.played.plies, func(p ply) bool { return p.side() == opponent && p.to() == s })
	return i >= 0 && slices.ContainsFunc(e.best.upTo(reach), func(p ply) bool { return p.side() == opponent && p.move == e.played.plies[i].move })
}

// immediate weighs a merit, unless it belongs to a later move of the line.
func immediate(f motif.Finding, weight float64) motif.Finding {
	if f.Later {
		return motif.Finding{}
	}
	f.Weight = weight
	return f
}

func isMating(score ai.Score) bool { return score.Kind == ai.Mate && score.Value > 0 }
func isMated(score ai.Score) bool  { return score.Kind == ai.Mate && score.Value <= 0 }
