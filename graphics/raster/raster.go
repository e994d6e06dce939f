// Package raster draws a paint.List in software, for pictures that need no display.
package raster

import (
	"image"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"sanban/fonts"
	"sanban/graphics/paint"
)

// Draw draws list on dst as the window would.
func Draw(dst *image.RGBA, list *paint.List) {
	pictures := map[paint.Picture]*image.RGBA{}
	for _, op := range list.Ops {
		target, ink := dst, image.NewUniform(op.Color)
		if !op.Clip.Empty() {
			target = dst.SubImage(op.Clip).(*image.RGBA)
		}
		switch op.Shape {
		case paint.FilledShape, paint.OutlineShape:
			draw.DrawMask(target, op.Rect, ink, image.Point{}, boxMask(op), image.Point{}, draw.Over)
		case paint.TextShape:
			face := fonts.NewFace(op.Font.Style, op.Font.Size)
			(&font.Drawer{Dst: target, Src: ink, Face: face, Dot: fixed.P(op.Rect.Min.X, op.Rect.Min.Y)}).DrawString(op.Text)
		case paint.PictureShape:
			if pictures[op.Picture] == nil {
				pictures[op.Picture] = op.Picture.Render()
			}
			draw.Draw(target, op.Rect, tinted(pictures[op.Picture], op), image.Point{}, draw.Over)
		}
	}
}

func tinted(picture *image.RGBA, op paint.Op) *image.RGBA {
	out := image.NewRGBA(image.Rectangle{Max: op.Rect.Size()})
	if out.Rect == picture.Rect {
		copy(out.Pix, picture.Pix)
	} else {
		draw.ApproxBiLinear.Scale(out, out.Rect, picture, picture.Rect, draw.Src, nil)
	}
	r, g, b, a := op.Color.RGBA()
	tint := [4]uint32{r, g, b, a}
	for i, value := range out.Pix {
		out.Pix[i] = uint8(uint32(value) * tint[i%4] / 0xFFFF)
	}
	return out
}

func boxMask(op paint.Op) *image.Alpha {
	w, h := float32(op.Rect.Dx()), float32(op.Rect.Dy())
	z := vector.NewRasterizer(op.Rect.Dx(), op.Rect.Dy())
	traceBox(z, 0, 0, w, h, float32(op.Radius), 1)
	if inset := float32(op.Width); op.Shape == paint.OutlineShape && 2*inset < min(w, h) {
		traceBox(z, w-inset, inset, inset, h-inset, max(float32(op.Radius)-inset, 0), -1)
	}
	mask := image.NewAlpha(z.Bounds())
	z.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

// traceBox goes from x0 toward x1 first; way is the sign of that direction.
func traceBox(z *vector.Rasterizer, x0, y0, x1, y1, radius, way float32) {
	const pull = 0.4477
	rx, ry := radius*way, radius
	z.MoveTo(x0+rx, y0)
	z.LineTo(x1-rx, y0)
	z.CubeTo(x1-rx*pull, y0, x1, y0+ry*pull, x1, y0+ry)
	z.LineTo(x1, y1-ry)
	z.CubeTo(x1, y1-ry*pull, x1-rx*pull, y1, x1-rx, y1)
	z.LineTo(x0+rx, y1)
	z.CubeTo(x0+rx*pull, y1, x0, y1-ry*pull, x0, y1-ry)
	z.LineTo(x0, y0+ry)
	z.CubeTo(x0, y0+ry*pull, x0+rx*pull, y0, x0+rx, y0)
	z.ClosePath()
}
