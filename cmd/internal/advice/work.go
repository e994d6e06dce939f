package advice

import (
	"context"

	"sanban/ai/review"
	"sanban/cmd/internal/job"
	"sanban/logic"
)

// Work asks a question that takes several searches, with a reviewer for the game of pos.
func Work[T any](a *Adviser, pos logic.Position, do func(context.Context, review.Reviewer) (T, error)) *job.Job[T] {
	reviewer := a.reviewer(pos)
	return job.StartOn(&a.lane, func(ctx context.Context, _ func(float64)) (T, error) { return do(ctx, reviewer) })
}
