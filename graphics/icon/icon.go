// Package icon draws the program's icon: a Shogi king above three stones.
package icon

import (
	"image"

	"golang.org/x/image/draw"

	"sanban/graphics/internal/art"
	"sanban/graphics/paint"
	"sanban/logic"
)

// Render returns the icon, size pixels square.
func Render(size int) *image.RGBA {
	// Below this, whole pixels are too coarse to place the pieces.
	const smallestDrawn = 96
	size = max(size, 1)
	if size >= smallestDrawn {
		return compose(size)
	}
	large, small := compose(max(2*size, smallestDrawn)), image.NewRGBA(image.Rect(0, 0, size, size))
	draw.BiLinear.Scale(small, small.Rect, large, large.Rect, draw.Src, nil)
	return small
}

func compose(size int) *image.RGBA {
	icon := art.Tile{Size: size}.Render()
	percent := func(n int) int { return (size*n + 50) / 100 }
	place := func(picture paint.Picture, x, y int) {
		pixels := picture.Render()
		draw.Draw(icon, pixels.Rect.Add(image.Pt(percent(x), percent(y))), pixels, image.Point{}, draw.Over)
	}
	king := logic.Piece{Kind: logic.King, Owner: logic.OwnedBySecond}
	place(art.Wedge{Size: image.Pt(percent(52), percent(57)), Piece: king}, 24, 9)
	for i, owner := range []logic.Owner{logic.OwnedByFirst, logic.Nobody, logic.OwnedBySecond} {
		x := 12 + 25*i
		place(art.StoneShadow{Size: percent(26)}, x, 63)
		place(art.Stone{Size: percent(26), Owner: owner}, x, 63)
	}
	return icon
}
