package shell

import (
	"context"
	"image"
	"slices"
	"sync"
	"testing"
	"time"

	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/job"
	"sanban/cmd/internal/prefs"
	"sanban/graphics/i18n"
	"sanban/graphics/paint"
)

// button is a page that counts its clicks.
type button struct{ clicks int }

func (b *button) Describe(c *Context) {
	if c.Button(c.Window, widget.Button{ID: "page", Label: "Page"}) {
		b.clicks++
	}
}

// waiting is a window that waits for a job, which ends only when it is released.
type waiting struct {
	*Context
	page      button
	now       time.Time
	work      *job.Job[string]
	release   func()
	delivered []string
}

func startWaiting(t *testing.T, await func(*Context, string, *job.Job[string], func(string, error))) *waiting {
	released := make(chan struct{})
	w := &waiting{now: time.Now(), release: sync.OnceFunc(func() { close(released) })}
	t.Cleanup(w.release)
	w.Context = New(&prefs.Settings{}, i18n.English, &w.page)
	w.work = job.Start(func(context.Context, func(float64)) (string, error) {
		<-released
		return "result", nil
	})
	await(w.Context, "Slow work", w.work, func(result string, _ error) { w.delivered = append(w.delivered, result) })
	return w
}

// frame describes a frame a second after the last, and reports whether it names the work.
func (w *waiting) frame(events widget.Events) bool {
	w.now = w.now.Add(time.Second)
	w.Frame(widget.Input{Now: w.now, Size: image.Pt(800, 600), DeviceScale: 1, Events: events}, func() {
		w.Deliver()
		w.DescribeLayers(func() {})
	})
	return slices.ContainsFunc(w.Ops, func(op paint.Op) bool { return op.Text == "Slow work" })
}

func (w *waiting) finish() {
	w.release()
	w.work.Wait()
	w.frame(widget.Events{})
}

func escape() widget.Events { return widget.Events{Strokes: []widget.Stroke{{Key: widget.Escape}}} }

func TestASlowJobIsShownAndKeepsInputFromThePage(t *testing.T) {
	w, click := startWaiting(t, Await), widget.Events{Press: true, Release: true}
	if w.frame(click) {
		t.Error("the dialog flashes up at once")
	}
	if !w.frame(click) || w.page.clicks > 0 || !w.Due(w.now.Add(time.Second)) {
		t.Errorf("after a second: %d clicks, operations %v", w.page.clicks, w.Ops)
	}
	w.finish()
	if w.frame(click) || w.page.clicks != 1 || !slices.Equal(w.delivered, []string{"result"}) {
		t.Errorf("afterwards: %d clicks, delivered %q", w.page.clicks, w.delivered)
	}
}

func TestCancellingNeitherWaitsNorDelivers(t *testing.T) {
	w := startWaiting(t, Await)
	w.frame(widget.Events{})
	w.frame(escape())
	if w.Waiting() {
		t.Error("the window still waits for a job that ignores its context")
	}
	w.finish()
	if len(w.delivered) > 0 {
		t.Errorf("delivered %q", w.delivered)
	}
}

func TestAWriteCannotBeCancelled(t *testing.T) {
	w := startWaiting(t, AwaitWrite)
	w.frame(widget.Events{})
	w.frame(escape())
	w.finish()
	if len(w.delivered) != 1 {
		t.Errorf("delivered %q", w.delivered)
	}
}
