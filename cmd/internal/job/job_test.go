package job

import (
	"context"
	"errors"
	"testing"
)

func TestAJobDeliversItsResultOrItsError(t *testing.T) {
	for _, failure := range []error{nil, errors.New("broken")} {
		j := Start(func(_ context.Context, progress func(float64)) (int, error) {
			progress(0.5)
			return 7, failure
		})
		j.Wait()
		got, ok := j.Result()
		if j.Running() || j.Progress() != 0.5 || !errors.Is(j.Err(), failure) || ok != (failure == nil) || ok && got != 7 {
			t.Errorf("with %v: result %d, %t, error %v", failure, got, ok, j.Err())
		}
	}
}

func TestOnlyAStoppedJobKeepsWhatItFound(t *testing.T) {
	var lane Lane
	defer lane.Close()
	untilStopped := func(ctx context.Context, _ func(float64)) (int, error) {
		<-ctx.Done()
		return 1, nil
	}
	cancelled := Start(untilStopped)
	cancelled.Cancel()
	replaced := StartOn(&lane, untilStopped)
	stopped := StartOn(&lane, untilStopped)
	stopped.Stop()
	for j, want := range map[*Job[int]]bool{cancelled: false, replaced: false, stopped: true, nil: false} {
		j.Wait()
		if _, delivered := j.Result(); delivered != want || j.Running() {
			t.Errorf("delivered: %t, want %t", delivered, want)
		}
	}
}
