package app

import (
	"context"
	"math"
	"sync"
	"sync/atomic"

	"sanban/ai"
)

// lane runs one engine's jobs one after another.
type lane struct {
	engine  ai.Engine
	outside bool
	last    *ai.Job
}

// start cancels the lane's job and queues task behind it.
func (l *lane) start(task ai.Task) *ai.Job {
	l.cancel()
	l.last = ai.Start(l.last, task)
	return l.last
}

// cancel leaves a finished job alone, so that its result stays readable.
func (l *lane) cancel() {
	if l.last != nil && !l.last.Poll().Done {
		l.last.Cancel()
	}
}

// close ends the lane's job and engine in the background.
func (l *lane) close(cleanups *sync.WaitGroup) {
	l.cancel()
	closing := *l
	*l = lane{}
	cleanups.Go(func() {
		// An outside engine may ignore a stop, and only closing it ends its search.
		if !closing.outside {
			closing.wait()
		}
		if closing.engine != nil {
			_ = closing.engine.Close() // Nothing is left to do about an engine that ends badly.
		}
		closing.wait()
	})
}

func (l *lane) wait() {
	if l.last != nil {
		l.last.Wait()
	}
}

// Work is a job whose result is not a search's.
type Work[T any] struct {
	job      *ai.Job
	result   T
	progress atomic.Uint64
}

func startWork[T any](l *lane, do func(ctx context.Context, progress func(float64)) (T, error)) *Work[T] {
	w := &Work[T]{}
	w.job = l.start(func(ctx context.Context, _ func(ai.Info)) (info ai.Info, err error) {
		w.result, err = do(ctx, func(done float64) { w.progress.Store(math.Float64bits(done)) })
		return info, err
	})
	return w
}

// Running reports whether the work has yet to end. Nil work is not running.
func (w *Work[T]) Running() bool { return w != nil && !w.job.Poll().Done && !w.job.Cancelled() }

// Stop ends the work early, with what it has found so far.
func (w *Work[T]) Stop() { w.job.MoveNow() }

// Progress returns the fraction done.
func (w *Work[T]) Progress() float64 { return math.Float64frombits(w.progress.Load()) }

// Result returns what the work found, once it has ended well.
func (w *Work[T]) Result() (result T, ok bool) {
	if w == nil {
		return result, false
	}
	if status := w.job.Poll(); !status.Done || status.Err != nil {
		return result, false
	}
	return w.result, true
}
