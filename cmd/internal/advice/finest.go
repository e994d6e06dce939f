package advice

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/job"
	"sanban/logic"
)

// FinestMove returns the search for side's best move in the game that has ended
// on the table, and starts it if need be. Its Before is nil if no move stood out.
func (f *Follower) FinestMove(side logic.Side) *job.Job[review.Hint] {
	if f.finest == nil {
		end := f.table.Live().Position
		var played []candidate
		for _, n := range f.table.Live().Path() {
			// Moves without a time came with the start.
			if before := n.Parent.Position; before.Turn() == side && n.Elapsed > 0 {
				played = append(played, candidate{before: before, move: n.Move})
			}
		}
		f.finest = job.Start(func(ctx context.Context, _ func(float64)) (review.Hint, error) {
			entry := catalog.Of(end.Game())
			engine := entry.NewEngine(ai.Options{Threads: 1, HashMB: 8, NoBook: true})
			finest, err := finestOf(ctx, engine, entry.Guide, played)
			return finest, errors.Join(err, engine.Close())
		})
	}
	return f.finest
}

// candidate is a move that was played, and how far it outdid every other.
type candidate struct {
	before logic.Position
	move   logic.Move
	line   ai.Line
	merit  float64
	// obvious reports that anybody would have made the move.
	obvious bool
}

// finestOf takes a glance at every move and a closer look at the best few. It is
// far quicker than a review, since the player is waiting.
func finestOf(ctx context.Context, engine ai.Engine, guide review.Guide, moves []candidate) (review.Hint, error) {
	const allGlances, longestGlance, closerLook, finalists = 500_000, 40_000, 100_000, 4
	moves = slices.DeleteFunc(moves, func(c candidate) bool { return len(c.before.Legal()) < 2 })
	// This comes first, or the engine's table would hand it the deeper searches' moves.
	for i, c := range moves {
		first, err := engine.Search(ctx, c.before, ai.Limits{Depth: 1, Sight: 1, Analysis: true}, nil)
		if err != nil {
			return review.Hint{}, err
		}
		moves[i].obvious = first.Move() == c.move || c.before.Board().Check || c.takesBack()
	}
	for _, nodes := range []int{min(allGlances/max(len(moves), 1), longestGlance), closerLook} {
		for i := range moves {
			if err := moves[i].weigh(ctx, engine, guide, int64(nodes)); err != nil {
				return review.Hint{}, err
			}
		}
		moves = slices.DeleteFunc(moves, func(c candidate) bool { return c.merit == 0 })
		slices.SortStableFunc(moves, func(a, b candidate) int { return cmp.Compare(b.merit, a.merit) })
		moves = moves[:min(len(moves), finalists)]
	}
	if len(moves) == 0 {
		return review.Hint{}, nil
	}
	return guide.HintFor(moves[0].before, moves[0].line), nil
}

func (c *candidate) weigh(ctx context.Context, engine ai.Engine, guide review.Guide, nodes int64) error {
	// A move must gain this much winning chance over the next best to be worth a
	// word, and an obvious one keeps only a share of its gain.
	const leastGain, obviousShare = 0.02, 0.1
	info, err := engine.Search(ctx, c.before, ai.Limits{Nodes: nodes, Lines: 2, Analysis: true}, nil)
	c.merit = 0
	if err != nil || len(info.Lines) < 2 || info.Move() != c.move {
		return err
	}
	best, next := info.Lines[0].Score, info.Lines[1].Score
	gain := guide.Chance(c.before, best) - guide.Chance(c.before, next)
	switch {
	case best.Kind == ai.Mate && best.Value > 0:
		gain = max(gain, leastGain)
	case best.Kind != ai.Mate && next.Kind != ai.Mate:
		// In a game that was never close, the lead over the next move must do.
		lead := guide.Chance(c.before, ai.Score{Kind: ai.Estimate, Value: best.Value - next.Value}) - 0.5
		gain = max(gain, lead/4)
	}
	if gain < leastGain {
		return nil
	}
	c.line, c.merit = info.Best(), gain
	if c.obvious {
		c.merit *= obviousShare
	}
	return nil
}

// takesBack reports whether the move captures the piece that has just moved.
func (c *candidate) takesBack() bool {
	earlier, last := c.before.Previous()
	if earlier == nil {
		return false
	}
	theirs, ours := earlier.Clicks(last), c.before.Clicks(c.move)
	return len(theirs) > 1 && len(ours) > 1 && theirs[1] == ours[1]
}
