package shogiai

import (
	"time"

	"sanban/ai"
)

// Ladder returns the limits of the levels. All but the last are set in nodes,
// and so are as strong on any machine.
func Ladder() ai.Ladder {
	return ai.Ladder{
		{Depth: 1, Nodes: 1000, Noise: 500, Sight: 1},
		{Depth: 1, Nodes: 1000, Noise: 250, Sight: 1},
		{Depth: 1, Nodes: 1000, Noise: 100, Sight: 1},
		{Nodes: 500, Noise: 100, Sight: 3},
		{Nodes: 1200, Noise: 80, Sight: 3},
		{Nodes: 3000, Noise: 60, Sight: 5},
		{Nodes: 7000, Noise: 50, Sight: 5},
		{Nodes: 16_000, Noise: 40},
		{Nodes: 40_000, Noise: 30},
		{Nodes: 100_000, Noise: 20},
		{Nodes: 250_000, Noise: 10},
		{Time: 3 * time.Second},
	}
}
