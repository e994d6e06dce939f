// Package book holds the main lines of Shogi's openings.
package book

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"sanban/ai/internal/shogi/plan"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

//go:embed lines.txt
var text string

// Line is an opening from the start of an even game.
type Line struct {
	Name  string
	Moves []logic.Move
}

// Lines lists the book.
func Lines() (lines []Line) {
	for row := range strings.Lines(text) {
		name, moves, found := strings.Cut(row, ":")
		if !found || strings.HasPrefix(row, "#") {
			continue
		}
		line := Line{Name: name}
		for move := range strings.FieldsSeq(moves) {
			line.Moves = append(line.Moves, logic.Move(move))
		}
		lines = append(lines, line)
	}
	return lines
}

// reply is a move of a line, and the strategy that its side plays there.
type reply struct {
	move     logic.Move
	strategy plan.Strategy
}

var replies = sync.OnceValue(func() map[uint64][]reply {
	table := map[uint64][]reply{}
	setup, _, _ := shogiboard.ParseSFEN(shogiboard.StartSFEN)
	start, _ := setup.Board()
	for _, line := range Lines() {
		board, strategies := start, [2]plan.Strategy{plan.Static, plan.Static}
		keys := make([]uint64, len(line.Moves))
		for ply, move := range line.Moves {
			m, ok := shogiboard.ParseMove(move)
			if !ok || board.Refusal(m) != "" {
				panic(fmt.Sprintf("the book's line %q has the illegal move %s", line.Name, move))
			}
			file := plan.Strategy(m.To().SeenBy(board.Turn()).File() + 1)
			if board.Mover(m).Kind() == logic.Rook && file >= plan.Central && strategies[ply%2] == plan.Static {
				strategies[ply%2] = file
			}
			keys[ply] = board.Key()
			board.Make(&board, m)
		}
		for ply, key := range keys {
			table[key] = append(table[key], reply{line.Moves[ply], strategies[ply%2]})
		}
	}
	return table
})

// Moves returns a position's book moves, once for each line that has them and
// in which the mover plays the strategy.
func Moves(board *shogiboard.Board, strategy plan.Strategy) (moves []logic.Move) {
	for _, r := range replies()[board.Key()] {
		if strategy == plan.Any || strategy == r.strategy {
			moves = append(moves, r.move)
		}
	}
	return moves
}
