package shogiai

import "sanban/internal/bitboard/shogiboard"

// node is what the steps of one call of search share.
type node struct {
	*frame
	ply, depth  int
	alpha, beta int
	known       entry
	// isPV marks an open window, and expectCut a node likely to fail high.
	isPV, wasPV, expectCut bool
	// improving reports a better evaluation than two plies ago.
	improving bool
	// threatened reports that passing would lose to a mate.
	threatened bool
	// spread scales the margins, in sixty-fourths.
	spread int
}

// search is the principal-variation search. Its result means nothing once the
// worker has stopped.
func (w *worker) search(ply, depth, alpha, beta int, expectCut bool) int {
	if depth <= 0 {
		return w.quiesce(ply, 0, alpha, beta)
	}
	if score, over := w.enter(ply); over {
		return score
	}
	n := node{frame: &w.frames[ply], ply: ply, depth: min(depth, maxPly), isPV: beta-alpha > 1, expectCut: expectCut}
	// No line from here can beat a mate that is already nearer.
	n.alpha, n.beta = max(alpha, matedIn(ply)), min(beta, -matedIn(ply+1))
	if n.alpha >= n.beta {
		return n.alpha
	}
	n.known = w.table.probe(n.board.Key())
	n.wasPV = n.isPV || n.known.wasPV()
	n.picker = &n.pickers[0]
	if !n.isPV && n.known.depth() >= depth && n.known.settles(n.beta, ply) {
		return n.known.score(ply)
	}
	if w.appraise(ply, n.known) {
		return -matedIn(ply + 1)
	}
	w.frames[ply+2].cutoffs = 0

	if !n.board.InCheck() {
		n.improving = w.isImproving(ply)
		n.spread = w.spreadOf(n.frame)
		w.learnEvaluation(ply)
		if !n.isPV && !decisive(n.beta) && !n.board.ThreatensToDeclare(n.board.Turn().Other()) {
			if score, pruned := w.pruneNode(&n); pruned {
				return score
			}
		}
	}
	// Without a move from the table, a cheaper search finds one for next time.
	if n.known.move() == shogiboard.NoMove && n.depth >= 4 {
		n.depth--
	}
	w.readTerrain(ply)
	return w.searchMoves(&n)
}

// enter counts a node and scores it if the game or the search ends there.
func (w *worker) enter(ply int) (score int, over bool) {
	f := &w.frames[ply]
	f.pvLength = 0
	if w.tick() {
		return draw, true
	}
	if score, found := w.repetition(ply); found {
		return score, true
	}
	if f.board.Entered(f.board.Turn()) && f.board.DeclarationRefusal() == "" {
		return -matedIn(ply + 1), true
	}
	return draw, ply >= maxPly-1
}

// appraise sets a node's static evaluation, unless it finds a mate in one.
func (w *worker) appraise(ply int, known entry) (mates bool) {
	f := &w.frames[ply]
	f.raw, f.static = noScore, noScore
	if f.board.InCheck() {
		return false
	}
	if known != 0 && known.static() != noScore {
		f.raw = known.static()
		f.static = w.corrected(f)
		return false
	}
	w.survey(ply)
	if sight := w.limits.Sight; sight == 0 || ply < sight {
		if m := f.board.MateInOne(&f.control); m != shogiboard.NoMove {
			f.pv[0], f.pvLength = m, 1
			w.remember(ply, m, -matedIn(ply+1), maxPly, exactBound, false)
			return true
		}
	}
	f.raw = w.evaluate(ply)
	f.static = w.corrected(f)
	return false
}

func (w *worker) isImproving(ply int) bool {
	for back := 2; back <= min(4, ply); back += 2 {
		if earlier := w.frames[ply-back].static; earlier != noScore {
			return w.frames[ply].static > earlier
		}
	}
	return true
}

// searchMoves tries a node's moves and records the result.
func (w *worker) searchMoves(n *node) int {
	b := &n.board
	best, bestMove, count := -infinity, shogiboard.NoMove, 0
	var triedRoom [32]shogiboard.Move
	tried := triedRoom[:0]
	n.picker.start(b, n.known.move(), false)
	n.picker.shallow = n.depth <= w.tuning.ShallowDepth && n.static != noScore && !decisive(n.alpha)
	n.picker.checksOnly = n.picker.shallow && w.isFutile(n, n.depth-1, 0)
	for m := w.nextMove(n.frame); m != shogiboard.NoMove; m = w.nextMove(n.frame) {
		if m == n.excluded || !b.IsLegal(m) {
			continue
		}
		count++
		c := w.consider(n, m, count)
		if best >= -maxEstimate && w.pruneMove(n, &c) {
			continue
		}
		extension, score, refuted := w.extend(n, &c)
		if refuted {
			return score
		}
		score = w.searchMove(n, &c, n.depth-1+extension)
		if w.stopped {
			return draw
		}
		if len(tried) < cap(tried) {
			tried = append(tried, m)
		}
		best = max(best, score)
		if score <= n.alpha {
			continue
		}
		bestMove = m
		if n.isPV {
			w.extendPV(n.ply, m)
		}
		if score >= n.beta {
			n.cutoffs++
			break
		}
		n.alpha = score
	}
	if n.picker.checksOnly || n.picker.shallow && best < -maxEstimate {
		best = max(best, min(n.static, n.alpha)) // for the moves that were left out
	} else if count == 0 {
		if n.excluded != shogiboard.NoMove {
			return n.alpha
		}
		best = matedIn(n.ply)
	}
	// A shallow search overstates its margin over beta.
	if best >= n.beta && !decisive(best) && !decisive(n.beta) && best != draw {
		best = asEstimate((best*n.depth + n.beta) / (n.depth + 1))
	}
	w.conclude(n, best, bestMove, tried)
	return best
}

// searchMove proves a late move bad with a reduced null-window search, and
// looks harder only if that fails.
func (w *worker) searchMove(n *node, c *candidate, depth int) int {
	w.play(n.ply, c.move)
	ply, alpha := n.ply+1, n.alpha
	if c.count == 1 {
		return -w.search(ply, depth, -n.beta, -alpha, !n.isPV && !n.expectCut)
	}
	reduced := depth
	if n.depth >= 2 {
		reduced = min(max(depth-w.reduction(n, c), 1), depth)
	}
	score := -w.search(ply, reduced, -alpha-1, -alpha, reduced < depth || !n.expectCut)
	if score > alpha && reduced < depth {
		// A move that surprises by far earns another ply.
		depth += oneIf(score > alpha+w.tuning.DeeperMargin && n.ply < 2*w.rootDepth)
		score = -w.search(ply, depth, -alpha-1, -alpha, !n.expectCut)
	}
	if n.isPV && score > alpha {
		score = -w.search(ply, depth, -n.beta, -alpha, false)
	}
	return score
}

// conclude updates the history and the table.
func (w *worker) conclude(n *node, best int, bestMove shogiboard.Move, tried []shogiboard.Move) {
	kind := upperBound
	if bestMove != shogiboard.NoMove {
		w.learnCutoff(n.frame, bestMove, tried, n.depth)
		kind = exactBound
		if best >= n.beta {
			kind = lowerBound
		}
	} else if n.move != shogiboard.NoMove && (n.isPV || n.expectCut) {
		// Nothing refuted the opponent's move, against expectation.
		w.rewardMove(&w.frames[n.ply-1], n.move, w.meritBonus(n.depth)*w.tuning.SurpriseRate>>4)
	}
	if n.excluded == shogiboard.NoMove {
		w.learnCorrection(n, best, bestMove, kind)
		w.remember(n.ply, bestMove, best, n.depth, kind, n.wasPV)
	}
}
