package network

import "unsafe"

// words is a Row four lanes to a word.
type words struct{ a, b, c, d uint64 }

func (r *Row) words() *words { return (*words)(unsafe.Pointer(r)) }

// sum adds up rows a word at a time. A negative lane would carry into its
// neighbour, so the lowest bit of each lane, which no row uses, takes the carry.
func sum(total *Row, rows []Row, features []uint32) {
	const keep = 0xfffefffefffefffe
	var a, b, c, d uint64
	for _, feature := range features {
		row := rows[feature].words()
		a, b, c, d = (a+row.a)&keep, (b+row.b)&keep, (c+row.c)&keep, (d+row.d)&keep
	}
	*total.words() = words{a, b, c, d}
}

// portableWeigh returns a score before ScoreShift.
func portableWeigh(rows []Row, head *Head, features []uint32, perSide int) (score int32) {
	var sides [Sides]Row
	var rest Row
	for i := range sides {
		sum(&sides[i], rows, features[i*perSide:][:perSide])
	}
	sum(&rest, rows, features[Sides*perSide:])
	for i := range Lanes {
		floor := int32(head.Floor[i])
		total := int32(rest[i] + int16(max(int32(sides[0][i]), floor)+max(int32(sides[1][i]), floor)+
			max(int32(sides[2][i]), floor)+max(int32(sides[3][i]), floor)))
		growth := (max(total, 0)*int32(head.Square[i]) + 1<<(productShift-1)) >> productShift
		score += total * int32(head.Linear[i]+int16(growth))
	}
	return score
}
