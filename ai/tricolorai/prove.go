package tricolorai

import (
	"sanban/ai/internal/tt"
	"sanban/internal/bitboard/tricolorboard"
)

// Runs of Changes make the game tree too deep to search to its ends, even with
// one empty square. But if one side may make only a few more Changes, the
// token limits the other's too, and the tree is small. What a side can force
// under that handicap, it can force in the real game; and when what both sides
// can force meets, it is the exact score.

const (
	// unlimited is an allowance that is never used up.
	unlimited = -1
	// provableEmpties is the most empty squares at which a proof is tried.
	provableEmpties = 6
)

// allowance is how many more Changes the mover and the opponent may make.
type allowance struct{ mover, opponent int }

// after returns the allowance as the opponent sees it after a move.
func (a allowance) after(change bool) allowance {
	if change && a.mover != unlimited {
		a.mover--
	}
	return allowance{a.opponent, a.mover}
}

// proof is an attempt, with a limited number of nodes, to find an exact score.
type proof struct {
	*worker
	lastNode int64
}

// descend returns the mover's score for the move that was just entered from
// ply, when the mover's allowance before it was left.
func (p proof) descend(ply int, move tricolorboard.Square, left allowance, alpha, beta int) int {
	return -p.search(ply+1, left.after(p.stack[ply].isChange(move)), -beta, -alpha)
}

// search is negascout with nothing pruned and no estimate for a leaf. A side
// that must change and may not has lost by more than any real game.
func (p proof) search(ply int, left allowance, alpha, beta int) int {
	n := &p.stack[ply]
	if p.nodes > p.lastNode || ply == maxPly-1 {
		p.halted = true
	}
	if n.over || p.halted {
		return n.static
	}
	p.identify(ply)
	if !n.moves.Any() {
		p.enter(ply, tricolorboard.Pass)
		score := p.descend(ply, tricolorboard.Pass, left, alpha, beta)
		n.line.set(tricolorboard.Pass, &p.stack[ply+1].line)
		return score
	}
	key := tt.Key{A: n.key.A, B: n.key.B ^ mix(uint64(left.mover), uint64(left.opponent))}
	entry, known := p.table.Probe(key)
	if known && beta-alpha == 1 {
		if score, ok := settles(entry, alpha, beta); ok {
			return score
		}
	}
	first := tricolorboard.Pass
	if known {
		first = tricolorboard.Square(entry.Move)
	}
	score, move := p.tryMoves(ply, left, alpha, beta, first)
	p.remember(key, n.run.Now().Empty().Count()+max(left.mover, left.opponent), alpha, beta, score, move)
	return score
}

func (p proof) tryMoves(ply int, left allowance, alpha, beta int, first tricolorboard.Square) (best int, bestMove tricolorboard.Square) {
	// A Play that is nearly as good refutes with a far smaller tree.
	const changeCost = 4 * stone
	n := &p.stack[ply]
	moves := n.moves
	if left.mover == 0 {
		moves = moves.Without(n.run.Now().Ours)
	}
	best, bestMove = 1-infinity, first
	try := func(move tricolorboard.Square) {
		if !p.enter(ply, move) {
			return
		}
		score := alpha + 1
		if best > 1-infinity && beta-alpha > 1 {
			score = p.descend(ply, move, left, alpha, alpha+1)
		}
		if score > alpha {
			score = p.descend(ply, move, left, alpha, beta)
		}
		if score > alpha {
			alpha, bestMove = score, move
			n.line.set(move, &p.stack[ply+1].line)
		}
		best = max(best, score)
	}
	if moves.Has(first) {
		try(first)
		if alpha >= beta {
			return best, bestMove
		}
	}
	for _, c := range p.order(ply, n.candidates[:0], moves.Drop(first), changeCost, infinity) {
		try(c.move)
		if alpha >= beta || p.halted {
			break
		}
	}
	return best, bestMove
}

// force returns the best score that the choices can force under an allowance,
// as pick does.
func (p proof) force(choices []*choice, left allowance, alpha, beta int, bias func(*choice) int) int {
	return p.pick(choices, 0, alpha, beta, bias, func(c *choice, rank, alpha, beta int) int {
		if c.change && left.mover == 0 {
			return -infinity
		}
		if rank > 0 {
			if score := p.descend(0, c.move, left, alpha, alpha+1); score <= alpha {
				return score
			}
		}
		return p.descend(0, c.move, left, alpha, beta)
	})
}

// prove returns the best choice with its exact score, or nil if that takes more
// than so many nodes. It works on copies, so a failure changes no choice.
func (r *root) prove(open []*choice, effort int64) *choice {
	defer func() { r.halted = r.control.Stopped() }()
	copies := make([]*choice, len(open))
	for i, c := range open {
		copies[i] = new(*c)
	}
	p := proof{r.worker, r.nodes + effort}
	for changes := 0; !r.halted; changes++ {
		atMost := func(score int) bool {
			unbiased := func(*choice) int { return 0 }
			return p.force(copies, allowance{unlimited, changes}, score, score+1, unbiased) <= score && !r.halted
		}
		if p.force(copies, allowance{changes, unlimited}, 1-infinity, infinity, preferPlays) <= 1-infinity {
			continue
		}
		best := *copies[0]
		if r.playing && !r.lost && best.score < 0 {
			r.lost = atMost(-1)
		}
		if atMost(best.score) {
			return &best
		}
	}
	return nil
}

// preferPlays is a bias too small to outweigh any real difference in score.
func preferPlays(c *choice) int {
	if c.change {
		return -1
	}
	return 0
}
