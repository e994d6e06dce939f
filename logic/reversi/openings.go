package reversi

import (
	"sync"

	"sanban/logic"
	"sanban/logic/reversi/bitboard"
)

// openings are the names that English-speaking players commonly use.
var openings = [...]struct{ name, moves string }{
	{"Diagonal Opening", "c4c3"},
	{"Perpendicular Opening", "c4e3"},
	{"Parallel Opening", "c4c5"},
	{"Cow", "c4c3d3c5d6"},
	{"Tiger", "c4e3f6e6f5"},
	{"Rabbit", "c4e3f4c5e6"},
}

var openingNames = sync.OnceValue(func() map[bitboard.Board]string {
	names := make(map[bitboard.Board]string, len(openings))
	for _, opening := range openings {
		board := bitboard.Start()
		for i := 0; i < len(opening.moves); i += 2 {
			square, _ := grid.Square(logic.Move(opening.moves[i : i+2]))
			board = board.Play(square)
		}
		names[board.Canonical()] = opening.name
	}
	return names
})

// OpeningName returns the name of the last named opening that the game went
// through, in any orientation and by any order of moves, or "".
func OpeningName(pos logic.Position) string {
	for p, _ := pos.(*position); p != nil; p = p.before {
		if name, ok := openingNames()[p.discs.Canonical()]; ok {
			return name
		}
	}
	return ""
}
