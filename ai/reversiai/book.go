package reversiai

import (
	"math/rand/v2"

	"sanban/ai"
	"sanban/logic/reversi/bitboard"
)

func bookLine(bitboard.Board, *rand.Rand) (ai.Line, bool) { return ai.Line{}, false }
