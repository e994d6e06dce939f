package art

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"sanban/fonts"
)

type point struct{ x, y float64 }

func (p point) plus(q point) point      { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point     { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point   { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float64     { return p.x*q.x + p.y*q.y }
func (p point) length() float64         { return math.Sqrt(p.dot(p)) }
func (p point) unit() point             { return p.times(1 / max(p.length(), 1e-9)) }
func (p point) quarterTurn() point      { return point{-p.y, p.x} }
func polar(angle, radius float64) point { return point{math.Cos(angle), math.Sin(angle)}.times(radius) }

// towardLight is how directly the unit vector normal faces the light, -1 to 1.
func towardLight(normal point) float64 { return normal.dot(point{-0.45, -0.893}) }

// polygon is a closed shape: solid when clockwise, a hole when reversed.
type polygon []point

func (s polygon) reversed() polygon {
	hole := slices.Clone(s)
	slices.Reverse(hole)
	return hole
}

// placed returns s scaled about the origin and then moved.
func (s polygon) placed(scale float64, offset point) polygon {
	moved := make(polygon, len(s))
	for i, p := range s {
		moved[i] = p.times(scale).plus(offset)
	}
	return moved
}

// rounded returns s with each corner cut back by reach and curved.
func (s polygon) rounded(reach float64) polygon {
	const steps = 16
	var curved polygon
	for i, corner := range s {
		in := s[(i+len(s)-1)%len(s)].minus(corner).unit().times(reach)
		out := s[(i+1)%len(s)].minus(corner).unit().times(reach)
		for step := range steps + 1 {
			t := float64(step) / steps
			curved = append(curved, corner.plus(in.times((1-t)*(1-t))).plus(out.times(t*t)))
		}
	}
	return curved
}

// edge is a side of a convex polygon.
type edge struct{ start, outward point }

func (s polygon) edges() []edge {
	edges := make([]edge, len(s))
	for i, start := range s {
		edges[i] = edge{start, start.minus(s[(i+1)%len(s)]).unit().quarterTurn()}
	}
	return edges
}

// depth returns how far inside the edges p lies, and the nearest edge's normal.
func depth(edges []edge, p point) (float64, point) {
	least, normal := math.Inf(1), point{}
	for _, e := range edges {
		if d := e.start.minus(p).dot(e.outward); d < least {
			least, normal = d, e.outward
		}
	}
	return least, normal
}

func arc(centre point, radius, from, to float64) polygon {
	const steps = 96
	points := make(polygon, steps+1)
	for i := range points {
		points[i] = centre.plus(polar(from+(to-from)*float64(i)/steps, radius))
	}
	return points
}

func circle(centre point, radius float64) polygon { return arc(centre, radius, 0, 2*math.Pi) }

func diamond(centre point, radius float64) polygon {
	return polygon{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}.placed(radius, centre).rounded(radius * 0.14)
}

// bar is a straight stroke.
func bar(from, to point, width float64) polygon {
	side := to.minus(from).unit().quarterTurn().times(width / 2)
	return polygon{from.minus(side), to.minus(side), to.plus(side), from.plus(side)}
}

// arrowhead is a triangle from the middle of its base to its tip.
func arrowhead(base, tip point, width float64) polygon {
	side := tip.minus(base).unit().quarterTurn().times(width / 2)
	return polygon{base.minus(side), tip, base.plus(side)}
}

// cover returns the anti-aliased mask of shapes.
func (c canvas) cover(shapes ...polygon) *image.Alpha {
	rasterizer := vector.NewRasterizer(c.Rect.Dx(), c.Rect.Dy())
	for _, shape := range shapes {
		rasterizer.MoveTo(float32(shape[0].x), float32(shape[0].y))
		for _, p := range shape[1:] {
			rasterizer.LineTo(float32(p.x), float32(p.y))
		}
		rasterizer.ClosePath()
	}
	mask := image.NewAlpha(c.Rect)
	rasterizer.Draw(mask, c.Rect, image.Opaque, image.Point{})
	return mask
}

// letter returns the mask of text with its ink centred, and its strokes
// thickened by spread.
func (c canvas) letter(text string, style fonts.Style, size float64, centre, spread point) *image.Alpha {
	mask := image.NewAlpha(c.Rect)
	drawer := font.Drawer{Dst: mask, Src: image.Opaque, Face: fonts.NewFace(style, int(size+0.5))}
	ink, _ := font.BoundString(drawer.Face, text)
	middle := ink.Min.Add(ink.Max).Div(fixed.I(2))
	// Strikes at most a pixel apart merge into one stroke.
	steps := math.Ceil(spread.length())
	for step := range int(steps) + 1 {
		p := centre.plus(spread.times(float64(step)/max(steps, 1) - 0.5))
		drawer.Dot = fixed.Point26_6{X: fixed.Int26_6(p.x * 64), Y: fixed.Int26_6(p.y * 64)}.Sub(middle)
		drawer.DrawString(text)
	}
	return mask
}
