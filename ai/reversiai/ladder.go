package reversiai

import (
	"time"

	"sanban/ai"
)

// Ladder returns the limits of the levels, weakest first.
func Ladder() ai.Ladder {
	return ai.Ladder{
		{Depth: 1, Noise: 60, Sight: 1},
		{Depth: 1, Noise: 20, Sight: 2},
		{Depth: 1, Noise: 10, Sight: 3},
		{Depth: 1, Noise: 6, Sight: 4},
		{Depth: 2, Noise: 4.5, Sight: 6},
		{Depth: 2, Noise: 3, Sight: 8},
		{Depth: 3, Noise: 2, Sight: 10},
		{Depth: 4, Noise: 1.2, Sight: 12},
		{Depth: 6, Noise: 0.6, Sight: 14},
		{Depth: 10, Noise: 0.3, Sight: 18},
		{Nodes: 8_000_000},
		{Time: 3 * time.Second},
	}
}
