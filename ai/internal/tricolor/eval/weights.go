package eval

import (
	"bytes"
	"errors"

	"sanban/ai/internal/network"
	"sanban/internal/bitboard/tricolorboard"
)

// Stone is the score of one stone.
const Stone = 8

// startEmpties is the number of empty squares when a game begins.
const startEmpties = 72

// Weights is a whole evaluation.
type Weights struct{ network *network.Network }

// Evaluate returns the mover's advantage, given the state's indices and mobility.
func (w *Weights) Evaluate(state *tricolorboard.State, x *Indices, mobility *tricolorboard.Mobility) int {
	const finer = 4 // network.Disc has this many more bits than Stone.
	var in Inputs
	stage := in.set(state, x, mobility)
	return (w.network.Score(in[:], stage) + 1<<(finer-1)) >> finer
}

// Load reads a file of weights, of this release or the first.
func Load(file []byte) (*Weights, error) {
	n, err := Layout().Load(file, readFirst)
	if err != nil {
		return nil, err
	}
	return &Weights{n}, nil
}

// The first release's evaluation was a plain sum. Its file has, for each of six
// stages, a signed byte for each feature up to middleTable, in units of Stone.
const (
	firstTitle  = "Sanban Tricolor weights 1\n"
	firstStages = 6
)

// readFirst makes each of those stages a lane of the network.
func readFirst(file []byte, n *network.Network) error {
	body, ok := bytes.CutPrefix(file, []byte(firstTitle))
	if !ok || len(body) != firstStages*middleTable {
		return errors.New("it has the wrong title or length")
	}
	for i, weight := range body {
		n.Rows[i%middleTable][i/middleTable] = int16(int8(weight)) * (network.Disc / Stone)
	}
	for stage := range n.Heads {
		n.Heads[stage] = network.SumOf(stage * firstStages / len(n.Heads))
	}
	return nil
}
