package levels

import (
	"context"
	"math"

	"sanban/ai"
	"sanban/logic"
)

// climber is an engine that plays at a place on a ladder, which may change between games.
type climber struct {
	ai.Engine
	ladder ai.Ladder
	place  float64
}

func (c *climber) Search(ctx context.Context, pos logic.Position, given ai.Limits, report func(ai.Info)) (ai.Info, error) {
	limits := extended(c.ladder, c.place)
	limits.Seed = given.Seed
	return c.Engine.Search(ctx, pos, limits, report)
}

// extended is Ladder.At, carried on past both ends.
func extended(ladder ai.Ladder, place float64) ai.Limits {
	const top = ai.Levels - 1
	limits := ladder.At(min(place, top))
	switch {
	case place < 1:
		weaker := math.Exp2(1 - place)
		limits.Manner.Habit *= weaker
		limits.Manner.Whim *= weaker
		limits.Manner.Lapses *= weaker
	case place > top:
		growth := float64(limits.Nodes) / float64(ladder[top-2].Nodes)
		limits.Nodes = int64(float64(limits.Nodes) * math.Pow(growth, place-top))
	}
	return limits
}
