package eval

import (
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// usualFeatures is room for a view's pieces and formations. Only a packed board allocates more.
const usualFeatures = 192

// Accumulator holds, for each view, the sum of the rows of the pieces and their formations.
type Accumulator [2]Row

// Refresh sums both views from nothing.
func (n *Network) Refresh(sums *Accumulator, b *shogiboard.Board) {
	n.refresh(&sums[logic.First], b, logic.First)
	n.refresh(&sums[logic.Second], b, logic.Second)
}

func (n *Network) refresh(sum *Row, b *shogiboard.Board, side logic.Side) {
	var room [usualFeatures]Feature
	accumulate(sum, &Row{}, n.Rows, viewOf(b, side).appendPieces(room[:0], b), nil)
}

// recentre moves a view's centre. While the mirror stays, only the pieces' places
// relative to the king change, which are a quarter of the rows.
func (n *Network) recentre(sum, start *Row, b *shogiboard.Board, from, to view) {
	var added, removed [shogiboard.Squares]Feature
	count := 0
	for set := b.Occupied(); set.Any(); set = set.Rest() {
		s := set.First()
		_, relative := from.piece(b.At(s), s)
		added[count], removed[count] = relative+to.centre-from.centre, relative
		count++
	}
	accumulate(sum, start, n.Rows, added[:count], removed[:count])
}

// Update derives the sums of after from those of before, where m was played.
func (n *Network) Update(sums, previous *Accumulator, before, after *shogiboard.Board, m shogiboard.Move) {
	us, to := before.Turn(), m.To()
	placed, captured := after.At(to), before.At(to)
	var made, broken delta
	reform(&made, &broken, before, after, m)
	for side := range logic.Side(2) {
		v, start := viewOf(after, side), &previous[side]
		if placed == shogiboard.PieceOf(side, logic.King) {
			old := viewOf(before, side)
			if old.turned != v.turned {
				n.refresh(&sums[side], after, side)
				continue
			}
			n.recentre(&sums[side], start, before, old, v)
			start = &sums[side]
		}
		added, removed := (*[4]Feature)(made.views[side][made.count:]), (*[4]Feature)(broken.views[side][broken.count:])
		adds, removes := 2, 2
		added[0], added[1] = v.piece(placed, to)
		if m.IsDrop() {
			removed[0], removes = v.held(us, m.Dropped(), after.Hand(us).Count(m.Dropped())), 1
		} else {
			removed[0], removed[1] = v.piece(before.At(m.From()), m.From())
		}
		if captured != 0 {
			kind := captured.Kind().Unpromoted()
			added[2], adds = v.held(us, kind, before.Hand(us).Count(kind)), 3
			removed[2], removed[3] = v.piece(captured, to)
			removes = 4
		}
		accumulate(&sums[side], start, n.Rows, made.views[side][:made.count+adds], broken.views[side][:broken.count+removes])
	}
}

// Evaluate returns the mover's advantage in centipawns.
func (n *Network) Evaluate(sums *Accumulator, b *shogiboard.Board, control *[2]shogiboard.Control) int {
	us, them := b.Turn(), b.Turn().Other()
	var s scene
	ours := judge(&sums[us], n.Rows, s.relations(b, control, us), &n.Output[1])
	return int(ours - judge(&sums[them&1], n.Rows, s.relations(b, control, them), &n.Output[0]))
}
