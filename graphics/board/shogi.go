package board

import (
	"image"
	"strconv"

	"sanban/graphics/internal/art"
	"sanban/graphics/paint"
	"sanban/logic"
)

// Shogi is the View of Shogi: a kaya board between two piece stands.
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
	d.drawHands()
	d.drawTargets()
	d.drawCheck()
	d.drawMotion()
	d.drawArrows()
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
		list.Tinted(art.Wedge{Size: r.Size(), Piece: piece, Inverted: inverted, International: scene.Style.International}, r, translucent(white, opacity))
	}
}

func (d shogiDrawing) drawBoard() {
	const ink, starInset, starRadius = 0x5A3E1B, 3, 0.052
	d.drawSlab(d.slab, false)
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
	for side, stand := range d.stands {
		d.drawSlab(stand, true)
		d.drawEmblem(logic.Side(side))
	}
}

func (d shogiDrawing) coordinates(i int) (file, rank string) {
	file, numerals := strconv.Itoa(d.size-i), []rune("一二三四五六七八九")
	if d.scene.Style.Western || i >= len(numerals) {
		return file, string(rune('a' + i))
	}
	return file, string(numerals[i])
}

// drawSlab draws a block of wood whose top is r, with its front edge below.
func (d shogiDrawing) drawSlab(r image.Rectangle, dark bool) {
	front := paint.Hex(0xA9793A)
	if dark {
		front = paint.Hex(0x734B26)
	}
	d.list.Fill(image.Rect(r.Min.X, r.Max.Y-d.thickness, r.Max.X, r.Max.Y+d.thickness), d.thickness/2, front)
	drawSurface(d.list, r, art.Wood{Width: r.Dx(), Dark: dark}, 1)
	d.list.Outline(r, 0, d.line, paint.Faded(front, 0.55))
	d.list.Outline(r.Inset(d.line), 0, d.line, translucent(white, 0.18))
}

// drawEmblem heads a stand with its side's sign, ☗ or ☖.
func (d shogiDrawing) drawEmblem(side logic.Side) {
	r, sign := d.emblem(side), art.PointDown
	if d.atBottom(side) {
		sign = art.PointUp
	}
	drawMark(d.list, r, sign, 0.6, paint.Hex(d.colorOr(soot, black)))
	if side == logic.Second {
		drawMark(d.list, r, sign, 0.5, paint.Hex(d.colorOr(0xFDF8EC, white)))
	}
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

func (d shogiDrawing) drawHands() {
	if d.scene.Bare {
		return
	}
	counts := newLettering(d.list, d.share(0.27))
	for side, hand := range d.scene.Board.Hands {
		for _, kind := range standOrder() {
			spot, count := handSpot(logic.Side(side), kind), hand[kind]
			if d.motion.captured.Kind != logic.Empty && spot == d.motion.pocket {
				count--
			}
			if d.dragging(spot) {
				count--
			}
			r, piece := d.pieceRect(spot), d.pieceAt(spot)
			if count > 0 {
				drawWedge(d.list, r, piece, d.scene, 1)
			} else if d.scene.Editing || d.dragging(spot) {
				drawWedge(d.list, r, piece, d.scene, ghost)
			}
			if count > 1 {
				counts.badge(strconv.Itoa(count), d.countCorner(spot), d.colorOr(soot, black))
			}
		}
	}
}

// countCorner keeps a count beside the piece's point, clear of its face.
func (d shogiDrawing) countCorner(spot Spot) image.Point {
	place := d.locate(spot)
	if d.atBottom(spot.Side) {
		return image.Pt(place.Max.X-d.share(0.03), place.Min.Y+d.share(0.34))
	}
	return place.Max.Sub(image.Pt(d.share(0.03), 0))
}

// pieceAt returns the piece on a square, or the one that a place on a stand is for.
func (d shogiDrawing) pieceAt(spot Spot) logic.Piece {
	if spot.Target == logic.OnHand {
		return logic.Piece{Kind: logic.Kind(spot.Index), Owner: spot.Side.Owner()}
	}
	return pieceOn(&d.scene.Board, squareOf(&spot))
}
