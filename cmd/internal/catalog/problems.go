package catalog

import (
	"context"

	"sanban/ai"
	"sanban/ai/shogimate"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// Composing is how a game's composed problems are solved, by rules of their own.
type Composing struct {
	// Applies reports whether a position looks like a composed problem.
	Applies func(logic.Position) bool
	// WithRest gives the defender every piece that a board lacks.
	WithRest func(board logic.Board, defender logic.Side) logic.Board
	// Start returns the position that the solver's line is played from.
	Start func(logic.Position) (logic.Position, error)
	Solve Solver
}

// Pose returns the solver that a player would expect for a position, and the
// position from which its line is played.
func (e Entry) Pose(pos logic.Position) (Solver, logic.Position) {
	if e.Composing != nil && e.Composing.Applies(pos) {
		if start, err := e.Composing.Start(pos); err == nil {
			return e.Composing.Solve, start
		}
	}
	return e.Solve, pos
}

func shogiComposing() *Composing {
	return &Composing{
		Applies:  shogimate.IsComposed,
		WithRest: shogiboard.WithRestOfSet,
		Start:    shogimate.WithRestOfSet,
		Solve: func(ctx context.Context, pos logic.Position, _ ai.Options, report func(ai.Info)) (ai.Info, error) {
			return shogimate.SolveComposed(ctx, pos, report)
		},
	}
}
