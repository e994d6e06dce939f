package shogiai

import "sanban/internal/bitboard/shogiboard"

const (
	// quietMoveLimit is how many captures quiescence tries, besides checks and recaptures.
	quietMoveLimit = 2
	// recaptureDepth is the ply of quiescence from which only recaptures count:
	// with drops in every check, a full Shogi melee never ends.
	recaptureDepth = 5
	deltaMargin    = 180
)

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
		if best >= -maxEstimate && f.isIdle(m, depth, count, floor) {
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
func (f *frame) isIdle(m shogiboard.Move, depth, count, alpha int) bool {
	b := &f.board
	if b.InCheck() {
		blocks := b.At(m.To()) == 0 && m.From() != b.King(b.Turn())
		return blocks || !b.Wins(m, 0)
	}
	if f.move == shogiboard.NoMove || m.To() != f.move.To() {
		if depth >= recaptureDepth {
			return true
		}
		if !b.GivesCheck(m) {
			return count > quietMoveLimit || !b.Wins(m, max(alpha-f.static-deltaMargin, 0))
		}
	}
	return !b.Wins(m, -60)
}
