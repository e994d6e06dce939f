package shogiai

import (
	"time"

	"sanban/ai"
)

// Ladder returns the limits of the levels. All but the last are set in nodes,
// and so are as strong on any machine.
func Ladder() ai.Ladder {
	return ai.Ladder{
		{Depth: 1, Nodes: 1000, Noise: 225, Sight: 1},
		{Depth: 1, Nodes: 1000, Noise: 140, Sight: 1},
		{Depth: 1, Nodes: 1000, Noise: 55, Sight: 1},
		{Nodes: 260, Noise: 65, Sight: 2},
		{Nodes: 540, Noise: 60, Sight: 3},
		{Nodes: 1200, Noise: 50, Sight: 4},
		{Nodes: 2800, Noise: 40, Sight: 5},
		{Nodes: 6800, Noise: 30, Sight: 7},
		{Nodes: 18_000, Noise: 25, Sight: 11},
		{Nodes: 50_000, Noise: 15, Sight: 15},
		{Nodes: 140_000, Noise: 10, Sight: 31},
		{Time: 3 * time.Second},
	}
}
