package review

import (
	"context"
	"slices"

	"sanban/ai"
)

// glanceDepth is how far a player sees without calculating. A move that such a
// search finds, a recapture for one, is no achievement.
const glanceDepth = 2

// praise sets Praise on each move that was the only good one and was hard to see.
func (r Reviewer) praise(ctx context.Context, moves []Judgement, limits ai.Limits, progress func(done float64)) error {
	hard, err := r.hardToSee(ctx, moves, limits)
	if err != nil {
		return err
	}
	limits.Lines = 2
	for done, i := range hard {
		progress(float64(done) / float64(len(hard)))
		j := &moves[i]
		info, err := r.ask(ctx, j.Before, limits)
		if err != nil {
			return err
		}
		if len(info.Lines) > 1 && info.Move() == j.Move && r.Guide.loss(j.Before, info.Lines[1].Score, info.Best().Score) >= mistakeLoss {
			j.Praise = mainReason(r.Guide.Merits(j.Before, j.Played))
		}
	}
	return nil
}

// hardToSee indexes the best moves that keep the game alive and that a glance misses.
func (r Reviewer) hardToSee(ctx context.Context, moves []Judgement, limits ai.Limits) ([]int, error) {
	const alive = 0.3
	isCandidate := func(j Judgement) bool { return j.Verdict == Best && r.Guide.Chance(j.Before, j.Played.Score) >= alive }
	if !slices.ContainsFunc(moves, isCandidate) {
		return nil, nil
	}
	// The table remembers the deep searches, and would hand their moves to the glance.
	r.Engine.NewGame()
	limits.Depth, limits.Sight, limits.Time = glanceDepth, glanceDepth, limits.Time/16
	var hard []int
	for i, j := range moves {
		if !isCandidate(j) {
			continue
		}
		glance, err := r.search(ctx, j.Before, limits)
		if err != nil {
			return nil, err
		}
		if firstMove(glance) != j.Move {
			hard = append(hard, i)
		}
	}
	return hard, nil
}
