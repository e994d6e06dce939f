package tricolorai

import (
	"cmp"
	"context"
	"slices"
	"time"

	"sanban/ai"
	"sanban/ai/search"
	"sanban/logic"
	"sanban/logic/tricolor"
	"sanban/logic/tricolor/bitboard"
)

const (
	classicDepth = 3
	classicWin   = 100
)

// Classic is the player that the game's inventor wrote: plain alpha-beta that
// counts stones. Of its limits it heeds only Depth, which is 3 if zero.
type Classic struct{}

// Search returns the first best move, trying Plays and then Changes in reading
// order.
func (Classic) Search(ctx context.Context, pos logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	run, err := runOf(pos)
	if err != nil {
		return ai.Info{}, err
	}
	began := time.Now()
	depth := min(cmp.Or(max(limits.Depth, 0), classicDepth), search.MaxDepth)
	c := classicSearch{ctx: ctx}
	run = slices.Grow(run, depth+1)
	moves := inClassicOrder(run, make([]bitboard.Square, 0, bitboard.Squares))
	choice, best := moves[0], -infinity
	for _, move := range moves {
		score := -c.value(run.Then(move), depth-1, -infinity, -best)
		if c.stopped {
			break
		}
		if score > best {
			choice, best = move, score
		}
	}
	line := ai.Line{Moves: []logic.Move{tricolor.Name(choice)}, Score: ai.Score{Kind: ai.Estimate}}
	if best > -infinity {
		line.Score.Value, line.Depth = float64(best), depth
	}
	info := ai.Info{Lines: []ai.Line{line}, Nodes: c.nodes, Elapsed: time.Since(began)}
	if report != nil {
		report(info)
	}
	return info, nil
}

// NewGame does nothing: there is nothing to forget.
func (Classic) NewGame() {}

// Close does nothing.
func (Classic) Close() error { return nil }

// inClassicOrder lists the legal moves of a game that is not over.
func inClassicOrder(run bitboard.Run, list []bitboard.Square) []bitboard.Square {
	plays, changes := run.Moves()
	if !plays.Or(changes).Any() {
		return append(list, bitboard.Pass)
	}
	return changes.Append(plays.Append(list))
}

type classicSearch struct {
	ctx     context.Context
	nodes   int64
	stopped bool
}

func (c *classicSearch) value(run bitboard.Run, depth, alpha, beta int) int {
	const cancellableDepth = 3
	c.nodes++
	if depth >= cancellableDepth && c.ctx.Err() != nil {
		c.stopped = true
		return 0
	}
	if depth == 0 {
		return classicLeaf(run)
	}
	var room [bitboard.Squares]bitboard.Square
	moves := inClassicOrder(run, room[:0])
	if moves[0] == bitboard.Pass && run.Over() {
		return classicWin * run.Now().Verdict()
	}
	for _, move := range moves {
		if depth == 1 {
			alpha = max(alpha, c.lastPly(run, move))
		} else {
			alpha = max(alpha, -c.value(run.Then(move), depth-1, -beta, -alpha))
		}
		if alpha >= beta || c.stopped {
			break
		}
	}
	return alpha
}

// lastPly is the value of a move that leads to a leaf.
func (c *classicSearch) lastPly(run bitboard.Run, move bitboard.Square) int {
	c.nodes++
	if move != bitboard.Pass {
		// Nearly always the opponent has a Play, so the game is not over.
		now := run.Now()
		if next := now.After(move.Set(), now.Flanked(move)); next.Moves().Without(next.Ours).Any() {
			return -next.Lead()
		}
	}
	return -classicLeaf(run.Then(move))
}

func classicLeaf(run bitboard.Run) int {
	if run.Over() {
		return classicWin * run.Now().Verdict()
	}
	return run.Now().Lead()
}
