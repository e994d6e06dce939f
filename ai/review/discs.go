package review

import (
	"sanban/ai"
	"sanban/ai/internal/motif/discs"
	"sanban/logic"
)

// Reversi returns the guide to Reversi.
func Reversi() Guide {
	return Guide{
		scale:    scaleByEmpties(5, 13),
		wasteful: 12,
		weakLoss: 0.08,
		nodes:    1_500_000,
		final: func(pos logic.Position, side logic.Side) ai.Score {
			return finalCount(pos, side, float64(empties(pos.Board())))
		},
		motifs: discs.Reversi(),
	}
}

// Tricolor returns the guide to Tricolor.
func Tricolor() Guide {
	return Guide{
		scale:    scaleByEmpties(4, 12),
		wasteful: 14,
		weakLoss: 0.08,
		nodes:    400_000,
		final:    func(pos logic.Position, side logic.Side) ai.Score { return finalCount(pos, side, 0) },
		motifs:   discs.Tricolor(),
	}
}

// scaleByEmpties makes a lead safer as the board fills.
func scaleByEmpties(fullBoard, emptyBoard float64) func(logic.Board) float64 {
	return func(board logic.Board) float64 {
		return fullBoard + (emptyBoard-fullBoard)*float64(empties(board))/float64(len(board.Cells))
	}
}

func empties(board logic.Board) int {
	count := 0
	for _, cell := range board.Cells {
		if cell.Kind == logic.Empty {
			count++
		}
	}
	return count
}

// finalCount is side's margin in a finished game, with a bonus to the winner.
func finalCount(pos logic.Position, side logic.Side, bonus float64) ai.Score {
	const byToken = 0.5
	score := ai.Score{Kind: ai.Exact}
	if winner, ok := pos.Outcome().Result.Winner(); ok {
		points := pos.Board().Points
		score.Value = max(float64(points[winner]-points[winner.Other()])+bonus, byToken)
		if winner != side {
			score = backUp(score)
		}
	}
	return score
}
