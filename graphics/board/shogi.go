package board

import (
	"image"
	"strconv"

	"sanban/graphics/internal/art"
	"sanban/graphics/paint"
	"sanban/logic"
)

// Shogi is the View of Shogi: a wooden board with two piece stands.
type Shogi struct{}

// Bounds implements View.
func (Shogi) Bounds(area image.Rectangle, scene *Scene) image.Rectangle {
	return layOutShogi(area, scene).whole
}

// Hit implements View. A place on a stand is a spot while it holds a piece, and
// always while editing.
func (Shogi) Hit(area image.Rectangle, scene *Scene, p image.Point) (Spot, bool) {
	l := layOutShogi(area, scene)
	if scene.Question != nil {
		for _, answer := range answers() {
			if p.In(l.locate(answer)) {
				return answer, true
			}
		}
		return Spot{}, false
	}
	for side, hand := range scene.Board.Hands {
		for _, kind := range standOrder() {
			spot := handSpot(logic.Side(side), kind)
			if (hand[kind] > 0 || scene.Editing) && p.In(l.locate(spot)) {
				return spot, true
			}
		}
	}
	return l.hit(p)
}

// Locate implements View.
func (Shogi) Locate(area image.Rectangle, scene *Scene, spot Spot) image.Rectangle {
	return layOutShogi(area, scene).locate(spot)
}

// DrawPiece implements View. The second player's pieces point down.
func (Shogi) DrawPiece(list *paint.List, r image.Rectangle, piece logic.Piece, style Style) {
	drawWedge(list, r, piece, &Scene{Style: style}, 1)
}

// Draw implements View.
func (Shogi) Draw(list *paint.List, area image.Rectangle, scene *Scene) {
	d := shogiDrawing{layOutShogi(area, scene), list, scene, motionOf(scene)}
	if scene.Print {
		d.printBoard()
	} else {
		d.drawBoard()
		d.drawGround()
	}
	d.drawPieces()
	counts := d.drawHands()
	d.drawTargets()
	d.drawReach()
	d.drawCheck()
	d.drawMotion()
	d.drawArrows()
	d.drawPointers()
	d.drawCounts(counts)
	d.drawQuestion()
	if scene.Cursor != nil {
		drawCursor(list, d.grid, d.locate(*scene.Cursor))
	}
	d.drawDragged()
}

// ghost is the opacity of a piece that is not really there.
const ghost = 0.3

// shogiDrawing is one frame of Shogi.
type shogiDrawing struct {
	shogiLayout
	list   *paint.List
	scene  *Scene
	motion motion
}

func drawWedge(list *paint.List, r image.Rectangle, piece logic.Piece, scene *Scene, opacity float64) {
	inverted := (piece.Owner == logic.OwnedBySecond) != scene.Flipped
	switch {
	case piece.Kind == logic.Empty:
	case scene.Print:
		list.Tinted(art.Kanji{Size: r.Size(), Piece: piece, Inverted: inverted}, r, translucent(black, opacity))
	default:
		list.Tinted(art.Wedge{
			Size: r.Size(), Piece: piece, Inverted: inverted,
			International: scene.Style.International, TwoCharacters: scene.Style.TwoCharacters,
		}, r, translucent(white, opacity))
	}
}

func (d shogiDrawing) drawBoard() {
	const ink, starInset, starRadius = 0x5A3E1B, 3, 0.052
	wood, _ := d.woods()
	d.drawSlab(d.slab, wood)
	// A board too small for its pieces to be read gets fainter lines.
	if d.pitch.X < 24 {
		d.drawLines(d.list, paint.Hex(0xA67E42), starInset, starRadius)
	} else {
		d.drawLines(d.list, paint.Hex(ink), starInset, starRadius)
		d.list.Outline(d.bounds().Inset(-1), 0, d.line+1, paint.Hex(ink))
	}
	if d.scene.Bare {
		return
	}
	margin := d.origin.X - d.slab.Min.X
	letters := newLettering(d.list, max(d.share(0.22), min(11, scaled(margin, 0.7))))
	d.drawCoordinates(letters, image.Pt(d.slab.Max.X-margin/2, d.slab.Min.Y+margin/2), paint.Hex(ink), d.coordinates)
	d.drawStand(logic.First)
	d.drawStand(logic.Second)
}

func (d shogiDrawing) coordinates(i int) (file, rank string) {
	file, numerals := strconv.Itoa(d.size-i), []rune("一二三四五六七八九")
	if d.scene.Style.Western || i >= len(numerals) {
		return file, string(rune('a' + i))
	}
	return file, string(numerals[i])
}

// wood is a species, with the colour of its shaded edge.
type wood struct {
	species art.Species
	edge    uint32
}

func (d shogiDrawing) woods() (board, stands wood) {
	mulberry, walnut := wood{art.Mulberry, 0x6B4522}, wood{art.Walnut, 0x4A2E1C}
	switch d.scene.Style.Finish {
	case Cool:
		return wood{art.Spruce, 0xA39572}, walnut
	case Warm:
		return wood{art.Cherry, 0x86502A}, walnut
	default:
		return wood{art.Kaya, 0xA9793A}, mulberry
	}
}

// drawSlab draws a block of wood whose top is r, with its front edge below.
func (d shogiDrawing) drawSlab(r image.Rectangle, wood wood) {
	front := paint.Hex(wood.edge)
	d.list.Fill(image.Rect(r.Min.X, r.Max.Y-d.thickness, r.Max.X, r.Max.Y+d.thickness), d.thickness/2, front)
	drawSurface(d.list, r, art.Wood{Width: r.Dx(), Species: wood.species}, 1)
	d.list.Outline(r, 0, d.line, paint.Faded(front, 0.55))
	d.list.Outline(r.Inset(d.line), 0, d.line, translucent(white, 0.18))
}

func (d shogiDrawing) drawPieces() {
	for square, piece := range d.scene.Board.Cells {
		spot, opacity := Spot{Click: logic.Click{Index: square}}, 1.0
		if d.dragging(spot) {
			opacity = ghost
		}
		if !d.motion.active || spot != d.motion.to {
			drawWedge(d.list, d.square(square), piece, d.scene, opacity)
		}
	}
}

// pieceAt returns the piece on a square, or the one that a place on a stand is for.
func (d shogiDrawing) pieceAt(spot Spot) logic.Piece {
	if spot.Target == logic.OnHand {
		return logic.Piece{Kind: logic.Kind(spot.Index), Owner: spot.Side.Owner()}
	}
	return pieceOn(&d.scene.Board, squareOf(&spot))
}
