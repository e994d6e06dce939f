package shogiai

import (
	"math"

	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// plyUnit is a whole ply in the fractions that reductions are summed in.
const plyUnit = 1024

var logarithms = func() (table [shogiboard.MaxMoves]int16) {
	for i := 1; i < len(table); i++ {
		table[i] = int16(21 * math.Log(float64(i)))
	}
	return table
}()

func (w *worker) baseReduction(depth, count int) int {
	return int(logarithms[depth])*int(logarithms[count])*w.tuning.ReductionSlope>>4 + w.tuning.ReductionBase
}

// spreadOf grows with the pieces in hand and with the lead, as the evaluation's errors do.
func (w *worker) spreadOf(f *frame) int {
	const usualReserves = 4
	reserves := (f.board.Hand(logic.First) + f.board.Hand(logic.Second)).Reserves()
	return min(max(60+w.tuning.SpreadHands*(reserves-usualReserves)>>1+w.tuning.SpreadLead*abs(f.static)>>10, 32), 192)
}

// widen scales a margin by how uncertain the node's evaluation is.
func (n *node) widen(margin int) int { return margin * n.spread >> 6 }

// pruneNode tries to settle a null-window node without searching all its moves.
func (w *worker) pruneNode(n *node) (score int, pruned bool) {
	t, estimate := &w.tuning, n.static
	if known := n.known.score(n.ply); !decisive(known) && n.known.settles(estimate, n.ply) {
		estimate = known
	}
	// So far ahead that the remaining plies are unlikely to undo it.
	if n.depth <= 8 && estimate-n.widen(max(t.StandingBase+t.StandingMargin*n.depth-t.StandingImproving*oneIf(n.improving), 0)) >= n.beta {
		return (estimate + n.beta) / 2, true
	}
	// So far behind that only a capture could help.
	if estimate+n.widen(t.RazorBase+t.RazorMargin*n.depth*n.depth) < n.alpha {
		if score := w.quiesce(n.ply, 0, n.alpha, n.beta); score <= n.alpha {
			return score, true
		}
	}
	// Shogi has next to no zugzwang, so if passing is good enough, a move is too.
	if n.move != shogiboard.NoMove && estimate >= n.beta+t.PassMargin && n.depth >= 2 {
		w.play(n.ply, shogiboard.NoMove)
		reduction := (t.PassReduction+n.depth*plyUnit/3)/plyUnit + min(max(estimate-n.beta, 0)/200, 3)
		score := -w.search(n.ply+1, n.depth-reduction, -n.beta, -n.alpha, !n.expectCut)
		if score >= n.beta {
			if decisive(score) {
				return n.beta, true
			}
			return score, true
		}
		n.threatened = isMate(score)
	}
	if n.depth >= 5 {
		return w.probeCaptures(n)
	}
	return 0, false
}

// probeCaptures trusts a shallow search of a capture that beats beta by far.
func (w *worker) probeCaptures(n *node) (score int, pruned bool) {
	target, depth := n.beta+n.widen(w.tuning.ProbeMargin), n.depth-4
	if decisive(target) || n.known.depth() > depth && n.known.score(n.ply) < target {
		return 0, false
	}
	n.picker.start(&n.board, n.known.move(), true)
	for m := w.nextMove(n.frame); m != shogiboard.NoMove; m = w.nextMove(n.frame) {
		if !n.board.Wins(m, max(target-n.static, 0)) || !n.board.IsLegal(m) {
			continue
		}
		w.play(n.ply, m)
		score = -w.quiesce(n.ply+1, 0, -target, 1-target)
		if score >= target {
			score = -w.search(n.ply+1, depth, -target, 1-target, !n.expectCut)
		}
		if score >= target && !w.stopped {
			w.remember(n.ply, m, score, depth+1, lowerBound, n.wasPV)
			return score, true
		}
	}
	return 0, false
}

// candidate is a legal move with what the selective steps ask about it.
type candidate struct {
	move             shogiboard.Move
	tactical, checks bool
	// count is the move's place among the node's moves, from 1.
	count int
	merit int
}

func (w *worker) consider(n *node, m shogiboard.Move, count int) candidate {
	c := candidate{move: m, tactical: isTactical(&n.board, m), checks: n.board.GivesCheck(m), count: count}
	switch {
	case c.tactical:
		c.merit = 3 * int(*w.captureMerit(n.frame, m))
	case n.picker.stage == tryQuiets && n.depth <= 3:
		// The few nodes searched since the move was listed have hardly changed its merit.
		c.merit = n.picker.listedMerit()
	default:
		c.merit = w.quietMerit(n.frame, n.quiet(m))
	}
	return c
}

// isFutile reports that even after a gain, depth plies are unlikely to reach alpha.
func (w *worker) isFutile(n *node, depth, gain int) bool {
	return depth < 8 && n.static != noScore && n.static+n.widen(w.tuning.FutilityBase+w.tuning.FutilityMargin*depth)+gain <= n.alpha
}

// pruneMove reports a move that is not worth searching at this depth.
func (w *worker) pruneMove(n *node, c *candidate) bool {
	b, t := &n.board, &w.tuning
	most := t.CountBase + t.CountSquare*n.depth*n.depth
	if n.improving || n.threatened {
		most = most * t.CountImproving >> 4
	}
	if c.count<<4 >= most {
		n.picker.skipQuiets = true
	}
	if c.checks {
		return !n.wins(c.move, -t.CheckMargin*n.depth)
	}
	depth := max(n.depth-1-w.baseReduction(n.depth, c.count)/plyUnit+c.merit*t.MeritDepth/(1<<20), 0)
	if c.tactical {
		return w.isFutile(n, depth, b.Gain(c.move)+t.CaptureFutility) || !n.wins(c.move, -t.CaptureMargin*n.depth)
	}
	return c.merit < -t.MeritFloor*n.depth || w.isFutile(n, depth, b.Gain(c.move)) ||
		!n.wins(c.move, -max(t.QuietBase+t.QuietMargin*depth*(depth+1), 0))
}

// extend decides whether a move deserves more depth. It may find instead that
// several moves beat beta, which settles the node.
func (w *worker) extend(n *node, c *candidate) (extension, score int, refuted bool) {
	if n.ply >= 2*w.rootDepth {
		return 0, 0, false
	}
	known := n.known.score(n.ply)
	if c.move != n.known.move() || n.depth < w.tuning.SingularDepth || n.known.bound()&lowerBound == 0 || n.known.depth() < n.depth-3 || decisive(known) {
		return oneIf(c.checks && n.wasPV && n.board.Wins(c.move, 0)), 0, false
	}
	// The table's move is singular if all the others fall well short of it.
	target := known - w.tuning.SingularMargin*n.depth
	others := *n
	others.depth, others.alpha, others.beta, others.isPV = (n.depth-1)/2, target-1, target, false
	n.excluded, n.picker = c.move, &n.pickers[1]
	score = w.searchMoves(&others)
	n.excluded, n.picker = shogiboard.NoMove, &n.pickers[0]
	switch {
	case score < target:
		return 1 + oneIf(!n.isPV && score < target-w.tuning.DoubleMargin), 0, false
	case target >= n.beta:
		return 0, target, true
	case known >= n.beta || n.expectCut:
		return -1, 0, false
	}
	return 0, 0, false
}

// reduction is how many plies shallower a late move is searched at first.
func (w *worker) reduction(n *node, c *candidate) int {
	t, tableMove := &w.tuning, n.picker.tableMove
	return (w.baseReduction(n.depth, c.count) - c.merit*t.ReduceMerit>>10 +
		t.ReduceCut*oneIf(n.expectCut) + t.ReduceWorsening*oneIf(!n.improving) +
		t.ReduceWasPV*oneIf(n.wasPV) + t.ReducePV*oneIf(n.isPV) +
		t.ReduceCheck*oneIf(c.checks) + t.ReduceTactical*oneIf(c.tactical) +
		t.ReduceEvasion*oneIf(n.board.InCheck()) + t.ReduceDrop*oneIf(c.move.IsDrop()) +
		t.ReduceCutoffs*oneIf(w.frames[n.ply+1].cutoffs > 3) - plyUnit*oneIf(n.threatened) +
		t.ReduceForCapture*oneIf(!c.tactical && tableMove != shogiboard.NoMove && isTactical(&n.board, tableMove))) / plyUnit
}
