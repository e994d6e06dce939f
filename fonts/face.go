package fonts

import (
	"image"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// NewFace returns style at a size of pixels to the em, with kerning and with
// digits of equal width. A face remembers its measurements, so keep it; it is
// not safe for concurrent use.
func NewFace(style Style, pixels int) font.Face {
	pixels = max(pixels, 1)
	f := &face{
		chain:  chains()[style],
		em:     fixed.I(pixels),
		glyphs: map[rune]glyph{},
		kerns:  map[[2]rune]fixed.Int26_6{},
	}
	for _, source := range f.chain {
		f.sized = append(f.sized, sized(source, pixels))
	}
	// Lines are equally high in every style and script.
	f.metrics = sized(chains()[Regular][0], pixels).Metrics()
	return f
}

func sized(source *sfnt.Font, pixels int) font.Face {
	const dpiWherePointsArePixels = 72
	result, err := opentype.NewFace(source, &opentype.FaceOptions{Size: float64(pixels), DPI: dpiWherePointsArePixels})
	if err != nil {
		panic("fonts: " + err.Error())
	}
	return result
}

// face draws each character from the first font that has it.
type face struct {
	chain   []*sfnt.Font
	sized   []font.Face
	em      fixed.Int26_6
	metrics font.Metrics
	buffer  sfnt.Buffer
	glyphs  map[rune]glyph
	kerns   map[[2]rune]fixed.Int26_6
}

type glyph struct {
	font    int
	index   sfnt.GlyphIndex
	advance fixed.Int26_6
}

func (f *face) lookUp(r rune) glyph {
	g, known := f.glyphs[r]
	if !known {
		g.font, g.index = find(f.chain, &f.buffer, r)
		g.advance, _ = f.sized[g.font].GlyphAdvance(r)
		f.glyphs[r] = g
	}
	return g
}

func (f *face) Close() error { return nil }

func (f *face) Metrics() font.Metrics { return f.metrics }

func (f *face) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	return f.sized[f.lookUp(r).font].Glyph(dot, r)
}

func (f *face) GlyphBounds(r rune) (fixed.Rectangle26_6, fixed.Int26_6, bool) {
	return f.sized[f.lookUp(r).font].GlyphBounds(r)
}

func (f *face) GlyphAdvance(r rune) (fixed.Int26_6, bool) {
	g := f.lookUp(r)
	return g.advance, g.index != 0
}

// Kern asks the font itself, because opentype.Face.Kern ignores the size.
func (f *face) Kern(r0, r1 rune) fixed.Int26_6 {
	pair := [2]rune{r0, r1}
	kern, known := f.kerns[pair]
	if !known {
		if left, right := f.lookUp(r0), f.lookUp(r1); left.font == right.font {
			// The error is for a pair without kerning, whose kern is 0.
			kern, _ = f.chain[left.font].Kern(&f.buffer, left.index, right.index, f.em, font.HintingNone)
		}
		f.kerns[pair] = kern
	}
	return kern
}
