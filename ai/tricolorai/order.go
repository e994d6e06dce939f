package tricolorai

import "sanban/internal/bitboard/tricolorboard"

// candidate is a legal move that waits to be searched.
type candidate struct {
	// static is the mover's score if the search stopped after the move.
	static int16
	// promise decides the order.
	promise int16
	move    tricolorboard.Square
	rank    uint8
	// putOff is set once the move has made way for another thread.
	putOff bool
}

// order appends the legal ones among moves to list, most promising first.
// Changes lose changeCost of their promise. Once a move's static score is
// enough, the rest are left out.
func (w *worker) order(ply int, list []candidate, moves tricolorboard.Set, changeCost, enough int) []candidate {
	first, child := len(list), &w.stack[ply+1]
	for move := range moves.All() {
		if !w.enter(ply, move) {
			continue
		}
		c := candidate{static: int16(-child.static), promise: int16(-child.static), move: move}
		if len(child.run) > 1 {
			c.promise -= int16(changeCost)
		}
		place := len(list)
		list = append(list, c)
		for ; place > first && list[place-1].promise < c.promise; place-- {
			list[place] = list[place-1]
		}
		list[place] = c
		if int(c.static) >= enough {
			break
		}
	}
	for i := range list {
		list[i].rank = uint8(i)
	}
	return list
}

// likelyOrder sorts the squares into classes, best first, for nodes too near
// the leaves to pay for evaluating their moves twice.
var likelyOrder = [...]tricolorboard.Set{
	corners,
	tricolorboard.Symmetric("c1", "d1", "e1"),
	tricolorboard.Symmetric("c3", "d3", "e3", "d4", "e4", "e5"),
	tricolorboard.Symmetric("b1", "c2", "d2", "e2"),
	tricolorboard.Symmetric("b2"),
}
