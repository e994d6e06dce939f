package shogiai

import (
	"time"

	"sanban/ai"
)

// Ladder returns the limits of the levels, weakest first. All but the last are
// set in nodes, and so are as strong on any machine. "train levels calibrate"
// keeps each as strong as it was in the first release.
func Ladder() ai.Ladder {
	return ai.Ladder{
		{Nodes: 200, Noise: 10, Sight: 3, Manner: ai.Manner{Habit: 400, Whim: 0.3, Lapses: 0.55, MissedMates: 0.25, BookPlies: 4}},
		{Nodes: 200, Noise: 10, Sight: 3, Manner: ai.Manner{Habit: 220, Whim: 0.2, Lapses: 0.3, MissedMates: 0.21, BookPlies: 6}},
		{Nodes: 200, Noise: 10, Sight: 3, Manner: ai.Manner{Habit: 135, Whim: 0.12, Lapses: 0.13, MissedMates: 0.15, BookPlies: 8}},
		{Nodes: 300, Noise: 10, Sight: 3, Manner: ai.Manner{Habit: 95, Whim: 0.12, Lapses: 0.08, MissedMates: 0.1, BookPlies: 10}},
		{Nodes: 800, Noise: 10, Sight: 5, Manner: ai.Manner{Habit: 70, Whim: 0.15, Lapses: 0.05, MissedMates: 0.06, BookPlies: 14}},
		{Nodes: 1800, Noise: 10, Sight: 5, Manner: ai.Manner{Habit: 50, Whim: 0.2, Lapses: 0.03, MissedMates: 0.03, BookPlies: 18}},
		{Nodes: 3500, Noise: 10, Sight: 5, Manner: ai.Manner{Habit: 35, Whim: 0.25, Lapses: 0.015, MissedMates: 0.012, BookPlies: 24}},
		{Nodes: 7000, Noise: 10, Sight: 7, Manner: ai.Manner{Habit: 25, Whim: 0.3, Lapses: 0.006, MissedMates: 0.004, BookPlies: 32}},
		{Nodes: 16_000, Noise: 10, Sight: 11, Manner: ai.Manner{Habit: 16, Whim: 0.3, Lapses: 0.002}},
		{Nodes: 36_000, Noise: 10, Sight: 15, Manner: ai.Manner{Habit: 9, Whim: 0.3}},
		{Nodes: 100_000, Noise: 8, Sight: 31},
		{Time: 3 * time.Second},
	}
}
