package shogiai

import (
	"math"

	"sanban/internal/bitboard/shogiboard"
)

// plyUnit is a whole ply in the fractions that reductions are summed in.
const plyUnit = 1024

// Margins in centipawns; most grow with the depth.
const (
	standingMargin = 130
	razorMargin    = 400
	futilityBase   = 120
	futilityMargin = 130
	probeMargin    = 250
	captureMargin  = 320
	quietMargin    = 30
)

var logarithms = func() (table [shogiboard.MaxMoves]int16) {
	for i := 1; i < len(table); i++ {
		table[i] = int16(21 * math.Log(float64(i)))
	}
	return table
}()

func baseReduction(depth, count int) int {
	return int(logarithms[depth])*int(logarithms[count]) + plyUnit/2
}

// pruneNode tries to settle a null-window node without searching all its moves.
func (w *worker) pruneNode(n *node) (score int, pruned bool) {
	estimate := n.static
	if known := n.known.score(n.ply); !decisive(known) && n.known.settles(estimate, n.ply) {
		estimate = known
	}
	// So far ahead that the remaining plies are unlikely to undo it.
	if n.depth <= 8 && estimate-standingMargin*n.depth+standingMargin*3/4*oneIf(n.improving) >= n.beta {
		return (estimate + n.beta) / 2, true
	}
	// So far behind that only a capture could help.
	if estimate+razorMargin+razorMargin*3/4*n.depth*n.depth < n.alpha {
		if score := w.quiesce(n.ply, 0, n.alpha, n.beta); score <= n.alpha {
			return score, true
		}
	}
	// Shogi has next to no zugzwang, so if passing is good enough, a move is too.
	if n.move != shogiboard.NoMove && estimate >= n.beta && n.depth >= 2 {
		w.play(n.ply, shogiboard.NoMove)
		reduction := 4 + n.depth/3 + min((estimate-n.beta)/200, 3)
		if score := -w.search(n.ply+1, n.depth-reduction, -n.beta, -n.alpha, !n.expectCut); score >= n.beta {
			if decisive(score) {
				return n.beta, true
			}
			return score, true
		}
	}
	if n.depth >= 5 {
		return w.probeCaptures(n)
	}
	return 0, false
}

// probeCaptures trusts a shallow search of a capture that beats beta by far.
func (w *worker) probeCaptures(n *node) (score int, pruned bool) {
	target, depth := n.beta+probeMargin, n.depth-4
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
	if c.tactical {
		c.merit = 3 * int(*w.captureMerit(n.frame, m))
	} else {
		c.merit = w.quietMerit(n.frame, n.quiet(m))
	}
	return c
}

// isFutile reports that even after a gain, depth plies are unlikely to reach alpha.
func (n *node) isFutile(depth, gain int) bool {
	return depth < 8 && n.static != noScore && n.static+futilityBase+futilityMargin*depth+gain <= n.alpha
}

// pruneMove reports a move that is not worth searching at this depth.
func (w *worker) pruneMove(n *node, c *candidate) bool {
	b := &n.board
	if c.count >= (4+n.depth*n.depth)<<oneIf(n.improving) {
		n.picker.skipQuiets = true
	}
	depth := max(n.depth-1-baseReduction(n.depth, c.count)/plyUnit+c.merit/12000, 0)
	if c.tactical || c.checks {
		return !c.checks && n.isFutile(depth, b.Gain(c.move)+futilityBase) || !b.Wins(c.move, -captureMargin*n.depth)
	}
	return c.merit < -6000*n.depth || n.isFutile(depth, b.Gain(c.move)) || !b.Wins(c.move, -quietMargin*depth*depth-quietMargin*depth)
}

// extend decides whether a move deserves more depth. It may find instead that
// several moves beat beta, which settles the node.
func (w *worker) extend(n *node, c *candidate) (extension, score int, refuted bool) {
	if n.ply >= 2*w.rootDepth {
		return 0, 0, false
	}
	known := n.known.score(n.ply)
	if c.move != n.known.move() || n.depth < 6 || n.known.bound()&lowerBound == 0 || n.known.depth() < n.depth-3 || decisive(known) {
		return oneIf(c.checks && n.wasPV && n.board.Wins(c.move, 0)), 0, false
	}
	// The table's move is singular if all the others fall well short of it.
	target := known - 4*n.depth
	others := *n
	others.depth, others.alpha, others.beta, others.isPV = (n.depth-1)/2, target-1, target, false
	n.excluded, n.picker = c.move, &n.pickers[1]
	score = w.searchMoves(&others)
	n.excluded, n.picker = shogiboard.NoMove, &n.pickers[0]
	switch {
	case score < target:
		return 1, 0, false
	case target >= n.beta:
		return 0, target, true
	case known >= n.beta || n.expectCut:
		return -1, 0, false
	}
	return 0, 0, false
}

// reduction is how many plies shallower a late move is searched at first.
func (w *worker) reduction(n *node, c *candidate) int {
	halves := oneIf(n.expectCut)*3 + oneIf(!n.improving) - 2*oneIf(n.wasPV) - oneIf(n.isPV) -
		2*oneIf(c.checks) - 2*oneIf(c.tactical) + 2*oneIf(w.frames[n.ply+1].cutoffs > 3)
	return (baseReduction(n.depth, c.count) + halves*plyUnit/2 - c.merit/12) / plyUnit
}
