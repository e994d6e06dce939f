package shogimate

import (
	"context"
	"errors"

	"sanban/ai"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
	"sanban/logic/shogi"
)

// IsComposed reports whether pos looks like a composed problem: a Shogi position
// in which the side to move has no king.
func IsComposed(pos logic.Position) bool {
	b := shogiboard.Of(pos)
	return b != nil && b.King(b.Turn()) == shogiboard.NoSquare
}

// WithRestOfSet returns pos as composers read a diagram: without a history, and
// with every piece that it lacks in the hand of the side that is not to move.
// The lines of SolveComposed are played from this position.
func WithRestOfSet(pos logic.Position) (logic.Position, error) {
	if shogiboard.Of(pos) == nil {
		return nil, errNotShogi
	}
	return withRestOfSet(pos, pos.Turn().Other())
}

func withRestOfSet(pos logic.Position, defender logic.Side) (logic.Position, error) {
	return shogi.Game{}.Arrange(shogiboard.WithRestOfSet(pos.Board(), defender))
}

// SolveComposed is Solve by composers' rules. The defender holds the rest of the
// set, and futile interpositions do not count, so a line may end in a check that
// could still be blocked in vain. Of the longest defences, the line takes one
// that leaves the attacker no piece in hand, if there is one.
func SolveComposed(ctx context.Context, pos logic.Position, report func(ai.Info)) (ai.Info, error) {
	return solveComposed(ctx, pos, pos.Turn(), report)
}

// DefendComposed answers a check in a composed problem. If the king is mated by
// force, the score is Mate with the plies negated, and the line is the longest
// defence; it is empty if the check is mate already. Otherwise the line's one
// move escapes: for good with NoMate, and for the line's Depth with Unknown.
func DefendComposed(ctx context.Context, pos logic.Position) (ai.Info, error) {
	if b := shogiboard.Of(pos); b != nil && !b.InCheck() {
		return ai.Info{}, errors.New("the side to move is not in check")
	}
	return solveComposed(ctx, pos, pos.Turn().Other(), nil)
}

func solveComposed(ctx context.Context, pos logic.Position, attacker logic.Side, report func(ai.Info)) (ai.Info, error) {
	if shogiboard.Of(pos) == nil {
		return ai.Info{}, errNotShogi
	}
	pos, err := withRestOfSet(pos, attacker.Other())
	if err != nil {
		return ai.Info{}, err
	}
	if pos.Turn() == attacker && pos.Outcome().Over() {
		return ai.Info{}, ai.ErrGameOver
	}
	s := searcher{ctx: ctx, attacker: attacker, composed: true, table: newTable(maxEntries)}
	return newSolver(s, shogiboard.Of(pos), report).run(), nil
}
