package network

import "unsafe"

// words is a Row four lanes to a word.
type words struct{ a, b, c, d uint64 }

func (r *Row) words() *words { return (*words)(unsafe.Pointer(r)) }

// sum adds up rows a word at a time. A negative lane would carry into its
// neighbour, so the lowest bit of each lane, which no row uses, takes the carry.
// Inlined, it would run out of registers.
//
//go:noinline
func sum(total *Row, rows []Row, numbers []uint32, keep uint64) {
	var a, b, c, d uint64
	for _, number := range numbers {
		row := rows[number].words()
		a, b, c, d = (a+row.a)&keep, (b+row.b)&keep, (c+row.c)&keep, (d+row.d)&keep
	}
	*total.words() = words{a, b, c, d}
}

// fetch brings rows into the cache. Its loop is so short that the processor
// waits for many at once. Inlined, its unused loads would be dropped.
//
//go:noinline
func fetch(rows []Row, numbers []uint32) (lanes int16) {
	for _, number := range numbers {
		lanes += rows[number][0]
	}
	return lanes
}

// portableWeigh returns a score before ScoreShift.
func (n *Network) portableWeigh(head *Head, features []uint32) int32 {
	if n.RowOf == nil {
		return weighRows(n.Rows, head, features, n.perSide)
	}
	var numbers [mostFeatures]uint32
	for i, feature := range features {
		numbers[i] = n.RowOf[feature]
	}
	return weighRows(n.Rows, head, numbers[:len(features)], n.perSide)
}

func weighRows(rows []Row, head *Head, numbers []uint32, perSide int) (score int32) {
	const keep = 0xfffefffefffefffe
	var sides [Sides]Row
	var rest Row
	fetch(rows, numbers)
	for i := range sides {
		sum(&sides[i], rows, numbers[i*perSide:][:perSide], keep)
	}
	sum(&rest, rows, numbers[Sides*perSide:], keep)
	for i := range Lanes {
		floor := int32(head.Floor[i])
		total := int32(rest[i] + int16(max(int32(sides[0][i]), floor)+max(int32(sides[1][i]), floor)+
			max(int32(sides[2][i]), floor)+max(int32(sides[3][i]), floor)))
		growth := (max(total, 0)*int32(head.Square[i]) + 1<<(productShift-1)) >> productShift
		score += total * int32(head.Linear[i]+int16(growth))
	}
	return score
}
