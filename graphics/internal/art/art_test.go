package art

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"sanban/fonts"
	"sanban/graphics/paint"
	"sanban/logic"
)

func allPieces(international, twoCharacters bool) []paint.Picture {
	var pictures []paint.Picture
	for kind := logic.Pawn; kind <= logic.Dragon; kind++ {
		for _, owner := range []logic.Owner{logic.OwnedByFirst, logic.OwnedBySecond} {
			piece := logic.Piece{Kind: kind, Owner: owner}
			pictures = append(pictures, Wedge{image.Pt(40, 44), piece, owner == logic.OwnedBySecond, international, twoCharacters})
		}
	}
	return pictures
}

func TestPicturesDifferAndArePremultiplied(t *testing.T) {
	pictures := slices.Concat(allPieces(false, false), allPieces(true, false), allPieces(false, true))
	for sign := Dot; sign <= PointDown; sign++ {
		pictures = append(pictures, Mark{sign, image.Pt(40, 44), 0.8})
	}
	for owner := logic.Nobody; owner <= logic.OwnedBySecond; owner++ {
		pictures = append(pictures, Stone{40, owner, false}, Stone{40, owner, true})
	}
	pictures = append(pictures, Nap{}, Lamplight{}, Wood{60, Mulberry}, StoneShadow{40}, Arrow{Reach: image.Pt(-50, 90), Width: 8})
	seen := map[string]paint.Picture{}
	for _, picture := range pictures {
		pixels := picture.Render().Pix
		if twin, ok := seen[string(pixels)]; ok || bytes.Count(pixels, []byte{0}) == len(pixels) {
			t.Errorf("%+v is blank or looks like %+v", picture, twin)
		}
		seen[string(pixels)] = picture
		for i, value := range pixels {
			if value > pixels[i|3] {
				t.Fatalf("%+v has a colour above its alpha", picture)
			}
		}
	}
}

func TestEveryKanjiIsInTheCarvedFace(t *testing.T) {
	carved, bold := fonts.NewFace(fonts.Carved, 100), fonts.NewFace(fonts.Bold, 100)
	for _, picture := range allPieces(false, false) {
		r := []rune(kanji(picture.(Wedge).Piece))[0]
		own, _, ok := carved.GlyphBounds(r)
		if fallback, _, _ := bold.GlyphBounds(r); !ok || own == fallback {
			t.Errorf("%q is missing", r)
		}
	}
}
