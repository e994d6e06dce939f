package review

import (
	"context"

	"sanban/ai"
	"sanban/ai/internal/motif"
	"sanban/logic"
)

// Hint is a strong move with its reason. Give it away in steps: the Idea of its
// Reason's Term, then Piece or Area, then the move.
type Hint struct {
	// Before is the position that Line starts from.
	Before logic.Position
	Line   ai.Line
	// Reason has the Kind NoReason if the line shows nothing simple.
	Reason Reason
	// Piece is the kind to move or drop. It is Empty where stones are placed.
	Piece logic.Kind
	// Area indexes logic.Board.Cells: the piece to move, or the quarter of the
	// board to play in. It is empty for a drop.
	Area []int
}

// Merits lists what the first move of a line achieves, the main point first. It
// does not search, so the line should be an engine's or a puzzle's solution.
func (g Guide) Merits(pos logic.Position, line ai.Line) []Reason {
	return g.applied(g.motifs.Merits, pos, line)
}

func (g Guide) applied(find func(motif.Choice) []motif.Finding, pos logic.Position, line ai.Line) []Reason {
	path := motif.Walk(pos, line.Moves)
	if find == nil || len(path) == 0 {
		return nil
	}
	return g.reasons(find(motif.Choice{Before: pos, Line: path, Score: line.Score}))
}

// HintFor makes a hint of a line that is already known, without searching.
func (g Guide) HintFor(pos logic.Position, line ai.Line) Hint {
	hint := Hint{Before: pos, Line: line, Reason: mainReason(g.Merits(pos, line))}
	board, clicks := pos.Board(), pos.Clicks(firstMove(line))
	switch {
	case len(clicks) == 0:
	case clicks[0].Target == logic.OnHand:
		hint.Piece = logic.Kind(clicks[0].Index)
	case len(clicks) > 1:
		hint.Piece, hint.Area = board.Cells[clicks[0].Index].Kind, []int{clicks[0].Index}
	default:
		hint.Area = quarter(board.Size, clicks[0].Index)
	}
	return hint
}

// quarter lists the quarter of the board that holds a square. On a board of odd
// size the quarters share the middle lines.
func quarter(size, square int) []int {
	side := (size + 1) / 2
	top, left := square/size/side*(size-side), square%size/side*(size-side)
	var squares []int
	for i := range side * side {
		squares = append(squares, (top+i/side)*size+left+i%side)
	}
	return squares
}

// Hint searches for the best move and says why it is good. A finished game gives
// ai.ErrGameOver.
func (r Reviewer) Hint(ctx context.Context, pos logic.Position) (Hint, error) {
	if pos.Outcome().Over() {
		return Hint{}, ai.ErrGameOver
	}
	line, err := r.search(ctx, pos, r.closeLimits())
	if err != nil {
		return Hint{}, err
	}
	return r.Explain(ctx, pos, line)
}

// Explain is Guide.HintFor for a line that may be too short to show its point,
// such as a book move. It first continues the line with shallow searches.
func (r Reviewer) Explain(ctx context.Context, pos logic.Position, line ai.Line) (Hint, error) {
	line.Moves = motif.Walk(pos, line.Moves).Moves()
	line, err := r.lengthen(ctx, pos, line, r.moveLimits())
	if err != nil {
		return Hint{}, err
	}
	return r.Guide.HintFor(pos, line), nil
}

// Threat finds what the waiting side would do if it could move again: the hint's
// Before is pos with the turn passed, or for a check, the position before it. If
// nothing is threatened, the hint's Reason has the Kind NoReason.
func (r Reviewer) Threat(ctx context.Context, pos logic.Position) (Hint, error) {
	if pos.Outcome().Over() {
		return Hint{}, ai.ErrGameOver
	}
	board := pos.Board()
	if board.Check {
		return r.checkAsThreat(ctx, pos)
	}
	board.Turn = board.Turn.Other()
	passed, err := pos.Game().Arrange(board)
	if err != nil {
		return Hint{}, err
	}
	line, err := r.search(ctx, passed, r.moveLimits())
	if err != nil {
		return Hint{}, err
	}
	line, err = r.lengthen(ctx, passed, line, r.moveLimits())
	if err != nil {
		return Hint{}, err
	}
	return Hint{Before: passed, Line: line, Reason: mainReason(r.Guide.applied(r.Guide.motifs.Threats, passed, line))}, nil
}

// checkAsThreat explains the move that gave check, since a side in check cannot pass.
func (r Reviewer) checkAsThreat(ctx context.Context, pos logic.Position) (Hint, error) {
	before, move := pos.Previous()
	if before == nil {
		return Hint{}, nil
	}
	line, err := r.follow(ctx, before, move, r.moveLimits())
	if err != nil {
		return Hint{}, err
	}
	return Hint{Before: before, Line: line, Reason: mainReason(r.Guide.applied(r.Guide.motifs.Threats, before, line))}, nil
}

// closeLimits gives one search the budget of a whole judgement.
func (r Reviewer) closeLimits() ai.Limits {
	limits := r.limits(r.timeOr(MoveTime))
	if !r.isBounded() {
		limits.Nodes *= searchesPerMove
	}
	return limits
}
