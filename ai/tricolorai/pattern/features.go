package pattern

import (
	"sync"

	"sanban/logic/tricolor/bitboard"
)

// tallies are the features that count things, as offsets into tables that
// follow those of the shapes.
type tallies [7]int

const (
	tokenPlaces = 3
	// counts is the length of a table indexed by a number of squares.
	counts = bitboard.Squares + 1

	tempoTable   = 0
	playsTable   = tempoTable + tokenPlaces*counts
	changesTable = playsTable + 2*counts
	rimTable     = changesTable + 2*tokenPlaces*counts
	rimCounts    = 5 * 32
	talliesSize  = rimTable + 2*rimCounts
)

var (
	corners = bitboard.Symmetric("a1")
	edges   = bitboard.Symmetric("b1", "c1", "d1", "e1")
)

func (t *tallies) set(state *bitboard.State, empties int, mobility *bitboard.Mobility) {
	ours, theirs := mobility.Ours, mobility.Theirs
	token := int(state.Token-bitboard.WithOpponent) * counts
	t[0] = tempoTable + token + empties
	t[1] = playsTable + ours.Without(state.Ours).Count()
	t[2] = playsTable + counts + theirs.Without(state.Ours).Count()
	t[3] = changesTable + token + ours.And(state.Ours).Count()
	t[4] = changesTable + tokenPlaces*counts + token + theirs.And(state.Ours).Count()
	t[5] = rimTable + ours.And(corners).Count()*32 + ours.And(edges).Count()
	t[6] = rimTable + rimCounts + theirs.And(corners).Count()*32 + theirs.And(edges).Count()
}

// FeatureCount is one more than the greatest feature.
func FeatureCount() int { return layout.size + talliesSize }

// Features appends the features whose weights Evaluate adds up, and returns the
// phase of the game, from 0 to 1. Mirror images have the same features.
func Features(list []uint32, state *bitboard.State) (features []uint32, phase float32) {
	var x Indices
	x.Set(&state.Board)
	fold := folded()
	for lane, index := range &x {
		list = append(list, fold[layout.tables[lane/quad]+uint32(index)])
	}
	empties := state.Empty().Count()
	var counts tallies
	var mobility bitboard.Mobility
	mobility.Set(&state.Board)
	counts.set(state, empties, &mobility)
	for _, tally := range &counts {
		list = append(list, uint32(layout.size+tally))
	}
	return list, float32(max(startEmpties-empties, 0)) / startEmpties
}

// folded maps the place of each weight to its feature: the lesser of itself and
// its mirror image.
var folded = sync.OnceValue(func() []uint32 {
	fold := make([]uint32, 0, FeatureCount())
	for _, shape := range shapes {
		distinct, twin := images(shape)
		start := len(fold)
		for index := range 1 << (digitBits * len(distinct[0])) {
			least := index
			if twin != nil {
				mirrored := 0
				for from, to := range twin {
					mirrored |= index >> (digitBits * from) & digitMask << (digitBits * to)
				}
				least = min(index, mirrored)
			}
			fold = append(fold, uint32(start+least))
		}
	}
	for range talliesSize {
		fold = append(fold, uint32(len(fold)))
	}
	return fold
})
