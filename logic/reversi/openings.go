package reversi

import (
	"sync"

	"sanban/internal/bitboard/reversiboard"
	"sanban/logic"
)

// openings are the names that English-speaking players commonly use.
var openings = [...]struct{ name, moves string }{
	{"Perpendicular Opening", "f5d6"},
	{"Tiger", "f5d6c3d3c4"},
	{"Aubrey", "f5d6c3d3c4b3"},
	{"Rose-Bill", "f5d6c3d3c4f4c5b3c2"},
	{"Tamenori", "f5d6c3d3c4f4c5b3c2e6"},
	{"Brightwell", "f5d6c3d3c4f4e3"},
	{"Leader's Tiger", "f5d6c3d3c4f4e6"},
	{"Stephenson", "f5d6c3d3c4f4f6"},
	{"Kung", "f5d6c3d3c4f4f6b4"},
	{"Comp'Oth", "f5d6c3d3c4f4f6f3"},
	{"No-Kung", "f5d6c3d3c4f4f6g5"},
	{"Cat", "f5d6c4d3c5"},
	{"Italian", "f5d6c4d3e6"},
	{"Ganglion", "f5d6c4g5"},
	{"Swallow", "f5d6c4g5c6"},
	{"Horse", "f5d6c5f4d3"},
	{"Ralle", "f5d6c5f4e3c6d3f3"},
	{"Rose", "f5d6c5f4e3c6d3f6e6d7"},
	{"Flat Rose", "f5d6c5f4e3c6d3f6e6d7g4"},
	{"Inoue", "f5d6c5f4e3c6e6"},
	{"Shaman", "f5d6c5f4e3c6f3"},
	{"Parallel Opening", "f5f4"},
	{"Diagonal Opening", "f5f6"},
	{"Wing Variation", "f5f6d3f4"},
	{"Buffalo", "f5f6e6f4c3"},
	{"Cow", "f5f6e6f4e3"},
	{"Rose-v-Toth", "f5f6e6f4e3c5c4"},
	{"Landau", "f5f6e6f4e3c5c4d3c3"},
	{"Maruoka", "f5f6e6f4e3c5c4d3f3e2"},
	{"Tanida", "f5f6e6f4e3c5c4e7"},
	{"Sailboat", "f5f6e6f4e3c5c4e7b5e2"},
	{"Aircraft", "f5f6e6f4e3c5c4e7g4"},
	{"Bat", "f5f6e6f4e3c5g5"},
	{"Chimney", "f5f6e6f4e3d6"},
	{"Rocket", "f5f6e6f4g3"},
	{"Raccoon Dog", "f5f6e6f4g4"},
	{"Heath", "f5f6e6f4g5"},
	{"Heath-Chimney", "f5f6e6f4g5d6"},
	{"Heath-Bat", "f5f6e6f4g5e7e3"},
	{"Snake", "f5f6e6f4g6"},
}

var openingNames = sync.OnceValue(func() map[reversiboard.Board]string {
	names := make(map[reversiboard.Board]string, len(openings))
	for _, opening := range openings {
		board := reversiboard.Start()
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
