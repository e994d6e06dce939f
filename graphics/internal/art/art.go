// Package art renders the materials, pieces and marks that boards are made of.
// Each exported struct is a paint.Picture. Light falls from the upper left.
package art

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
)

// rgb is an opaque colour whose channels run from 0 to 255.
type rgb struct{ r, g, b float64 }

func hex(value uint32) rgb {
	return rgb{float64(value >> 16 & 0xFF), float64(value >> 8 & 0xFF), float64(value & 0xFF)}
}

func (c rgb) mix(other rgb, share float64) rgb {
	return rgb{c.r + (other.r-c.r)*share, c.g + (other.g-c.g)*share, c.b + (other.b-c.b)*share}
}

// lit moves c toward white for a positive amount and black for a negative one.
func (c rgb) lit(amount float64) rgb {
	if amount < 0 {
		return c.mix(rgb{}, -amount)
	}
	return c.mix(rgb{255, 255, 255}, amount)
}

func (c rgb) alpha(opacity float64) color.RGBA {
	channel := func(v float64) uint8 { return uint8(float64(min(max(int(v+0.5), 0), 255))*opacity + 0.5) }
	return color.RGBA{R: channel(c.r), G: channel(c.g), B: channel(c.b), A: channel(255)}
}

// ramp eases from 0 at from to 1 at to.
func ramp(from, to, x float64) float64 {
	switch t := (x - from) / (to - from); {
	case t <= 0:
		return 0
	case t >= 1:
		return 1
	default:
		return ease(t)
	}
}

func ease(t float64) float64 { return t * t * (3 - 2*t) }

// shader gives the colour at the centre of a pixel.
type shader func(p point) color.RGBA

// canvas is a picture being rendered.
type canvas struct{ *image.RGBA }

func newCanvas(width, height int) canvas {
	return canvas{image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1)))}
}

// setAll replaces every pixel.
func (c canvas) setAll(shade shader) {
	for y := range c.Rect.Dy() {
		for x := range c.Rect.Dx() {
			c.SetRGBA(x, y, shade(point{float64(x) + 0.5, float64(y) + 0.5}))
		}
	}
}

// shade paints over the pixels that mask covers.
func (c canvas) shade(mask *image.Alpha, shade shader) {
	layer := newCanvas(c.Rect.Dx(), c.Rect.Dy())
	layer.setAll(func(p point) color.RGBA {
		if mask.AlphaAt(int(p.x), int(p.y)).A == 0 {
			return color.RGBA{}
		}
		return shade(p)
	})
	draw.DrawMask(c.RGBA, c.Rect, layer.RGBA, image.Point{}, mask, image.Point{}, draw.Over)
}

// fill paints one colour over the pixels that mask covers.
func (c canvas) fill(mask *image.Alpha, ink color.RGBA) {
	draw.DrawMask(c.RGBA, c.Rect, image.NewUniform(ink), image.Point{}, mask, image.Point{}, draw.Over)
}

// latticeNoise returns a fixed random value from -1 to 1 for a point of the lattice.
func latticeNoise(x, y int) float64 {
	h := uint32(x)*0x9E3779B1 ^ uint32(y)*0x85EBCA77
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>13) * 0x297A2D39
	return float64(h>>8)/(1<<23) - 1
}

// noise varies smoothly from -1 to 1, about once per unit.
func noise(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	across, down := ease(x-left), ease(y-top)
	i, j := int(left), int(top)
	upper := latticeNoise(i, j)*(1-across) + latticeNoise(i+1, j)*across
	lower := latticeNoise(i, j+1)*(1-across) + latticeNoise(i+1, j+1)*across
	return upper*(1-down) + lower*down
}
