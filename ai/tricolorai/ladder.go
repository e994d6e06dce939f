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
		{Nodes: 20, Noise: 0.1, Manner: ai.Manner{Habit: 2330, Whim: 14, Lapses: 1.75, Greed: 5}},
		{Nodes: 20, Noise: 0.1, Manner: ai.Manner{Habit: 469, Whim: 5.52, Lapses: 1.3, Greed: 2.34}},
		{Nodes: 20, Noise: 0.1, Manner: ai.Manner{Habit: 118, Whim: 2.74, Lapses: 1.11, Greed: 1.14}},
		{Nodes: 20, Noise: 0.1, Manner: ai.Manner{Habit: 53.5, Whim: 1.89, Lapses: 0.97, Greed: 0.73}},
		{Nodes: 20, Noise: 0.1, Manner: ai.Manner{Habit: 26.6, Whim: 1.34, Lapses: 0.81, Greed: 0.42}},
		{Nodes: 20, Noise: 0.1, Manner: ai.Manner{Habit: 12.4, Whim: 0.92, Lapses: 0.56, Greed: 0.16}},
		{Nodes: 40, Noise: 0.1, Sight: 1, Manner: ai.Manner{Habit: 4.18, Whim: 0.65, Lapses: 0.24, Greed: 0.038}},
		{Nodes: 210, Noise: 0.1, Sight: 2, Manner: ai.Manner{Habit: 1.66, Whim: 0.45, Lapses: 0.069}},
		{Nodes: 976, Noise: 0.1, Sight: 3, Manner: ai.Manner{Habit: 0.76, Whim: 0.33, Lapses: 0.018}},
		{Nodes: 8160, Noise: 0.1, Manner: ai.Manner{Habit: 0.24, Whim: 0.3, Lapses: 0.0026}},
		{Nodes: 330_000},
		{Time: 3 * time.Second},
	}
}
