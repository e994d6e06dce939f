package review

import (
	"sanban/ai"
	"sanban/ai/internal/motif/shogi"
	"sanban/logic"
)

// Shogi returns the guide to Shogi.
func Shogi() Guide {
	return Guide{
		scale:    func(logic.Board) float64 { return 800 },
		wasteful: 1200,
		weakLoss: 0.018,
		nodes:    36_000,
		final:    finalShogi,
		motifs:   shogi.Motifs(),
	}
}

func finalShogi(pos logic.Position, side logic.Side) ai.Score {
	winner, decided := pos.Outcome().Result.Winner()
	switch {
	case !decided:
		return ai.Score{Kind: ai.Estimate}
	case winner == side:
		return ai.Score{Kind: ai.Mate, Value: 1}
	default:
		return ai.Score{Kind: ai.Mate, Value: -1}
	}
}
