package board

import (
	"image"
	"strconv"

	"sanban/graphics/internal/art"
	"sanban/graphics/paint"
	"sanban/logic"
)

// drawStand draws a small rimmed table on a pedestal.
func (d shogiDrawing) drawStand(side logic.Side) {
	_, wood := d.woods()
	top, edge := d.stands[side], paint.Hex(wood.edge)
	floor, middle := top.Max.Y+d.share(pedestalHeight)+d.thickness, centre(top).X
	leg := image.Rect(middle-d.share(0.2), top.Max.Y, middle+d.share(0.2), floor)
	foot := image.Rect(middle-top.Dx()/3, floor-d.share(0.17), middle+top.Dx()/3, floor)
	d.list.Fill(leg, 0, edge)
	d.list.Fill(image.Rect(leg.Min.X, leg.Min.Y, leg.Max.X, leg.Min.Y+d.share(0.24)), 0, translucent(black, 0.3))
	d.list.Fill(foot, d.share(0.06), edge)
	d.list.Outline(foot, d.share(0.06), d.line, translucent(white, 0.16))
	d.drawSlab(top, wood)
	tray := top.Inset(d.share(standRim * 0.75))
	d.list.Fill(tray, d.share(0.04), translucent(black, 0.1))
	d.list.Outline(tray, d.share(0.04), d.line, translucent(black, 0.28))
	d.drawEmblem(side)
}

// placeBefore returns where a spot was before the move that is being animated.
func (d shogiDrawing) placeBefore(spot Spot) image.Rectangle {
	before := d.shogiLayout
	if d.motion.active {
		before.hands = d.scene.Before.Hands
	}
	return before.locate(spot)
}

// drawEmblem marks a stand with its side's sign, ☗ or ☖.
func (d shogiDrawing) drawEmblem(side logic.Side) {
	r, sign := d.emblem(side), art.PointDown
	if d.atBottom(side) {
		sign = art.PointUp
	}
	drawMark(d.list, r, sign, 0.44, paint.Hex(d.colorOr(soot, black)))
	if side == logic.Second {
		drawMark(d.list, r, sign, 0.35, paint.Hex(d.colorOr(0xFDF8EC, white)))
	}
}

// handCount is the number on a piece of which a hand has several.
type handCount struct {
	count  int
	corner image.Point
}

func (d shogiDrawing) drawCounts(counts []handCount) {
	for _, c := range counts {
		newLettering(d.list, d.share(0.27)).badge(strconv.Itoa(c.count), c.corner, d.colorOr(soot, black))
	}
}

// drawHands returns the counts, which must be drawn over any arrows.
func (d shogiDrawing) drawHands() (counts []handCount) {
	if d.scene.Bare {
		return nil
	}
	for side, hand := range d.scene.Board.Hands {
		for _, kind := range standOrder() {
			spot, count := handSpot(logic.Side(side), kind), hand[kind]
			if d.motion.captured.Kind != logic.Empty && spot == d.motion.pocket {
				count--
			}
			if d.dragging(spot) {
				count--
			}
			// The other pieces slide aside for one that arrives, and close up after one that leaves.
			r, piece := d.locate(spot), d.pieceAt(spot)
			r = rectAt(between(d.placeBefore(spot).Min, r.Min, phase(d.scene.Progress, 0, 1)), r.Size())
			if count > 0 {
				drawWedge(d.list, r, piece, d.scene, 1)
			} else if d.scene.Editing || d.dragging(spot) {
				drawWedge(d.list, r, piece, d.scene, ghost)
			}
			if count > 1 {
				counts = append(counts, handCount{count, d.countCorner(spot.Side, r)})
			}
		}
	}
	return counts
}

// countCorner keeps a count beside the piece's point, clear of its face.
func (d shogiDrawing) countCorner(side logic.Side, place image.Rectangle) image.Point {
	if d.atBottom(side) {
		return image.Pt(place.Max.X+d.share(0.02), place.Min.Y+d.share(0.34))
	}
	return place.Max.Add(image.Pt(d.share(0.02), 0))
}
