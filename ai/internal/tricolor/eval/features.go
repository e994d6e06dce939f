package eval

import (
	"sync"

	"sanban/ai/internal/network"
	"sanban/internal/bitboard/tricolorboard"
)

// Features appends the features that Evaluate weighs, and returns the stage of the game.
func Features(list []uint32, state *tricolorboard.State) (features []uint32, stage int) {
	var x Indices
	x.Set(&state.Board)
	var mobility tricolorboard.Mobility
	mobility.Set(&state.Board)
	var in Inputs
	stage = in.set(state, &x, &mobility)
	return append(list, in[:]...), stage
}

// Layout describes Tricolor's network. It is read-only.
func Layout() *network.Layout { return layout() }

var layout = sync.OnceValue(func() *network.Layout {
	twins := make([]uint32, featureCount)
	for feature := range twins {
		twins[feature] = uint32(feature)
	}
	start := 0
	for _, shape := range shapes {
		distinct, mirror := images(shape)
		pairUp(twins[start:], digitBits, mirror)
		start += 1 << (digitBits * len(distinct[0]))
	}
	pairUp(twins[edgeTable:], digitBits, []int{8, 7, 6, 5, 4, 3, 2, 1, 0})
	pairUp(twins[middleTable:], halfBits, []int{3, 4, 2, 0, 1})
	return &network.Layout{Name: "Tricolor", Twins: twins, PerSide: perSide, Stages: startEmpties + 1}
})

// pairUp gives each feature of a table the lesser of itself and its mirror image,
// which has each digit where mirror says.
func pairUp(table []uint32, bits int, mirror []int) {
	images := make([]uint32, 1, 1<<(bits*len(mirror)))
	for _, to := range mirror {
		known := images
		for digit := uint32(1); digit < 1<<bits; digit++ {
			for _, image := range known {
				images = append(images, image|digit<<(bits*to))
			}
		}
	}
	start := table[0]
	for index, image := range images {
		table[index] = start + min(uint32(index), image)
	}
}
