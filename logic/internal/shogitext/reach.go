package shogitext

import (
	"slices"

	"sanban/logic"
)

// Origins returns the squares from which the mover's pieces of a kind reach
// to. Pinned pieces count, as they do in other programs' records.
func Origins(board logic.Board, kind logic.Kind, to Square) []Square {
	var origins []Square
	piece := logic.Piece{Kind: kind, Owner: board.Turn.Owner()}
	for cell, there := range board.Cells {
		if from := SquareAt(cell); there == piece && reaches(board, kind, from, to) {
			origins = append(origins, from)
		}
	}
	return origins
}

// offset returns where from lies as the mover sees it: how far to the left of
// to, and how far behind it.
func offset(mover logic.Side, from, to Square) (left, behind int) {
	if mover == logic.Second {
		from, to = to, from
	}
	return from.File - to.File, from.Rank - to.Rank
}

func reaches(board logic.Board, kind logic.Kind, from, to Square) bool {
	left, forward := offset(board.Turn, from, to)
	across, along := max(left, -left), max(forward, -forward)
	adjacent := max(across, along) == 1
	straight, diagonal := (across == 0) != (along == 0), across == along && across != 0
	switch kind {
	case logic.Pawn:
		return across == 0 && forward == 1
	case logic.Lance:
		return across == 0 && forward > 0 && open(board, from, to)
	case logic.Knight:
		return across == 1 && forward == 2
	case logic.Silver:
		return adjacent && (diagonal || forward == 1)
	case logic.Bishop, logic.Horse:
		return diagonal && open(board, from, to) || adjacent && kind == logic.Horse
	case logic.Rook, logic.Dragon:
		return straight && open(board, from, to) || adjacent && kind == logic.Dragon
	case logic.King:
		return adjacent
	}
	return adjacent && (straight || forward == 1)
}

// open reports whether nothing stands between two squares on one line.
func open(board logic.Board, from, to Square) bool {
	for {
		from = Square{from.File + sign(to.File-from.File), from.Rank + sign(to.Rank-from.Rank)}
		if from == to {
			return true
		}
		if board.Cells[from.Cell()].Kind != logic.Empty {
			return false
		}
	}
}

func sign(n int) int { return max(-1, min(n, 1)) }

// Mark is a character that tells like pieces apart.
type Mark rune

// The marks for where a piece stood, and for how it moved.
const (
	Left     Mark = '左'
	Right    Mark = '右'
	Straight Mark = '直'
	Up       Mark = '上'
	Across   Mark = '寄'
	Down     Mark = '引'
)

// approach is several like pieces bearing on one square.
type approach struct {
	mover   logic.Side
	kind    logic.Kind
	to      Square
	origins []Square
}

func (a approach) motion(from Square) Mark {
	_, behind := offset(a.mover, from, a.to)
	return [...]Mark{Down, Across, Up}[sign(behind)+1]
}

// place says where from stands: against the destination, except that dragons
// and horses, which are never 直, are set against each other.
func (a approach) place(from Square) Mark {
	reference := a.to
	if (a.kind == logic.Dragon || a.kind == logic.Horse) && len(a.origins) == 2 {
		reference = a.origins[0]
		if reference == from {
			reference = a.origins[1]
		}
	}
	left, _ := offset(a.mover, from, reference)
	return [...]Mark{Right, Straight, Left}[sign(left)+1]
}

// fits reports whether a mark is true of the piece on from.
func (a approach) fits(from Square, mark Mark) bool {
	if mark == Straight {
		return from.File == a.to.File && a.motion(from) == Up
	}
	return mark == a.motion(from) || mark == a.place(from)
}

// matching returns the origins that all of marks are true of.
func (a approach) matching(marks ...Mark) []Square {
	return slices.DeleteFunc(slices.Clone(a.origins), func(from Square) bool {
		return slices.ContainsFunc(marks, func(mark Mark) bool { return !a.fits(from, mark) })
	})
}

// Marks returns what tells s from the like pieces that could also go there, by
// the Japan Shogi Association's rule: the motion if that is enough, else the
// place, else both.
func (s Step) Marks(board logic.Board) []Mark {
	a := approach{board.Turn, s.Kind, s.To, Origins(board, s.Kind, s.To)}
	if s.Drop() || len(a.origins) < 2 {
		return nil
	}
	motion, place := a.motion(s.From), a.place(s.From)
	switch {
	case len(a.matching(motion)) == 1:
		return []Mark{motion}
	case len(a.matching(place)) == 1:
		return []Mark{place}
	}
	return []Mark{place, motion}
}
