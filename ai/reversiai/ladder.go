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
		{Nodes: 20, Noise: 0.1, Sight: 1, Manner: ai.Manner{Habit: 891, Whim: 7.42, Lapses: 1.78, Greed: 4}},
		{Nodes: 20, Noise: 0.1, Sight: 2, Manner: ai.Manner{Habit: 118, Whim: 2.45, Lapses: 0.99, Greed: 1.7}},
		{Nodes: 20, Noise: 0.1, Sight: 3, Manner: ai.Manner{Habit: 40.3, Whim: 1.35, Lapses: 0.79, Greed: 0.86}},
		{Nodes: 23, Noise: 0.1, Sight: 4, Manner: ai.Manner{Habit: 26.6, Whim: 0.7, Lapses: 0.61, Greed: 0.42}},
		{Nodes: 33, Noise: 0.1, Sight: 6, Manner: ai.Manner{Habit: 22, Whim: 0.32, Lapses: 0.44, Greed: 0.19}},
		{Nodes: 140, Noise: 0.1, Sight: 8, Manner: ai.Manner{Habit: 14, Whim: 0.13, Lapses: 0.19, Greed: 0.038}},
		{Nodes: 1000, Noise: 0.1, Sight: 10, Manner: ai.Manner{Habit: 7.84, Whim: 0.068, Lapses: 0.043, Greed: 0.005}},
		{Nodes: 2830, Noise: 0.1, Sight: 12, Manner: ai.Manner{Habit: 4.02, Whim: 0.073, Lapses: 0.019, Greed: 0.00015}},
		{Nodes: 6480, Noise: 0.1, Sight: 14, Manner: ai.Manner{Habit: 2.18, Whim: 0.089, Lapses: 0.01}},
		{Nodes: 19_600, Noise: 0.1, Sight: 16, Manner: ai.Manner{Habit: 1.03, Whim: 0.12, Lapses: 0.0044}},
		{Nodes: 159_000},
		{Time: 3 * time.Second},
	}
}
