package logic

import "time"

// TimeControl is the time that each side is given. The zero value is no clock.
type TimeControl struct {
	Main time.Duration
	// Increment is added after every move.
	Increment time.Duration
	// Byoyomi is allowed for each move once Main has run out.
	Byoyomi time.Duration
}

// Timed reports whether there is a clock at all.
func (c TimeControl) Timed() bool { return c != TimeControl{} }

// After returns the clock after a move that took spent.
func (c TimeControl) After(spent time.Duration) TimeControl {
	c.Main = max(c.Main-spent, 0) + c.Increment
	return c
}

// Allowance is the longest that the next move may take.
func (c TimeControl) Allowance() time.Duration { return c.Main + c.Byoyomi }
