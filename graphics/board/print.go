package board

import (
	"image"

	"sanban/graphics/paint"
	"sanban/logic"
)

// printShade is a gray that black can be read on, even in a photocopy.
const printShade = 0xD4D4D4

// printGrid rules black lines with a heavier edge.
func (g grid) printGrid(list *paint.List, starInset int) {
	g.drawLines(list, paint.Hex(black), starInset, 0.04)
	list.Outline(g.bounds().Inset(-g.line), 0, 2*g.line, paint.Hex(black))
}

func (d discDrawing) printBoard(look surface) {
	d.list.Fill(d.frame, 0, paint.Hex(white))
	for _, square := range d.scene.Highlights {
		d.list.Fill(d.square(square), 0, paint.Hex(printShade))
	}
	d.printGrid(d.list, look.starInset)
	d.labelEdges(0.26, black)
}

// printStones draws plain circles, which stay sharp at any size.
func (d discDrawing) printStones() {
	for square, piece := range d.scene.Board.Cells {
		if piece.Kind == logic.Empty {
			continue
		}
		shades := [...]uint32{logic.Nobody: 0xA8A8A8, logic.OwnedByFirst: black, logic.OwnedBySecond: white}
		r := d.square(square).Inset(d.share(0.06))
		d.list.Fill(r, r.Dx(), paint.Hex(shades[piece.Owner]))
		d.list.Outline(r, r.Dx(), d.share(0.025), paint.Hex(black))
	}
}

func (d shogiDrawing) printBoard() {
	const starInset = 3
	d.list.Fill(d.whole, 0, paint.Hex(white))
	if from, to, ok := lastMove(d.scene); ok {
		d.list.Fill(d.square(squareOf(&from)), 0, translucent(printShade, 0.45))
		d.list.Fill(d.locate(to), 0, paint.Hex(printShade))
	}
	for _, square := range d.scene.Highlights {
		d.list.Outline(d.square(square), 0, d.share(0.06), paint.Hex(black))
	}
	d.printGrid(d.list, starInset)
	if d.scene.Bare {
		return
	}
	margin := d.origin.X - d.slab.Min.X
	at := image.Pt(d.slab.Max.X-margin*2/5, d.slab.Min.Y+margin*2/5)
	d.drawCoordinates(newLettering(d.list, d.share(0.28)), at, paint.Hex(black), d.coordinates)
	for side, stand := range d.stands {
		d.list.Outline(stand, d.share(0.08), d.line, paint.Hex(0x8C8C8C))
		d.drawEmblem(logic.Side(side))
	}
}

// colorOr returns one colour for the screen and the other for print.
func (d shogiDrawing) colorOr(screen, paper uint32) uint32 {
	if d.scene.Print {
		return paper
	}
	return screen
}
