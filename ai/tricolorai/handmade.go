package tricolorai

import "sanban/internal/bitboard/tricolorboard"

var (
	corners = tricolorboard.Symmetric("a1")
	edges   = tricolorboard.Symmetric("b1", "c1", "d1", "e1")
	rim     = corners.Or(edges)
)

// handMade is what a Reversi player would guess: corners and the edge stones
// that hang on them, not giving corners away, moves to choose from, few stones
// beside empty squares, the token, and stones more and more toward the end.
func handMade(state *tricolorboard.State, mobility *tricolorboard.Mobility) int {
	const (
		corner      = 6 * stone
		cornerMove  = 3 * stone
		anchored    = stone
		edge        = stone / 2
		xSquare     = -3 * stone
		cSquare     = -stone
		move        = stone / 2
		frontier    = -stone / 4
		token       = 2 * stone
		lateEmpties = 24
	)
	empty := state.Empty()
	risky, open := empty.And(corners).Around(), empty.Around()
	side := func(stones, moves tricolorboard.Set) int {
		held := stones.And(corners)
		for {
			wider := held.Around().And(stones).And(rim)
			if wider == held {
				break
			}
			held = wider
		}
		return corner*stones.And(corners).Count() + cornerMove*moves.And(corners).Count() +
			anchored*held.Count() + edge*stones.And(edges).Count() +
			xSquare*stones.And(risky).Without(rim).Count() + cSquare*stones.And(risky).And(rim).Count() +
			move*moves.And(empty).Count() + frontier*stones.And(open).Count()
	}
	lateness := max(lateEmpties-empty.Count(), 0)
	return side(state.Own(), mobility.Ours) - side(state.Opposing(), mobility.Theirs) +
		token*int(state.Token) + state.Lead()*stone*lateness/lateEmpties
}
