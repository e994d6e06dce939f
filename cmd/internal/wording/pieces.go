package wording

import (
	"unicode"
	"unicode/utf8"

	"sanban/logic"
)

// PieceTitle names a kind of piece at the head of a line.
func (w Words) PieceTitle(kind logic.Kind) string {
	name := w.PieceName(kind)
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}

// PieceMoves says in one short line how a Shogi piece moves.
func (w Words) PieceMoves(kind logic.Kind) string {
	switch kind {
	case logic.Pawn:
		return w.T("One step forward.")
	case logic.Lance:
		return w.T("Any distance, straight forward.")
	case logic.Knight:
		return w.T("Jumps two forward and one to the side.")
	case logic.Silver:
		return w.T("One step forward or diagonally.")
	case logic.Bishop:
		return w.T("Any distance diagonally.")
	case logic.Rook:
		return w.T("Any distance along its file or rank.")
	case logic.King:
		return w.T("One step in any direction.")
	case logic.Horse:
		return w.T("A promoted bishop: it may also step like a king.")
	case logic.Dragon:
		return w.T("A promoted rook: it may also step like a king.")
	default:
		return w.T("One step, but not diagonally backward.")
	}
}
