package reversiai

import (
	"time"

	"sanban/ai"
)

// Ladder returns the limits of the levels, weakest first.
func Ladder() ai.Ladder {
	return ai.Ladder{
		{Depth: 1, Noise: 72, Sight: 1},
		{Depth: 1, Noise: 17.3, Sight: 2},
		{Depth: 1, Noise: 9.1, Sight: 3},
		{Depth: 1, Noise: 4.85, Sight: 4},
		{Depth: 2, Noise: 4.7, Sight: 6},
		{Depth: 3, Noise: 3.55, Sight: 8},
		{Depth: 4, Noise: 2.7, Sight: 10},
		{Depth: 5, Noise: 1.85, Sight: 12},
		{Depth: 6, Noise: 0.95, Sight: 14},
		{Depth: 10, Noise: 0.5, Sight: 16},
		{Nodes: 400_000},
		{Time: 3 * time.Second},
	}
}
