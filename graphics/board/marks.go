package board

import (
	"image"
	"image/color"

	"golang.org/x/image/font"

	"sanban/fonts"
	"sanban/graphics/internal/art"
	"sanban/graphics/paint"
)

// Colours that all boards share, as 0xRRGGBB.
const (
	white = 0xFFFFFF
	black = 0x000000
	soot  = 0x1E1A16
	amber = 0xFFD166
	teal  = 0x1F7A6D
)

func translucent(rgb uint32, opacity float64) color.NRGBA {
	return paint.Faded(paint.Hex(rgb), opacity)
}

// drawMark centres a sign in r, spanning the share scale of it.
func drawMark(list *paint.List, r image.Rectangle, sign art.Sign, scale float64, ink color.NRGBA) {
	list.Tinted(art.Mark{Sign: sign, Size: r.Size(), Scale: scale}, r, ink)
}

// drawSurface stretches a picture over r. It overshoots and clips, because the
// edges of a stretched picture blur.
func drawSurface(list *paint.List, r image.Rectangle, picture paint.Picture, across float64) {
	list.Clipped(r, func() { list.Picture(picture, resized(r, across, 1.03)) })
}

// drawCursor outlines the keyboard's place so that it shows on any ground.
func drawCursor(list *paint.List, g grid, r image.Rectangle) {
	if r.Empty() {
		return
	}
	width := max(2, g.share(0.04))
	list.Outline(r.Inset(-g.line), g.share(0.1), width+2*g.line, paint.Hex(soot))
	list.Outline(r, g.share(0.1)-g.line, width, paint.Hex(white))
}

// lettering draws centred text of one size.
type lettering struct {
	list *paint.List
	font paint.Font
	face font.Face
}

func newLettering(list *paint.List, size int) lettering {
	return lettering{list, paint.Font{Style: fonts.Bold, Size: size}, fonts.NewFace(fonts.Bold, size)}
}

func (l lettering) width(text string) int { return font.MeasureString(l.face, text).Round() }

func (l lettering) draw(text string, middle image.Point, ink color.NRGBA) {
	const halfDigitHeight = 0.365
	l.list.Text(text, l.font, middle.Add(image.Pt(-l.width(text)/2, scaled(l.font.Size, halfDigitHeight))), ink)
}

// badge draws text on a pill that ends at the corner given.
func (l lettering) badge(text string, lowerRight image.Point, ground uint32) {
	height := scaled(l.font.Size, 1.36)
	size := image.Pt(max(height, l.width(text)+height/3), height)
	pill := rectAt(lowerRight.Sub(size), size)
	l.list.Fill(pill.Inset(-max(1, height/18)), height, translucent(white, 0.9))
	l.list.Fill(pill, height, paint.Hex(ground))
	l.draw(text, centre(pill), paint.Hex(white))
}
