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
	if !(level > 1) {
		return l[0]
	}
	whole, part := math.Modf(level)
	limits := l[int(whole)-1]
	if part > 0 {
		limits.Noise += part * (l[int(whole)].Noise - limits.Noise)
	}
	return limits
}
