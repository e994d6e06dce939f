package board

import (
	"image/color"
	"slices"
	"strconv"

	"sanban/graphics/internal/art"
	"sanban/graphics/paint"
	"sanban/logic"
)

// A Play is marked with a disc and a Change with a ring, both as a target and
// as the last move.
const (
	playScale   = 0.42
	changeScale = 0.56
)

// drawGround tints squares beneath the stones.
func (d discDrawing) drawGround() {
	for _, square := range d.scene.Area {
		d.list.Fill(d.square(square), 0, translucent(amber, 0.35))
	}
	for _, square := range d.scene.Highlights {
		d.list.Fill(d.square(square), 0, translucent(amber, 0.22))
	}
	if d.scene.Better != nil {
		d.list.Fill(d.square(squareOf(&d.scene.Better.To)), d.share(0.14), translucent(white, 0.55))
	}
	if hover := squareOf(d.scene.Hover); d.scene.Editing || slices.Contains(d.scene.Targets, hover) {
		d.list.Fill(d.square(hover), 0, translucent(white, 0.12))
	}
	d.list.Fill(d.square(squareOf(d.scene.Selected)), 0, translucent(white, 0.28))
}

func (d discDrawing) drawLastMove() {
	square := d.lastSquare()
	if pieceOn(&d.scene.Board, square).Kind == logic.Empty || d.previews(square) {
		return
	}
	ink := paint.Hex(0xE8553D)
	if d.scene.Print {
		ink = inkOn(d.scene.Board.Cells[square])
	}
	if d.scene.Before != nil {
		ink = paint.Faded(ink, phase(d.scene.Progress, 0.6, 1))
	}
	switch {
	case square < len(d.scene.Numbers) && d.scene.Numbers[square] != 0:
		drawMark(d.list, d.square(square), art.Ring, 0.72, ink)
	case d.scene.LastChanged:
		drawMark(d.list, d.square(square), art.Ring, changeScale*0.6, ink)
		drawMark(d.list, d.square(square), art.Ring, changeScale*0.53, ink)
	default:
		drawMark(d.list, d.square(square), art.Dot, playScale*0.48, ink)
	}
}

// inkOn returns the colour that can be read on a stone.
func inkOn(stone logic.Piece) color.NRGBA {
	if stone.Owner == logic.OwnedByFirst {
		return paint.Hex(white)
	}
	return paint.Hex(black)
}

func (d discDrawing) drawNumbers() {
	if d.scene.Numbers == nil {
		return
	}
	letters := newLettering(d.list, d.share(0.38))
	for square, number := range d.scene.Numbers {
		if number != 0 && d.has(square) {
			letters.draw(strconv.Itoa(number), centre(d.square(square)), inkOn(pieceOn(&d.scene.Board, square)))
		}
	}
}

// drawTargets marks the legal moves in the colour of the side to move.
func (d discDrawing) drawTargets() {
	ink := translucent(0x111316, 0.9)
	if d.scene.Board.Turn == logic.Second {
		ink = translucent(white, 0.95)
	}
	for _, square := range d.scene.Targets {
		switch {
		case d.previews(square):
		case pieceOn(&d.scene.Board, square).Kind != logic.Empty:
			drawMark(d.list, d.square(square), art.Ring, changeScale, paint.Faded(ink, 0.75))
		case !slices.ContainsFunc(d.scene.Scores, func(s Score) bool { return s.Square == square }):
			drawMark(d.list, d.square(square), art.Dot, playScale, paint.Faded(ink, 0.26))
			drawMark(d.list, d.square(square), art.Ring, playScale, paint.Faded(ink, 0.8))
		}
	}
}

// previews reports whether the hovered move would alter a square.
func (d discDrawing) previews(square int) bool {
	return d.scene.Preview != nil && pieceOn(d.scene.Preview, square) != pieceOn(&d.scene.Board, square)
}

// drawPreview shows a ghost of the new stone, and half of each stone that would
// turn in its next colour.
func (d discDrawing) drawPreview() {
	for square, piece := range d.scene.Board.Cells {
		next, r := pieceOn(d.scene.Preview, square), d.square(square)
		switch {
		case next.Kind == logic.Empty || next == piece:
		case piece.Kind == logic.Empty:
			drawStone(d.list, r, next.Owner, 0.6)
		default:
			d.list.Picture(art.Stone{Size: r.Dx(), Owner: next.Owner, Half: true}, r)
		}
	}
}

// drawScores puts the best score on a bright plate, and rings the exact ones.
func (d discDrawing) drawScores() {
	if len(d.scene.Scores) == 0 {
		return
	}
	const plateScale = 0.66
	usual := newLettering(d.list, d.share(0.28))
	for _, score := range d.scene.Scores {
		if !d.has(score.Square) {
			continue
		}
		r, plate, ink := d.square(score.Square), translucent(black, 0.26), paint.Hex(white)
		switch {
		case d.scene.Print:
			plate, ink = paint.Hex(printShade), paint.Hex(black)
		case score.Best:
			plate, ink = paint.Hex(amber), paint.Hex(soot)
		case d.previews(score.Square) || pieceOn(&d.scene.Board, score.Square).Kind != logic.Empty:
			plate = paint.Hex(0x33373C)
		}
		drawMark(d.list, r, art.Dot, plateScale, plate)
		if score.Exact {
			drawMark(d.list, r, art.Ring, plateScale+0.18, paint.Hex(white))
		}
		letters := usual
		if width, room := usual.width(score.Text), d.share(plateScale-0.06); width > room {
			letters = newLettering(d.list, max(1, usual.font.Size*room/width))
		}
		letters.draw(score.Text, centre(r), ink)
	}
}
