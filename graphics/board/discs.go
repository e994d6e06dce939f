package board

import (
	"image"
	"strconv"

	"sanban/graphics/internal/art"
	"sanban/graphics/paint"
	"sanban/logic"
)

// Reversi is the View of Reversi: stones on green or slate baize, or on walnut.
type Reversi struct{ discs }

// Draw implements View.
func (Reversi) Draw(list *paint.List, area image.Rectangle, scene *Scene) {
	look := surface{cloth: 0x2F8659, lines: 0x17502F, starInset: 2}
	if scene.Style.Finish == Cool {
		look.cloth, look.lines = 0x587482, 0x2C3F49
	}
	discDrawing{layOutDiscs(area, scene), list, scene}.draw(look)
}

// surface is what tells one disc game's board from another's. The Warm finish
// is walnut in both.
type surface struct {
	cloth, lines uint32
	starInset    int
}

// discs is the part of View that the disc games share.
type discs struct{}

// Bounds implements View.
func (discs) Bounds(area image.Rectangle, scene *Scene) image.Rectangle {
	return layOutDiscs(area, scene).frame
}

// Hit implements View.
func (discs) Hit(area image.Rectangle, scene *Scene, p image.Point) (Spot, bool) {
	return layOutDiscs(area, scene).hit(p)
}

// Locate implements View.
func (discs) Locate(area image.Rectangle, scene *Scene, spot Spot) image.Rectangle {
	return layOutDiscs(area, scene).square(squareOf(&spot))
}

// DrawPiece implements View.
func (discs) DrawPiece(list *paint.List, r image.Rectangle, piece logic.Piece, _ Style) {
	if piece.Kind == logic.Empty {
		return
	}
	side := min(r.Dx(), r.Dy())
	r = centredOn(centre(r), image.Pt(side, side))
	// A halo keeps a black stone apart from a dark page.
	drawMark(list, r, art.Dot, 2*art.StoneRadius+2/float64(max(side, 16)), translucent(0x909090, 0.6))
	drawStone(list, r, piece.Owner, 1)
}

type discLayout struct {
	grid
	frame image.Rectangle
}

func layOutDiscs(area image.Rectangle, scene *Scene) discLayout {
	border := 0.4
	if scene.Bare {
		border = 0.16
	}
	room, size := min(area.Dx(), area.Dy()), sizeOf(scene)
	pitch := int(float64(room-1) / (float64(size) + 2*border))
	g := newGrid(scene, image.Pt(pitch, pitch))
	inner := g.bounds().Dx()
	// The frame takes up what whole squares leave over, within reason.
	margin := min((room-inner)/2, g.share(border*1.25))
	frame := centredOn(centre(area), image.Pt(inner+2*margin, inner+2*margin))
	g.origin = frame.Min.Add(image.Pt(margin, margin))
	return discLayout{g, frame}
}

func (d discDrawing) draw(look surface) {
	// In print, a ring would look like a white stone.
	highlight, scale, ink := art.Ring, 0.96, paint.Hex(amber)
	if d.scene.Print {
		highlight, scale, ink = art.Corners, 1, paint.Hex(black)
		d.printBoard(look)
		d.printStones()
	} else {
		d.drawBoard(look)
		d.drawGround()
		d.drawStones()
	}
	d.drawLastMove()
	d.drawNumbers()
	d.drawTargets()
	d.drawPreview()
	d.drawScores()
	for _, square := range d.scene.Highlights {
		drawMark(d.list, d.square(square), highlight, scale, ink)
	}
	d.drawPointers()
	drawCursor(d.list, d.grid, d.square(squareOf(d.scene.Cursor)))
}

// discDrawing is one frame of a disc game.
type discDrawing struct {
	discLayout
	list  *paint.List
	scene *Scene
}

func (d discDrawing) drawBoard(look surface) {
	cloth := d.bounds()
	margin := cloth.Min.X - d.frame.Min.X
	radius := min(margin, d.share(0.2))
	d.list.Fill(d.frame, radius, paint.Hex(0x302B28))
	d.list.Outline(d.frame, radius, d.line, translucent(white, 0.13))
	d.list.Fill(cloth.Inset(-d.line), d.line, translucent(black, 0.5))
	if d.scene.Style.Finish == Warm {
		look.lines = 0x3C2414
		drawSurface(d.list, cloth, art.Wood{Width: cloth.Dx(), Species: art.Walnut}, 1)
	} else {
		d.drawBaize(cloth, look.cloth)
	}
	d.drawLines(d.list, paint.Hex(look.lines), look.starInset, 0.028)
	drawSurface(d.list, cloth, art.Lamplight{}, 1.03)
	d.labelEdges(0.2, 0xC4BBAE)
}

// labelEdges writes the coordinates, at a size that is a share of a square.
func (d discDrawing) labelEdges(size float64, ink uint32) {
	if d.scene.Bare {
		return
	}
	margin := d.origin.X - d.frame.Min.X
	letters := newLettering(d.list, max(d.share(size), min(11, scaled(margin, 0.75))))
	at := d.frame.Min.Add(image.Pt(margin/2, margin/2-d.share(0.015)))
	d.drawCoordinates(letters, at, paint.Hex(ink), func(i int) (string, string) {
		return string(rune('a' + i)), strconv.Itoa(i + 1)
	})
}

func (d discDrawing) drawBaize(cloth image.Rectangle, colour uint32) {
	d.list.Fill(cloth, 0, paint.Hex(colour))
	d.list.Clipped(cloth, func() {
		for y := cloth.Min.Y; y < cloth.Max.Y; y += art.NapSize {
			for x := cloth.Min.X; x < cloth.Max.X; x += art.NapSize {
				d.list.Picture(art.Nap{}, image.Rect(x, y, x+art.NapSize, y+art.NapSize))
			}
		}
	})
}
