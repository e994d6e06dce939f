package board

import (
	"image"

	"sanban/graphics/internal/art"
	"sanban/logic"
)

// reach returns the squares that the piece on a square attacks or guards.
func reach(board *logic.Board, square int) []int {
	piece := pieceOn(board, square)
	if piece.Kind == logic.Empty {
		return nil
	}
	var squares []int
	walk := func(step image.Point, ranges bool) {
		if piece.Owner == logic.OwnedBySecond {
			step = step.Mul(-1)
		}
		at := image.Pt(square%board.Size, square/board.Size).Add(step)
		for ; at.In(image.Rect(0, 0, board.Size, board.Size)); at = at.Add(step) {
			next := at.Y*board.Size + at.X
			squares = append(squares, next)
			if !ranges || pieceOn(board, next).Kind != logic.Empty {
				return
			}
		}
	}
	for i, sign := range art.MovePattern(piece.Kind) {
		if sign != ' ' {
			walk(image.Pt(i%3-1, i/3-1), sign == '*')
		}
	}
	if piece.Kind == logic.Knight {
		walk(image.Pt(-1, -2), false)
		walk(image.Pt(1, -2), false)
	}
	return squares
}

// drawReach outlines where the pointed piece moves. The marks differ from
// those of legal moves, because the piece may be pinned or the opponent's.
func (d shogiDrawing) drawReach() {
	pointed := squareOf(d.scene.Pointed)
	for _, square := range reach(&d.scene.Board, pointed) {
		r, strength := d.square(square).Inset(d.share(0.04)), 0.85
		switch pieceOn(&d.scene.Board, square).Owner {
		case pieceOn(&d.scene.Board, pointed).Owner:
			strength = 0.3
		case logic.Nobody:
			d.list.Fill(r, d.share(0.1), translucent(white, 0.4))
		}
		d.list.Outline(r, d.share(0.1), max(2, d.share(0.035)), translucent(0x6A4BB5, strength))
	}
}
