package art

import (
	"image"
	"slices"

	"sanban/fonts"
	"sanban/logic"
)

// Kanji is a Shogi piece as books print it: its character alone, in white, to
// be tinted.
type Kanji struct {
	Size     image.Point
	Piece    logic.Piece
	Inverted bool
}

// Character describes the picture to a renderer that can draw its outline.
func (k Kanji) Character() (text string, pixels int, inverted bool) {
	// Print has 玉 for both kings.
	return kanji(logic.Piece{Kind: k.Piece.Kind}), min(k.Size.X, k.Size.Y) * 4 / 5, k.Inverted
}

// Render implements paint.Picture.
func (k Kanji) Render() *image.RGBA {
	c := newCanvas(k.Size.X, k.Size.Y)
	text, pixels, inverted := k.Character()
	mask := c.letter(text, fonts.Carved, float64(pixels), point{float64(k.Size.X), float64(k.Size.Y)}.times(0.5), point{})
	if inverted {
		slices.Reverse(mask.Pix)
	}
	c.fill(mask, hex(0xFFFFFF).alpha(1))
	return c.RGBA
}
