package widget

import (
	"image"
	"math"
)

// Box is an area of the window in device pixels. Its methods take lengths in
// points, which grow with the scale, and lay out by cutting pieces off it.
type Box struct {
	image.Rectangle
	scale float64
}

func pixels(points int, scale float64) int { return int(math.Round(float64(points) * scale)) }

// With returns the rectangle r as a box of the same scale.
func (b Box) With(r image.Rectangle) Box { return Box{r, b.scale} }

// Width returns the width in points.
func (b Box) Width() int { return int(float64(b.Dx()) / b.scale) }

// Height returns the height in points.
func (b Box) Height() int { return int(float64(b.Dy()) / b.scale) }

// Middle returns the centre.
func (b Box) Middle() image.Point { return b.Min.Add(b.Max).Div(2) }

// Top cuts a strip off the top and returns it.
func (b *Box) Top(height int) Box {
	strip := *b
	b.Min.Y = min(b.Min.Y+pixels(height, b.scale), b.Max.Y)
	strip.Max.Y = b.Min.Y
	return strip
}

// Bottom cuts a strip off the bottom and returns it.
func (b *Box) Bottom(height int) Box {
	strip := *b
	b.Max.Y = max(b.Max.Y-pixels(height, b.scale), b.Min.Y)
	strip.Min.Y = b.Max.Y
	return strip
}

// Left cuts a strip off the left and returns it.
func (b *Box) Left(width int) Box {
	strip := *b
	b.Min.X = min(b.Min.X+pixels(width, b.scale), b.Max.X)
	strip.Max.X = b.Min.X
	return strip
}

// Right cuts a strip off the right and returns it.
func (b *Box) Right(width int) Box {
	strip := *b
	b.Max.X = max(b.Max.X-pixels(width, b.scale), b.Min.X)
	strip.Min.X = b.Max.X
	return strip
}

// Row cuts a strip and then a gap off the top, and returns the strip.
func (b *Box) Row(height, gap int) Box {
	row := b.Top(height)
	b.Top(gap)
	return row
}

// Padded returns the box with margins taken off each side.
func (b Box) Padded(x, y int) Box {
	b.Left(x)
	b.Right(x)
	b.Top(y)
	b.Bottom(y)
	return b
}

// Centered returns a box in the middle of b that is no larger than b.
func (b Box) Centered(width, height int) Box {
	size := image.Pt(min(pixels(width, b.scale), b.Dx()), min(pixels(height, b.scale), b.Dy()))
	corner := b.Min.Add(b.Size().Sub(size).Div(2))
	return b.With(image.Rectangle{Min: corner, Max: corner.Add(size)})
}

// Columns divides b into equal columns.
func (b Box) Columns(count, gap int) []Box {
	space := pixels(gap, b.scale)
	columns := make([]Box, count)
	for i := range columns {
		columns[i] = b
		columns[i].Min.X = b.Min.X + i*(b.Dx()+space)/count
		columns[i].Max.X = max(b.Min.X+(i+1)*(b.Dx()+space)/count-space, columns[i].Min.X)
	}
	return columns
}
