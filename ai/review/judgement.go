package review

import (
	"slices"

	"sanban/ai"
	"sanban/logic"
)

// Verdict grades a move. Greater is worse.
type Verdict uint8

// The verdicts. Forced is the only legal move.
const (
	Forced Verdict = iota
	Best
	Good
	Inaccuracy
	Mistake
	Blunder
)

// String returns the verdict's name in lower case.
func (v Verdict) String() string {
	return [...]string{"forced", "best", "good", "inaccuracy", "mistake", "blunder"}[v]
}

// The least loss of winning chance that earns each verdict.
const (
	inaccuracyLoss = 0.05
	mistakeLoss    = 0.10
	blunderLoss    = 0.20
)

// The longest mates, in plies, that any player and a club player should see.
const (
	obviousMate = 3
	visibleMate = 7
)

// Judgement compares a move with the best one.
type Judgement struct {
	// Ply counts from 1 at the first move of the game.
	Ply    int
	Before logic.Position
	Move   logic.Move
	// Played starts with Move and goes on with its refutation. Best is the
	// better line, or Played if there is none. Both are legal from Before and
	// scored for the mover.
	Played, Best ai.Line
	// Loss is the winning chance that the move gave away, from 0 to 1.
	Loss float64
	// Drop is the fall in score, in discs or centipawns; zero if either line
	// is a mate.
	Drop    float64
	Verdict Verdict
	// Reason explains an inaccuracy or worse. Its Kind is NoReason if the
	// lines show nothing simple.
	Reason Reason
	// Praise is set for the only good move in a hard position, and says what
	// the move achieves.
	Praise Reason
}

// Praised reports whether the move was the only good one in a hard position.
func (j Judgement) Praised() bool { return j.Praise.Kind != NoReason }

// Exact reports whether both lines are solved to the end, so that Drop is certain.
func (j Judgement) Exact() bool {
	return j.Played.Score.Kind == ai.Exact && j.Best.Score.Kind == ai.Exact
}

// Faulted reports whether the better move is worth showing: after an inaccuracy
// or worse, and after any certain loss, however small.
func (j Judgement) Faulted() bool { return !j.Acceptable() || j.Exact() && j.Drop > 0 }

// Scores returns the first player's score before and after the move. A mate
// counts its plies from the position before the move in both.
func (j Judgement) Scores() (before, after ai.Score) {
	return forFirst(j.Before, j.Best.Score), forFirst(j.Before, j.Played.Score)
}

// forFirst turns a score of the side to move into the first player's.
func forFirst(pos logic.Position, score ai.Score) ai.Score {
	if pos.Turn() == logic.Second {
		score.Value = 0 - score.Value // Not -x, which would print 0 as "-0".
	}
	return score
}

// Acceptable reports whether the move is about as good as the best.
func (j Judgement) Acceptable() bool { return j.Verdict <= Good }

// Serious reports whether the move is worth taking back or trying again.
func (j Judgement) Serious() bool { return j.Verdict >= Mistake }

// compare judges a move by its line and the engine's choice.
func (g Guide) compare(before logic.Position, played, best ai.Line) Judgement {
	j := Judgement{Ply: len(positionsUpTo(before)), Before: before, Move: played.Moves[0], Played: played, Best: played, Verdict: Best}
	if isForced(before) && j.Move != logic.Declare && firstMove(best) != logic.Declare {
		j.Verdict = Forced
		return j
	}
	if firstMove(best) == "" || firstMove(best) == j.Move || played.Score.Compare(best.Score) >= 0 {
		return j
	}
	j.Best = best
	j.Loss = g.loss(before, played.Score, best.Score)
	if played.Score.Kind != ai.Mate && best.Score.Kind != ai.Mate {
		j.Drop = best.Score.Value - played.Score.Value
	}
	j.Verdict = g.grade(j)
	if !g.isDoubtful(j) {
		return j
	}
	faults := g.faults(j)
	if slices.ContainsFunc(faults, func(r Reason) bool { return r.gift }) && !mates(played.Score) {
		j.Verdict = max(j.Verdict, Mistake)
	}
	if !j.Acceptable() {
		j.Reason = mainReason(faults)
	}
	return j
}

// isDoubtful reports whether a move may prove a fault on a closer look. In a
// lopsided game only the fall in score shows that.
func (g Guide) isDoubtful(j Judgement) bool {
	return !j.Acceptable() || j.Drop >= g.wasteful/4 || (j.Played.Score.Kind == ai.Mate) != (j.Best.Score.Kind == ai.Mate)
}

func isForced(pos logic.Position) bool { return len(pos.Legal()) == 1 }

func firstMove(line ai.Line) logic.Move {
	if len(line.Moves) == 0 {
		return ""
	}
	return line.Moves[0]
}

func (g Guide) loss(before logic.Position, played, best ai.Score) float64 {
	// A proven -2 beside a guessed -1 is one disc worse, not half a game.
	if played.Kind == ai.Exact && best.Kind == ai.Estimate || played.Kind == ai.Estimate && best.Kind == ai.Exact {
		played.Kind, best.Kind = ai.Estimate, ai.Estimate
	}
	return max(g.Chance(before, best)-g.Chance(before, played), 0)
}

func (g Guide) grade(j Judgement) Verdict {
	played, best := j.Played.Score, j.Best.Score
	missedMate := mates(best) && !mates(played)
	switch {
	case j.Loss >= blunderLoss:
		return Blunder
	case j.Loss >= mistakeLoss || allowsShortMate(played, best) || missedMate && best.Value <= obviousMate:
		return Mistake
	case j.Loss >= inaccuracyLoss || j.Drop >= g.wasteful || missedMate && best.Value <= visibleMate:
		return Inaccuracy
	default:
		return Good
	}
}

// allowsShortMate reports whether a move allows a mate that a player should see,
// when the better move allows none that the opponent is likely to find.
func allowsShortMate(played, best ai.Score) bool {
	// The scores count the move itself, which the length of the mate does not.
	plies, otherwise := -played.Value-1, -best.Value-1
	if isMated(best) {
		return isMated(played) && plies <= obviousMate && otherwise > visibleMate
	}
	return isMated(played) && plies <= visibleMate
}

func mates(score ai.Score) bool   { return score.Kind == ai.Mate && score.Value > 0 }
func isMated(score ai.Score) bool { return score.Kind == ai.Mate && score.Value <= 0 }
