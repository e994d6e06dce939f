package reversiai

import (
	"time"

	"sanban/ai"
)

// Ladder returns the limits of the levels, weakest first. All but the last are
// set in nodes, and so are as strong on any machine. "train levels calibrate"
// keeps each as strong as it was in the first release.
func Ladder() ai.Ladder {
	return ai.Ladder{
		{Nodes: 20, Noise: 0.1, Sight: 1, Manner: ai.Manner{Habit: 814, Whim: 6.78, Lapses: 1.63, Greed: 4}},
		{Nodes: 20, Noise: 0.1, Sight: 2, Manner: ai.Manner{Habit: 107, Whim: 2.32, Lapses: 0.97, Greed: 1.62}},
		{Nodes: 20, Noise: 0.1, Sight: 3, Manner: ai.Manner{Habit: 34, Whim: 1.23, Lapses: 0.76, Greed: 0.76}},
		{Nodes: 25, Noise: 0.1, Sight: 4, Manner: ai.Manner{Habit: 24, Whim: 0.55, Lapses: 0.55, Greed: 0.33}},
		{Nodes: 45, Noise: 0.1, Sight: 6, Manner: ai.Manner{Habit: 20, Whim: 0.18, Lapses: 0.35, Greed: 0.1}},
		{Nodes: 300, Noise: 0.1, Sight: 8, Manner: ai.Manner{Habit: 11, Whim: 0.1, Lapses: 0.13, Greed: 0.02}},
		{Nodes: 1500, Noise: 0.1, Sight: 10, Manner: ai.Manner{Habit: 7, Whim: 0.06, Lapses: 0.03}},
		{Nodes: 4000, Noise: 0.1, Sight: 12, Manner: ai.Manner{Habit: 3, Whim: 0.08, Lapses: 0.015}},
		{Nodes: 11_000, Noise: 0.1, Sight: 14, Manner: ai.Manner{Habit: 1.5, Whim: 0.1, Lapses: 0.007}},
		{Nodes: 38_000, Noise: 0.1, Sight: 16, Manner: ai.Manner{Habit: 0.67, Whim: 0.15, Lapses: 0.0025}},
		{Nodes: 400_000},
		{Time: 3 * time.Second},
	}
}
