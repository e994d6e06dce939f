// Package symmetry tells which positions are images of one another, so that a
// generator keeps only one of them.
package symmetry

import (
	"slices"

	"sanban/logic"
)

// Image is a way to turn or mirror a board.
type Image struct{ Mirrored, Flipped, Transposed bool }

// Square returns all eight images.
func Square() []Image {
	images := make([]Image, 8)
	for i := range images {
		images[i] = Image{i&1 != 0, i&2 != 0, i&4 != 0}
	}
	return images
}

// Mirror returns the board as it is, and with left and right exchanged.
func Mirror() []Image { return []Image{{}, {Mirrored: true}} }

// Of returns where a cell goes.
func (v Image) Of(cell, size int) int {
	row, column := cell/size, cell%size
	if v.Mirrored {
		column = size - 1 - column
	}
	if v.Flipped {
		row = size - 1 - row
	}
	if v.Transposed {
		row, column = column, row
	}
	return row*size + column
}

// Key is the same for positions that differ only by one of the images, by
// the colour of the mover or, with a lone king, by where on the board they stand.
func Key(pos logic.Position, images []Image) string {
	board := pos.Board()
	mover := board.Turn.Owner()
	relative := func(owner logic.Owner) byte {
		if owner == logic.Nobody {
			return 0
		}
		return 1 + byte(owner^mover)
	}
	var kings []int
	for cell, piece := range board.Cells {
		if piece.Kind == logic.King {
			kings = append(kings, cell)
		}
	}
	var keys []string
	for _, view := range images {
		// Shogi's second player sees the board from the other end.
		view.Flipped = view.Flipped != (board.Turn == logic.Second)
		width := 2 * board.Size
		origin := 0
		if len(kings) == 1 {
			origin = view.Of(kings[0], board.Size)
		}
		key := make([]byte, width*width)
		for cell, piece := range board.Cells {
			to := view.Of(cell, board.Size)
			row, column := to/board.Size-origin/board.Size+board.Size, to%board.Size-origin%board.Size+board.Size
			key[row*width+column] = byte(piece.Kind)<<3 | relative(piece.Owner)
		}
		for _, count := range board.Hands[board.Turn] {
			key = append(key, byte(count))
		}
		keys = append(keys, string(append(key, relative(board.Token))))
	}
	return slices.Min(keys)
}
