package ai_test

import (
	"context"
	"errors"
	"slices"

	"sanban/ai"
	deepening "sanban/ai/internal/search"
	"sanban/internal/noughts"
	"sanban/logic"
)

func noughtsLadder() (ladder ai.Ladder) {
	for level := range ladder {
		ladder[level].Depth = level + 1
	}
	return ladder
}

// noughtsEngine is plain negamax inside the shared deepening.
type noughtsEngine struct{}

func (noughtsEngine) NewGame() {}

func (noughtsEngine) Close() error { return nil }

func (noughtsEngine) Search(ctx context.Context, pos logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	if pos.Game() != (noughts.Game{}) {
		return ai.Info{}, errors.New("this engine plays noughts and crosses")
	}
	return deepening.Run(ctx, deepening.Plan{
		Position: pos, Limits: limits, Report: report,
		Workers: func(control *deepening.Control) []deepening.Worker {
			return []deepening.Worker{&negamax{root: pos, meter: control.Meter()}}
		},
	})
}

type negamax struct {
	root  logic.Position
	meter deepening.Meter
}

func (n *negamax) Deepen(depth int, skip []logic.Move) deepening.Iteration {
	move, value := n.best(n.root, depth, skip)
	if n.meter.Flush() {
		return deepening.Iteration{}
	}
	line := ai.Line{Moves: []logic.Move{move}, Score: ai.Score{Kind: ai.Estimate, Value: value}, Depth: depth}
	return deepening.Iteration{Line: line, Final: depth >= len(n.root.Legal())}
}

func (n *negamax) best(pos logic.Position, depth int, skip []logic.Move) (best logic.Move, value float64) {
	if _, won := pos.Outcome().Result.Winner(); won {
		return "", -1
	}
	if n.meter.Tick() || depth == 0 {
		return "", 0
	}
	for _, move := range pos.Legal() {
		if next, err := pos.Play(move); err == nil && !slices.Contains(skip, move) {
			if _, reply := n.best(next, depth-1, nil); best == "" || -reply > value {
				best, value = move, -reply
			}
		}
	}
	return best, value
}
