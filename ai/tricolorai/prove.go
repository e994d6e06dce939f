package tricolorai

import (
	"sanban/ai/tt"
	"sanban/logic/tricolor/bitboard"
)

// Runs of Changes make the game tree too deep to search to its ends, even with
// one empty square. But if one side may make only a few more Changes, the
// token limits the other's too, and the tree is small. What a side can force
// under that handicap, it can force in the real game; and when what both sides
// can force meets, it is the exact score.

// unlimited is an allowance that is never used up.
const unlimited = -1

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
func (p proof) descend(ply int, move bitboard.Square, left allowance, alpha, beta int) int {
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
		p.enter(ply, bitboard.Pass)
		score := p.descend(ply, bitboard.Pass, left, alpha, beta)
		n.line.set(bitboard.Pass, &p.stack[ply+1].line)
		return score
	}
	key := tt.Key{A: n.key.A, B: n.key.B ^ mix(uint64(left.mover), uint64(left.opponent))}
	entry, known := p.table.Probe(key)
	if known && beta-alpha == 1 {
		if score, ok := settles(entry, alpha, beta); ok {
			return score
		}
	}
	first := bitboard.Pass
	if known {
		first = bitboard.Square(entry.Move)
	}
	score, move := p.tryMoves(ply, left, alpha, beta, first)
	p.remember(key, n.run.Now().Empty().Count()+max(left.mover, left.opponent), alpha, beta, score, move)
	return score
}

func (p proof) tryMoves(ply int, left allowance, alpha, beta int, first bitboard.Square) (best int, bestMove bitboard.Square) {
	// A Play that is nearly as good refutes with a far smaller tree.
	const changeCost = 4 * stone
	n := &p.stack[ply]
	moves := n.moves
	if left.mover == 0 {
		moves = moves.Without(n.run.Now().Ours)
	}
	best, bestMove = 1-infinity, first
	try := func(move bitboard.Square) {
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
		if try(first); alpha >= beta {
			return best, bestMove
		}
	}
	for _, c := range p.order(ply, n.candidates[:0], moves.Drop(first), changeCost) {
		if try(c.move); alpha >= beta || p.halted {
			break
		}
	}
	return best, bestMove
}
