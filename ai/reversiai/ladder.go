package reversiai

import (
	"time"

	"sanban/ai"
)

// Ladder returns the limits of the levels, weakest first.
func Ladder() ai.Ladder {
	return ai.Ladder{
		{Depth: 1, Noise: 72, Sight: 1},
		{Depth: 1, Noise: 15.1, Sight: 2},
		{Depth: 1, Noise: 7.8, Sight: 3},
		{Depth: 1, Noise: 4.1, Sight: 4},
		{Depth: 2, Noise: 3.8, Sight: 6},
		{Depth: 3, Noise: 2.85, Sight: 8},
		{Depth: 4, Noise: 1.97, Sight: 10},
		{Depth: 5, Noise: 1.2, Sight: 12},
		{Depth: 6, Noise: 0.5, Sight: 14},
		{Depth: 10, Noise: 0.3, Sight: 16},
		{Nodes: 400_000},
		{Time: 3 * time.Second},
	}
}
