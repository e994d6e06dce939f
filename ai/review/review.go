// Package review judges moves and whole games with any engine, and explains
// mistakes by what the engine's lines show.
package review

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"sanban/ai"
	"sanban/ai/internal/motif"
	"sanban/logic"
)

const (
	// GameTime is how long the review of a full-length game takes by default.
	GameTime = 20 * time.Second
	// MoveTime is how long the judgement of one move takes by default.
	MoveTime = 600 * time.Millisecond
)

// searchesPerMove counts the position, the move played and the better move.
const searchesPerMove = 3

// Reviewer judges moves. Like its engine, it does one thing at a time.
type Reviewer struct {
	Guide  Guide
	Engine ai.Engine
	// Limits bound each search, if they set a depth, nodes or a time. Noise
	// and the book are never used.
	Limits ai.Limits
	// Time is otherwise shared among the searches of one call. Zero means
	// GameTime or MoveTime.
	Time time.Duration
	// Effort, if set, takes the place of Time: searches are then bounded by
	// nodes, and a busy machine gives the same review as an idle one.
	Effort Effort
}

// Effort is a budget in nodes, made for our own engines.
type Effort uint8

// The efforts. Each is four times the one before, and Normal takes about GameTime.
const (
	Quick Effort = iota + 1
	Normal
	Deep
)

// nodes returns the budget of one search, or 0 if no effort is set.
func (r Reviewer) nodes() int64 {
	switch r.Effort {
	case Quick:
		return r.Guide.nodes / 4
	case Normal:
		return r.Guide.nodes
	case Deep:
		return r.Guide.nodes * 4
	default:
		return 0
	}
}

// Judge grades one move, for a coach. If ctx ends first, it returns ctx's error.
func (r Reviewer) Judge(ctx context.Context, before logic.Position, move logic.Move) (Judgement, error) {
	j, err := r.judge(ctx, before, move, r.moveLimits())
	if err != nil {
		return Judgement{}, err
	}
	moves := []Judgement{j}
	if err := r.praise(ctx, moves, r.moveLimits(), func(float64) {}); err != nil {
		return Judgement{}, err
	}
	return moves[0], nil
}

// Retry grades another try at a mistake of an earlier review. The puzzle is
// solved if the result is Acceptable.
func (r Reviewer) Retry(ctx context.Context, puzzle Judgement, move logic.Move) (Judgement, error) {
	// A second opinion must not contradict what the review has shown.
	switch move {
	case puzzle.Move:
		return puzzle, nil
	case firstMove(puzzle.Best):
		return r.Guide.compare(puzzle.Before, puzzle.Best, puzzle.Best), nil
	}
	limits := r.moveLimits()
	played, err := r.follow(ctx, puzzle.Before, move, limits)
	if err != nil {
		return Judgement{}, err
	}
	return r.confirm(ctx, puzzle.Before, played, puzzle.Best, limits)
}

func (r Reviewer) isBounded() bool {
	return r.Limits.Depth > 0 || r.Limits.Nodes > 0 || r.Limits.Time > 0
}

func (r Reviewer) timeOr(usual time.Duration) time.Duration {
	if r.Time > 0 {
		return r.Time
	}
	return usual
}

func (r Reviewer) moveLimits() ai.Limits { return r.limits(r.timeOr(MoveTime) / searchesPerMove) }

// limits returns the limits of a search that may take share of the time.
func (r Reviewer) limits(share time.Duration) ai.Limits {
	limits := ai.Limits{Depth: r.Limits.Depth, Nodes: r.Limits.Nodes, Time: r.Limits.Time, Sight: r.Limits.Sight, Analysis: true}
	switch {
	case r.isBounded():
	case r.nodes() > 0:
		limits.Nodes = r.nodes()
	default:
		limits.Time = max(share, time.Millisecond)
	}
	return limits
}

func (r Reviewer) judge(ctx context.Context, before logic.Position, move logic.Move, limits ai.Limits) (Judgement, error) {
	played, err := r.follow(ctx, before, move, limits)
	if err != nil {
		return Judgement{}, err
	}
	best, err := r.search(ctx, before, limits)
	if err != nil {
		return Judgement{}, err
	}
	return r.confirm(ctx, before, played, best, limits)
}

// confirm judges a move after searching its rival the way it was searched
// itself, from the position after it. Otherwise the move would be blamed for
// whatever the extra ply reveals.
func (r Reviewer) confirm(ctx context.Context, before logic.Position, played, best ai.Line, limits ai.Limits) (Judgement, error) {
	proven := best.Score.Kind == ai.Exact || mates(best.Score)
	if rival := firstMove(best); rival != "" && rival != firstMove(played) && !proven {
		var err error
		best, err = r.follow(ctx, before, rival, limits)
		if err != nil {
			return Judgement{}, err
		}
	}
	j := r.Guide.compare(before, played, best)
	if !r.Guide.isDoubtful(j) {
		return j, nil
	}
	played, err := r.lengthen(ctx, before, played, limits)
	if err != nil {
		return Judgement{}, err
	}
	best, err = r.lengthen(ctx, before, best, limits)
	if err != nil {
		return Judgement{}, err
	}
	return r.Guide.compare(before, played, best), nil
}

// lengthen continues a line that the engine's table cut short, since a reason
// needs to see what becomes of a capture or a corner. The score stays.
func (r Reviewer) lengthen(ctx context.Context, before logic.Position, line ai.Line, limits ai.Limits) (ai.Line, error) {
	const enough, shallow = 8, 6
	if len(line.Moves) == 0 {
		return line, nil
	}
	limits.Depth, limits.Time = min(cmp.Or(limits.Depth, shallow), shallow), limits.Time/16
	for len(line.Moves) < enough {
		more, err := r.search(ctx, motif.Walk(before, line.Moves).End(), limits)
		if err != nil || len(more.Moves) == 0 {
			return line, err
		}
		line.Moves = slices.Concat(line.Moves, more.Moves)
	}
	return line, nil
}

// follow returns the line that starts with move.
func (r Reviewer) follow(ctx context.Context, before logic.Position, move logic.Move, limits ai.Limits) (ai.Line, error) {
	after, err := before.Play(move)
	if err != nil {
		return ai.Line{}, err
	}
	reply, err := r.search(ctx, after, limits)
	return r.Guide.lineTo(after, reply), err
}

// lineTo puts the move that led to after in front of the best line from there.
func (g Guide) lineTo(after logic.Position, reply ai.Line) ai.Line {
	before, move := after.Previous()
	line := ai.Line{Moves: append([]logic.Move{move}, reply.Moves...), Score: backUp(reply.Score), Depth: reply.Depth + 1}
	if after.Outcome().Over() {
		line.Score = g.final(after, before.Turn())
	}
	return line
}

// search returns the best line, cut where it stops being legal, as an outside
// engine's may. A finished game has the zero line.
func (r Reviewer) search(ctx context.Context, pos logic.Position, limits ai.Limits) (ai.Line, error) {
	if pos.Outcome().Over() {
		return ai.Line{}, ctx.Err()
	}
	info, err := r.ask(ctx, pos, limits)
	if err != nil {
		return ai.Line{}, err
	}
	line := info.Best()
	if info.Resign && !isMated(line.Score) {
		line.Score = r.Guide.resigned(pos)
	}
	line.Moves = slices.Clone(line.Moves[:len(motif.Walk(pos, line.Moves))])
	return line, nil
}

// ask runs one search, and fails if ctx cut it short.
func (r Reviewer) ask(ctx context.Context, pos logic.Position, limits ai.Limits) (ai.Info, error) {
	info, err := r.Engine.Search(ctx, pos, limits, nil)
	if ctx.Err() != nil {
		return ai.Info{}, ctx.Err()
	}
	if err != nil {
		return ai.Info{}, fmt.Errorf("cannot search %s: %w", pos, err)
	}
	return info, nil
}

// positionsUpTo lists the positions of a game, from its start to end.
func positionsUpTo(end logic.Position) []logic.Position {
	var positions []logic.Position
	for pos := end; pos != nil; pos, _ = pos.Previous() {
		positions = append(positions, pos)
	}
	slices.Reverse(positions)
	return positions
}
