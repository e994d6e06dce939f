package main

import (
	"context"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// dozeAfter is longer than the pause before a held key repeats.
	dozeAfter = time.Second
	// dozeGlance is how often a dozing loop looks for signals and storage problems.
	dozeGlance = 250 * time.Millisecond
)

// dozer lets a loop with nothing to do wait for input, instead of polling for it
// sixty times a second. Only a deprecated mode of Ebitengine can do that.
type dozer struct {
	// wake is nil unless the loop is dozing.
	wake context.CancelFunc
}

//nolint:staticcheck // See dozer.
func (d *dozer) set(dozing bool) {
	switch {
	case dozing && d.wake == nil:
		var asleep context.Context
		asleep, d.wake = context.WithCancel(context.Background())
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
		go func() {
			for asleep.Err() == nil {
				time.Sleep(dozeGlance)
				ebiten.ScheduleFrame()
			}
		}()
	case !dozing && d.wake != nil:
		d.wake()
		d.wake = nil
		ebiten.SetVsyncEnabled(true)
	}
}
