// Package shoginames finds the openings, strategies and castles of a game of
// Shogi. They are data: names.txt defines each and explains its notation.
package shoginames

import (
	"slices"

	"sanban/logic"
)

// Kind is the sort of thing that is named.
type Kind string

// The kinds. An Opening is both sides', and a step only serves other names.
const (
	Opening  Kind = "opening"
	Strategy Kind = "strategy"
	Castle   Kind = "castle"
	step     Kind = "step"
)

// Name is a formation that a game has shown.
type Name struct {
	Kind Kind
	// Side is Nobody for an opening.
	Side              logic.Owner
	English, Japanese string
}

// Of returns the names that appeared on the way to pos, each once for a side, in
// the order of their appearance.
func Of(pos logic.Position) []Name {
	var line []logic.Position
	for p := pos; p != nil; p, _ = p.Previous() {
		line = append(line, p)
	}
	slices.Reverse(line)
	g := game{had: [2]map[string]bool{{}, {}}}
	// A strategy is a way out of the starting array, so a set-up position has none.
	fromArray := isStartingArray(line[0].Board())
	var names []Name
	for ply, p := range line[:min(len(line), lastPly+1)] {
		g.before, g.board = g.board, p.Board()
		for _, r := range rules() {
			if ply > r.lastPly || r.kind != Castle && !fromArray {
				continue
			}
			for side := range logic.Side(2) {
				if !g.had[side][r.japanese] && g.meets(r, side) {
					names = append(names, g.award(r, side))
				}
			}
		}
	}
	return slices.DeleteFunc(names, func(n Name) bool { return n.Kind == step })
}

// isStartingArray holds for the usual start and for the handicaps.
func isStartingArray(board logic.Board) bool {
	const firstPlayersPawns = 6 * size
	pawn := logic.Piece{Kind: logic.Pawn, Owner: logic.OwnedByFirst}
	return board.Hands == [2]logic.Hand{} &&
		!slices.ContainsFunc(board.Cells[firstPlayersPawns:][:size], func(p logic.Piece) bool { return p != pawn })
}

// game is what conditions are tested against.
type game struct {
	// before has no cells at the start.
	before, board logic.Board
	// had holds each side's names so far, in Japanese.
	had [2]map[string]bool
}

func (g *game) award(r rule, side logic.Side) Name {
	name := Name{Kind: r.kind, Side: side.Owner(), English: r.english, Japanese: r.japanese}
	g.had[side][r.japanese] = true
	if r.kind == Opening {
		name.Side, g.had[side.Other()][r.japanese] = logic.Nobody, true
	}
	return name
}

func (g *game) meets(r rule, side logic.Side) bool {
	for _, choices := range r.conditions {
		if !slices.ContainsFunc(choices, func(c condition) bool { return g.holds(c, side) != c.negated }) {
			return false
		}
	}
	return true
}

func (g *game) holds(c condition, side logic.Side) bool {
	whose := side
	if c.opponents {
		whose = side.Other()
	}
	piece := logic.Piece{Kind: c.piece, Owner: whose.Owner()}
	on := func(board logic.Board, square int) logic.Piece {
		if side == logic.Second {
			square = size*size - 1 - square
		}
		return board.Cells[square]
	}
	switch c.test {
	case hasHad:
		return g.had[whose][c.name]
	case inHand:
		return g.board.Hands[whose][c.piece] > 0
	case justMoved:
		arrived := on(g.board, c.square)
		return g.before.Cells != nil && on(g.before, c.from) == piece && on(g.board, c.from).Kind == logic.Empty &&
			arrived.Owner == piece.Owner && arrived != on(g.before, c.square)
	default:
		return on(g.board, c.square) == piece
	}
}
