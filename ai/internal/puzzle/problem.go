package puzzle

import (
	"slices"

	"sanban/ai/internal/symmetry"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
	"sanban/logic/shogi"
)

const shogiSize = 9

// problem is a mate problem as composers set it: the first player attacks
// without a king, and every piece that is not shown is in the defender's hand.
type problem struct {
	cells [shogiSize * shogiSize]logic.Piece
	hand  logic.Hand
}

// crop cuts the surroundings of the defender's king out of a game, with the
// attacker's distant long-range pieces. The king ends up on the right.
func crop(board logic.Board, winner logic.Side) (p problem) {
	const near = 3
	king := slices.Index(board.Cells, logic.Piece{Kind: logic.King, Owner: winner.Other().Owner()})
	view := symmetry.Image{Mirrored: king%shogiSize < shogiSize/2, Flipped: winner == logic.Second}
	for cell, piece := range board.Cells {
		ours := piece.Owner == winner.Owner()
		distance := max(abs(cell/shogiSize-king/shogiSize), abs(cell%shogiSize-king%shogiSize))
		switch {
		case piece.Kind == logic.Empty || ours && piece.Kind == logic.King:
		case ours && (distance <= near || shogiboard.Slides(piece.Kind)):
			p.cells[view.Of(cell, shogiSize)] = logic.Piece{Kind: piece.Kind, Owner: logic.OwnedByFirst}
		case !ours && distance <= near:
			p.cells[view.Of(cell, shogiSize)] = logic.Piece{Kind: piece.Kind, Owner: logic.OwnedBySecond}
		}
	}
	p.hand = board.Hands[winner]
	return p
}

func abs(n int) int { return max(n, -n) }

// position returns false if no game could come to it.
func (p problem) position(turn logic.Side) (logic.Position, bool) {
	board := logic.Board{Size: shogiSize, Turn: turn, Cells: p.cells[:], Hands: [2]logic.Hand{p.hand}}
	pos, err := shogi.Game{}.Arrange(shogiboard.WithRestOfSet(board, attacker.Other()))
	return pos, err == nil && len(logic.Warnings(pos)) == 0
}

// part is a piece that could be taken away: on a cell, or else of a kind in hand.
type part struct {
	cell   int
	inHand logic.Kind
}

// parts lists one side's pieces, without the king.
func (p problem) parts(side logic.Side) []part {
	var parts []part
	for cell, piece := range p.cells {
		if piece.Owner == side.Owner() && piece.Kind != logic.King {
			parts = append(parts, part{cell: cell})
		}
	}
	if side == logic.First {
		for kind, count := range p.hand {
			for range count {
				parts = append(parts, part{inHand: logic.Kind(kind)})
			}
		}
	}
	return parts
}

func (p problem) without(gone part) problem {
	if gone.inHand != logic.Empty {
		p.hand[gone.inHand]--
	} else {
		p.cells[gone.cell] = logic.Piece{}
	}
	return p
}
