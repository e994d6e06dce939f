package wording

import (
	"sanban/ai/review"
	"sanban/logic"
)

// PlaceText is the step of a hint that says where to look, or what to move.
func (w Words) PlaceText(hint review.Hint) string {
	switch {
	case hint.Piece == logic.Empty:
		return w.T("Look in the marked part of the board.")
	case len(hint.Area) == 0:
		return w.T("Drop the %s from your hand.", w.PieceName(hint.Piece))
	default:
		return w.T("Move the marked %s.", w.PieceName(hint.Piece))
	}
}
