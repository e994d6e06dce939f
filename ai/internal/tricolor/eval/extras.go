package eval

import "sanban/internal/bitboard/tricolorboard"

// extras are the features that are read afresh for each position, as places in
// tables that follow those of the shapes.
type extras [4*edgeFeatures + 7]uint32

const (
	// An edge has one feature for its nine stones, and one for each half. A
	// half's five squares also say who can play on them, which tells more about
	// a position than any other feature.
	edgeFeatures = 3
	halfSquares  = 5
	halfBits     = 3

	tokenPlaces = 3
	// counts is the length of a table indexed by a number of squares.
	counts = tricolorboard.Squares + 1
	// few is the length of one in which all greater numbers are alike.
	few = 16

	edgeTable   = 0
	halfTable   = edgeTable + 1<<(digitBits*tricolorboard.Size)
	tempoTable  = halfTable + 1<<(halfBits*halfSquares)
	playsTable  = tempoTable + tokenPlaces*counts
	stonesTable = playsTable + 2*counts
	safeTable   = stonesTable + 2*counts
	soleTable   = safeTable + tokenPlaces*few*few
	extrasSize  = soleTable + tokenPlaces*few*few
)

var corners = tricolorboard.Symmetric("a1")

// set reads the features, and returns the number of empty squares.
func (e *extras) set(state *tricolorboard.State, mobility *tricolorboard.Mobility) (empties int) {
	e.setEdges(state.Ours.Or(state.Theirs), state.Ours.Or(mobility.Ours), state.Theirs.Or(mobility.Theirs))

	empty := state.Empty()
	ours, theirs := mobility.Ours.And(empty), mobility.Theirs.And(empty)
	risky := empty.And(corners).Around().Without(corners)
	token := int(state.Token - tricolorboard.WithOpponent)
	pair := func(a, b tricolorboard.Set) int { return (token*few+min(a.Count(), few-1))*few + min(b.Count(), few-1) }
	empties = empty.Count()
	tallies := e[4*edgeFeatures:]
	tallies[0] = uint32(tempoTable + token*counts + empties)
	tallies[1] = uint32(playsTable + ours.Count())
	tallies[2] = uint32(playsTable + counts + theirs.Count())
	tallies[3] = uint32(stonesTable + state.Own().Count())
	tallies[4] = uint32(stonesTable + counts + state.Opposing().Count())
	tallies[5] = uint32(safeTable + pair(ours.Without(risky), theirs.Without(risky)))
	tallies[6] = uint32(soleTable + pair(ours.Without(theirs), theirs.Without(ours)))
	return empties
}

// setEdges is given the squares with a stone, and for each side those where it
// has a stone, a gray one or a Play.
func (e *extras) setEdges(taken, ours, theirs tricolorboard.Set) {
	const last = tricolorboard.Size - 1
	put := func(edge int, taken, ours, theirs uint64) {
		sides := ours<<1 | theirs
		halves := taken<<2 | sides
		e[edge*edgeFeatures] = halfTable + uint32(uint16(halves))
		e[edge*edgeFeatures+1] = halfTable + uint32(halves)>>farHalf
		e[edge*edgeFeatures+2] = edgeTable + uint32(sides&(taken*digitMask)>>wholeEdge)
	}
	row, column := &spreads.row, &spreads.column
	put(0, row[taken.EvenRow(0)], row[ours.EvenRow(0)], row[theirs.EvenRow(0)])
	put(1, row[taken.EvenRow(last)], row[ours.EvenRow(last)], row[theirs.EvenRow(last)])
	put(2, column[taken.Column(0)], column[ours.Column(0)], column[theirs.Column(0)])
	put(3, column[taken.Column(last)], column[ours.Column(last)], column[theirs.Column(last)])
}

// Where an edge's three indices lie in a word of spreads.
const (
	farHalf   = 16
	wholeEdge = 32
)

// spreads turn the bits of an edge into the lowest bits of the digits of its
// three indices. Each half is read from its corner.
var spreads = func() (spreads struct {
	row, column [1 << tricolorboard.Size]uint64
}) {
	for squares := range 1 << tricolorboard.Size {
		var top, left tricolorboard.Set
		var word uint64
		for i := range tricolorboard.Size {
			if squares>>i&1 == 0 {
				continue
			}
			top, left = top.Or(tricolorboard.At(i).Set()), left.Or(tricolorboard.At(i*tricolorboard.Size).Set())
			word |= 1 << (wholeEdge + digitBits*i)
			if i < halfSquares {
				word |= 1 << (halfBits * i)
			}
			if fromFar := tricolorboard.Size - 1 - i; fromFar < halfSquares {
				word |= 1 << (farHalf + halfBits*fromFar)
			}
		}
		spreads.row[top.EvenRow(0)], spreads.column[left.Column(0)] = word, word
	}
	return spreads
}()
