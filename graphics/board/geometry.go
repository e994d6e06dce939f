package board

import (
	"image"
	"math"
)

func scaled(length int, factor float64) int { return int(math.Round(float64(length) * factor)) }

func rectAt(corner, size image.Point) image.Rectangle {
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

func centredOn(p, size image.Point) image.Rectangle { return rectAt(p.Sub(size.Div(2)), size) }

// resized scales r about its exact centre.
func resized(r image.Rectangle, across, down float64) image.Rectangle {
	grow := image.Pt(scaled(r.Dx(), (across-1)/2), scaled(r.Dy(), (down-1)/2))
	return image.Rectangle{Min: r.Min.Sub(grow), Max: r.Max.Add(grow)}
}

// keptInside moves r as little as it takes to lie in limits.
func keptInside(r, limits image.Rectangle) image.Rectangle {
	return rectAt(image.Pt(
		max(min(r.Min.X, limits.Max.X-r.Dx()), limits.Min.X),
		max(min(r.Min.Y, limits.Max.Y-r.Dy()), limits.Min.Y),
	), r.Size())
}

// between returns the point a share of the way from one point to another.
func between(from, to image.Point, share float64) image.Point {
	return from.Add(image.Pt(scaled(to.X-from.X, share), scaled(to.Y-from.Y, share)))
}

// phase eases from 0 to 1 while progress runs from start to end.
func phase(progress, start, end float64) float64 {
	t := min(max((progress-start)/(end-start), 0), 1)
	return t * t * (3 - 2*t)
}
