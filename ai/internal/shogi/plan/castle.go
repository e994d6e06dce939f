package plan

import (
	"math/rand/v2"
	"slices"

	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// Each castle is its steps, the most urgent first. Some are other ways to the
// same shape, and no sequence of them leads back.
const (
	mino   = "K5i4h K4h3h K3h2h S3i3h K4h3i K3i2h G6i5h P7g7f S7i7h P1g1f S7h6g S6h6g"
	boat   = "P7g7f S3i4h K5i6h K6h7h K6i7h G4i5h P5g5f P2g2f P9g9f S7i6h P2f2e"
	yagura = "P7g7f P2g2f S7i6h S6h7g S8h7g G6i7h S3i4h K5i6i G4i5h P5g5f P6g6f G5h6g B8h7i B7i6h K6i7i K6h7i K7i8h P2f2e"
)

// Intentions returns the quiet moves that a player has in mind, the most urgent
// first: those of its strategy, and then of the castle that suits both rooks.
// For Any, the position decides the strategy, or else the seed.
func (s Strategy) Intentions(pos logic.Position, seed uint64) []logic.Move {
	const lastPly = 50
	c, early := campOf(pos, lastPly)
	if !early || c.InCheck() {
		return nil
	}
	if s == Any {
		s = c.strategy(seed)
	}
	if s != Static {
		if steps := c.steps(s); len(steps) > 0 {
			return slices.Clone(steps[0])
		}
		return c.available(mino)
	}
	if theirs := rookOf(c.Board, c.us.Other()); theirs != shogiboard.NoSquare && c.file(theirs) <= Central {
		return c.available(boat)
	}
	return c.available(yagura)
}

func (c camp) strategy(seed uint64) Strategy {
	switch {
	case c.rook == shogiboard.NoSquare || c.file(c.King(c.us)) > Central:
		return Static
	case c.file(c.rook) >= Central:
		return c.file(c.rook)
	}
	tastes := []Strategy{Static, Static, Static, Static, Static, Static, FourthFile, FourthFile, Central, ThirdFile}
	taste := tastes[rand.New(rand.NewPCG(seed, 0)).IntN(len(tastes))]
	if !c.has(c.us, "R2h") || !c.has(c.us, "P2g") || c.road(taste).Meets(c.Occupied()) {
		return Static
	}
	return taste
}
