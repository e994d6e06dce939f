package tricolor

import (
	"slices"

	"sanban/internal/bitboard/tricolorboard"
	"sanban/logic"
)

// Perft counts the ways to play depth plies from a Tricolor position. A pass
// is a ply, and a finished game is one leaf.
func Perft(pos logic.Position, depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	// With room for every ply, the walk does not allocate.
	const deeperThanAnyoneWaits = 64
	return perft(slices.Grow(pos.(*position).run(), deeperThanAnyoneWaits), depth)
}

func perft(run tricolorboard.Run, depth int) (leaves uint64) {
	plays, changes := run.Moves()
	moves := plays.Or(changes)
	if depth == 1 {
		return uint64(max(moves.Count(), 1))
	}
	if !moves.Any() {
		if run.Over() {
			return 1
		}
		return perft(run.Then(tricolorboard.Pass), depth-1)
	}
	for move := range moves.All() {
		leaves += perft(run.Then(move), depth-1)
	}
	return leaves
}
