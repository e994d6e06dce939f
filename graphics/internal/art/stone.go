package art

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"

	"sanban/logic"
)

// StoneRadius is a stone's radius as a share of its picture's side.
const StoneRadius = 0.425

// Stone is a disc without its shadow. Nobody's is gray, and bears a diamond
// so that it differs by more than shade.
type Stone struct {
	Size  int
	Owner logic.Owner
	// Half keeps only the lower right half.
	Half bool
}

// surface is how a stone takes the light.
type surface struct {
	lit, shaded  rgb
	gloss, gloom float64
}

func surfaceOf(owner logic.Owner) surface {
	switch owner {
	case logic.OwnedByFirst:
		return surface{hex(0x3A3E44), hex(0x0D0F11), 0.26, 0.6}
	case logic.OwnedBySecond:
		return surface{hex(0xFFFFFD), hex(0xE2DFD6), 0.9, 0.27}
	default:
		return surface{hex(0xAEB0B1), hex(0x87898C), 0.42, 0.36}
	}
}

// Render implements paint.Picture.
func (s Stone) Render() *image.RGBA {
	c, size := newCanvas(s.Size, s.Size), float64(s.Size)
	centre, radius, surface := point{size / 2, size / 2}, size*StoneRadius, surfaceOf(s.Owner)
	c.shade(c.cover(circle(centre, radius)), func(p point) color.RGBA {
		return surface.at(p.minus(centre).times(1 / radius)).alpha(1)
	})
	if s.Owner == logic.Nobody {
		emblem := func(at point) *image.Alpha {
			return c.cover(diamond(at, radius*0.36), diamond(at, radius*0.19).reversed())
		}
		c.fill(emblem(centre.plus(point{0, size * 0.014})), hex(0xFFFFFF).alpha(0.45))
		c.fill(emblem(centre), hex(0x54585E).alpha(1))
	}
	if s.Half {
		half := newCanvas(s.Size, s.Size)
		mask := c.cover(polygon{{size, 0}, {size, size}, {0, size}})
		draw.DrawMask(half.RGBA, c.Rect, c.RGBA, image.Point{}, mask, image.Point{}, draw.Src)
		return half.RGBA
	}
	return c.RGBA
}

// at shades a point of the unit disc: a gently domed face with a round rim.
func (g surface) at(p point) rgb {
	distance, facing := p.length(), towardLight(p.unit())
	surface := g.lit.mix(g.shaded, ramp(0, 1.55, p.minus(point{-0.3, -0.48}).length()))
	shoulder := ramp(0.74, 0.9, distance) * ramp(1.01, 0.9, distance)
	surface = surface.lit(g.gloss * shoulder * math.Pow(max(facing, 0), 2))
	return surface.lit(-g.gloom * ramp(0.8, 1.02, distance) * (0.62 - 0.38*facing))
}

// StoneShadow is the shadow under a Stone of the same size.
type StoneShadow struct{ Size int }

// Render implements paint.Picture.
func (s StoneShadow) Render() *image.RGBA {
	c := newCanvas(s.Size, s.Size)
	c.setAll(func(p point) color.RGBA {
		distance := p.times(1 / float64(c.Rect.Dx())).minus(point{0.51, 0.53}).length()
		return rgb{}.alpha(0.55 * ramp(0.475, 0.37, distance))
	})
	return c.RGBA
}
