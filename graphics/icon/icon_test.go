package icon_test

import (
	"image"
	"testing"

	"sanban/graphics/icon"
)

func TestIconHasClearCornersAndStones(t *testing.T) {
	for _, size := range []int{16, 48, 256} {
		picture := icon.Render(size)
		if picture.Rect != image.Rect(0, 0, size, size) {
			t.Fatalf("size %d gives %v", size, picture.Rect)
		}
		corner := picture.RGBAAt(0, 0)
		black, white := picture.RGBAAt(size*25/100, size*76/100), picture.RGBAAt(size*75/100, size*76/100)
		if corner.A > 16 || black.A != 255 || black.G > 70 || white.R < 200 {
			t.Errorf("size %d: corner %v, stones %v and %v", size, corner, black, white)
		}
	}
}
