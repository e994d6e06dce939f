package tricolorai

import (
	"time"

	"sanban/ai"
)

// Ladder returns the limits of the levels, weakest first. All but the last are
// set in nodes, and so are as strong on any machine. "train levels calibrate"
// keeps each as strong as it was in the first release.
func Ladder() ai.Ladder {
	return ai.Ladder{
		{Nodes: 20, Noise: 0.1, Manner: ai.Manner{Habit: 2540, Whim: 15.4, Lapses: 1.93, Greed: 4.96}},
		{Nodes: 20, Noise: 0.1, Manner: ai.Manner{Habit: 397, Whim: 5.08, Lapses: 1.28, Greed: 2.15}},
		{Nodes: 20, Noise: 0.1, Manner: ai.Manner{Habit: 116, Whim: 2.72, Lapses: 1.1, Greed: 1.13}},
		{Nodes: 20, Noise: 0.1, Manner: ai.Manner{Habit: 52.8, Whim: 1.88, Lapses: 0.97, Greed: 0.72}},
		{Nodes: 20, Noise: 0.1, Manner: ai.Manner{Habit: 27.7, Whim: 1.37, Lapses: 0.81, Greed: 0.42}},
		{Nodes: 21, Noise: 0.1, Manner: ai.Manner{Habit: 14.6, Whim: 1, Lapses: 0.6, Greed: 0.19}},
		{Nodes: 30, Noise: 0.1, Sight: 1, Manner: ai.Manner{Habit: 6.47, Whim: 0.74, Lapses: 0.34, Greed: 0.068}},
		{Nodes: 125, Noise: 0.1, Sight: 2, Manner: ai.Manner{Habit: 2.22, Whim: 0.5, Lapses: 0.1, Greed: 0.014}},
		{Nodes: 535, Noise: 0.1, Sight: 3, Manner: ai.Manner{Habit: 0.96, Whim: 0.38, Lapses: 0.03}},
		{Nodes: 4010, Noise: 0.1, Manner: ai.Manner{Habit: 0.36, Whim: 0.3, Lapses: 0.0053}},
		{Nodes: 96_400},
		{Time: 3 * time.Second},
	}
}
