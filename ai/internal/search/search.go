// Package search is what surrounds each game's alpha-beta: iterative
// deepening, time and node limits, helper threads and several best lines.
package search

import (
	"context"
	"slices"
	"sync"
	"time"

	"sanban/ai"
	"sanban/logic"
)

// Worker is one thread's alpha-beta over a root position.
type Worker interface {
	// Deepen searches the root moves that are not in skip. The depth rises
	// by one each round; a worker may map it to something else, such as a
	// selectivity.
	Deepen(depth int, skip []logic.Move) Iteration
}

// Iteration is what one call of Deepen found.
type Iteration struct {
	// Line may be empty if the search was stopped. A stopped search sets it
	// only if it is at least as trustworthy as the last round's.
	Line ai.Line
	// Final reports that deeper rounds cannot change the line.
	Final bool
}

// Plan describes one search.
type Plan struct {
	Position logic.Position
	// Moves are the legal moves that the workers choose among; all, if empty.
	Moves  []logic.Move
	Limits ai.Limits
	// MovesLeft guesses how many more moves the mover's clock must last.
	MovesLeft int
	// Workers builds the threads. The first gives the result; the others only
	// fill the table that they share with it (Lazy SMP).
	Workers func(*Control) []Worker
	Report  func(ai.Info)
}

// Run deepens until a limit is reached or ctx is done. The result always
// holds a legal move.
func Run(ctx context.Context, plan Plan) (ai.Info, error) {
	legal := plan.Moves
	if len(legal) == 0 {
		legal = plan.Position.Legal()
	}
	if len(legal) == 0 {
		return ai.Info{}, ai.ErrGameOver
	}
	began := time.Now()
	limits := plan.Limits
	times := newBudget(limits, plan.MovesLeft)
	control := &Control{maxNodes: limits.Nodes}
	if times.hard > 0 {
		control.deadline = began.Add(times.hard)
	}
	defer context.AfterFunc(ctx, control.Stop)()

	workers := plan.Workers(control)
	lastDepth := ai.MaxDepth
	if limits.Depth > 0 {
		lastDepth = min(limits.Depth, ai.MaxDepth)
	}
	var helpers sync.WaitGroup
	for i, helper := range workers[1:] {
		helpers.Go(func() { assist(helper, control, 1+(i+1)%2) })
	}

	// Thinking about a forced move only makes the opponent wait.
	forced := len(legal) == 1 && len(plan.Moves) == 0 && times.hard > 0 && !limits.Analysis
	lines := []ai.Line{{Moves: legal[:1], Score: ai.Score{Kind: ai.Estimate}}}
	snapshot := func() ai.Info {
		return ai.Info{Lines: lines, Nodes: control.Nodes(), Elapsed: time.Since(began)}
	}
	for depth := 1; depth <= lastDepth; depth++ {
		found, final := round(workers[0], control, depth, min(max(limits.Lines, 1), len(legal)))
		lines = merge(found, lines, max(limits.Lines, 1))
		if control.Stopped() {
			break
		}
		if plan.Report != nil {
			plan.Report(snapshot())
		}
		elapsed := time.Since(began)
		if final || times.soft > 0 && elapsed >= times.soft || forced && elapsed >= times.hard/50 {
			break
		}
	}
	control.Stop()
	helpers.Wait()
	return snapshot(), nil
}

func assist(helper Worker, control *Control, firstDepth int) {
	for depth := firstDepth; depth <= ai.MaxDepth && !control.Stopped(); depth++ {
		if helper.Deepen(depth, nil).Final {
			return
		}
	}
}

// round finds the best count lines at one depth, each by skipping those before.
func round(worker Worker, control *Control, depth, count int) (lines []ai.Line, final bool) {
	var skip []logic.Move
	final = true
	for range count {
		iteration := worker.Deepen(depth, skip)
		if len(iteration.Line.Moves) == 0 {
			return lines, false
		}
		lines = append(lines, iteration.Line)
		skip = append(skip, iteration.Line.Moves[0])
		final = final && iteration.Final
		if control.Stopped() {
			break
		}
	}
	slices.SortStableFunc(lines, func(a, b ai.Line) int { return b.Score.Compare(a.Score) })
	return lines, final
}

// merge fills up an interrupted round with the lines of the round before.
func merge(fresh, old []ai.Line, count int) []ai.Line {
	for _, line := range old {
		sameMove := func(other ai.Line) bool { return other.Moves[0] == line.Moves[0] }
		if len(fresh) < count && (line.Depth > 0 || len(fresh) == 0) && !slices.ContainsFunc(fresh, sameMove) {
			fresh = append(fresh, line)
		}
	}
	return fresh
}
