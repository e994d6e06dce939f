package render

import (
	"image"
	"image/color"
	"math"
)

// roundedSquare is four white corners around a cross one pixel wide. It is
// hollow if width is set.
type roundedSquare struct{ corner, radius, width int }

func (s roundedSquare) Render() *image.RGBA {
	side := 2*s.corner + 1
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	half, radius := float64(side)/2, float64(s.radius)
	coverage := func(depth float64) float64 { return min(max(depth+0.5, 0), 1) }
	for y := range side {
		for x := range side {
			dx := math.Abs(float64(x)+0.5-half) - (half - radius)
			dy := math.Abs(float64(y)+0.5-half) - (half - radius)
			depth := radius - math.Hypot(max(dx, 0), max(dy, 0)) - min(max(dx, dy), 0)
			alpha := coverage(depth)
			if s.width > 0 {
				alpha -= coverage(depth - float64(s.width))
			}
			a := uint8(255*alpha + 0.5)
			img.SetRGBA(x, y, color.RGBA{R: a, G: a, B: a, A: a})
		}
	}
	return img
}
