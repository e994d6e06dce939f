package main

import (
	"context"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sanban/cmd/game/internal/screen"
	"sanban/cmd/internal/app"
	"sanban/graphics/i18n"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/shogi"
)

// stopwatch times our Update and Draw in every frame that has work.
type stopwatch struct {
	*window
	updating time.Duration
	frames   []time.Duration
}

func (s *stopwatch) Update() error {
	began := time.Now()
	err := s.window.Update()
	s.updating += time.Since(began)
	return err
}

func (s *stopwatch) Draw(target *ebiten.Image) {
	began, worked := time.Now(), s.stale
	s.window.Draw(target)
	if worked {
		s.frames = append(s.frames, s.updating+time.Since(began))
	}
	s.updating = 0
}

// BenchmarkFrameShare watches two AIs play Shogi. A process can open only one
// window, so run it with -benchtime 1x.
func BenchmarkFrameShare(b *testing.B) {
	if os.Getenv("DISPLAY") == "" {
		b.Skip("there is no display")
	}
	for b.Loop() {
		a := app.New(b.TempDir(), app.Options{NoBook: true})
		screens := screen.New(a, systemClipboard{}, i18n.English)
		quit, cancel := context.WithTimeout(b.Context(), 15*time.Second)
		watch := &stopwatch{window: newWindow(quit, a, screens, func() {
			a.Game.Start(record.New(shogi.Game{}.Start()).Root, [2]string{"time:700ms", "time:700ms"}, logic.TimeControl{})
			screens.Go.Board()
		})}
		err := watch.run(watch)
		cancel()
		a.Close()
		if err != nil {
			b.Fatal(err)
		}
		slices.Sort(watch.frames)
		b.ReportMetric(watch.frames[len(watch.frames)/2].Seconds()*1000, "ms-median")
		b.ReportMetric(watch.frames[len(watch.frames)*99/100].Seconds()*1000, "ms-p99")
		b.ReportMetric(float64(len(watch.frames)), "frames")
	}
}
