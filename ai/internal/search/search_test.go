package search

import (
	"context"
	"slices"
	"testing"
	"time"

	"sanban/ai"
	"sanban/logic"
)

// threeMoves is a position of which Run needs only the legal moves.
type threeMoves struct{ logic.Position }

func (threeMoves) Legal() []logic.Move { return []logic.Move{"a", "b", "c"} }

// counter spends 100 nodes on each line, and likes later moves better.
type counter struct {
	meter      Meter
	finalDepth int
}

func (c *counter) Deepen(depth int, skip []logic.Move) Iteration {
	defer c.meter.Flush()
	for range 100 {
		if c.meter.Tick() {
			return Iteration{}
		}
	}
	index := 2 - len(skip)
	line := ai.Line{Moves: threeMoves{}.Legal()[index : index+1], Score: ai.Score{Value: float64(index)}, Depth: depth}
	return Iteration{Line: line, Final: depth == c.finalDepth}
}

func run(ctx context.Context, t *testing.T, limits ai.Limits, threads, finalDepth int) (info ai.Info, depths []int) {
	t.Helper()
	info, err := Run(ctx, Plan{Position: threeMoves{}, Limits: limits, Workers: func(control *Control) (workers []Worker) {
		for range threads {
			workers = append(workers, &counter{control.Meter(), finalDepth})
		}
		return workers
	}})
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range info.Lines {
		depths = append(depths, line.Depth)
	}
	return info, depths
}

func TestLimitsEndTheSearch(t *testing.T) {
	for _, c := range []struct {
		name                string
		limits              ai.Limits
		threads, finalDepth int
		move                logic.Move
		depths              []int
	}{
		{"depth", ai.Limits{Depth: 4}, 1, 0, "c", []int{4}},
		{"depth with helpers", ai.Limits{Depth: 4}, 3, 0, "c", []int{4}},
		{"nothing more to learn", ai.Limits{}, 1, 6, "c", []int{6}},
		{"nodes", ai.Limits{Nodes: 250}, 1, 0, "c", []int{2}},
		{"time that is up before it starts", ai.Limits{Time: 1}, 1, 0, "c", []int{1}},
		{"too few nodes for any line", ai.Limits{Nodes: 5}, 1, 0, "a", []int{0}},
		{"an interrupted round keeps older lines", ai.Limits{Nodes: 450, Lines: 9}, 1, 0, "c", []int{2, 1, 1}},
	} {
		info, depths := run(t.Context(), t, c.limits, c.threads, c.finalDepth)
		if info.Move() != c.move || !slices.Equal(depths, c.depths) || c.limits.Nodes > 0 && info.Nodes != c.limits.Nodes {
			t.Errorf("%s: %+v", c.name, info)
		}
	}
}

func TestBudgetsStayWithinTheClock(t *testing.T) {
	amounts := []time.Duration{0, 10 * time.Millisecond, time.Second, time.Hour}
	for _, main := range amounts[1:] {
		for _, increment := range amounts {
			for _, byoyomi := range amounts {
				clock := logic.TimeControl{Main: main, Increment: increment, Byoyomi: byoyomi}
				if b := newBudget(ai.Limits{Clock: clock}, 30); b.soft <= 0 || b.soft > b.hard || b.hard >= clock.Allowance() {
					t.Errorf("%+v gives %+v", clock, b)
				}
			}
		}
	}
}

func TestByoyomiIsUsedUp(t *testing.T) {
	if b := newBudget(ai.Limits{Clock: logic.TimeControl{Byoyomi: 10 * time.Second}}, 30); b.soft < 9*time.Second || b.hard >= 10*time.Second {
		t.Errorf("ten seconds of byoyomi give %+v", b)
	}
}
