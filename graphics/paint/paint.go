// Package paint describes a frame as a list of plain drawing operations.
// Screens fill a List without a display, and the window redraws only when a
// list differs from the one before.
package paint

import (
	"image"
	"image/color"

	"sanban/fonts"
)

// Picture is an image that is rendered once and then reused. Its dynamic type
// must be comparable: the value, size included, is its key in the cache.
type Picture interface {
	Render() *image.RGBA
}

// Font is a typeface at a size in pixels.
type Font struct {
	Style fonts.Style
	Size  int
}

// Shape is the sort of an operation.
type Shape uint8

// The shapes.
const (
	FilledShape Shape = iota
	OutlineShape
	TextShape
	PictureShape
)

// Op is one drawing operation, in device pixels.
type Op struct {
	Shape Shape
	// Rect.Min is the start of the baseline for text.
	Rect image.Rectangle
	// Clip is empty when nothing is clipped.
	Clip image.Rectangle
	// Color multiplies a picture.
	Color         color.NRGBA
	Radius, Width int
	Text          string
	Font          Font
	Picture       Picture
}

// List is a frame being described.
type List struct {
	Ops  []Op
	clip image.Rectangle
}

func (l *List) add(op Op) {
	op.Clip = l.clip
	if op.Color.A > 0 && (op.Shape == TextShape || !op.Rect.Empty()) {
		l.Ops = append(l.Ops, op)
	}
}

// Reset empties the list and keeps its memory.
func (l *List) Reset() { l.Ops, l.clip = l.Ops[:0], image.Rectangle{} }

// Clipped confines what draw adds to area.
func (l *List) Clipped(area image.Rectangle, draw func()) {
	outer := l.clip
	if !outer.Empty() {
		area = area.Intersect(outer)
	}
	if !area.Empty() {
		l.clip = area
		draw()
		l.clip = outer
	}
}

// Shows reports whether the clip in force includes p.
func (l *List) Shows(p image.Point) bool { return l.clip.Empty() || p.In(l.clip) }

// Fill adds a rectangle with round, anti-aliased corners.
func (l *List) Fill(r image.Rectangle, radius int, c color.NRGBA) {
	l.add(Op{Shape: FilledShape, Rect: r, Radius: min(radius, r.Dx()/2, r.Dy()/2), Color: c})
}

// Outline adds a border of the given width just inside r.
func (l *List) Outline(r image.Rectangle, radius, width int, c color.NRGBA) {
	l.add(Op{Shape: OutlineShape, Rect: r, Radius: min(radius, r.Dx()/2, r.Dy()/2), Width: width, Color: c})
}

// Text adds one line of text whose baseline starts at dot.
func (l *List) Text(text string, font Font, dot image.Point, c color.NRGBA) {
	if text != "" {
		l.add(Op{Shape: TextShape, Rect: image.Rectangle{Min: dot, Max: dot}, Text: text, Font: font, Color: c})
	}
}

// Picture adds p, stretched to r if its size differs.
func (l *List) Picture(p Picture, r image.Rectangle) {
	l.Tinted(p, r, color.NRGBA{R: 255, G: 255, B: 255, A: 255})
}

// Tinted adds p multiplied by tint, which can colour a white picture or fade any.
func (l *List) Tinted(p Picture, r image.Rectangle, tint color.NRGBA) {
	l.add(Op{Shape: PictureShape, Rect: r, Picture: p, Color: tint})
}

// Faded returns c with its opacity multiplied by opacity.
func Faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A)*min(max(opacity, 0), 1) + 0.5)
	return c
}

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) color.NRGBA {
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
}
