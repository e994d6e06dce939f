package shell

import (
	"slices"
	"time"

	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/job"
)

// wait is a job that the player waits for. The window takes no other input
// meanwhile, but goes on drawing, and the clocks run.
type wait struct {
	title    string
	began    time.Time
	running  func() bool
	progress func() float64
	// cancel is nil for work that cannot be taken back.
	cancel func()
	finish func()
}

// Await calls then with the outcome of work, unless the player cancels it. Work
// that takes more than a moment shows title, its progress and a Cancel button.
func Await[T any](c *Context, title string, work *job.Job[T], then func(T, error)) {
	AwaitWrite(c, title, work, then)
	c.waits[len(c.waits)-1].cancel = work.Cancel
}

// AwaitWrite is Await for work that cannot be cancelled.
func AwaitWrite[T any](c *Context, title string, work *job.Job[T], then func(T, error)) {
	c.waits = append(c.waits, &wait{title: title, running: work.Running, progress: work.Progress, finish: func() {
		if result, ok := work.Result(); ok || work.Err() != nil {
			then(result, work.Err())
		}
	}})
	c.Animate()
}

// Waiting reports whether the player is waiting for a job.
func (c *Context) Waiting() bool { return len(c.waits) > 0 }

// Deliver hands on the outcome of an awaited job that has ended. It may change
// the page or the game, so it comes first in a frame.
func (c *Context) Deliver() {
	if c.Waiting() && !c.waits[0].running() {
		ended := c.waits[0]
		c.waits = slices.Delete(c.waits, 0, 1)
		ended.finish()
		c.Again()
	}
}

// FinishWrites waits for the work that cannot be cancelled, and cancels the
// rest. It is for when the window has closed.
func (c *Context) FinishWrites() {
	for _, w := range c.waits {
		if w.cancel != nil {
			w.cancel()
		}
		for w.running() {
			time.Sleep(time.Millisecond)
		}
	}
}

func (c *Context) describeWait() {
	// Most jobs end sooner than this, and a dialog would only flash.
	const moment = 300 * time.Millisecond
	if !c.Waiting() {
		return
	}
	w := c.waits[0]
	if w.began.IsZero() {
		w.began = c.Now()
	}
	if c.Now().Sub(w.began) < moment {
		c.Animate()
		return
	}
	c.Poll()
	c.Fill(c.Window.Rectangle, 0, c.Theme.Veil)
	note := widget.Note{Title: w.title, Busy: true, Progress: w.progress()}
	if w.cancel != nil {
		note.Beside = widget.BesideAction("stop", c.T("Cancel"), w.cancel)
		if c.Key(widget.Escape) {
			w.cancel()
		}
	}
	place := c.Window.Centered(380, 80)
	c.Note(&place, note)
}
