package tricolorai

import (
	"sanban/ai/internal/tt"
	"sanban/internal/bitboard/tricolorboard"
)

// descend returns the mover's score for the move that was just entered from ply.
func (w *worker) descend(ply, depth, alpha, beta int) int {
	return -w.search(ply+1, depth, -beta, -alpha)
}

// search returns the score of the position at ply, failing soft. A window wider
// than one marks the principal variation, which is never pruned.
func (w *worker) search(ply, depth, alpha, beta int) int {
	n := &w.stack[ply]
	if depth <= 0 || n.over || w.halted {
		return n.static
	}
	scouting := beta-alpha == 1
	if scouting {
		if score, ok := futile(n, depth, beta); ok {
			return score
		}
		if depth == 1 && n.moves.Any() {
			return w.lastPly(ply, beta)
		}
	}
	w.identify(ply)
	if !n.moves.Any() {
		w.enter(ply, tricolorboard.Pass)
		score := w.descend(ply, depth, alpha, beta)
		n.line.set(tricolorboard.Pass, &w.stack[ply+1].line)
		return score
	}

	entry, known := w.table.Probe(n.key)
	if known && scouting && int(entry.Draft) >= depth {
		if score, ok := settles(entry, alpha, beta); ok {
			return score
		}
	}
	if scouting && depth >= probCutDepth {
		if score, ok := w.probCut(ply, depth, beta); ok {
			return score
		}
		entry, known = w.table.Probe(n.key)
	}
	first := tricolorboard.Pass
	if known {
		first = tricolorboard.Square(entry.Move)
	}
	score, move := w.tryMoves(ply, depth, alpha, beta, first)
	w.remember(n.key, depth, alpha, beta, score, move)
	return score
}

// settles returns a bound that lies outside the window, if an entry has one.
func settles(entry tt.Entry, alpha, beta int) (score int, ok bool) {
	if int(entry.Lower) >= beta {
		return int(entry.Lower), true
	}
	return int(entry.Upper), int(entry.Upper) <= alpha
}

func (w *worker) remember(key tt.Key, draft, alpha, beta, score int, move tricolorboard.Square) {
	if w.halted {
		return
	}
	entry := tt.Entry{Lower: -infinity, Upper: infinity, Draft: uint16(draft), Move: uint8(move)}
	if score > alpha {
		entry.Lower = int16(score)
	}
	if score < beta {
		entry.Upper = int16(score)
	}
	w.table.Store(key, entry)
}

// tryMoves searches the moves of a position that has some. The others are not
// even ordered until first, the table's move, has failed to refute it.
func (w *worker) tryMoves(ply, depth, alpha, beta int, first tricolorboard.Square) (best int, bestMove tricolorboard.Square) {
	n, child := &w.stack[ply], &w.stack[ply+1]
	best, bestMove = -infinity, first
	list := n.candidates[:0]
	if n.moves.Has(first) && w.enter(ply, first) {
		best = w.descend(ply, depth-1, alpha, beta)
		if best >= beta || w.halted {
			return best, first
		}
		n.line.set(first, &child.line)
		alpha, list = max(alpha, best), append(list, candidate{move: first})
	}
	next, least, enough := len(list), 0, infinity
	if depth > 1 {
		var most int
		least, most = gainRange(volatility(n.run.Now()), depth-1)
		// Searching a move this good would be futile, and it would cut off.
		if beta-alpha == 1 && abs(beta) < maxEstimate {
			enough = beta + most
		}
	}
	list = w.order(ply, list, n.moves.Drop(first), 0, enough)
	if next < len(list) && int(list[next].static) >= enough {
		return beta, list[next].move
	}
	for ; next < len(list) && alpha < beta && !w.halted; next++ {
		c := list[next]
		// This is futile, seen from above, without entering the move again.
		if ceiling := int(c.static) - least; c.rank > 0 && ceiling <= alpha && best >= -maxEstimate {
			best = max(best, ceiling)
			continue
		}
		taken, free := w.claims.take(n.key, c.move, depth)
		if !free && c.rank > 0 && !c.putOff {
			c.putOff = true
			list = append(list, c)
			continue
		}
		w.enterWith(ply, c.move, -int(c.static))
		score := w.scout(ply, depth, int(c.rank), alpha, beta)
		w.claims.release(taken)
		if score > alpha || c.rank == 0 {
			alpha, bestMove = max(alpha, score), c.move
			n.line.set(c.move, &child.line)
		}
		best = max(best, score)
	}
	return best, bestMove
}

// scout searches the move just entered. Unless it is the first, it must beat
// alpha in a null window to earn a full search.
func (w *worker) scout(ply, depth, rank, alpha, beta int) int {
	if rank > 0 {
		if score := w.descend(ply, depth-1, alpha, alpha+1); score <= alpha || score >= beta {
			return score
		}
	}
	return w.descend(ply, depth-1, alpha, beta)
}

// lastPly is plain alpha-beta one ply from the leaves, where the table would
// cost more than it saves.
func (w *worker) lastPly(ply, beta int) int {
	n, child := &w.stack[ply], &w.stack[ply+1]
	best, rest := -infinity, n.moves
	if rest.Has(n.killer) && w.enter(ply, n.killer) {
		best = -child.static
		if best >= beta {
			return best
		}
		rest = rest.Drop(n.killer)
	}
	for i := range likelyOrder {
		for move := range rest.And(likelyOrder[i]).All() {
			if !w.enter(ply, move) {
				continue
			}
			best = max(best, -child.static)
			if best >= beta {
				n.killer = move
				return best
			}
		}
	}
	return best
}
