package tricolorai

import (
	"cmp"
	"context"
	"slices"
	"time"

	"sanban/ai"
	"sanban/internal/bitboard/tricolorboard"
	"sanban/logic"
	"sanban/logic/tricolor"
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
	depth := min(cmp.Or(max(limits.Depth, 0), classicDepth), ai.MaxDepth)
	c := classicSearch{ctx: ctx}
	run = slices.Grow(run, depth+2)
	moves := inClassicOrder(run)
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
func inClassicOrder(run tricolorboard.Run) []tricolorboard.Square {
	plays, changes := run.Moves()
	if !plays.Or(changes).Any() {
		return []tricolorboard.Square{tricolorboard.Pass}
	}
	return slices.AppendSeq(slices.AppendSeq(make([]tricolorboard.Square, 0, tricolorboard.Squares), plays.All()), changes.All())
}

type classicSearch struct {
	ctx     context.Context
	nodes   int64
	stopped bool
}

func (c *classicSearch) value(run tricolorboard.Run, depth, alpha, beta int) int {
	const cancellableDepth = 3
	c.nodes++
	if depth >= cancellableDepth && c.ctx.Err() != nil {
		c.stopped = true
		return 0
	}
	if depth == 0 {
		return classicLeaf(run)
	}
	now := run.Now()
	plays, changes := now.Moves()
	if !plays.Any() && run.Stuck() {
		if run.Over() {
			return classicWin * now.Verdict()
		}
		return -c.value(run.Then(tricolorboard.Pass), depth-1, -beta, -alpha)
	}
	if depth == 1 && now.GoesOn() {
		return c.lastPly(run, plays, changes, alpha, beta)
	}
	for _, moves := range [...]tricolorboard.Set{plays, changes} {
		for move := range moves.All() {
			next := run.Then(move)
			if len(next) > 1 && run.Repeats(next.Now()) {
				continue
			}
			alpha = max(alpha, -c.value(next, depth-1, -beta, -alpha))
			if alpha >= beta || c.stopped {
				return alpha
			}
		}
	}
	return alpha
}

// lastPly is value one ply from the leaves, when none of them ends the game.
func (c *classicSearch) lastPly(run tricolorboard.Run, plays, changes tricolorboard.Set, alpha, beta int) int {
	now := run.Now()
	next := tricolorboard.State{Token: now.Token.Changed()}
	for move := range plays.All() {
		c.nodes++
		next.Board.Play(&now.Board, move)
		alpha = max(alpha, -next.Lead())
		if alpha >= beta {
			return alpha
		}
	}
	for move := range changes.All() {
		next.Board.Play(&now.Board, move)
		if run.Repeats(&next) {
			continue
		}
		c.nodes++
		alpha = max(alpha, -next.Lead())
		if alpha >= beta {
			return alpha
		}
	}
	return alpha
}

func classicLeaf(run tricolorboard.Run) int {
	if run.Over() {
		return classicWin * run.Now().Verdict()
	}
	return run.Now().Lead()
}
