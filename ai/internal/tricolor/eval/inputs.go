package eval

import (
	"sanban/ai/internal/network"
	"sanban/internal/bitboard/tricolorboard"
)

// Inputs are the features of a position, in the order that the network takes them.
type Inputs [network.Sides*perSide + 3*quad + tallies]uint32

const (
	// A side has five images of the shapes, its edge's nine stones, and five
	// groups of five squares that also say who can play on them: the halves and
	// the middle of the edge, and the halves of the line within it. Those tell
	// more about a position than any other feature.
	perSide     = 11
	halfSquares = 5
	halfBits    = 3
	halfRows    = 1 << (halfBits * halfSquares)

	tallies     = 7
	tokenPlaces = 3
	// counts is the length of a table indexed by a number of squares.
	counts = tricolorboard.Squares + 1
	// few is the length of one in which all greater numbers are alike.
	few = 16
)

// The first feature of each table. Those of the shapes come first, in their order.
const (
	wingTable        = 0
	blockTable       = wingTable + 1<<(digitBits*8)
	diagonalTable    = blockTable + 1<<(digitBits*8)
	offDiagonalTable = diagonalTable + 1<<(digitBits*8)
	teeTable         = offDiagonalTable + 1<<(digitBits*8)
	secondTable      = teeTable + 1<<(digitBits*6)
	thirdTable       = secondTable + 1<<(digitBits*7)
	edgeTable        = thirdTable + 1<<(digitBits*7)
	halfTable        = edgeTable + 1<<(digitBits*tricolorboard.Size)
	tempoTable       = halfTable + halfRows
	playsTable       = tempoTable + tokenPlaces*counts
	stonesTable      = playsTable + 2*counts
	safeTable        = stonesTable + 2*counts
	soleTable        = safeTable + tokenPlaces*few*few
	middleTable      = soleTable + tokenPlaces*few*few
	innerTable       = middleTable + halfRows
	featureCount     = innerTable + halfRows
)

var corners = tricolorboard.Symmetric("a1")

// set lists the features, and returns the stage of the game.
func (in *Inputs) set(state *tricolorboard.State, x *Indices, mobility *tricolorboard.Mobility) (stage int) {
	// Each shape's images lie at the top, the bottom, the left and the right in turn.
	rest := in[network.Sides*perSide:]
	for side := range network.Sides {
		along := in[side*perSide:][:perSide]
		along[0], along[1] = wingTable+uint32(x[2*side]), wingTable+uint32(x[2*side+1])
		rest[side] = blockTable + uint32(x[2*quad+side])
		rest[quad+side] = diagonalTable + uint32(x[3*quad+side])
		rest[2*quad+side] = offDiagonalTable + uint32(x[4*quad+side])
		along[2] = teeTable + uint32(x[5*quad+side])
		along[3] = secondTable + uint32(x[6*quad+side])
		along[4] = thirdTable + uint32(x[7*quad+side])
	}
	in.setRims(state.Ours.Or(state.Theirs), state.Ours.Or(mobility.Ours), state.Theirs.Or(mobility.Theirs))

	empty := state.Empty()
	ours, theirs := mobility.Ours.And(empty), mobility.Theirs.And(empty)
	risky := empty.And(corners).Around().Without(corners)
	token := int(state.Token - tricolorboard.WithOpponent)
	pair := func(a, b tricolorboard.Set) int { return (token*few+min(a.Count(), few-1))*few + min(b.Count(), few-1) }
	tally := in[len(in)-tallies:]
	tally[0] = uint32(tempoTable + token*counts + empty.Count())
	tally[1] = uint32(playsTable + ours.Count())
	tally[2] = uint32(playsTable + counts + theirs.Count())
	tally[3] = uint32(stonesTable + state.Own().Count())
	tally[4] = uint32(stonesTable + counts + state.Opposing().Count())
	tally[5] = uint32(safeTable + pair(ours.Without(risky), theirs.Without(risky)))
	tally[6] = uint32(soleTable + pair(ours.Without(theirs), theirs.Without(ours)))
	return max(startEmpties-empty.Count(), 0)
}

// setRims is given the squares with a stone, and for each side those where it
// has a stone, a gray one or a Play.
func (in *Inputs) setRims(taken, ours, theirs tricolorboard.Set) {
	const last = tricolorboard.Size - 1
	edge := func(side int, taken, ours, theirs uint64) {
		sides := ours<<1 | theirs
		halves := uint32(taken<<2 | sides)
		near, far, along := halves&(halfRows-1), halves>>farHalf, in[side*perSide:][:perSide]
		along[5], along[6] = halfTable+near, halfTable+far
		along[7] = edgeTable + uint32(sides&(taken*digitMask)>>wholeEdge)
		// The middle is c, d and e from one half, and g and f from the other.
		along[8] = middleTable + near>>(2*halfBits) + far>>(2*halfBits)&(1<<(2*halfBits)-1)<<(3*halfBits)
	}
	inner := func(side int, taken, ours, theirs uint64) {
		halves := uint32(taken<<2 | ours<<1 | theirs)
		in[side*perSide+9], in[side*perSide+10] = innerTable+halves&(halfRows-1), innerTable+halves>>farHalf
	}
	row, column := &spreads.row, &spreads.column
	edge(0, row[taken.EvenRow(0)], row[ours.EvenRow(0)], row[theirs.EvenRow(0)])
	edge(1, row[taken.EvenRow(last)], row[ours.EvenRow(last)], row[theirs.EvenRow(last)])
	edge(2, column[taken.Column(0)], column[ours.Column(0)], column[theirs.Column(0)])
	edge(3, column[taken.Column(last)], column[ours.Column(last)], column[theirs.Column(last)])
	inner(0, row[taken.OddRow(1)], row[ours.OddRow(1)], row[theirs.OddRow(1)])
	inner(1, row[taken.OddRow(last-1)], row[ours.OddRow(last-1)], row[theirs.OddRow(last-1)])
	inner(2, column[taken.Column(1)], column[ours.Column(1)], column[theirs.Column(1)])
	inner(3, column[taken.Column(last-1)], column[ours.Column(last-1)], column[theirs.Column(last-1)])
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
