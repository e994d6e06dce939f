// Package discs finds the motifs of Reversi and Tricolor: corners and the
// squares beside them, edges, the frontier, mobility, parity and the token.
//
// A finding's weight is a rule of thumb for what the motif is worth in stones.
// It decides which of several true findings is told.
package discs

import (
	"slices"

	"sanban/ai"
	"sanban/ai/internal/motif"
	"sanban/logic"
)

// Reversi returns the motifs of Reversi.
func Reversi() motif.Set { return game{grid: 8}.set(sharedTerms()) }

// Tricolor returns the motifs of Tricolor.
func Tricolor() motif.Set {
	return game{grid: 9, stepwise: true}.set(slices.Concat(sharedTerms(), tricolorTerms()))
}

type game struct {
	grid
	stepwise bool
}

func (g game) set(terms []motif.Term) motif.Set {
	return motif.Set{
		Terms:      terms,
		SquareName: func(square int) string { return string(g.name(square)) },
		Faults:     g.faults,
		Merits:     g.merits,
		Threats:    g.threats,
	}
}

// mistake is a move's line beside a better one.
type mistake struct {
	before          board
	mover, opponent logic.Side
	played, best    line
	// move and better are the first steps of the two lines.
	move, better           step
	playedScore, bestScore ai.Score
	drop, empties          float64
}

// reply returns the opponent's answer to the move, unless that is a pass or unknown.
func (m mistake) reply() (step, bool) {
	if len(m.played) < 2 || m.played[1].square == noSquare {
		return step{}, false
	}
	return m.played[1], true
}

func (g game) mistake(m motif.Mistake) mistake {
	played, best := newLine(m.Played, g.stepwise), newLine(m.Best, g.stepwise)
	before, mover := played[0].before, m.Before.Turn()
	return mistake{
		before: before, mover: mover, opponent: mover.Other(), played: played, best: best, move: played[0], better: best[0],
		playedScore: m.PlayedScore, bestScore: m.BestScore, drop: m.Drop, empties: float64(before.empties()),
	}
}

func (g game) faults(m motif.Mistake) []motif.Finding {
	if m.Played[0].Target() == noSquare || m.Best[0].Target() == noSquare {
		return nil
	}
	findings := motif.Apply(g.mistake(m), faultRules()...)
	return slices.DeleteFunc(findings, func(f motif.Finding) bool { return f.Weight < leastWeight(m.Drop) })
}

// leastWeight is what a cause must weigh to explain a fall in score. A trifle
// that happens to be true is not the cause of a heavy loss.
func leastWeight(drop float64) float64 {
	const leastShare, enough = 0.25, 4.5
	return min(leastShare*drop, enough)
}

func faultRules() []func(mistake) motif.Finding {
	return []func(mistake) motif.Finding{
		wipedOut, missedWipeout,
		givesCorner, missedCorner, missedWayToCorner, playsXSquare, turnsXSquare, playsCSquare,
		allowsWedge, missedWedge, unbalancesEdge, missedEdgeAttack, losesEdge, missedEdge, opensEdge,
		losesDiagonal, missedDiagonal, missedCut,
		givesToken, leavesGray, missedChange,
		forcedToPass, missedPass, runsOutOfSafeMoves, missedSqueeze, buildsWall, breaksWall, missedQuietMove, allowsQuietMove,
		opensMoves, losesMoves, losesMovesLater,
		givesFreeMove, missedFreeMove, spendsSpareMove,
		losesLastMove, givesStable, missedStable, allowsSweep,
		losesKeySquare, givesAccess, leavesAccess, missedAccess, losesAccess,
		losesCount,
	}
}

// choice is a good move with its continuation.
type choice struct {
	step
	line     line
	opponent logic.Side
	score    ai.Score
	empties  float64
}

func (g game) apply(c motif.Choice, rules ...func(choice) motif.Finding) []motif.Finding {
	if c.Line[0].Target() == noSquare {
		return nil
	}
	line := newLine(c.Line, g.stepwise)
	return motif.Apply(choice{line[0], line, line[0].side.Other(), c.Score, float64(line[0].before.empties())}, rules...)
}

func (g game) merits(c motif.Choice) []motif.Finding { return g.apply(c, meritRules()...) }

func meritRules() []func(choice) motif.Finding {
	return []func(choice) motif.Finding{
		wipesOut, takesCorner, winsCorner, deniesCorner, wedges, attacksEdge, capturesEdge, takesEdge,
		seizesDiagonal, cutsDiagonal, forcesPass, squeezes, getsLastMove, makesStable,
		gainsTempo, playsQuietly, limitsMoves, keepsFrontierSmall, gainsMoves, takesKeySquare, gainsAccess, deniesAccess,
		changesWell, keepsToken, countsBest,
	}
}

// threats keeps the merits that gain something lasting. A quiet move is good
// play, but nothing to guard against.
func (g game) threats(c motif.Choice) []motif.Finding {
	return g.apply(c, wipesOut, takesCorner, winsCorner, wedges, attacksEdge, capturesEdge, seizesDiagonal, cutsDiagonal,
		forcesPass, squeezes, makesStable)
}
