package eval

import (
	"sync"

	"sanban/internal/bitboard/tricolorboard"
)

// FeatureCount is one more than the greatest feature.
func FeatureCount() int { return layout.size + extrasSize }

// Features appends the features whose weights Evaluate adds up, and returns the
// phase of the game, from 0 to 1. Mirror images have the same features.
func Features(list []uint32, state *tricolorboard.State) (features []uint32, phase float32) {
	var x Indices
	x.Set(&state.Board)
	fold := folded()
	for lane, index := range &x {
		list = append(list, fold[layout.tables[lane/quad]+uint32(index)])
	}
	var mobility tricolorboard.Mobility
	mobility.Set(&state.Board)
	var more extras
	empties := more.set(state, &mobility)
	for _, place := range &more {
		list = append(list, fold[layout.size+int(place)])
	}
	return list, float32(max(startEmpties-empties, 0)) / startEmpties
}

// folded maps the place of each weight to its feature: the lesser of itself and
// its mirror image.
var folded = sync.OnceValue(func() []uint32 {
	fold := make([]uint32, 0, FeatureCount())
	for _, shape := range shapes {
		distinct, twin := images(shape)
		fold = appendFolded(fold, len(distinct[0]), twin)
	}
	fold = appendFolded(fold, tricolorboard.Size, []int{8, 7, 6, 5, 4, 3, 2, 1, 0})
	for len(fold) < FeatureCount() {
		fold = append(fold, uint32(len(fold)))
	}
	return fold
})

// appendFolded appends the features of a table, whose mirror image has each
// digit where twin says.
func appendFolded(fold []uint32, digits int, twin []int) []uint32 {
	start := len(fold)
	for index := range 1 << (digitBits * digits) {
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
	return fold
}
