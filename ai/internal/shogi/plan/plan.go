// Package plan knows how to play each of Shogi's main strategies from any early
// position: where the rook goes, what would spoil that, and which castle suits.
// Squares are written as the first player sees them.
package plan

import (
	"strings"

	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// Strategy is the file that the rook belongs on.
type Strategy int

// The strategies. Any leaves the choice open.
const (
	Any        Strategy = 0
	Static     Strategy = 2
	Central    Strategy = 5
	FourthFile Strategy = 6
	ThirdFile  Strategy = 7
	Opposing   Strategy = 8
)

// rookRank is the rank along which a rook ranges, counted from 0.
const rookRank = 7

// camp is the mover's side of a position.
type camp struct {
	*shogiboard.Board
	us logic.Side
	// plies have been played, as far as is known.
	plies int
	// rook is NoSquare unless the mover has an unpromoted one outside the enemy camp.
	rook shogiboard.Square
}

// campOf reports false once the opening is over.
func campOf(pos logic.Position, lastPly int) (camp, bool) {
	b := shogiboard.Of(pos)
	c := camp{Board: b, us: b.Turn(), rook: rookOf(b, b.Turn())}
	for before, _ := pos.Previous(); before != nil && c.plies < lastPly; before, _ = before.Previous() {
		c.plies++
	}
	// A position may come without its moves, so the hands must tell as well.
	const mostTraded = 3
	traded := 0
	for _, kind := range []logic.Kind{logic.Lance, logic.Knight, logic.Silver, logic.Gold, logic.Rook} {
		traded += b.Hand(logic.First).Count(kind) + b.Hand(logic.Second).Count(kind)
	}
	return c, c.plies < lastPly && traded <= mostTraded && b.King(c.us) != shogiboard.NoSquare
}

func rookOf(b *shogiboard.Board, side logic.Side) shogiboard.Square {
	for rooks := b.Movers(logic.Rook).And(b.Side(side)).Without(shogiboard.Zone(side)); rooks.Any(); rooks = rooks.Rest() {
		if b.At(rooks.First()).Kind() == logic.Rook {
			return rooks.First()
		}
	}
	return shogiboard.NoSquare
}

// file counts from 1 on the mover's right.
func (c camp) file(square shogiboard.Square) Strategy {
	return Strategy(square.SeenBy(c.us).File() + 1)
}

func (c camp) square(name string) shogiboard.Square {
	return shogiboard.At(int(name[0]-'1'), int(name[1]-'a')).SeenBy(c.us)
}

// has reports whether side has a piece such as "P2g".
func (c camp) has(side logic.Side, piece string) bool {
	return c.At(c.square(piece[1:])) == shogiboard.PieceOf(side, logic.Kind(strings.IndexByte(shogiboard.Letters, piece[0])))
}

// available returns those of some steps, such as "P7g7f", that can be taken now.
func (c camp) available(steps string) (moves []logic.Move) {
	for step := range strings.FieldsSeq(steps) {
		m := shogiboard.Step(c.square(step[1:]), c.square(step[3:]))
		if c.has(c.us, step) && c.At(m.To()) == 0 && c.Refusal(m) == "" {
			moves = append(moves, m.USI())
		}
	}
	return moves
}

// legal returns the legal moves for which keep holds.
func (c camp) legal(keep func(shogiboard.Move) bool) (moves []logic.Move) {
	for _, m := range c.AppendLegal(nil) {
		if keep(m) {
			moves = append(moves, m.USI())
		}
	}
	return moves
}
