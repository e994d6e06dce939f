package reversiai

import (
	"math/bits"
	"slices"

	"sanban/ai"
	"sanban/logic"
	"sanban/logic/reversi"
)

// Book returns the opening book's moves in a position, each with its score,
// the best first.
func Book(pos logic.Position) []ai.Line {
	board, isReversi := reversi.Discs(pos)
	known, err := builtInBook()
	if !isReversi || err != nil {
		return nil
	}
	scores := known[board.Canonical()]
	var lines []ai.Line
	for moves := board.Moves(); moves != 0; moves &= moves - 1 {
		square := bits.TrailingZeros64(moves)
		if score, listed := scores[board.Play(square).Canonical()]; listed {
			lines = append(lines, ai.Line{Moves: []logic.Move{reversi.MoveAt(square)}, Score: ai.Score{Kind: ai.Estimate, Value: score}})
		}
	}
	slices.SortStableFunc(lines, func(a, b ai.Line) int { return b.Score.Compare(a.Score) })
	return lines
}
