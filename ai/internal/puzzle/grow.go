package puzzle

import (
	"iter"
	"slices"

	"sanban/ai"
	"sanban/ai/shogimate"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// grow returns the longest problem, up to a goal, that it finds by taking back
// moves from a sound one, as composers do. Games seldom hold a long mate that is
// sound. It stops once it has spent its proofs.
func (c composer) grow(goal int, proofs *int) composer {
	const mostProofs = 80
	best, spent := c, 0
	if c.plies >= goal {
		return best
	}
	for longer := range c.longer(proofs) {
		// The longer a problem, the more it has cost, and the more it is worth trying.
		*proofs = max(*proofs, min(longer.plies*longer.plies*2, mostProofs)-spent)
		spent += mostProofs / 4
		if grown := longer.grow(goal, proofs); grown.plies > best.plies {
			best = grown
		}
		if best.plies >= goal {
			break
		}
	}
	return best
}

// longer yields sound problems that a check and its answer turn into this one.
// The rest is proven already, so only the new first move needs a proof.
func (c composer) longer(proofs *int) iter.Seq[composer] {
	return func(yield func(composer) bool) {
		for _, checked := range shuffled(c.beforeAnswer(), c.random) {
			pos, ok := checked.position(attacker.Other())
			if *proofs <= 0 {
				return
			}
			if !ok || !shogiboard.Of(pos).InCheck() || !leadsTo(after(pos, shogiboard.Of(pos).AppendLegal(nil)), c.pos) {
				continue
			}
			if shogimate.Ask(pos, attacker, c.plies+1, glance*int64(c.plies+1)/2).Kind != ai.Mate {
				continue
			}
			if next, ok := c.withOnlyCheck(checked, pos, proofs); ok && !yield(next) {
				return
			}
		}
	}
}

// withOnlyCheck looks for a problem whose one mating check leads to pos.
func (c composer) withOnlyCheck(checked problem, pos logic.Position, proofs *int) (composer, bool) {
	mostTried := 3 + 2*c.plies
	tried := 0
	for _, p := range shuffled(checked.beforeCheck(shogiboard.Of(pos).Checkers()), c.random) {
		start, ok := p.position(attacker)
		if !ok || shogimate.Ask(start, attacker, min(c.plies, 3), glance).Kind == ai.Mate {
			continue
		}
		all := checks(start)
		rivals := slices.DeleteFunc(slices.Clone(all), func(other logic.Position) bool { return isSame(other, pos) })
		if len(rivals) == len(all) {
			continue
		}
		*proofs--
		tried++
		if refute(rivals) == sound {
			return composer{problem: p, pos: start, plies: c.plies + 2, random: c.random}, true
		}
		if tried == mostTried {
			break
		}
	}
	return c, false
}

func isSame(a, b logic.Position) bool { return shogiboard.Of(a).Same(shogiboard.Of(b)) }

func leadsTo(positions []logic.Position, goal logic.Position) bool {
	return slices.ContainsFunc(positions, func(pos logic.Position) bool { return isSame(pos, goal) })
}

func squareOf(cell int) shogiboard.Square {
	return shogiboard.At(shogiSize-1-cell%shogiSize, cell/shogiSize)
}

// origins lists the empty cells from which a piece might have come to a cell.
func (p problem) origins(piece logic.Piece, to int) (cells []int) {
	for from, there := range p.cells {
		if there.Kind == logic.Empty && shogiboard.Reach(shogiboard.PieceOf(piece.Owner.Side(), piece.Kind), squareOf(from)).Has(squareOf(to)) {
			cells = append(cells, from)
		}
	}
	return cells
}

// beforeAnswer lists the ways to take back a move of the defender: the king's
// flight, or the capture of a sacrifice. Not all are legal.
func (p problem) beforeAnswer() (earlier []problem) {
	king := slices.Index(p.cells[:], logic.Piece{Kind: logic.King, Owner: attacker.Other().Owner()})
	sacrifices := []logic.Kind{
		logic.Pawn, logic.Lance, logic.Knight, logic.Silver, logic.Gold, logic.Bishop, logic.Rook, logic.Horse, logic.Dragon,
	}
	for to, piece := range p.cells {
		if piece.Owner != attacker.Other().Owner() {
			continue
		}
		for _, from := range p.origins(piece, to) {
			back := p
			back.cells[from], back.cells[to] = piece, logic.Piece{}
			checked := king
			if to == king {
				earlier, checked = append(earlier, back), from
			}
			for _, kind := range sacrifices {
				if shogiboard.Reach(shogiboard.PieceOf(attacker, kind), squareOf(to)).Has(squareOf(checked)) {
					back.cells[to] = logic.Piece{Kind: kind, Owner: attacker.Owner()}
					earlier = append(earlier, back)
				}
			}
		}
	}
	return earlier
}

// beforeCheck lists the ways to take back the move of a checking piece: a drop,
// or a move that may have promoted or won a piece that is now in hand. Not all are legal.
func (p problem) beforeCheck(checkers shogiboard.Bitboard) (earlier []problem) {
	for to, piece := range p.cells {
		if !checkers.Has(squareOf(to)) {
			continue
		}
		lifted := p.without(part{cell: to})
		if piece.Kind <= logic.Gold {
			back := lifted
			back.hand[piece.Kind]++
			earlier = append(earlier, back)
		}
		for _, kind := range slices.Compact([]logic.Kind{piece.Kind, piece.Kind.Unpromoted()}) {
			mover := logic.Piece{Kind: kind, Owner: piece.Owner}
			for _, from := range p.origins(mover, to) {
				back := lifted
				back.cells[from] = mover
				earlier = append(earlier, back)
				for won := range p.hand {
					if p.hand[won] > 0 {
						unwon := back.without(part{inHand: logic.Kind(won)})
						unwon.cells[to] = logic.Piece{Kind: logic.Kind(won), Owner: attacker.Other().Owner()}
						earlier = append(earlier, unwon)
					}
				}
			}
		}
	}
	return earlier
}
