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
		{Depth: 1, Nodes: 1000, Noise: 118, Sight: 1},
		{Depth: 1, Nodes: 1000, Noise: 15, Sight: 1},
		{Nodes: 470, Noise: 60, Sight: 2},
		{Nodes: 1110, Noise: 55, Sight: 3},
		{Nodes: 2600, Noise: 48, Sight: 4},
		{Nodes: 5300, Noise: 40, Sight: 5},
		{Nodes: 11_300, Noise: 30, Sight: 7},
		{Nodes: 26_000, Noise: 22, Sight: 11},
		{Nodes: 56_000, Noise: 15, Sight: 15},
		{Nodes: 135_000, Noise: 8, Sight: 31},
		{Time: 3 * time.Second},
	}
}
