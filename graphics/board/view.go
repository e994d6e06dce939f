// Package board draws the boards and pieces of the three games and says what
// lies under the pointer.
package board

import (
	"image"

	"sanban/graphics/paint"
	"sanban/logic"
)

// View draws one game's board, as large as fits in an area and centred in it.
// Views hold no state.
type View interface {
	// Bounds returns the part of area that Draw fills.
	Bounds(area image.Rectangle, scene *Scene) image.Rectangle
	Draw(list *paint.List, area image.Rectangle, scene *Scene)
	// Hit returns the spot at p. While a question is open, only its answers
	// are spots.
	Hit(area image.Rectangle, scene *Scene, p image.Point) (Spot, bool)
	// Locate returns where a spot is drawn.
	Locate(area image.Rectangle, scene *Scene, spot Spot) image.Rectangle
	// DrawPiece draws one piece alone, filling the square r.
	DrawPiece(list *paint.List, r image.Rectangle, piece logic.Piece, style Style)
}

// Spot is something on the board that can be clicked.
type Spot struct {
	logic.Click
	// Side is whose hand it is, and First for anything else.
	Side logic.Side
}

// Style holds the player's choices of board and pieces.
type Style struct {
	// International pieces have letters and marks of how they move.
	International bool
	// Western coordinates number the ranks a to i, not 一 to 九.
	Western bool
	// TwoCharacters writes each piece's full name, unless it is International.
	TwoCharacters bool
	Finish        Finish
}

// Finish is one of the boards that every game has. An unknown one is Classic.
type Finish string

// The finishes.
const (
	Classic Finish = ""
	Cool    Finish = "cool"
	Warm    Finish = "warm"
)

// Scene is everything that a view shows. Only Board is required.
type Scene struct {
	Board logic.Board
	Style Style
	// Flipped puts the second player at the bottom.
	Flipped bool
	// Bare leaves out coordinates and piece stands, for small pictures.
	Bare bool
	// Print draws in black and white, as books do.
	Print bool
	// Formal keeps Shogi's stands at opposite corners, however narrow the area is.
	Formal bool
	// Editing shows a place for every kind in both hands, even if empty.
	Editing bool

	// Last spells the move that led here.
	Last []logic.Click
	// LastChanged reports that Last was a Change in Tricolor, not a Play.
	LastChanged bool
	// Before is the board before Last while that move is animated, and
	// Progress runs from 0 to 1. Landed skips the slide of a dragged piece.
	Before   *logic.Board
	Progress float64
	Landed   bool

	// Targets are the squares that can be clicked next. In Tricolor a target
	// that holds a gray stone is a Change.
	Targets  []int
	Selected *Spot
	Hover    *Spot
	// Cursor is the keyboard's place.
	Cursor *Spot
	// Pointed is a Shogi piece whose way of moving is shown.
	Pointed *Spot
	// Preview is the board after the hovered move, in the disc games.
	Preview *logic.Board
	// Drag is where the selected piece is held, while it is dragged.
	Drag     *image.Point
	Question *Question

	// Numbers are written on the stones of the disc games, by square; 0 is none.
	Numbers []int

	Scores []Score
	Arrows []Arrow
	// Highlights are squares pointed out by a hint or a lesson.
	Highlights []int
	// Area is a part of the board to look at.
	Area []int
	// Better is the move that an explanation recommends, and Threat the one that
	// it warns of.
	Better, Threat *Pointer
}

// Question is the promotion choice, shown at the square.
type Question struct {
	Square int
	// Piece is the unpromoted piece.
	Piece logic.Piece
}

// Score is the value of playing on a square.
type Score struct {
	Square      int
	Text        string
	Exact, Best bool
}

// Arrow is a suggested Shogi move. Rank 0 is the best.
type Arrow struct {
	From, To Spot
	Rank     int
	// Text, such as the move's score, takes the place of the arrow's number.
	Text string
	// Fade runs from 0 for a move as good as the best to 1 for a blunder.
	Fade float64
}
