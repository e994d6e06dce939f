package prefs

import (
	"cmp"

	"sanban/logic"
)

// These names are recorded for a person who has given none, and are translated
// when shown. The first release called both of two people Unnamed.
const (
	Unnamed       = "Player"
	UnnamedFirst  = "Player 1"
	UnnamedSecond = "Player 2"
)

// IsOwnName reports whether a person chose name.
func IsOwnName(name string) bool {
	return name != "" && name != Unnamed && name != UnnamedFirst && name != UnnamedSecond
}

// People returns the names to record for two people at one screen.
func (s *Settings) People() [2]string {
	return [2]string{cmp.Or(s.Names[logic.First], UnnamedFirst), cmp.Or(s.Names[logic.Second], UnnamedSecond)}
}

// SecondControl returns the second player's clock, or zero if it is the first's.
func (s Setup) SecondControl() logic.TimeControl {
	clock := s.Control()
	if s.Mode != HotSeat || !clock.Timed() || !s.Unequal || s.SecondMain == clock.Main {
		return logic.TimeControl{}
	}
	clock.Main = s.SecondMain
	return clock
}

// SwapClocks lets each of two people keep their time as they change sides.
func (s *Setup) SwapClocks() {
	if s.SecondControl().Timed() {
		s.Clock.Main, s.SecondMain = s.SecondMain, s.Clock.Main
	}
}
