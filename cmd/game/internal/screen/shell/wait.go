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

func (w *wait) isShown(now time.Time) bool {
	// Most jobs end sooner than this, and a dialog would only flash.
	const moment = 300 * time.Millisecond
	return !w.began.IsZero() && now.Sub(w.began) >= moment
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

// TypeAhead holds back the keys that are pressed during a wait too short to be
// shown, and hands them on in order afterwards. Enter may then follow a paste at once.
func (c *Context) TypeAhead(in widget.Input) widget.Input {
	if c.Waiting() && c.waits[0].isShown(in.Now) {
		c.typedAhead = nil
		return in
	}
	for keys := (widget.Events{Text: in.Text, Strokes: slices.Clone(in.Strokes)}); keys.Any(); {
		// A shortcut may begin a wait, so the keys after it get a frame of their own.
		count := len(keys.Strokes)
		if at := slices.IndexFunc(keys.Strokes, func(s widget.Stroke) bool { return s.Control }); at >= 0 {
			count = at + 1
		}
		c.typedAhead = append(c.typedAhead, widget.Events{Text: keys.Text, Strokes: keys.Strokes[:count]})
		keys = widget.Events{Strokes: keys.Strokes[count:]}
	}
	in.Text, in.Strokes = "", nil
	if !c.Waiting() && len(c.typedAhead) > 0 {
		in.Text, in.Strokes = c.typedAhead[0].Text, c.typedAhead[0].Strokes
		c.typedAhead = c.typedAhead[1:]
	}
	return in
}

func (c *Context) describeWait() {
	if !c.Waiting() {
		return
	}
	w := c.waits[0]
	if w.began.IsZero() {
		w.began = c.Now()
	}
	if !w.isShown(c.Now()) {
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
