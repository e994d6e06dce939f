package board

import (
	"image"
	"image/color"

	"sanban/graphics/paint"
	"sanban/logic"
)

// grid places a board's squares on whole pixels.
type grid struct {
	origin image.Point
	// pitch is the size of a square with the lines to its left and above it.
	pitch   image.Point
	line    int
	size    int
	flipped bool
}

func newGrid(scene *Scene, pitch image.Point) grid {
	pitch = image.Pt(max(pitch.X, 2), max(pitch.Y, 2))
	return grid{pitch: pitch, line: max(1, (pitch.X+10)/60), size: sizeOf(scene), flipped: scene.Flipped}
}

func sizeOf(scene *Scene) int { return max(scene.Board.Size, 1) }

// share returns a share of a square's width, and at least one pixel.
func (g grid) share(share float64) int { return max(1, scaled(g.pitch.X, share)) }

// bounds includes the outer lines.
func (g grid) bounds() image.Rectangle {
	return rectAt(g.origin, g.pitch.Mul(g.size).Add(image.Pt(g.line, g.line)))
}

func (g grid) has(square int) bool { return 0 <= square && square < g.size*g.size }

// turned converts between the board's order of squares and the screen's.
func (g grid) turned(square int) int {
	if g.flipped {
		return g.size*g.size - 1 - square
	}
	return square
}

// square returns the space between a square's lines, or nothing for a square
// that is not on the board.
func (g grid) square(square int) image.Rectangle {
	if !g.has(square) {
		return image.Rectangle{}
	}
	place := g.turned(square)
	r := rectAt(g.crossing(place%g.size, place/g.size), g.pitch)
	r.Min = r.Min.Add(image.Pt(g.line, g.line))
	return r
}

func (g grid) crossing(column, row int) image.Point {
	return g.origin.Add(image.Pt(column*g.pitch.X, row*g.pitch.Y))
}

func (g grid) hit(p image.Point) (Spot, bool) {
	if !p.In(rectAt(g.origin, g.pitch.Mul(g.size))) {
		return Spot{}, false
	}
	p = p.Sub(g.origin)
	return Spot{Click: logic.Click{Index: g.turned(p.Y/g.pitch.Y*g.size + p.X/g.pitch.X)}}, true
}

// drawLines rules the grid, with star points inset squares from each corner
// whose radius is the share starRadius of a square.
func (g grid) drawLines(list *paint.List, ink color.NRGBA, inset int, starRadius float64) {
	all := g.bounds()
	for i := range g.size + 1 {
		at := g.crossing(i, i)
		list.Fill(image.Rect(at.X, all.Min.Y, at.X+g.line, all.Max.Y), 0, ink)
		list.Fill(image.Rect(all.Min.X, at.Y, all.Max.X, at.Y+g.line), 0, ink)
	}
	if g.size < 8 {
		return
	}
	for _, column := range []int{inset, g.size - inset} {
		for _, row := range []int{inset, g.size - inset} {
			star := rectAt(g.crossing(column, row), image.Pt(g.line, g.line)).Inset(-g.share(starRadius))
			list.Fill(star, star.Dx(), ink)
		}
	}
}

// drawCoordinates names the columns along the line y and the rows along x.
func (g grid) drawCoordinates(letters lettering, at image.Point, ink color.NRGBA, names func(i int) (column, row string)) {
	for i := range g.size {
		diagonal := centre(g.square(i*g.size + i))
		column, row := names(i)
		letters.draw(column, image.Pt(diagonal.X, at.Y), ink)
		letters.draw(row, image.Pt(at.X, diagonal.Y), ink)
	}
}

// pieceOn returns what stands on a square of a board that may be nil.
func pieceOn(board *logic.Board, square int) logic.Piece {
	if board == nil || square < 0 || square >= len(board.Cells) {
		return logic.Piece{}
	}
	return board.Cells[square]
}

// squareOf returns the square of a spot, or -1 if it is nil or no square.
func squareOf(spot *Spot) int {
	if spot == nil || spot.Target != logic.OnSquare {
		return -1
	}
	return spot.Index
}
