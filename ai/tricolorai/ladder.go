package tricolorai

import (
	"time"

	"sanban/ai"
)

// Ladder returns the limits of the twelve levels. The learned evaluation is so
// strong by itself that half of them look only one move ahead.
func Ladder() ai.Ladder {
	return ai.Ladder{
		{Depth: 1, Noise: 150},
		{Depth: 1, Noise: 21.2},
		{Depth: 1, Noise: 10.7},
		{Depth: 1, Noise: 6.8},
		{Depth: 1, Noise: 4.35},
		{Depth: 1, Noise: 2.45},
		{Depth: 2, Noise: 2.85, Sight: 1},
		{Nodes: 420, Noise: 1.9, Sight: 2},
		{Nodes: 1_400, Noise: 1.1, Sight: 3},
		{Nodes: 12_000, Noise: 0.25},
		{Nodes: 400_000},
		{Time: 3 * time.Second},
	}
}
