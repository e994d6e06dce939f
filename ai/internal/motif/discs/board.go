package discs

import (
	"slices"

	"sanban/logic"
)

// board is a position with the facts that players read from it.
type board struct {
	grid
	pos   logic.Position
	cells []logic.Piece
	token logic.Owner
	// stepwise reports that flanked stones turn gray first, as in Tricolor.
	stepwise bool
}

func newBoard(pos logic.Position, stepwise bool) board {
	plain := pos.Board()
	return board{grid: grid(plain.Size), pos: pos, cells: plain.Cells, token: plain.Token, stepwise: stepwise}
}

func (b board) squares(holds func(int) bool) (squares []int) {
	for square := range b.cells {
		if holds(square) {
			squares = append(squares, square)
		}
	}
	return squares
}

func (b board) isEmpty(square int) bool {
	return square != noSquare && b.cells[square].Kind == logic.Empty
}

func (b board) isGray(square int) bool {
	return square != noSquare && b.cells[square] == logic.Piece{Kind: logic.Stone}
}

// ownedBy returns the test for a stone of side.
func (b board) ownedBy(side logic.Side) func(int) bool {
	return func(square int) bool { return square != noSquare && b.cells[square].Owner == side.Owner() }
}

func (b board) empties() int { return len(b.squares(b.isEmpty)) }

// squareOf returns where a legal move lands, or noSquare for a pass.
func (b board) squareOf(move logic.Move) int {
	if clicks := b.pos.Clicks(move); len(clicks) > 0 {
		return clicks[0].Index
	}
	return noSquare
}

// withTurn returns the same stones with side to move.
func (b board) withTurn(side logic.Side) board {
	if b.pos.Turn() == side {
		return b
	}
	plain := b.pos.Board()
	plain.Turn = side
	if turned, err := b.pos.Game().Arrange(plain); err == nil {
		b.pos = turned
	}
	return b
}

// moves returns the squares where side could move if it were its turn.
func (b board) moves(side logic.Side) (squares []int) {
	for _, move := range b.withTurn(side).pos.Legal() {
		if square := b.squareOf(move); square != noSquare {
			squares = append(squares, square)
		}
	}
	return squares
}

func (b board) canMove(side logic.Side, square int) bool {
	return slices.Contains(b.moves(side), square)
}

// plays leaves the Changes out of moves. They come and go with the token, by
// the dozen, and say nothing of who is running out of moves.
func (b board) plays(side logic.Side) []int { return filter(b.moves(side), b.isEmpty) }

// isXSquare reports whether a square is diagonally next to an empty corner.
func (b board) isXSquare(square int) bool {
	return b.isEmpty(b.cornerBeside(square)) && !b.onEdge(square)
}

// isCSquare reports whether a square is next to an empty corner along the edge.
func (b board) isCSquare(square int) bool {
	return b.isEmpty(b.cornerBeside(square)) && b.onEdge(square)
}

func (b board) offersCorner(side logic.Side) bool {
	return slices.ContainsFunc(b.moves(side), b.isCorner)
}

// isRisky reports whether a square touches an empty corner.
func (b board) isRisky(square int) bool { return b.isEmpty(b.cornerBeside(square)) }

// safeMoves returns side's Plays that are no X-square and after which the
// opponent cannot take a corner.
func (b board) safeMoves(side logic.Side) []int {
	return filter(b.plays(side), func(square int) bool {
		move, legal := b.try(side, square)
		return legal && !b.isXSquare(square) && !move.after.offersCorner(side.Other())
	})
}

// onFrontier reports whether a stone touches an empty square.
func (b board) onFrontier(square int) bool { return slices.ContainsFunc(b.around(square), b.isEmpty) }

// stable returns stones of side that can never be turned. It may overlook some.
func (b board) stable(side logic.Side) []int {
	settled := make([]bool, len(b.cells))
	anchors := func(square int) bool { return square == noSquare || settled[square] }
	safeAlong := func(square, columns, rows int) bool {
		return anchors(b.step(square, columns, rows)) || anchors(b.step(square, -columns, -rows)) ||
			b.isFrozen(append(b.ray(square, columns, rows), b.ray(square, -columns, -rows)...))
	}
	own := b.squares(b.ownedBy(side))
	for grown := true; grown; {
		grown = false
		for _, square := range own {
			if !settled[square] && safeAlong(square, 1, 0) && safeAlong(square, 0, 1) && safeAlong(square, 1, 1) && safeAlong(square, 1, -1) {
				settled[square], grown = true, true
			}
		}
	}
	return filter(own, anchors)
}

// isFrozen reports whether nobody can ever move on a line again. In Tricolor a
// stone off the edge may yet be turned gray from the side, and then changed.
func (b board) isFrozen(line []int) bool {
	return every(line, func(square int) bool {
		return !b.isEmpty(square) && !b.isGray(square) && (!b.stepwise || b.onEdge(square) || b.isCorner(square))
	})
}

// regions returns the groups of empty squares that touch one another.
func (b board) regions() (regions [][]int) {
	for left := b.squares(b.isEmpty); len(left) > 0; {
		region := []int{left[0]}
		for i := 0; i < len(region); i++ {
			region = append(region, without(filter(b.around(region[i]), b.isEmpty), region)...)
		}
		slices.Sort(region)
		regions, left = append(regions, region), without(left, region)
	}
	return regions
}

// controls reports whether every stone on a long diagonal is side's, which
// keeps the opponent from reaching its empty corners along it.
func (b board) controls(side logic.Side, diagonal []int) bool {
	stones := without(diagonal, filter(diagonal, b.isEmpty))
	return len(stones) >= len(diagonal)/2 && every(ends(diagonal), b.isEmpty) && every(stones, b.ownedBy(side))
}

// isContested reports whether a long diagonal has a stone on an X-square, so
// that a corner depends on who controls it.
func (b board) isContested(diagonal []int) bool { return !every(ends(inner(diagonal)), b.isEmpty) }

// isGap reports whether a square lies on an edge between two stones of side.
func (b board) isGap(side logic.Side, square int) bool {
	edge := b.edgeOf(square)
	at := slices.Index(edge, square)
	return edge != nil && every([]int{edge[at-1], edge[at+1]}, b.ownedBy(side))
}

// longestWall returns the longest straight row of side's frontier stones that
// runs through one of some squares and faces empty squares along one side.
func (b board) longestWall(side logic.Side, through []int) (longest []int) {
	inWall := func(square int) bool { return b.ownedBy(side)(square) && b.onFrontier(square) && !b.onEdge(square) }
	run := func(from, columns, rows int) []int {
		ray := b.ray(from, columns, rows)
		return ray[:slices.IndexFunc(append(ray, noSquare), func(square int) bool { return !inWall(square) })]
	}
	for _, square := range filter(through, inWall) {
		for _, facing := range [][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}} {
			row := slices.Concat(run(square, -facing[1], -facing[0])[1:], run(square, facing[1], facing[0]))
			open := filter(row, func(stone int) bool { return b.isEmpty(b.step(stone, facing[0], facing[1])) })
			if len(row) > len(longest) && len(open) >= len(row)-1 {
				longest = row
			}
		}
	}
	slices.Sort(longest)
	return longest
}

// unbalanced is an edge filled by one side but for both corners and one
// C-square. A move beside that gap threatens to wedge in it.
type unbalanced struct {
	stones []int
	gap    int
}

func (b board) unbalancedEdges(side logic.Side) (found []unbalanced) {
	for _, edge := range b.edges() {
		stones := filter(inner(edge), b.ownedBy(side))
		rest := without(inner(edge), stones)
		if len(rest) == 1 && b.isEmpty(rest[0]) && b.isCSquare(rest[0]) && every(ends(edge), b.isEmpty) {
			found = append(found, unbalanced{stones, rest[0]})
		}
	}
	return found
}
