package puzzle

import (
	"math"
	"time"
)

// Result is how a puzzle went.
type Result string

// The results. Their text is stored.
const (
	Solved Result = "solved"
	// Helped is solved with a hint, and without a miss.
	Helped Result = "helped"
	Failed Result = "failed"
)

// Progress is the player's record in one game's puzzles.
type Progress struct {
	// Rating is zero until a puzzle has been rated.
	Rating float64 `json:"rating"`
	// Rated counts the puzzles that Rating rests on.
	Rated int `json:"rated"`
	// Results holds the best result of each puzzle tried, by ID.
	Results    map[string]Result `json:"results"`
	BestStreak int               `json:"bestStreak"`
	// Daily is the last day whose puzzle was finished, and Days counts such days in a row.
	Daily Day `json:"daily"`
	Days  int `json:"days"`
}

// firstRating is low, as most players are new to some of the games. It moves fast at first.
const firstRating = 600

// Standing returns the rating to show, and to pick puzzles by.
func (p Progress) Standing() int {
	if p.Rated == 0 {
		return firstRating
	}
	return int(math.Round(p.Rating))
}

// CountSolved counts the puzzles solved without help.
func (p Progress) CountSolved() int {
	count := 0
	for _, result := range p.Results {
		if result == Solved {
			count++
		}
	}
	return count
}

// DaysInARow returns the run of daily puzzles that is still alive on a day.
func (p Progress) DaysInARow(today Day) int {
	if p.Daily == today || p.Daily.Add(1) == today {
		return p.Days
	}
	return 0
}

// record takes in a result. Only the first try at a puzzle with a rating moves
// the player's, by Elo's formula, and a try with a hint leaves it alone.
func (p *Progress) record(id string, rating int, result Result) {
	const firstStep, lastStep, settling, lowest = 200, 24, 6, 100
	earlier, tried := p.Results[id]
	if p.Results == nil {
		p.Results = map[string]Result{}
	}
	if earlier != Solved {
		p.Results[id] = result
	}
	if tried || rating == 0 || result == Helped {
		return
	}
	if p.Rated == 0 {
		p.Rating = firstRating
	}
	surprise := -1 / (1 + math.Pow(10, (float64(rating)-p.Rating)/400))
	if result == Solved {
		surprise++
	}
	step := max(firstStep*settling/float64(settling+p.Rated), lastStep)
	p.Rating, p.Rated = max(math.Round(10*(p.Rating+step*surprise))/10, lowest), p.Rated+1
}

// Day is a date on the player's calendar, such as "2026-01-31". Days sort as text.
type Day string

// DayOf returns the day of a time, in that time's zone.
func DayOf(now time.Time) Day { return Day(now.Format(time.DateOnly)) }

// Add returns the day so many days later.
func (d Day) Add(days int) Day { return DayOf(d.start().AddDate(0, 0, days)) }

// Until counts the days from d to a later one.
func (d Day) Until(later Day) int {
	const secondsPerDay = 24 * 60 * 60
	return int((later.start().Unix() - d.start().Unix()) / secondsPerDay)
}

func (d Day) start() time.Time {
	start, _ := time.Parse(time.DateOnly, string(d)) // What is no date lies in the far past.
	return start
}
