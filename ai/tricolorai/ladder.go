package tricolorai

import (
	"time"

	"sanban/ai"
)

// Ladder returns the limits of the twelve levels. The learned evaluation is so
// strong by itself that half of them look only one move ahead.
func Ladder() ai.Ladder {
	return ai.Ladder{
		{Depth: 1, Noise: 138},
		{Depth: 1, Noise: 19.5},
		{Depth: 1, Noise: 10.5},
		{Depth: 1, Noise: 6.4},
		{Depth: 1, Noise: 4.05},
		{Depth: 1, Noise: 2.15},
		{Depth: 2, Noise: 2.68, Sight: 1},
		{Nodes: 440, Noise: 1.7, Sight: 2},
		{Nodes: 1_500, Noise: 1.05, Sight: 3},
		{Nodes: 11_000, Noise: 0.25},
		{Nodes: 330_000},
		{Time: 3 * time.Second},
	}
}
