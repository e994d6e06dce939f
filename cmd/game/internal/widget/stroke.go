package widget

import (
	"math"

	"golang.org/x/image/vector"
)

// AddStroke adds to shape a straight line of a width, for the curve of a graph.
func AddStroke(shape *vector.Rasterizer, x0, y0, x1, y1 float32, width float64) {
	half := float32(width / 2 / math.Hypot(float64(x1-x0), float64(y1-y0)))
	dx, dy := (y0-y1)*half, (x1-x0)*half
	shape.MoveTo(x0+dx, y0+dy)
	shape.LineTo(x1+dx, y1+dy)
	shape.LineTo(x1-dx, y1-dy)
	shape.LineTo(x0-dx, y0-dy)
	shape.ClosePath()
}
