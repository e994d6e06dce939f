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
		{Nodes: 20, Noise: 0.1, Sight: 1, Manner: ai.Manner{Habit: 645, Whim: 6.22, Lapses: 1.62, Greed: 3.49}},
		{Nodes: 20, Noise: 0.1, Sight: 2, Manner: ai.Manner{Habit: 99.4, Whim: 2.23, Lapses: 0.96, Greed: 1.52}},
		{Nodes: 20, Noise: 0.1, Sight: 3, Manner: ai.Manner{Habit: 39.9, Whim: 1.29, Lapses: 0.78, Greed: 0.82}},
		{Nodes: 23, Noise: 0.1, Sight: 4, Manner: ai.Manner{Habit: 28.4, Whim: 0.77, Lapses: 0.63, Greed: 0.47}},
		{Nodes: 33, Noise: 0.1, Sight: 6, Manner: ai.Manner{Habit: 22.8, Whim: 0.39, Lapses: 0.46, Greed: 0.21}},
		{Nodes: 140, Noise: 0.1, Sight: 8, Manner: ai.Manner{Habit: 14, Whim: 0.13, Lapses: 0.19, Greed: 0.038}},
		{Nodes: 747, Noise: 0.1, Sight: 10, Manner: ai.Manner{Habit: 8.55, Whim: 0.075, Lapses: 0.054, Greed: 0.0068}},
		{Nodes: 2420, Noise: 0.1, Sight: 12, Manner: ai.Manner{Habit: 4.44, Whim: 0.072, Lapses: 0.022}},
		{Nodes: 5400, Noise: 0.1, Sight: 14, Manner: ai.Manner{Habit: 2.49, Whim: 0.085, Lapses: 0.012}},
		{Nodes: 19_600, Noise: 0.1, Sight: 16, Manner: ai.Manner{Habit: 1.03, Whim: 0.12, Lapses: 0.0044}},
		{Nodes: 145_000},
		{Time: 3 * time.Second},
	}
}
