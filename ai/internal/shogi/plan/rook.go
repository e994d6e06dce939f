package plan

import (
	"slices"

	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// openingPlies is how long a strategy binds the rook.
const openingPlies = 40

// Steps returns what is left to do to establish a strategy, in order. Each step
// is a choice of moves. A step may be left out if it would lose something.
func (s Strategy) Steps(pos logic.Position) [][]logic.Move {
	c, early := campOf(pos, openingPlies)
	if !early {
		return nil
	}
	return c.steps(s)
}

func (c camp) steps(s Strategy) (steps [][]logic.Move) {
	if s == Any || c.rook == shogiboard.NoSquare || s != Static && c.file(c.rook) == s {
		return nil
	}
	for _, move := range c.available(c.preparation(s)) {
		steps = append(steps, []logic.Move{move})
	}
	if s == Static {
		return steps
	}
	road := c.road(s)
	steps = append(steps,
		c.legal(func(m shogiboard.Move) bool { return m.From() == c.rook && c.file(m.To()) == s }),
		c.legal(func(m shogiboard.Move) bool {
			return !m.IsDrop() && road.Has(m.From()) && !c.spoils(s, m)
		}))
	return slices.DeleteFunc(steps, func(step []logic.Move) bool { return len(step) == 0 })
}

// preparation returns the moves that usually come before the rook's.
func (c camp) preparation(s Strategy) string {
	switch {
	case s == Static:
		return "P2g2f P7g7f P2f2e"
	case c.has(c.us.Other(), "P8e") && s == Central:
		return "P7g7f B8h7g P5g5f"
	case s == Central:
		return "P5g5f"
	case c.has(c.us.Other(), "P8e"):
		return "P7g7f B8h7g P6g6f"
	case s == Opposing:
		return "P7g7f P6g6f B8h7g"
	default:
		return "P7g7f P6g6f"
	}
}

// road returns the squares that the rook has yet to cross or reach.
func (c camp) road(s Strategy) shogiboard.Bitboard {
	if s == Static || c.file(c.rook) == s {
		return shogiboard.Bitboard{}
	}
	goal := shogiboard.At(int(s)-1, rookRank).SeenBy(c.us)
	return shogiboard.Between(c.rook, goal).Or(shogiboard.Only(goal))
}

// Allowed returns the legal moves that keep to a strategy, or none if all do.
func (s Strategy) Allowed(pos logic.Position) []logic.Move {
	c, early := campOf(pos, openingPlies)
	if !early || s == Any || c.rook == shogiboard.NoSquare {
		return nil
	}
	return c.legal(func(m shogiboard.Move) bool { return !c.spoils(s, m) })
}

// spoils holds for a move that takes the rook to another file, blocks its road,
// advances the pawn that it is to leave, or takes the king to the rook's wing.
func (c camp) spoils(s Strategy, m shogiboard.Move) bool {
	to := c.file(m.To())
	switch {
	case m.From() == c.rook:
		return to != s
	case m.From() == c.King(c.us) && (s == Static && to < Central || s != Static && to > Central):
		return true
	default:
		road := c.road(s)
		return road.Has(m.To()) || road.Any() && m.From() == c.square("2g")
	}
}
