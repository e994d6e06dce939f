package ai

import "math"

// Levels is the number of levels in every game.
const Levels = 12

// Ladder holds the limits of levels 1 to Levels.
type Ladder [Levels]Limits

// At returns the limits of a level. Strength is continuous up to the last level
// but one; anything above that is the last.
func (l Ladder) At(level float64) Limits {
	if level > Levels-1 {
		return l[Levels-1]
	}
	if level <= 1 || math.IsNaN(level) {
		return l[0]
	}
	whole, part := math.Modf(level)
	if part == 0 {
		return l[int(whole)-1]
	}
	// Strength follows the logarithm of most limits.
	mix := func(low, high float64) float64 {
		if low > 0 && high > 0 {
			return low * math.Pow(high/low, part)
		}
		return low + part*(high-low)
	}
	// Habit and whim drown the score, so strength follows their inverses.
	mixInverses := func(low, high float64) float64 {
		if low > 0 && high > 0 {
			return 1 / ((1-part)/low + part/high)
		}
		return mix(low, high)
	}
	// A count of zero is no limit, which cannot be approached.
	count := func(low, high int64) int64 {
		if low == 0 || high == 0 {
			return low
		}
		return int64(math.Round(mix(float64(low), float64(high))))
	}
	a, b := l[int(whole)-1], l[int(whole)]
	a.Depth, a.Nodes = int(count(int64(a.Depth), int64(b.Depth))), count(a.Nodes, b.Nodes)
	a.Noise, a.Sight = mix(a.Noise, b.Noise), int(count(int64(a.Sight), int64(b.Sight)))
	low, high := a.Manner, b.Manner
	a.Manner = Manner{
		Habit: mixInverses(low.Habit, high.Habit), Whim: mixInverses(low.Whim, high.Whim), Lapses: mix(low.Lapses, high.Lapses),
		Greed: mix(low.Greed, high.Greed), Fluster: mix(low.Fluster, high.Fluster), MissedMates: mix(low.MissedMates, high.MissedMates),
		BookPlies: int(count(int64(low.BookPlies), int64(high.BookPlies))),
	}
	return a
}
