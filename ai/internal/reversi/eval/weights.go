package eval

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"math/bits"
	"slices"
	"sync"

	"sanban/ai/internal/tt"
	"sanban/internal/bitboard/reversiboard"
)

const (
	phasePlies = 4
	phases     = 60 / phasePlies
)

// Weights is a whole evaluation. The zero value scores everything as even.
type Weights struct{ tables [phases]Table }

// For returns the table for positions with a number of empty squares.
func (w *Weights) For(empties int) *Table { return &w.tables[phaseOf(empties)] }

func phaseOf(empties int) int { return min(max(60-empties, 0)/phasePlies, phases-1) }

// Phase runs from 0 for the first table of a game to 1 for the last.
func Phase(empties int) float32 { return float32(phaseOf(empties)) / (phases - 1) }

// A term is a weight that is learned. Entries of a Table that are mirror images
// of each other are one term.
type terms struct {
	of    [tableSize]uint32
	count int
}

var sharedTerms = sync.OnceValue(func() *terms {
	t := new(terms)
	entry := 0
	for _, shape := range shapes {
		start := entry
		for configuration, mirrored := range mirrorImages(shape) {
			if mirrored < configuration {
				t.of[entry] = t.of[start+mirrored]
			} else {
				t.of[entry] = uint32(t.count)
				t.count++
			}
			entry++
		}
	}
	for ; entry < tableSize; entry++ {
		t.of[entry] = uint32(t.count)
		t.count++
	}
	return t
})

// mirrorImages maps each configuration of a shape to its image under the
// symmetry that keeps the shape in place, or to itself if there is none.
func mirrorImages(shape string) []int {
	squares, set := place(shape, 0)
	mirrored := squares
	for image := 1; image < reversiboard.Symmetries; image++ {
		if moved, movedSet := place(shape, image); movedSet == set && !slices.Equal(moved, squares) {
			mirrored = moved
		}
	}
	images := make([]int, 1, power3(len(squares)))
	for _, square := range mirrored {
		known, unit := images, power3(slices.Index(squares, square))
		for digit := 1; digit <= 2; digit++ {
			for _, image := range known {
				images = append(images, image+digit*unit)
			}
		}
	}
	return images
}

// TermCount is the number of weights that are learned for each phase.
func TermCount() int { return sharedTerms().count }

// AppendTerms appends the terms that Table.Score adds up for a board.
func AppendTerms(list []uint32, b reversiboard.Board) []uint32 {
	term, features := &sharedTerms().of, Extract(b)
	for i := range placements {
		list = append(list, term[placements[i].centre+int(features[i])])
	}
	for side, moves := range [2]uint64{b.Moves(), b.Pass().Moves()} {
		for class, squares := range MoveClasses() {
			list = append(list, term[Mobility(side, class)+bits.OnesCount64(moves&squares)])
		}
	}
	return append(list, term[tempoStart+b.Empties()&63])
}

// A file of weights is a zlib stream of varints: the number of terms, the
// number of evenly spaced phases (knots), and then each term's first weight and
// its steps from knot to knot, in units of fileUnit.
const (
	fileUnit     = 4
	maxFileBytes = 16 << 20
)

// Encode returns the file of an evaluation, given each term's weight in discs
// by Phase. Between the knots, of which there are at least two, it is linear.
func Encode(knots int, weight func(term int, phase float32) float32) ([]byte, error) {
	plain := binary.AppendVarint(binary.AppendVarint(nil, int64(TermCount())), int64(knots))
	for term := range TermCount() {
		var last int64
		for knot := range knots {
			value := int64(math.Round(float64(weight(term, float32(knot)/float32(knots-1))) * Disc / fileUnit))
			plain, last = binary.AppendVarint(plain, value-last), value
		}
	}
	var file bytes.Buffer
	packer := zlib.NewWriter(&file)
	_, err := packer.Write(plain)
	err = errors.Join(err, packer.Close())
	return file.Bytes(), err
}

// Load reads what Encode writes.
func Load(file []byte) (*Weights, error) {
	knots, err := readKnots(file)
	if err != nil {
		return nil, fmt.Errorf("not a file of Reversi weights: %w", err)
	}
	w := &tt.Allocate[Weights](1)[0]
	term := &sharedTerms().of
	blended := make([]int16, TermCount())
	const last = phases - 1
	for phase := range w.tables {
		place := phase * (len(knots) - 1)
		knot := min(place/last, len(knots)-2)
		before, after, share := knots[knot], knots[knot+1], int32(place-knot*last)
		for i := range blended {
			blended[i] = int16((int32(before[i])*(last-share) + int32(after[i])*share) * fileUnit / last)
		}
		table := &w.tables[phase]
		for entry := range table {
			table[entry] = blended[term[entry]]
		}
	}
	return w, nil
}

// readKnots returns the weights by knot and term.
func readKnots(file []byte) ([][]int16, error) {
	unpacker, err := zlib.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	plain, err := io.ReadAll(io.LimitReader(unpacker, maxFileBytes))
	if err != nil {
		return nil, err
	}
	short := false
	next := func() int64 {
		value, size := binary.Varint(plain)
		plain, short = plain[max(size, 0):], short || size <= 0
		return value
	}
	termCount, knotCount := next(), next()
	if termCount != int64(TermCount()) || knotCount < 2 || knotCount > phases {
		return nil, errors.New("it is for other patterns or phases")
	}
	knots := make([][]int16, knotCount)
	for knot := range knots {
		knots[knot] = make([]int16, termCount)
	}
	for term := range termCount {
		var value int64
		for _, knot := range knots {
			value += next()
			knot[term] = int16(value)
		}
	}
	if short || len(plain) > 0 {
		return nil, errors.New("it has the wrong length")
	}
	return knots, nil
}
