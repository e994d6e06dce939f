package shogiai

import (
	"slices"

	"sanban/ai"
	"sanban/ai/internal/shogi/book"
	"sanban/ai/internal/shogi/plan"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// Book returns the opening book's moves in a position of Shogi. They have no
// scores, and the move of most lines comes first.
func Book(pos logic.Position) []ai.Line {
	var lines []ai.Line
	count := map[logic.Move]int{}
	for _, move := range book.Moves(shogiboard.Of(pos), plan.Any) {
		count[move]++
		if count[move] == 1 {
			lines = append(lines, ai.Line{Moves: []logic.Move{move}, Score: ai.Score{Kind: ai.Unknown}})
		}
	}
	slices.SortStableFunc(lines, func(a, b ai.Line) int { return count[b.Moves[0]] - count[a.Moves[0]] })
	return lines
}
