package screen_test

import (
	"bytes"
	"errors"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"sanban/cmd/game/internal/pilot"
	"sanban/graphics/i18n"
)

var renewPictures = flag.Bool("pictures.renew", false, "store the key screens as they now look")

// keyScreen depends on no engine's moves, and not on the date.
type keyScreen struct {
	name  string
	on    pilot.Stage
	reach func(p *pilot.Pilot)
}

func keyScreens() []keyScreen {
	plain := pilot.PlainStage()
	darkJapanese := pilot.Stage{Size: plain.Size, Scale: 1, Language: i18n.Japanese, Dark: true}
	return []keyScreen{
		{"home", plain, func(*pilot.Pilot) {}},
		{"reversi", plain, func(p *pilot.Pilot) {
			p.HotSeat("reversi")
			p.ClickMoves("f5 d6 c3 d3 c4")
		}},
		{"shogi", darkJapanese, func(p *pilot.Pilot) {
			p.HotSeat("shogi")
			p.ClickMoves("7g7f 3c3d 8h2b+")
		}},
		{"tricolor-rules", darkJapanese, func(p *pilot.Pilot) { p.Click("game/tricolor", "rules") }},
		{"course", plain, func(p *pilot.Pilot) { p.Click("game/shogi", "rules", "lessons") }},
	}
}

func TestStoredPictures(t *testing.T) {
	for _, screen := range keyScreens() {
		t.Run(screen.name, func(t *testing.T) {
			p := pilot.NewOn(t, screen.on)
			screen.reach(p)
			p.In.Pointer = image.Point{}
			path := filepath.Join("testdata", "pictures", screen.name+".png")
			if *renewPictures {
				storePicture(t, path, pictureAfter(p, time.Second))
			}
			// A page may still be reading the data folder, so it gets time to catch up.
			want := storedPicture(t, path)
			area := difference(p.Picture(), want)
			for pause := 100 * time.Millisecond; !area.Empty() && pause < 4*time.Second; pause *= 2 {
				area = difference(pictureAfter(p, pause), want)
			}
			if !area.Empty() {
				t.Errorf("the screen differs from %s within %v. Run the test with -pictures.renew, and look at both before you commit.", path, area)
			}
		})
	}
}

func pictureAfter(p *pilot.Pilot, pause time.Duration) image.Image {
	time.Sleep(pause)
	return p.Picture()
}

func TestOneChangedLetterIsADifference(t *testing.T) {
	p := pilot.New(t)
	var pictures []image.Image
	for _, text := range []string{"Level 3", "Level 8"} {
		p.Home()
		p.Tell("Title", text)
		pictures = append(pictures, p.Picture())
	}
	if area := difference(pictures[0], pictures[1]); area.Empty() || area.Dx() > 12 {
		t.Errorf("the difference is within %v", area)
	}
}

func storePicture(t *testing.T, path string, picture image.Image) {
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := errors.Join(encoder.Encode(&data, picture), os.WriteFile(path, data.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
}

func storedPicture(t *testing.T, path string) image.Image {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// difference returns the area in which two pictures differ by more than the
// rounding of another processor's arithmetic.
func difference(a, b image.Image) (area image.Rectangle) {
	const rounding = 4 * 0x101
	if a.Bounds() != b.Bounds() {
		return a.Bounds().Union(b.Bounds())
	}
	apart := func(x, y uint32) uint32 { return max(x, y) - min(x, y) }
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r1, g1, b1, _ := a.At(x, y).RGBA()
			r2, g2, b2, _ := b.At(x, y).RGBA()
			if max(apart(r1, r2), apart(g1, g2), apart(b1, b2)) > rounding {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}
