package ai

import (
	"context"
	"sync"
	"time"
)

// Job is a search running in its own goroutine, for a loop that never waits.
type Job struct {
	stop     context.CancelFunc
	finished chan struct{}

	mu        sync.Mutex
	status    Status
	cancelled bool
}

// Status is a job's latest news.
type Status struct {
	Info Info
	// Done reports that Info is final, or that Err is set.
	Done bool
	Err  error
	// Took is the time from Start until the job was done.
	Took time.Duration
}

// Task is the work of a job, usually a call of Engine.Search.
type Task func(ctx context.Context, report func(Info)) (Info, error)

// Start runs task once the job after, which may be nil, has ended. An engine
// runs one search at a time, and the caller need not wait for that.
func Start(after *Job, task Task) *Job {
	ctx, stop := context.WithCancel(context.Background())
	job := &Job{stop: stop, finished: make(chan struct{})}
	began := time.Now()
	go func() {
		defer close(job.finished)
		defer stop()
		if after != nil {
			after.Wait()
		}
		if job.Cancelled() {
			return
		}
		info, err := task(ctx, func(info Info) { job.publish(Status{Info: info}) })
		job.publish(Status{Info: info, Done: true, Err: err, Took: time.Since(began)})
	}()
	return job
}

// Cancelled reports whether Cancel has been called.
func (j *Job) Cancelled() bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.cancelled
}

func (j *Job) publish(status Status) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if !j.cancelled {
		j.status = status
	}
}

// Poll returns the latest status. After Cancel it is always the zero Status.
func (j *Job) Poll() Status {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.status
}

// MoveNow ends the search early with its best move so far.
func (j *Job) MoveNow() { j.stop() }

// Cancel ends the search and discards its result, without waiting.
func (j *Job) Cancel() {
	j.mu.Lock()
	j.cancelled, j.status = true, Status{}
	j.mu.Unlock()
	j.stop()
}

// Wait blocks until the job's goroutine has ended.
func (j *Job) Wait() { <-j.finished }
