package art

import (
	"image"
	"image/color"
	"math"
)

// NapSize is the side of a Nap tile.
const NapSize = 256

// Nap is a translucent tile that makes a flat colour look like cloth.
type Nap struct{}

// Render implements paint.Picture.
func (Nap) Render() *image.RGBA {
	c := newCanvas(NapSize, NapSize)
	c.setAll(func(p point) color.RGBA {
		x, y := int(p.x), int(p.y)
		fibre := 0.6*latticeNoise(x, y) + 0.2*latticeNoise(x/2+NapSize, y) + 0.2*latticeNoise(x, y/2+NapSize)
		if fibre < 0 {
			return rgb{}.alpha(-0.06 * fibre)
		}
		return hex(0xFFFFFF).alpha(0.035 * fibre)
	})
	return c.RGBA
}

// Lamplight is a pool of light that darkens toward its corners, to be
// stretched over a surface.
type Lamplight struct{}

// Render implements paint.Picture.
func (Lamplight) Render() *image.RGBA {
	const size = 128
	c := newCanvas(size, size)
	c.setAll(func(p point) color.RGBA {
		distance := p.times(1.0 / size).minus(point{0.46, 0.42}).length()
		return rgb{}.alpha(0.2 * ramp(0.1, 0.8, distance))
	})
	return c.RGBA
}

// Wood is straight-grained timber. The grain runs downward, so the picture is
// short and stretches to any height.
type Wood struct {
	Width   int
	Species Species
}

// Species is a kind of wood.
type Species uint8

// The species. Kaya is the classic board, and mulberry its piece stands.
const (
	Kaya Species = iota
	Mulberry
	Spruce
	Cherry
	Walnut
)

// colours returns the wood's spring and summer growth, and its rings across a board.
func (s Species) colours() (early, late rgb, rings float64) {
	switch s {
	case Mulberry:
		return hex(0xB07E48), hex(0x86582C), 16
	case Spruce:
		return hex(0xE9DFC6), hex(0xC4B694), 48
	case Cherry:
		return hex(0xD39A62), hex(0xA5663A), 36
	case Walnut:
		return hex(0x9A6A44), hex(0x64402A), 28
	default:
		return hex(0xE8C27C), hex(0xC8964C), 64
	}
}

// Render implements paint.Picture.
func (w Wood) Render() *image.RGBA {
	const height = 72
	early, late, rings := w.Species.colours()
	// Rings closer than a few pixels would shimmer.
	rings = min(rings, float64(w.Width)/5)
	c := newCanvas(w.Width, height)
	c.setAll(func(p point) color.RGBA {
		x, y := p.x/float64(c.Rect.Dx())*rings, p.y/height
		x += 0.9*noise(x*0.06, y*1.7) + 1.3*noise(x*0.23+40, y*0.35)
		season := x - math.Floor(x)
		ring := ramp(0.3, 0.85, season) * ramp(1, 0.85, season) * (0.65 + 0.35*noise(x*0.9, y*2+9))
		figure := 0.2 + 0.24*ring + 0.11*noise(x*0.11, y*0.8+3) + 0.06*noise(p.x*0.7, y*14)
		return early.mix(late, figure).lit(0.05 - 0.07*y).alpha(1)
	})
	return c.RGBA
}

// Tile is a teal square with round corners and a clear margin, the ground of
// the program's icon.
type Tile struct{ Size int }

// Render implements paint.Picture.
func (t Tile) Render() *image.RGBA {
	c, size := newCanvas(t.Size, t.Size), float64(t.Size)
	square := polygon{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}.placed(size*0.46, point{size / 2, size / 2})
	c.shade(c.cover(square.rounded(size*0.25)), func(p point) color.RGBA {
		return hex(0x2E9C8A).mix(hex(0x16625A), p.y/size).alpha(1)
	})
	return c.RGBA
}
