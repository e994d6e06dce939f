package ai_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"sanban/ai"
	"sanban/logic"
)

func infoOf(move logic.Move) ai.Info {
	return ai.Info{Lines: []ai.Line{{Moves: []logic.Move{move}}}}
}

// untilStopped reports a move at once, and another and its result when stopped.
func untilStopped(ctx context.Context, report func(ai.Info)) (ai.Info, error) {
	report(infoOf("early"))
	<-ctx.Done()
	report(infoOf("late"))
	return infoOf("final"), nil
}

func wantStatus(t *testing.T, job *ai.Job, move logic.Move, done bool) {
	t.Helper()
	if got := job.Poll(); got.Info.Move() != move || got.Done != done || got.Err != nil {
		t.Errorf("got %+v, want move %q, done %v", got, move, done)
	}
}

func TestMoveNowDeliversTheMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		job := ai.Start(nil, untilStopped)
		synctest.Wait()
		wantStatus(t, job, "early", false)
		job.MoveNow()
		job.Wait()
		wantStatus(t, job, "final", true)
	})
}

func TestAJobDeliversItsError(t *testing.T) {
	job := ai.Start(nil, func(context.Context, func(ai.Info)) (ai.Info, error) { return ai.Info{}, ai.ErrGameOver })
	job.Wait()
	if got := job.Poll(); !got.Done || !errors.Is(got.Err, ai.ErrGameOver) {
		t.Errorf("got %+v", got)
	}
}

func TestACancelledJobDeliversNothing(t *testing.T) {
	for name, before := range map[string]func(*ai.Job){
		"at once":       func(*ai.Job) {},
		"while running": func(*ai.Job) { synctest.Wait() },
		"while ending":  (*ai.Job).MoveNow,
		"after its end": func(job *ai.Job) { job.MoveNow(); job.Wait() },
		"twice":         (*ai.Job).Cancel,
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				for range 200 {
					job := ai.Start(nil, untilStopped)
					before(job)
					job.Cancel()
					wantStatus(t, job, "", false)
					job.Wait()
					wantStatus(t, job, "", false)
				}
			})
		})
	}
}

func TestChainedJobsTakeTurnsWithoutBlockingTheCaller(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		slow := ai.Start(nil, func(context.Context, func(ai.Info)) (ai.Info, error) {
			<-release
			return infoOf("stale"), nil
		})
		synctest.Wait()
		slow.Cancel()
		skipped := ai.Start(slow, func(context.Context, func(ai.Info)) (ai.Info, error) {
			t.Error("a job that was cancelled while waiting ran")
			return ai.Info{}, nil
		})
		skipped.Cancel()
		last := ai.Start(skipped, untilStopped)
		last.MoveNow()
		synctest.Wait()
		wantStatus(t, last, "", false)

		close(release)
		last.Wait()
		wantStatus(t, slow, "", false)
		wantStatus(t, last, "final", true)
	})
}

func TestChainedJobsNeverOverlap(t *testing.T) {
	var running atomic.Int32
	var job *ai.Job
	for i := range 2000 {
		job = ai.Start(job, func(ctx context.Context, report func(ai.Info)) (ai.Info, error) {
			if running.Add(1) != 1 {
				t.Error("two tasks ran at once")
			}
			defer running.Add(-1)
			return untilStopped(ctx, report)
		})
		job.Poll()
		[]func(){job.Cancel, job.MoveNow}[i%2]()
	}
	job.Wait()
	wantStatus(t, job, "final", true)
}
