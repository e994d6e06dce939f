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
		{Nodes: 200, Noise: 10, Sight: 3, Manner: ai.Manner{Habit: 284, Whim: 0.23, Lapses: 0.43, Fluster: 1.3, MissedMates: 0.25, BookPlies: 4}},
		{Nodes: 200, Noise: 10, Sight: 3, Manner: ai.Manner{Habit: 195, Whim: 0.15, Lapses: 0.295, Fluster: 1.3, MissedMates: 0.21, BookPlies: 6}},
		{Nodes: 206, Noise: 10, Sight: 3, Manner: ai.Manner{Habit: 95, Whim: 0.06, Lapses: 0.15, Fluster: 1.75, MissedMates: 0.15, BookPlies: 8}},
		{Nodes: 240, Noise: 10, Sight: 3, Manner: ai.Manner{Habit: 95, Whim: 0.1, Lapses: 0.085, Fluster: 0.05, MissedMates: 0.1, BookPlies: 10}},
		{Nodes: 580, Noise: 10, Sight: 5, Manner: ai.Manner{Habit: 70, Whim: 0.15, Lapses: 0.05, MissedMates: 0.06, BookPlies: 14}},
		{Nodes: 1150, Noise: 10, Sight: 5, Manner: ai.Manner{Habit: 54, Whim: 0.19, Lapses: 0.033, MissedMates: 0.03, BookPlies: 18}},
		{Nodes: 2200, Noise: 10, Sight: 5, Manner: ai.Manner{Habit: 41, Whim: 0.22, Lapses: 0.02, MissedMates: 0.012, BookPlies: 24}},
		{Nodes: 4200, Noise: 10, Sight: 7, Manner: ai.Manner{Habit: 29, Whim: 0.27, Lapses: 0.009, MissedMates: 0.004, BookPlies: 32}},
		{Nodes: 6800, Noise: 10, Sight: 9, Manner: ai.Manner{Habit: 21, Whim: 0.29, Lapses: 0.005}},
		{Nodes: 11_300, Noise: 10, Sight: 13, Manner: ai.Manner{Habit: 14, Whim: 0.3, Lapses: 0.002}},
		{Nodes: 27_000, Noise: 8, Sight: 31},
		{Time: 3 * time.Second},
	}
}
