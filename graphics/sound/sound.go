// Package sound plays the game's few soft sounds, which it synthesises.
package sound

import (
	"sync"
	"time"
)

// Cue is an occasion for a sound.
type Cue uint8

// The cues.
const (
	Place Cue = iota
	Capture
	LowTime
	End
	Refused
)

const (
	// restAfter outlasts the longest cue. A running device costs CPU time even
	// while it is silent.
	restAfter = 4 * time.Second
	// staleAfter is how late a sound may start and still belong to its move.
	staleAfter = 500 * time.Millisecond
	// sameCueGap keeps a burst of moves from adding up to a loud buzz.
	sameCueGap = 40 * time.Millisecond
)

// Player plays cues in the background. It is safe for concurrent use.
type Player struct {
	requests chan request
	closed   chan struct{}
	close    func()
}

type request struct {
	cue    Cue
	volume float64
	made   time.Time
}

// device is a sound output.
type device interface {
	// play wakes the device if need be, and mixes in the samples.
	play(samples []byte, gain float64)
	// rest stops all sound and all work until the next play.
	rest()
}

// New returns a player that opens the sound device at its first audible cue,
// and stays silent if there is none. Only one player in a process gets the device.
func New() *Player { return start(openSpeaker) }

func start(open func() (device, error)) *Player {
	p := &Player{requests: make(chan request, 8), closed: make(chan struct{})}
	p.close = sync.OnceFunc(func() { close(p.closed) })
	go p.serve(sync.OnceValues(open))
	return p
}

// Play starts a cue at a volume from 0 to 1. It never waits.
func (p *Player) Play(cue Cue, volume float64) {
	if volume > 0 && cue <= Refused {
		select {
		case p.requests <- request{cue, min(volume, 1), time.Now()}:
		default:
		}
	}
}

// Close silences the player for good. It never waits.
func (p *Player) Close() { p.close() }

func (p *Player) serve(open func() (device, error)) {
	var (
		samples [Refused + 1][]byte
		played  [Refused + 1]time.Time
		output  device
		idle    <-chan time.Time
	)
	for {
		select {
		case <-p.closed:
			if output != nil {
				output.rest()
			}
			return
		case <-idle:
			output.rest()
		case r := <-p.requests:
			if p.isClosed() {
				continue
			}
			var err error
			output, err = open()
			if err != nil {
				return
			}
			idle = time.After(restAfter)
			if time.Since(r.made) > staleAfter || time.Since(played[r.cue]) < sameCueGap {
				continue
			}
			if samples[r.cue] == nil {
				samples[r.cue] = synthesise(r.cue)
			}
			played[r.cue] = time.Now()
			// Squaring makes equal steps of volume sound about equal.
			output.play(samples[r.cue], r.volume*r.volume)
		}
	}
}

func (p *Player) isClosed() bool {
	select {
	case <-p.closed:
		return true
	default:
		return false
	}
}
