package profile

import (
	"math"
	"time"

	"sanban/ai"
	"sanban/cmd/internal/prefs"
)

const (
	// steepness is the log-odds of a win for each level of difference: a level
	// scores 84% against the one below.
	steepness = 1.66
	// flukes is the share of games lost for a reason that says nothing of the
	// player, such as a slip of the mouse. It keeps one of them from moving the
	// level far. The AI makes no such slips, so a win is always believed.
	flukes = 0.02
	// A player changes, by about so many levels from one game to the next, and
	// from one day to the next.
	gameDrift, dayDrift = 0.15, 0.05
	// widestSpread is that of a player who has no result yet.
	widestSpread = 3
)

// Estimate is the level against which the player would score half, as a normal
// distribution.
type Estimate struct{ Level, Spread float64 }

// Margin is how far Level may be off, nineteen times in twenty.
func (e Estimate) Margin() float64 { return 2 * e.Spread }

// Rough reports whether there are too few results for a margin to be of use.
func (e Estimate) Rough() bool { return e.Margin() >= 2 }

// Match returns the level that should give an even game.
func (e Estimate) Match() float64 {
	// No level lies between the last two.
	if e.Level >= ai.Levels-0.5 {
		return ai.Levels
	}
	return min(max(math.Round(e.Level*10)/10, 1), ai.Levels-1)
}

// Whole returns the nearest whole level of the ladder.
func (e Estimate) Whole() int { return int(math.Round(e.Match())) }

// BelowLadder reports that even level 1 would win most games.
func (e Estimate) BelowLadder() bool { return e.Level < 0.5 }

// firstGuess trusts the player's choice of a first opponent, unless that game
// was lost: anyone may try the top for fun.
func firstGuess(opponent float64, result Result) Estimate {
	if result == Lost {
		opponent = min(opponent, prefs.DefaultLevel)
	}
	return Estimate{Level: opponent, Spread: widestSpread}
}

// aged returns the estimate for the next game, played so much later.
func (e Estimate) aged(since time.Duration) Estimate {
	days := max(since.Hours()/24, 0)
	e.Spread = min(math.Sqrt(e.Spread*e.Spread+gameDrift*gameDrift+days*dayDrift*dayDrift), widestSpread)
	return e
}

// after applies Bayes' rule on a grid, and returns the normal distribution with
// the mean and spread that it gives.
func (e Estimate) after(opponent float64, result Result) Estimate {
	const reach, step = 4.0, 0.25
	var total, first, second float64
	for z := -reach; z <= reach; z += step {
		weight := math.Exp(-z*z/2) * likelihood(e.Level+z*e.Spread-opponent, result)
		total, first, second = total+weight, first+weight*z, second+weight*z*z
	}
	shift := first / total
	return Estimate{
		// Beyond the ends of the ladder there is no opponent to measure against.
		Level:  min(max(e.Level+shift*e.Spread, 0), ai.Levels+1),
		Spread: min(e.Spread*math.Sqrt(second/total-shift*shift), widestSpread),
	}
}

// likelihood is that of a result for a player who is lead levels the stronger.
// A draw is half a win and half a loss.
func likelihood(lead float64, result Result) float64 {
	win := (1 - flukes) / (1 + math.Exp(-steepness*lead))
	switch result {
	case Won:
		return win
	case Lost:
		return 1 - win
	default:
		return math.Sqrt(win * (1 - win))
	}
}
