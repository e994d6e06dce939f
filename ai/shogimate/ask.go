package shogimate

import (
	"context"

	"sanban/ai"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// Ask answers one question within about so many nodes, for programs that have
// very many: can attacker, whose turn it need not be, mate by checks within so
// many plies, or at all if plies is zero? The score is Mate with an upper bound
// on the plies, NoMate or Unknown. The game's history does not count.
func Ask(pos logic.Position, attacker logic.Side, plies int, nodes int64) ai.Score {
	root := shogiboard.Of(pos)
	if root == nil {
		return ai.Score{Kind: ai.Unknown}
	}
	if root.Turn() != attacker && !root.InCheck() {
		return ai.Score{Kind: ai.NoMate}
	}
	const fewEntries = 1 << 10
	s := searcher{ctx: context.Background(), attacker: attacker, table: newTable(fewEntries), nextPoll: min(nodes, pollNodes)}
	s.table.limit = maxEntries
	s.allow(nodes)
	// The attacker moves last, so only every other length can be.
	if plies > 0 && (plies%2 == 1) != (root.Turn() == attacker) {
		plies--
	} else if plies <= 0 {
		plies = unlimited
	}
	var v value
	if plies > maxPly {
		v = s.mateOfAnyLength(root)
	} else {
		v = s.ask(root, plies)
	}
	switch {
	case v.isMate():
		return ai.Score{Kind: ai.Mate, Value: float64(v.plies)}
	case v.isEscape():
		return ai.Score{Kind: ai.NoMate}
	default:
		return ai.Score{Kind: ai.Unknown}
	}
}
