// Package job runs work beside a loop that polls it and never waits. A
// cancelled job delivers nothing.
package job

import (
	"context"
	"math"
	"sync/atomic"

	"sanban/ai"
)

// Func is the work of a job. It may report the fraction that it has done, and
// should return soon after ctx ends.
type Func[T any] func(ctx context.Context, progress func(done float64)) (T, error)

// Job is work in the background. A nil Job is neither running nor done.
type Job[T any] struct {
	run      *ai.Job
	result   T
	progress atomic.Uint64
}

// Start begins do at once.
func Start[T any](do Func[T]) *Job[T] { return StartOn(&Lane{}, do) }

// StartOn cancels the lane's job, and begins do when that has ended.
func StartOn[T any](lane *Lane, do Func[T]) *Job[T] {
	j := &Job[T]{}
	j.run = lane.Start(func(ctx context.Context, _ func(ai.Info)) (info ai.Info, err error) {
		j.result, err = do(ctx, func(done float64) { j.progress.Store(math.Float64bits(done)) })
		return info, err
	})
	return j
}

// Running reports whether the job has neither ended nor been cancelled.
func (j *Job[T]) Running() bool { return j != nil && !j.run.Poll().Done && !j.run.Cancelled() }

// Progress returns the fraction done.
func (j *Job[T]) Progress() float64 { return math.Float64frombits(j.progress.Load()) }

// Result returns what the job found, once it has ended well.
func (j *Job[T]) Result() (result T, ok bool) {
	if j == nil {
		return result, false
	}
	if status := j.run.Poll(); !status.Done || status.Err != nil {
		return result, false
	}
	return j.result, true
}

// Err returns the error that the job ended with, if it has.
func (j *Job[T]) Err() error {
	if j == nil {
		return nil
	}
	return j.run.Poll().Err
}

// Stop ends the job early, with what it has found so far.
func (j *Job[T]) Stop() { j.run.MoveNow() }

// Cancel ends the job without waiting. It then has no result and no error.
func (j *Job[T]) Cancel() {
	if j != nil {
		j.run.Cancel()
	}
}

// Wait blocks until the job's goroutine has ended. The loop never calls it.
func (j *Job[T]) Wait() {
	if j != nil {
		j.run.Wait()
	}
}
