package tricolorai

import (
	"time"

	"sanban/ai"
)

// Ladder returns the limits of the twelve levels.
func Ladder() ai.Ladder {
	return ai.Ladder{
		{Depth: 1, Noise: 80},
		{Depth: 1, Noise: 20},
		{Depth: 1, Noise: 10},
		{Depth: 1, Noise: 5},
		{Depth: 2, Noise: 4, Sight: 1},
		{Nodes: 500, Noise: 3, Sight: 1},
		{Nodes: 2_000, Noise: 2, Sight: 2},
		{Nodes: 10_000, Noise: 1, Sight: 3},
		{Nodes: 50_000},
		{Nodes: 300_000},
		{Nodes: 2_000_000},
		{Time: 3 * time.Second},
	}
}
