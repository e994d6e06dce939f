package main

import (
	"context"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// idleAfter is longer than the pause before a held key repeats.
	idleAfter = time.Second
	// idleInterval is how often an idle loop looks for signals and storage problems.
	idleInterval = 250 * time.Millisecond
)

// idleMode lets a loop with nothing to do wait for input, instead of polling for it
// sixty times a second. Only a deprecated mode of Ebitengine can do that.
type idleMode struct {
	// wake is nil unless the loop is idle.
	wake context.CancelFunc
}

//nolint:staticcheck // See idleMode.
func (m *idleMode) set(idle bool) {
	switch {
	case idle && m.wake == nil:
		var asleep context.Context
		asleep, m.wake = context.WithCancel(context.Background())
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
		go func() {
			for asleep.Err() == nil {
				time.Sleep(idleInterval)
				ebiten.ScheduleFrame()
			}
		}()
	case !idle && m.wake != nil:
		m.wake()
		m.wake = nil
		ebiten.SetVsyncEnabled(true)
	}
}
