package board

import (
	"image"
	"math"

	"sanban/graphics/internal/art"
	"sanban/graphics/paint"
	"sanban/logic"
)

func drawStone(list *paint.List, r image.Rectangle, owner logic.Owner, opacity float64) {
	list.Tinted(art.StoneShadow{Size: r.Dx()}, r, translucent(white, opacity*opacity*opacity))
	list.Tinted(art.Stone{Size: r.Dx(), Owner: owner}, r, translucent(white, opacity))
}

func (d discDrawing) drawStones() {
	placed := d.lastSquare()
	farthest := 1.0
	for square := range d.scene.Board.Cells {
		if d.animates(square) {
			farthest = max(farthest, d.distance(placed, square))
		}
	}
	// Each stone turns for the same time, and the farthest ends the animation.
	turning := max(0.45, 0.85-0.12*farthest)
	for square, piece := range d.scene.Board.Cells {
		r, before := d.square(square), pieceOn(d.scene.Before, square)
		switch {
		case piece.Kind == logic.Empty:
		case !d.animates(square):
			drawStone(d.list, r, piece.Owner, 1)
		case before.Kind == logic.Empty:
			d.drawLanding(r, piece.Owner, phase(d.scene.Progress, -0.1, 0.25))
		default:
			start := (1 - turning) * d.distance(placed, square) / farthest
			d.drawFlip(r, before.Owner, piece.Owner, phase(d.scene.Progress, start, start+turning))
		}
	}
}

func (d discDrawing) animates(square int) bool {
	return d.scene.Before != nil && d.scene.Progress < 1 && pieceOn(d.scene.Before, square) != d.scene.Board.Cells[square]
}

// lastSquare returns where the last stone was played or changed, or -1.
func (d discDrawing) lastSquare() int {
	if len(d.scene.Last) == 0 {
		return -1
	}
	return squareOf(&Spot{Click: d.scene.Last[0]})
}

// distance counts king's steps, and is 1 from a square that is not on the board.
func (d discDrawing) distance(from, to int) float64 {
	if !d.has(from) {
		return 1
	}
	across, down := from%d.size-to%d.size, from/d.size-to/d.size
	return float64(max(across, -across, down, -down))
}

func (d discDrawing) drawLanding(r image.Rectangle, owner logic.Owner, landed float64) {
	scale := 1 + 0.2*(1-landed)
	d.list.Tinted(art.StoneShadow{Size: r.Dx()}, r, translucent(white, landed))
	d.list.Tinted(art.Stone{Size: r.Dx(), Owner: owner}, resized(r, scale, scale), translucent(white, 0.4+0.6*landed))
}

// drawFlip draws a stone part of the way through half a turn about its
// vertical axis. Thin slices, half in each colour, make up its edge.
func (d discDrawing) drawFlip(r image.Rectangle, from, to logic.Owner, turned float64) {
	const slices = 6
	rise, cosine := math.Sincos(turned * math.Pi)
	scale, width := 1+0.12*rise, max(math.Abs(cosine), 0.07)
	front, back, thickness := from, to, 0.13*rise
	if cosine < 0 {
		front, back, thickness = to, from, -thickness
	}
	d.list.Tinted(art.StoneShadow{Size: r.Dx()}, resized(r, max(width, 0.3), 1), translucent(white, 1-0.4*rise))
	face := resized(r, width*scale, scale).Sub(image.Pt(0, scaled(r.Dy(), 0.05*rise)))
	for slice := range slices {
		owner := back
		if slice >= slices/2 {
			owner = front
		}
		shift := scaled(r.Dx(), thickness*(0.5-float64(slice)/(slices-1)))
		if rise > 0.01 || slice == slices-1 {
			d.list.Picture(art.Stone{Size: r.Dx(), Owner: owner}, face.Add(image.Pt(shift, 0)))
		}
	}
}
