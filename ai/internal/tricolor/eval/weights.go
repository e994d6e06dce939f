package eval

import (
	"errors"
	"math"
	"strings"

	"sanban/internal/bitboard/tricolorboard"
)

// Stone is the score of one stone.
const Stone = 8

const (
	// stages is how many sets of weights share out the game.
	stages = 6
	// startEmpties is the number of empty squares when a game begins.
	startEmpties = 72
	magic        = "Sanban Tricolor weights 1\n"
)

// Weights are the contents of a weights file: for each stage, a signed byte for
// each feature. They are used as they are, so loading is one copy.
type Weights struct{ stages [stages]string }

// Load checks the contents of a file that Encode wrote.
func Load(data []byte) (*Weights, error) {
	body, ok := strings.CutPrefix(string(data), magic)
	size := FeatureCount()
	if !ok || len(body) != stages*size {
		return nil, errors.New("this is not a whole Tricolor weights file of this version")
	}
	var w Weights
	for stage := range stages {
		w.stages[stage] = body[stage*size:][:size]
	}
	return &w, nil
}

// Encode returns a weights file, given each feature's worth in stones.
func Encode(weight func(feature int, phase float32) float32) []byte {
	data := []byte(magic)
	for stage := range stages {
		phase := (float32(stage) + 0.5) / stages
		for _, feature := range folded() {
			units := math.Round(float64(weight(int(feature), phase)) * Stone)
			data = append(data, byte(int8(max(min(units, math.MaxInt8), math.MinInt8))))
		}
	}
	return data
}

// Evaluate returns the mover's advantage, given the state's indices and mobility.
func (w *Weights) Evaluate(state *tricolorboard.State, x *Indices, mobility *tricolorboard.Mobility) int {
	var more extras
	empties := more.set(state, mobility)
	weights := w.stages[uint(max(startEmpties-empties, 0))*stages/(startEmpties+1)]
	total := sum(x, &layout.tables, weights)
	weights = weights[layout.size:][:extrasSize]
	for _, place := range &more {
		total += int(int8(weights[place]))
	}
	return total
}
