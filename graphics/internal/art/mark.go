package art

import (
	"cmp"
	"image"
	"image/color"
	"math"
)

// Sign is the shape of a Mark.
type Sign uint8

// The signs.
const (
	// Dot fills its picture with a disc.
	Dot Sign = iota
	// Ring is the outline of a Dot.
	Ring
	// Cycle is two arrows that chase each other.
	Cycle
	// Corners is a triangle in each corner.
	Corners
	// Glow is bright in the middle and fades toward the edge.
	Glow
	// PointUp and PointDown are the silhouette of a Shogi piece.
	PointUp
	PointDown
)

// Mark is a white sign, to be tinted.
type Mark struct {
	Sign Sign
	Size image.Point
	// Scale is the share of the picture that the sign spans. Scaling here keeps
	// a small sign centred between pixels.
	Scale float64
}

// Render implements paint.Picture.
func (m Mark) Render() *image.RGBA {
	c, white := newCanvas(m.Size.X, m.Size.Y), hex(0xFFFFFF)
	centre := point{float64(m.Size.X), float64(m.Size.Y)}.times(0.5)
	radius := min(centre.x, centre.y) * m.Scale
	if m.Sign == Glow {
		c.setAll(func(p point) color.RGBA { return white.alpha(ramp(radius, radius/3, p.minus(centre).length())) })
	} else {
		c.fill(c.cover(m.shapes(centre, radius)...), white.alpha(1))
	}
	return c.RGBA
}

func (m Mark) shapes(centre point, radius float64) []polygon {
	switch m.Sign {
	case Ring:
		return []polygon{circle(centre, radius), circle(centre, radius-max(radius*0.11, 1.2)).reversed()}
	case Cycle:
		return append(curvedArrow(centre, radius, 0.3), curvedArrow(centre, radius, 0.3+math.Pi)...)
	case Corners:
		w, h, leg := 2*centre.x, 2*centre.y, radius*0.66
		return []polygon{
			{{0, 0}, {leg, 0}, {0, leg}}, {{w, 0}, {w, leg}, {w - leg, 0}},
			{{w, h}, {w - leg, h}, {w, h - leg}}, {{0, h}, {0, h - leg}, {leg, h}},
		}
	case PointUp:
		return []polygon{wedge(1.76*radius, 2*radius).placed(1, centre)}
	case PointDown:
		return []polygon{wedge(1.76*radius, 2*radius).placed(-1, centre)}
	default:
		return []polygon{circle(centre, radius)}
	}
}

// curvedArrow runs clockwise round a little less than half a circle.
func curvedArrow(centre point, radius, from float64) []polygon {
	middle, half, to := radius*0.8, max(radius*0.07, 0.6), from+2.15
	shaft := append(arc(centre, middle+half, from, to+0.03), arc(centre, middle-half, to+0.03, from)...)
	base := centre.plus(polar(to, middle))
	return []polygon{shaft, arrowhead(base, centre.plus(polar(to+0.52, middle)), radius*0.48)}
}

// Azure is the colour of advice, as 0xRRGGBB.
const Azure = 0x1C63B8

// Arrow is an arrow with a pale rim, from the origin to Reach.
type Arrow struct {
	Reach image.Point
	// Width is the shaft's.
	Width int
	// Ink is 0xRRGGBB, and Azure if zero.
	Ink uint32
	// Gray is for print.
	Gray bool
}

// Bounds returns what the picture covers, around the arrow's start.
func (a Arrow) Bounds() image.Rectangle {
	return image.Rectangle{Max: a.Reach}.Canon().Inset(-2 * a.Width)
}

// Render implements paint.Picture. A very large arrow is rendered smaller than
// its bounds, to be stretched.
func (a Arrow) Render() *image.RGBA {
	const longestSide = 900
	bounds := a.Bounds()
	scale := min(1, longestSide/float64(max(bounds.Dx(), bounds.Dy(), 1)))
	c := newCanvas(int(float64(bounds.Dx())*scale+0.5), int(float64(bounds.Dy())*scale+0.5))

	tip, width := point{float64(a.Reach.X), float64(a.Reach.Y)}, float64(a.Width)
	along := tip.unit().times(width)
	side := along.quarterTurn()
	tail, neck := along.times(1.2), tip.minus(along.times(2.3))
	shape := polygon{
		tail.minus(side.times(0.5)), neck.minus(side.times(0.5)), neck.minus(side.times(1.45)), tip,
		neck.plus(side.times(1.45)), neck.plus(side.times(0.5)), tail.plus(side.times(0.5)),
	}.rounded(width * 0.3)
	origin := point{float64(-bounds.Min.X), float64(-bounds.Min.Y)}
	shape = shape.placed(scale, origin.times(scale))
	var rim []polygon
	for i, p := range shape {
		rim = append(rim, bar(p, shape[(i+1)%len(shape)], max(width*scale*0.3, 2)))
	}
	c.fill(c.cover(rim...), hex(0xFFFFFF).alpha(0.9))
	ink := hex(cmp.Or(a.Ink, Azure))
	if a.Gray {
		ink = hex(0x5A5A5A)
	}
	c.fill(c.cover(shape), ink.alpha(1))
	return c.RGBA
}
