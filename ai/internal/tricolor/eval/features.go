package eval

import (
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

// Layout describes Tricolor's network. Each call builds it anew, as it is too large to keep.
func Layout() *network.Layout {
	twins, start := network.Identity(featureCount), 0
	for _, shape := range shapes {
		distinct, mirror := images(shape)
		network.PairUp(twins, start, 1<<digitBits, mirror)
		start += 1 << (digitBits * len(distinct[0]))
	}
	network.PairUp(twins, edgeTable, 1<<digitBits, []int{8, 7, 6, 5, 4, 3, 2, 1, 0})
	network.PairUp(twins, middleTable, 1<<halfBits, []int{3, 4, 2, 0, 1})
	return &network.Layout{Name: "Tricolor", Twins: twins, PerSide: perSide, Stages: startEmpties + 1, Packed: true}
}
