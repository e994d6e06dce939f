package shogiai

import (
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

const correctionBits = 13

// corrections remember how far searches differed from the evaluation, in positions
// that share the kings and hands, the pawns, or the last move.
type corrections struct {
	kings, pawns [1 << correctionBits]merit
	moves        [actions]merit
}

func (w *worker) correctionsOf(f *frame) (kings, pawns, move *merit) {
	const mix, remix = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93
	b := &f.board
	c, set := &w.history.corrections[b.Turn()], b.Movers(logic.Pawn)
	kingsKey := (b.Key() ^ b.BoardKey() + uint64(b.King(logic.First))*shogiboard.Squares + uint64(b.King(logic.Second))) * mix
	pawnsKey := (set.Lo ^ set.Lo>>32 + set.Hi*remix) * mix
	return &c.kings[kingsKey>>(64-correctionBits)], &c.pawns[pawnsKey>>(64-correctionBits)], &c.moves[f.arrival%actions]
}

// corrected returns a ply's evaluation less its likely error.
func (w *worker) corrected(f *frame) int {
	kings, pawns, move := w.correctionsOf(f)
	t := &w.tuning
	return asEstimate(f.raw + (int(*kings)*t.KingsCorrection+int(*pawns)*t.PawnsCorrection+int(*move)*t.MoveCorrection)>>11)
}

// learnCorrection notes a node's result, unless a capture explains the difference
// or the result is a bound that says nothing about it.
func (w *worker) learnCorrection(n *node, best int, bestMove shogiboard.Move, kind bound) {
	if n.static == noScore || decisive(best) || bestMove != shogiboard.NoMove && isTactical(&n.board, bestMove) ||
		kind == lowerBound && best < n.static || kind == upperBound && best > n.static {
		return
	}
	bonus := min(max((best-n.static)*n.depth, -maxMerit/4), maxMerit/4)
	kings, pawns, move := w.correctionsOf(n.frame)
	kings.reward(bonus)
	pawns.reward(bonus)
	move.reward(bonus)
}
