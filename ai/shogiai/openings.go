package shogiai

import (
	"context"
	"fmt"
	"slices"
	"time"

	"sanban/ai"
	"sanban/ai/internal/shogi/plan"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// The openings that the engine can be asked to play: the rook stays on its
// side of the board, or ranges to one of four files.
const (
	staticRook     ai.Opening = "static"
	centralRook    ai.Opening = "central"
	fourthFileRook ai.Opening = "fourth-file"
	thirdFileRook  ai.Opening = "third-file"
	opposingRook   ai.Opening = "opposing"
)

// Openings lists the values of ai.Limits.Opening that the engine knows: "static",
// "central", "fourth-file", "third-file" and "opposing".
func Openings() []ai.Opening {
	return []ai.Opening{staticRook, centralRook, fourthFileRook, thirdFileRook, opposingRook}
}

func strategyOf(opening ai.Opening) (plan.Strategy, error) {
	strategies := []plan.Strategy{plan.Any, plan.Static, plan.Central, plan.FourthFile, plan.ThirdFile, plan.Opposing}
	at := slices.Index(Openings(), opening)
	if at < 0 && opening != "" {
		return plan.Any, fmt.Errorf("the Shogi engine knows no opening called %q", opening)
	}
	return strategies[at+1], nil
}

// keepTo returns the moves to choose among so as to play a strategy: its next
// step, or else those that do not spoil it. It returns none, for a free choice,
// if brief searches show that all of those would lose a piece.
func (e *Engine) keepTo(ctx context.Context, pos logic.Position, strategy plan.Strategy, limits ai.Limits) ([]logic.Move, error) {
	allowed := strategy.Allowed(pos)
	if len(allowed) == 0 {
		return nil, nil
	}
	const leastNodes, mostNodes, timeShare, clockShare = 500, 6000, 16, 200
	brief := ai.Limits{Depth: limits.Depth, Nodes: mostNodes, Seed: limits.Seed, Noise: limits.Noise, Sight: limits.Sight, Time: limits.Time / timeShare}
	if limits.Nodes > 0 {
		// These searches must not make a low level stronger, yet need to see each move.
		brief.Nodes = min(max(limits.Nodes, leastNodes), mostNodes)
	}
	if limits.Clock.Timed() {
		brief.Time = max(limits.Clock.Allowance()/clockShare, time.Millisecond)
	}
	free, err := e.search(ctx, pos, nil, brief, nil)
	if err != nil {
		return nil, err
	}
	// A step can wait for a turn, and so gives way to less than the strategy does.
	const stepCost, strategyCost = 250.0, 500.0
	choices := append(strategy.Steps(pos), allowed)
	for i, moves := range choices {
		if slices.Contains(moves, free.Move()) {
			return moves, nil
		}
		kept, err := e.search(ctx, pos, moves, brief, nil)
		if err != nil {
			return nil, err
		}
		cost := stepCost
		if i == len(choices)-1 {
			cost = strategyCost
		}
		if kept.Best().Score.Compare(leastAccepted(pos, free.Best(), cost)) >= 0 {
			return moves, nil
		}
	}
	return nil, nil
}

// leastAccepted is the score down to which the strategy is preferred to the best
// line. Unless that takes a piece, most of a lead may go as well: otherwise an
// opponent's loose moves would lure the engine away from any opening.
func leastAccepted(pos logic.Position, best ai.Line, cost float64) ai.Score {
	const shareOfLead = 0.8
	score := best.Score
	if score.Kind == ai.Mate {
		return score
	}
	if m, _ := shogiboard.ParseMove(best.Moves[0]); shogiboard.Of(pos).At(m.To()).Kind() <= logic.Pawn {
		cost += shareOfLead * max(score.Value, 0)
	}
	score.Value -= cost
	return score
}
