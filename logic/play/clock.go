package play

import (
	"time"

	"sanban/logic"
)

// RunClock starts or stops the mover's clock.
func (t *Table) RunClock(running bool, now time.Time) {
	t.rec.Session.Thinking, t.since = t.spent(now), time.Time{}
	if running && t.Playing() {
		t.since = now
	}
}

// RestartClock forgets the time spent on the move in hand.
func (t *Table) RestartClock(now time.Time) {
	t.rec.Session.Thinking = 0
	if !t.since.IsZero() {
		t.since = now
	}
}

func (t *Table) spent(now time.Time) time.Duration {
	if t.since.IsZero() {
		return t.rec.Session.Thinking
	}
	return max(t.rec.Session.Thinking+now.Sub(t.since), 0)
}

// clockBeforeMove replays side's move times, which is why undo restores clocks.
// Passes, and moves from before the clock was set, have none.
func (t *Table) clockBeforeMove(side logic.Side) logic.TimeControl {
	clock := t.rec.ClockOf(side)
	for n := t.rec.Root; n.Next() != nil; n = n.Next() {
		if n.Position.Turn() == side && n.Next().Elapsed > 0 {
			clock = clock.After(n.Next().Elapsed)
		}
	}
	return clock
}

// Clock returns the time that side has left now.
func (t *Table) Clock(side logic.Side, now time.Time) logic.TimeControl {
	clock := t.clockBeforeMove(side)
	if t.Live().Position.Turn() == side {
		overtime := max(t.spent(now)-clock.Main, 0)
		clock.Main = max(clock.Main-t.spent(now), 0)
		clock.Byoyomi = max(clock.Byoyomi-overtime, 0)
	}
	return clock
}

// CheckFlag ends the game if the mover's time has run out.
func (t *Table) CheckFlag(now time.Time) {
	if !t.rec.Clock.Timed() || !t.Playing() {
		return
	}
	mover := t.Live().Position.Turn()
	if t.spent(now) > t.clockBeforeMove(mover).Allowance() {
		t.RunClock(false, now)
		t.Finish(logic.Outcome{Result: logic.Win(mover.Other()), Ending: logic.ByTime})
	}
}
