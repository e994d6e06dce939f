package ai_test

import (
	"runtime"
	"testing"
	"time"

	"sanban/ai"
	"sanban/logic"
)

func TestAPreparedEngineHasNothingLargeLeftToAllocate(t *testing.T) {
	for _, s := range subjects() {
		engine := s.open(ai.Options{NoBook: true})
		preparer, ok := engine.(interface{ Prepare(ai.Limits) })
		if !ok {
			continue
		}
		limits := s.ladder[ai.Levels-1]
		engine.NewGame()
		preparer.Prepare(limits)

		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		limits.Clock = logic.TimeControl{Byoyomi: 50 * time.Millisecond}
		if _, err := engine.Search(t.Context(), s.game.Start(), limits, nil); err != nil {
			t.Fatal(err)
		}
		runtime.ReadMemStats(&after)
		if bytes := after.TotalAlloc - before.TotalAlloc; bytes > 1<<20 {
			t.Errorf("%s: the first search allocated %d bytes", s.game.Name(), bytes)
		}
		_ = engine.Close()
	}
}
