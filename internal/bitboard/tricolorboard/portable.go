package tricolorboard

import "math/bits"

// steps are the bit distances along a row and to the three squares below.
var steps = [4]uint{1, rowStep - 1, rowStep, rowStep + 1}

// fan holds, for each of steps, the squares that lie that way from one square.
type fan struct{ even, odd [4]uint64 }

// star holds a square and its eight rays: toward higher bits and lower.
type star struct {
	up, down fan
	centre   Set
	_        [2]uint64 // Keeps the fans of the next star aligned.
}

var stars = func() (stars [Span]star) {
	directions := [4]struct{ rows, columns int }{{0, 1}, {1, -1}, {1, 0}, {1, 1}}
	for index := range Squares {
		star := &stars[At(index)]
		star.centre = only(At(index))
		for i, d := range directions {
			up, down := ray(index, d.rows, d.columns), ray(index, -d.rows, -d.columns)
			star.up.even[i], star.up.odd[i] = up.Even, up.Odd
			star.down.even[i], star.down.odd[i] = down.Even, down.Odd
		}
	}
	return stars
}()

func only(s Square) Set {
	if s < oddWord {
		return Set{Even: 1 << s}
	}
	return Set{Odd: 1 << (s - oddWord)}
}

func ray(from, rows, columns int) (squares Set) {
	row, column := from/Size+rows, from%Size+columns
	for 0 <= row && row < Size && 0 <= column && column < Size {
		squares = squares.Or(only(At(row*Size + column)))
		row, column = row+rows, column+columns
	}
	return squares
}

func playPortable(after, before *Board, rays *star) {
	oursEven, oursOdd, theirsEven, theirsOdd := before.Ours.Even, before.Ours.Odd, before.Theirs.Even, before.Theirs.Odd
	even, odd := rays.centre.Even, rays.centre.Odd
	for i := range steps {
		// A run stops at the nearest square that is empty or the mover's.
		rayEven, rayOdd := rays.up.even[i], rays.up.odd[i]
		stopEven, stopOdd := rayEven&^theirsEven, rayOdd&^theirsOdd
		stops, own := stopEven|stopOdd, stopEven&oursEven|stopOdd&oursOdd
		closer := stops & -stops & own
		run := closer - min(closer, 1)
		even, odd = even|run&rayEven, odd|run&rayOdd

		rayEven, rayOdd = rays.down.even[i], rays.down.odd[i]
		stopEven, stopOdd = rayEven&^theirsEven, rayOdd&^theirsOdd
		stops, own = stopEven|stopOdd, stopEven&oursEven|stopOdd&oursOdd
		run = 0
		if own > stops&^own {
			run = ^uint64(0) << (bits.Len64(own) % 64)
		}
		even, odd = even|run&rayEven, odd|run&rayOdd
	}
	// Gray becomes own, and opposing gray. An empty square was never Theirs.
	touched := Set{even, odd}
	after.Ours, after.Theirs = before.Theirs.Without(touched.And(before.Ours)), before.Ours.Or(touched)
}

func mobilityPortable(both *Mobility, b *Board) {
	passed := b.Passed()
	movesPortable(&both.Ours, b)
	movesPortable(&both.Theirs, &passed)
}

func movesPortable(squares *Set, b *Board) {
	oursEven, oursOdd, theirsEven, theirsOdd := b.Ours.Even, b.Ours.Odd, b.Theirs.Even, b.Theirs.Odd
	ownEven, ownOdd := oursEven&^theirsEven, oursOdd&^theirsOdd
	even := up(ownEven, theirsEven, ownEven, theirsEven, 1) | down(ownEven, theirsEven, ownEven, theirsEven, 1)
	odd := up(ownOdd, theirsOdd, ownOdd, theirsOdd, 1) | down(ownOdd, theirsOdd, ownOdd, theirsOdd, 1)
	across := func(own, theirs, otherOwn, otherTheirs uint64) uint64 {
		return up(own, theirs, otherOwn, otherTheirs, rowStep-1) | down(own, theirs, otherOwn, otherTheirs, rowStep-1) |
			up(own, theirs, otherOwn, otherTheirs, rowStep) | down(own, theirs, otherOwn, otherTheirs, rowStep) |
			up(own, theirs, otherOwn, otherTheirs, rowStep+1) | down(own, theirs, otherOwn, otherTheirs, rowStep+1)
	}
	even |= across(ownEven, theirsEven, ownOdd, theirsOdd)
	odd |= across(ownOdd, theirsOdd, ownEven, theirsEven)
	// A move goes on an empty or a gray square: in both sets or in neither.
	*squares = Set{even & evenRows &^ (oursEven ^ theirsEven), odd & oddRows &^ (oursOdd ^ theirsOdd)}
}

// up returns the squares of one word that lie just past a run which starts at
// an own stone and goes toward higher bits. The squares an odd number of steps
// away are in the words otherOwn and otherTheirs.
func up(own, theirs, otherOwn, otherTheirs uint64, step uint) uint64 {
	one := otherTheirs << step
	two := one & (theirs << (2 * step))
	past := one&(own<<(2*step)) | two&(otherOwn<<(3*step))
	past |= two & (past << (2 * step))
	return past | two&(two<<(2*step))&(past<<(4*step))
}

// down is up for runs toward lower bits.
func down(own, theirs, otherOwn, otherTheirs uint64, step uint) uint64 {
	one := otherTheirs >> step
	two := one & (theirs >> (2 * step))
	past := one&(own>>(2*step)) | two&(otherOwn>>(3*step))
	past |= two & (past >> (2 * step))
	return past | two&(two>>(2*step))&(past>>(4*step))
}
