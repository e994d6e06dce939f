// Package book holds the main lines of Shogi's openings.
package book

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"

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

var replies = sync.OnceValue(func() map[uint64][]logic.Move {
	table := map[uint64][]logic.Move{}
	setup, _, _ := shogiboard.ParseSFEN(shogiboard.StartSFEN)
	start, _ := setup.Board()
	for _, line := range Lines() {
		board := start
		for _, move := range line.Moves {
			m, ok := shogiboard.ParseMove(move)
			if !ok || board.Refusal(m) != "" {
				panic(fmt.Sprintf("the book's line %q has the illegal move %s", line.Name, move))
			}
			table[board.Key()] = append(table[board.Key()], move)
			board.Make(&board, m)
		}
	}
	return table
})

// Moves returns a position's book moves, once for each line that has them.
// The caller must not change the list.
func Moves(board *shogiboard.Board) []logic.Move { return replies()[board.Key()] }
