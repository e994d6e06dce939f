package discs

import (
	"slices"

	"sanban/logic"
)

// grid is a square board, by the length of its side. Squares count in reading order.
type grid int

// noSquare stands for a pass, or for a square that was not found.
const noSquare = -1

func (g grid) name(square int) logic.Move {
	return logic.Move([]byte{'a' + byte(square%int(g)), '1' + byte(square/int(g))})
}

// step returns the square so many columns and rows away, or noSquare off the board.
func (g grid) step(square, columns, rows int) int {
	column, row := square%int(g)+columns, square/int(g)+rows
	if column < 0 || row < 0 || column >= int(g) || row >= int(g) {
		return noSquare
	}
	return row*int(g) + column
}

// around returns the squares that touch a square, diagonally too.
func (g grid) around(square int) (squares []int) {
	for rows := -1; rows <= 1; rows++ {
		for columns := -1; columns <= 1; columns++ {
			if next := g.step(square, columns, rows); next != noSquare && next != square {
				squares = append(squares, next)
			}
		}
	}
	return squares
}

// ray returns the squares from one to the side of the board.
func (g grid) ray(from, columns, rows int) (squares []int) {
	for square := from; square != noSquare; square = g.step(square, columns, rows) {
		squares = append(squares, square)
	}
	return squares
}

func (g grid) corners() []int {
	size := int(g)
	return []int{0, size - 1, size * (size - 1), size*size - 1}
}

func (g grid) isCorner(square int) bool { return slices.Contains(g.corners(), square) }

// edges returns the four edges, each from corner to corner.
func (g grid) edges() [][]int {
	corners := g.corners()
	return [][]int{g.ray(0, 1, 0), g.ray(0, 0, 1), g.ray(corners[1], 0, 1), g.ray(corners[2], 1, 0)}
}

// edgeOf returns the edge of a square that is not a corner, or nil.
func (g grid) edgeOf(square int) []int {
	for _, edge := range g.edges() {
		if slices.Contains(inner(edge), square) {
			return edge
		}
	}
	return nil
}

func (g grid) onEdge(square int) bool { return g.edgeOf(square) != nil }

// diagonals returns the two lines between opposite corners.
func (g grid) diagonals() [][]int { return [][]int{g.ray(0, 1, 1), g.ray(int(g)-1, -1, 1)} }

// cornerBeside returns the corner that a square touches, or noSquare.
func (g grid) cornerBeside(square int) int {
	if square == noSquare {
		return noSquare
	}
	return first(g.around(square), g.isCorner)
}

// inner returns a line without its two ends.
func inner(line []int) []int { return line[1 : len(line)-1] }

func ends(line []int) []int { return []int{line[0], line[len(line)-1]} }

func filter(squares []int, keep func(int) bool) []int {
	return slices.DeleteFunc(slices.Clone(squares), func(square int) bool { return !keep(square) })
}

func without(squares, others []int) []int {
	return filter(squares, func(square int) bool { return !slices.Contains(others, square) })
}

func every(squares []int, holds func(int) bool) bool {
	return len(filter(squares, holds)) == len(squares)
}

// first returns the first square of which something holds, or noSquare.
func first(squares []int, holds func(int) bool) int {
	if i := slices.IndexFunc(squares, holds); i >= 0 {
		return squares[i]
	}
	return noSquare
}
