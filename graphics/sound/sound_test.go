package sound

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestCuesAreSoftDistinctAndFreeOfClicks(t *testing.T) {
	seen := map[string]bool{}
	for cue := Place; cue <= Refused; cue++ {
		samples := synthesise(cue)
		level := func(i int) float64 {
			return math.Abs(float64(int16(binary.LittleEndian.Uint16(samples[2*i:])))) / math.MaxInt16
		}
		count, peak := len(samples)/2, 0.0
		for i := range count {
			peak = max(peak, level(i))
		}
		if peak < 0.1 || peak > 0.7 || level(0) > 0.001 || level(count-1) > 0.001 {
			t.Errorf("cue %d starts at %f, peaks at %f and ends at %f", cue, level(0), peak, level(count-1))
		}
		if length := time.Duration(count) * time.Second / sampleRate; length >= restAfter || seen[string(samples)] {
			t.Errorf("cue %d is too long at %v, or repeats another", cue, length)
		}
		seen[string(samples)] = true
	}
}

// recorder is a device that lists what it is asked to do.
type recorder struct {
	delay  time.Duration
	err    error
	mutex  sync.Mutex
	events []string
}

func (r *recorder) note(event string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.events = append(r.events, event)
}

func (r *recorder) play(_ []byte, gain float64) { r.note(fmt.Sprint("play ", gain)) }
func (r *recorder) rest()                       { r.note("rest") }

func (r *recorder) open() (device, error) {
	r.note("open")
	time.Sleep(r.delay)
	return r, r.err
}

func (r *recorder) expect(t *testing.T, events ...string) {
	t.Helper()
	synctest.Wait()
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !slices.Equal(r.events, events) {
		t.Errorf("got %q, want %q", r.events, events)
	}
	r.events = nil
}

func TestTheDeviceRunsOnlyAroundSounds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		output := &recorder{}
		player := start(output.open)
		player.Play(Place, 0)
		player.Play(Place, math.NaN())
		output.expect(t)
		player.Play(Place, 0.5)
		player.Play(Place, 0.5)
		player.Play(End, 7)
		output.expect(t, "open", "play 0.25", "play 1")
		time.Sleep(time.Minute)
		output.expect(t, "rest")
		player.Play(Place, 1)
		output.expect(t, "play 1")
		player.Close()
		player.Close()
		player.Play(End, 1)
		output.expect(t, "rest")
	})
}

func TestASlowOrMissingDeviceMeansSilenceWithoutWaiting(t *testing.T) {
	for _, output := range []*recorder{{delay: time.Second}, {err: errors.New("no device")}} {
		synctest.Test(t, func(t *testing.T) {
			player, began := start(output.open), time.Now()
			defer player.Close()
			for range 100 {
				player.Play(Capture, 1)
			}
			if waited := time.Since(began); waited > 0 {
				t.Errorf("Play waited %v", waited)
			}
			time.Sleep(2 * time.Second)
			output.expect(t, "open")
		})
	}
}
