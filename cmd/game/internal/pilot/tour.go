package pilot

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sanban/cmd/game/internal/widget"
	"sanban/graphics/i18n"
	"sanban/graphics/raster"
)

var tourFolder = flag.String("tour.folder", "", "where tours save their pictures")

// Stage is how a window is set up.
type Stage struct {
	Size     image.Point
	Scale    float64
	Language i18n.Language
	Dark     bool
}

// PlainStage is the smallest window, in English.
func PlainStage() Stage { return Stage{Size: image.Pt(800, 600), Scale: 1, Language: i18n.English} }

func stages() []Stage {
	var all []Stage
	for _, window := range []Stage{{Size: image.Pt(800, 600), Scale: 1}, {Size: image.Pt(1280, 800), Scale: 1}, {Size: image.Pt(800, 600), Scale: 1.25}, {Size: image.Pt(800, 600), Scale: 2}} {
		for _, window.Language = range []i18n.Language{i18n.English, i18n.Japanese} {
			for _, window.Dark = range []bool{false, true} {
				all = append(all, window)
			}
		}
	}
	return all
}

// String names the stage, as in "800x1-en-light".
func (s Stage) String() string {
	return fmt.Sprintf("%dx%v-%s-%s", s.Size.X, s.Scale, s.Language, map[bool]string{false: "light", true: "dark"}[s.Dark])
}

func (s Stage) pixels() image.Point {
	return image.Pt(int(float64(s.Size.X)*s.Scale), int(float64(s.Size.Y)*s.Scale))
}

// NewOn starts at home on a stage, with an empty data folder.
func NewOn(t testing.TB, on Stage) *Pilot {
	p := NewIn(t, t.TempDir(), on.Language)
	p.Settings.Dark = on.Dark
	p.In.DeviceScale, p.In.Size = on.Scale, on.pixels()
	p.Send(widget.Events{})
	return p
}

// Route walks through pages and dialogs, and calls stop at each.
type Route func(p *Pilot, stop func(name string))

// Tour takes route in both languages and at several sizes, and fails where text
// is cut short. With -tour.folder it takes the dark theme too, and saves a
// picture of every stop, drawn without a display.
func Tour(t *testing.T, route Route) {
	for _, on := range stages() {
		if on.Scale == 2 || on.Dark && *tourFolder == "" {
			continue
		}
		t.Run(on.String(), func(t *testing.T) {
			p := NewOn(t, on)
			route(p, func(name string) {
				for _, text := range p.CutShort {
					if isPath := strings.ContainsAny(text, `/\`); !isPath {
						t.Errorf("%s: %q is cut short", name, text)
					}
				}
				if *tourFolder != "" {
					p.Screenshot(filepath.Join(*tourFolder, fmt.Sprintf("%s-%s.png", on, name)))
				}
			})
		})
	}
}

// Picture draws the window, once its animations have ended.
func (p *Pilot) Picture() *image.RGBA {
	p.Elapse(p.Animation())
	picture := image.NewRGBA(p.Window.Rectangle)
	raster.Draw(picture, &p.List)
	return picture
}

// Screenshot saves the window's Picture as a PNG file.
func (p *Pilot) Screenshot(path string) {
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := errors.Join(encoder.Encode(&data, p.Picture()), os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, data.Bytes(), 0o600)); err != nil {
		p.TB.Fatal(err)
	}
}

// RealTour photographs route in the real window, if -tour.folder is given.
func RealTour(t *testing.T, route Route) {
	if *tourFolder == "" {
		t.Skip("give -tour.folder to take screenshots of every screen")
	}
	Need(t, "Xvfb", "xdotool", "xrdb", "import")
	if err := os.MkdirAll(*tourFolder, 0o700); err != nil {
		t.Fatal(err)
	}
	program := BuildGame(t)
	for _, on := range stages() {
		t.Run(on.String(), func(t *testing.T) {
			p := OpenWindow(t, program, on)
			count := 0
			route(p, func(name string) {
				count++
				time.Sleep(100 * time.Millisecond)
				p.Real.screenshot(filepath.Join(*tourFolder, fmt.Sprintf("real-%s-%02d-%s.png", on, count, name)))
			})
		})
	}
}
