package shogiai

import "sanban/internal/bitboard/shogiboard"

// quiesce searches captures, and answers to check, until the position is calm.
func (w *worker) quiesce(ply, depth, alpha, beta int) int {
	if score, over := w.enter(ply); over {
		return score
	}
	f, isPV := &w.frames[ply], beta-alpha > 1
	b := &f.board
	known := w.table.probe(b.Key())
	if !isPV && known.settles(beta, ply) {
		return known.score(ply)
	}
	if w.appraise(ply, known) {
		return -matedIn(ply + 1)
	}
	best := matedIn(ply)
	if b.InCheck() {
		w.readTerrain(ply)
	} else {
		best = f.static
		if score := known.score(ply); !decisive(score) && known.settles(best, ply) {
			best = score
		}
		if best >= beta {
			if known == 0 {
				w.remember(ply, shogiboard.NoMove, best, 0, lowerBound, false)
			}
			return best
		}
	}

	bestMove, count := shogiboard.NoMove, 0
	f.picker = &f.pickers[0]
	f.picker.start(b, known.move(), true)
	for m := w.nextMove(f); m != shogiboard.NoMove; m = w.nextMove(f) {
		if !b.IsLegal(m) {
			continue
		}
		count++
		floor := max(alpha, best)
		if best >= -maxEstimate && w.isIdle(f, m, depth, count, floor) {
			continue
		}
		w.play(ply, m)
		score := -w.quiesce(ply+1, depth+1, -beta, -floor)
		if w.stopped {
			return draw
		}
		best = max(best, score)
		if score > floor {
			bestMove = m
			if isPV {
				w.extendPV(ply, m)
			}
			if score >= beta {
				w.remember(ply, m, best, 0, lowerBound, known.wasPV())
				return best
			}
		}
	}
	w.remember(ply, bestMove, best, 0, upperBound, known.wasPV())
	return best
}

// isIdle reports a move of quiescence that is unlikely to beat alpha.
func (w *worker) isIdle(f *frame, m shogiboard.Move, depth, count, alpha int) bool {
	b, t := &f.board, &w.tuning
	if b.InCheck() {
		blocks := b.At(m.To()) == 0 && m.From() != b.King(b.Turn())
		return blocks || !f.wins(m, 0)
	}
	if f.move == shogiboard.NoMove || m.To() != f.move.To() {
		// With drops in every check, a full Shogi melee would never end.
		if depth >= t.CalmDepth {
			return true
		}
		if !b.GivesCheck(m) {
			return count > t.CalmCaptures || !f.wins(m, max(alpha-f.static-t.DeltaMargin, 0))
		}
	}
	return !f.wins(m, -t.CalmLoss)
}
