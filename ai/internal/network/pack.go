package network

import (
	"math/bits"
	"unsafe"

	"sanban/ai/internal/tt"
)

// learned is a row that is not zero, and the least of the features that share it.
type learned struct {
	Row
	feature uint32
}

// expand returns the network in which each feature has a row of its own.
func (l *Layout) expand(rows []learned, heads []Head) *Network {
	n := New(l)
	n.Heads = heads
	for i := range rows {
		n.Rows[rows[i].feature] = rows[i].Row
	}
	for feature, twin := range l.Twins {
		n.Rows[feature] = n.Rows[twin]
	}
	return n
}

// pack returns the network in which twins share a row, and all the features that
// training never met share row 0. The others lie in order of magnitude: a common
// feature tends to have a large row, so the rows in use share cache lines.
func (l *Layout) pack(rows []learned, heads []Head) *Network {
	// RowOf and the rows are one block, so that it is aligned to huge pages only once.
	const numbersPerRow = int(unsafe.Sizeof(Row{}) / unsafe.Sizeof(uint32(0)))
	start := (len(l.Twins) + numbersPerRow - 1) / numbersPerRow
	block := tt.Allocate[Row](start + 1 + len(rows))
	n := &Network{
		Rows: block[start:], RowOf: unsafe.Slice((*uint32)(unsafe.Pointer(&block[0])), len(l.Twins)),
		Heads: heads, perSide: l.PerSide,
	}
	var byMagnitude [33][]*learned
	for i := range rows {
		class := bits.LeadingZeros32(rows[i].magnitude())
		byMagnitude[class] = append(byMagnitude[class], &rows[i])
	}
	var number uint32
	for _, class := range byMagnitude {
		for _, row := range class {
			number++
			n.Rows[number], n.RowOf[row.feature] = row.Row, number
		}
	}
	for feature, twin := range l.Twins {
		n.RowOf[feature] = n.RowOf[twin]
	}
	return n
}

func (r *Row) magnitude() (sum uint32) {
	for _, lane := range r {
		sum += uint32(max(int32(lane), -int32(lane)))
	}
	return sum
}
