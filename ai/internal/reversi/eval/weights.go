package eval

import (
	"slices"

	"sanban/ai/internal/network"
	"sanban/internal/bitboard/reversiboard"
)

// The features are the contents of the shapes, those of the rims' groups, the
// counts of moves, and the number of empty squares.
const (
	rimStart     = 19683 + 3*59049 + 4*6561 + 2187 + 729 + 243
	tallyStart   = rimStart + rimRows
	tempoStart   = tallyStart + tallies<<(2*TallyShift)
	featureCount = tempoStart + 64

	perSide = sidePlacements + RimGroups
	stages  = 61
)

// Tempo returns the feature for a number of empty squares.
func Tempo(empties int) int { return tempoStart + empties&63 }

// Stage returns the head that scores positions with a number of empty squares.
func Stage(empties int) int { return max(stages-1-empties, 0) }

// Inputs are the features of a position, in the order that the network takes them.
type Inputs [network.Sides*RimGroups + Placements + tallies + 1]uint32

// Set lists the features of a board, given its shapes' contents, the mover's
// moves, and those that the opponent would have if it were to play.
func (in *Inputs) Set(b reversiboard.Board, f *Features, moves, threats uint64) {
	for i := range placements {
		in[placements[i].input] = uint32(placements[i].centre + int(f[i]))
	}
	for side, rim := range readRims(b, moves, threats) {
		groups := in[side*perSide+sidePlacements:][:RimGroups]
		groups[0] = uint32(RimStart(0)) + uint32(uint16(rim))
		groups[1] = uint32(RimStart(1)) + uint32(rim)>>16
		groups[2] = uint32(RimStart(2)) + uint32(uint16(rim>>32))
		groups[3] = uint32(RimStart(3)) + uint32(rim>>48)
	}
	counts := in[len(in)-tallies-1:]
	for class, squares := range MoveClasses() {
		counts[class] = tallyOf(class, moves&squares, threats&squares)
	}
	risky := Risky(b.Empty())
	counts[SafeMoves] = tallyOf(SafeMoves, moves&^risky, threats&^risky)
	counts[SoleMoves] = tallyOf(SoleMoves, moves&^threats, threats&^moves)
	counts[tallies] = uint32(Tempo(b.Empties()))
}

// Weights is a whole evaluation.
type Weights struct{ *network.Network }

// Score estimates the final margin of a mover who has a move. Its arguments are
// those of Inputs.Set.
func (w *Weights) Score(b reversiboard.Board, f *Features, moves, threats uint64) int {
	var in Inputs
	in.Set(b, f, moves, threats)
	return min(max(w.Network.Score(in[:], Stage(b.Empties())), -MaxScore), MaxScore)
}

// Layout describes Reversi's network. Each call builds it anew, as it is too large to keep.
func Layout() *network.Layout {
	twins, start := network.Identity(featureCount), 0
	pairUp := func(shape string, base int) {
		mirror := mirrorOf(shape)
		network.PairUp(twins, start, base, mirror)
		start += power(base, len(mirror))
	}
	for _, shape := range shapes {
		pairUp(shape, 3)
	}
	for _, shape := range rimShapes[1:] {
		pairUp(shape, rimBase)
	}
	return &network.Layout{Name: "Reversi", Twins: twins, PerSide: perSide, Stages: stages}
}

// mirrorOf says where each of a shape's squares goes under the symmetry that
// keeps the shape in place. If there is none, they stay.
func mirrorOf(shape string) (mirror []int) {
	squares, set := place(shape, 0)
	mirrored := squares
	for image := 1; image < reversiboard.Symmetries; image++ {
		if moved, movedSet := place(shape, image); movedSet == set && !slices.Equal(moved, squares) {
			mirrored = moved
		}
	}
	for _, square := range mirrored {
		mirror = append(mirror, slices.Index(squares, square))
	}
	return mirror
}

// Load reads a file of weights, of this release or the first.
func Load(file []byte) (*Weights, error) {
	n, err := Layout().Load(file, readFirst)
	if err != nil {
		return nil, err
	}
	return &Weights{n}, nil
}
