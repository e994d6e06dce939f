package job

import (
	"context"
	"sync"

	"sanban/ai"
	"sanban/logic"
)

// Lane runs jobs one after another, as an engine needs. The zero value is
// ready to use, and must not be copied.
type Lane struct {
	// Engine, if set, is what the jobs search with. The lane closes it.
	Engine ai.Engine
	// Outside marks an Engine that is another program.
	Outside bool

	last    *ai.Job
	closing sync.WaitGroup
}

// Start cancels the lane's job and queues task behind it.
func (l *Lane) Start(task ai.Task) *ai.Job {
	l.Cancel()
	l.last = ai.Start(l.last, task)
	return l.last
}

// Search starts a search by the lane's engine.
func (l *Lane) Search(pos logic.Position, limits ai.Limits) *ai.Job {
	engine := l.Engine
	return l.Start(func(ctx context.Context, report func(ai.Info)) (ai.Info, error) {
		return engine.Search(ctx, pos, limits, report)
	})
}

// Cancel leaves a finished job alone, so that its result stays readable.
func (l *Lane) Cancel() {
	if l.last != nil && !l.last.Poll().Done {
		l.last.Cancel()
	}
}

// Release ends the lane's job and engine in the background. The lane can be
// given another engine at once.
func (l *Lane) Release() {
	l.Cancel()
	engine, outside, last := l.Engine, l.Outside, l.last
	l.Engine, l.Outside, l.last = nil, false, nil
	l.closing.Go(func() {
		// An outside engine may ignore a stop, and only closing it ends its search.
		if last != nil && !outside {
			last.Wait()
		}
		if engine != nil {
			_ = engine.Close() // Nothing is left to do about an engine that ends badly.
		}
		if last != nil {
			last.Wait()
		}
	})
}

// Close is Release, and waits until everything has ended.
func (l *Lane) Close() {
	l.Release()
	l.closing.Wait()
}
