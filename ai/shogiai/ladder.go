package shogiai

import (
	"time"

	"sanban/ai"
)

// Ladder returns the limits of the levels. All but the last are set in nodes,
// and so are as strong on any machine.
func Ladder() ai.Ladder {
	return ai.Ladder{
		{Depth: 1, Nodes: 1000, Noise: 210, Sight: 1},
		{Depth: 1, Nodes: 1000, Noise: 145, Sight: 1},
		{Depth: 1, Nodes: 1000, Noise: 75, Sight: 1},
		{Nodes: 330, Noise: 65, Sight: 2},
		{Nodes: 650, Noise: 60, Sight: 3},
		{Nodes: 1400, Noise: 50, Sight: 4},
		{Nodes: 3200, Noise: 40, Sight: 5},
		{Nodes: 7500, Noise: 30, Sight: 7},
		{Nodes: 19_000, Noise: 25, Sight: 11},
		{Nodes: 50_000, Noise: 15, Sight: 15},
		{Nodes: 140_000, Noise: 10, Sight: 31},
		{Time: 3 * time.Second},
	}
}
