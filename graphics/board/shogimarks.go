package board

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"sanban/graphics/internal/art"
	"sanban/graphics/paint"
	"sanban/logic"
)

const (
	rust    = 0xC4621A
	crimson = 0xC81E14
)

// drawGround tints squares and places beneath the pieces.
func (d shogiDrawing) drawGround() {
	if from, to, ok := lastMove(d.scene); ok {
		d.list.Fill(d.square(squareOf(&from)), 0, translucent(rust, 0.22))
		d.list.Fill(d.locate(to), 0, translucent(rust, 0.45))
		d.list.Outline(d.locate(to), 0, d.share(0.03), translucent(0x8A3A08, 0.75))
	}
	for _, square := range slices.Concat(d.scene.Highlights, d.scene.Area) {
		d.list.Fill(d.square(square), 0, translucent(0xCFE8FF, 0.6))
		d.list.Outline(d.square(square), 0, max(2, d.share(0.05)), paint.Hex(art.Azure))
	}
	if king := d.checkedKing(); !king.Empty() {
		d.list.Fill(king, 0, translucent(crimson, 0.45))
		drawMark(d.list, resized(king, 1.7, 1.7), art.Glow, 1, translucent(crimson, 0.75))
	}
	if hover := d.scene.Hover; hover != nil && d.scene.Question == nil {
		if slices.Contains(d.scene.Targets, squareOf(hover)) {
			d.tint(*hover, teal, 0.35)
		} else if d.scene.Editing || d.pieceAt(*hover).Owner == d.scene.Board.Turn.Owner() {
			d.tint(*hover, white, 0.3)
		}
	}
	if d.scene.Selected != nil {
		d.tint(*d.scene.Selected, teal, 0.8)
	}
}

func (d shogiDrawing) tint(spot Spot, rgb uint32, opacity float64) {
	r, radius := d.locate(spot), 0
	if spot.Target == logic.OnHand {
		r, radius = resized(r, 0.94, 1), d.share(0.08)
	}
	d.list.Fill(r, radius, translucent(rgb, opacity))
}

// drawTargets puts a dot on each empty destination and corners on each capture.
func (d shogiDrawing) drawTargets() {
	if d.scene.Question != nil {
		return
	}
	for _, square := range d.scene.Targets {
		switch piece := pieceOn(&d.scene.Board, square); {
		case piece.Kind == logic.Empty:
			drawMark(d.list, d.square(square), art.Dot, 0.28, translucent(teal, 0.85))
		case piece.Owner != d.scene.Board.Turn.Owner():
			drawMark(d.list, d.square(square), art.Corners, 1, translucent(teal, 0.95))
		}
	}
}

// checkedKing returns the square of the king in check, once the move has landed.
func (d shogiDrawing) checkedKing() image.Rectangle {
	board := &d.scene.Board
	if !board.Check || d.motion.active && d.motion.slid < 1 {
		return image.Rectangle{}
	}
	return d.square(slices.Index(board.Cells, logic.Piece{Kind: logic.King, Owner: board.Turn.Owner()}))
}

// drawCheck adds a sign to the red glow, which not everyone can see.
func (d shogiDrawing) drawCheck() {
	if king := d.checkedKing(); !king.Empty() && !d.scene.Bare && !d.scene.Print {
		corner := image.Pt(king.Max.X+d.share(0.06), king.Min.Y+d.share(0.3))
		newLettering(d.list, d.share(0.26)).badge("!", corner, crimson)
	}
}

// drawArrows draws the best move last and widest, and numbers them all when
// there are several.
func (d shogiDrawing) drawArrows() {
	arrows := slices.Clone(d.scene.Arrows)
	arrows = slices.DeleteFunc(arrows, func(a Arrow) bool { return d.locate(a.To).Empty() || a.From == a.To })
	slices.SortStableFunc(arrows, func(a, b Arrow) int { return b.Rank - a.Rank })
	for _, arrow := range arrows {
		from, to := d.locate(arrow.From), d.locate(arrow.To)
		if arrow.From.Target == logic.OnHand {
			drawWedge(d.list, to, d.pieceAt(arrow.From), d.scene, 0.55*(1-0.6*arrow.Fade))
		}
		width, opacity := 0.19, 0.88
		if arrow.Rank > 0 {
			width, opacity = 0.135, 0.72
		}
		width, opacity = width*(1-0.45*arrow.Fade), opacity*(1-0.6*arrow.Fade)
		if !from.Empty() {
			picture := art.Arrow{Reach: centre(to).Sub(centre(from)), Width: d.share(width), Gray: d.scene.Print}
			d.list.Tinted(picture, picture.Bounds().Add(centre(from)), translucent(white, opacity))
		}
	}
	switch {
	case slices.ContainsFunc(arrows, func(a Arrow) bool { return a.Text != "" }):
		d.labelArrows(arrows)
	case len(arrows) > 1 && arrows[0].Rank > 0:
		d.numberArrows(arrows)
	}
}

// labelArrows takes arrows from worst to best. Where several end on one square,
// only the best is labelled there and the others where they begin, so that the
// piece to be taken stays in sight. Each label greys as its arrow fades.
func (d shogiDrawing) labelArrows(arrows []Arrow) {
	const grey, rowHeight = 0x8C8478, 0.38
	letters := newLettering(d.list, d.share(0.26))
	labels := map[Spot]int{}
	for _, arrow := range slices.Backward(arrows) {
		spot, otherEnd := arrow.To, arrow.From
		if labels[spot] > labels[otherEnd] && !d.locate(otherEnd).Empty() {
			spot, otherEnd = otherEnd, spot
		}
		// The label takes the edge of the square that the arrow does not cross.
		place, row := d.locate(spot), d.share(rowHeight)
		corner := image.Pt(place.Max.X, place.Max.Y-labels[spot]*row)
		if d.locate(otherEnd).Min.Y > place.Min.Y {
			corner.Y = place.Min.Y + (labels[spot]+1)*row
		}
		labels[spot]++
		if arrow.Text != "" {
			letters.badge(arrow.Text, corner, d.colorOr(blend(art.Azure, grey, arrow.Fade), black))
		}
	}
}

// blend goes a share of the way from one colour to another.
func blend(from, to uint32, share float64) (rgb uint32) {
	for shift := 0; shift < 24; shift += 8 {
		a, b := float64(from>>shift&0xFF), float64(to>>shift&0xFF)
		rgb |= uint32(a+(b-a)*min(max(share, 0), 1)) << shift
	}
	return rgb
}

// numberArrows takes arrows from worst to best. Those that end on one square
// share a badge.
func (d shogiDrawing) numberArrows(arrows []Arrow) {
	numbers := newLettering(d.list, d.share(0.23))
	ranks := map[Spot][]string{}
	for _, arrow := range slices.Backward(arrows) {
		ranks[arrow.To] = append(ranks[arrow.To], strconv.Itoa(arrow.Rank+1))
	}
	for _, arrow := range arrows {
		if here, due := ranks[arrow.To]; due {
			numbers.badge(strings.Join(here, ","), d.locate(arrow.To).Max, d.colorOr(art.Azure, black))
			delete(ranks, arrow.To)
		}
	}
}

func (d shogiDrawing) drawQuestion() {
	promote, decline := answers()[0], answers()[1]
	card := d.locate(promote).Union(d.locate(decline))
	if card.Empty() {
		return
	}
	for _, slab := range []image.Rectangle{d.slab, d.stands[0], d.stands[1]} {
		if !slab.Empty() {
			slab.Max.Y += d.thickness
			d.list.Fill(slab, 0, translucent(0x14161A, 0.45))
		}
	}
	radius, rim := d.share(0.14), d.share(0.05)
	d.list.Fill(card.Inset(-rim).Add(image.Pt(0, rim/2)), radius+rim, translucent(black, 0.28))
	d.list.Fill(card, radius, paint.Hex(0xFBF8F1))
	for _, answer := range answers() {
		r, piece := d.locate(answer).Inset(rim), d.scene.Question.Piece
		if answer == promote {
			piece.Kind = piece.Kind.Promoted()
		}
		d.list.Fill(r, radius-rim, paint.Hex(0xE6DDCA))
		if hover := d.scene.Hover; hover != nil && *hover == answer {
			d.list.Fill(r, radius-rim, paint.Hex(teal))
		}
		drawWedge(d.list, r.Inset(rim/2), piece, d.scene, 1)
	}
}
