package eval

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"io"

	"sanban/ai/internal/network"
)

// The first release's evaluation was a plain sum, with a table for every four
// plies. Each table becomes a lane of the network.
//
// Its file is a zlib stream of varints: the number of terms, the number of evenly
// spaced phases (knots), and then each term's first weight and its steps from
// knot to knot. The terms are the shapes' contents without their mirror images,
// each side's counts of moves in each class, and the empty squares.
const (
	firstPhases = 15
	firstPlies  = 4
	firstUnit   = 4
	firstCounts = 64
)

func readFirst(file []byte, n *network.Network) error {
	const maxFileBytes = 16 << 20
	unpacker, err := zlib.NewReader(bytes.NewReader(file))
	if err != nil {
		return err
	}
	plain, err := io.ReadAll(io.LimitReader(unpacker, maxFileBytes))
	if err != nil {
		return err
	}
	r := firstReader{plain: plain}
	terms := r.next()
	if r.knots = r.next(); r.knots < 2 || r.knots > firstPhases {
		return errors.New("it is for other phases")
	}
	for feature, twin := range Layout().Twins[:rimStart] {
		if n.Rows[feature] = n.Rows[twin]; int(twin) == feature {
			n.Rows[feature] = r.row()
		}
	}
	for side := range 2 {
		for class := range moveClasses {
			for count := range firstCounts {
				addToTally(n, class, side, count, r.row())
			}
		}
	}
	for empties := range firstCounts {
		n.Rows[Tempo(empties)] = r.row()
		n.Heads[Stage(empties)] = network.SumOf(min(Stage(empties)/firstPlies, firstPhases-1))
	}
	if r.short || len(r.plain) > 0 || r.terms != terms {
		return errors.New("it has the wrong length")
	}
	return nil
}

// addToTally adds a row to every feature in which one side has some count.
func addToTally(n *network.Network, tally, side, count int, row network.Row) {
	for other := range firstCounts {
		pair := [2]int{count, other}
		sum := &n.Rows[TallyStart(tally)+pair[side]<<TallyShift+pair[1-side]]
		for lane := range sum {
			sum[lane] += row[lane]
		}
	}
}

type firstReader struct {
	plain        []byte
	knots, terms int
	short        bool
}

func (r *firstReader) next() int {
	value, size := binary.Varint(r.plain)
	r.plain, r.short = r.plain[max(size, 0):], r.short || size <= 0
	return int(value)
}

// row reads a term, and returns its weight in each phase.
func (r *firstReader) row() (row network.Row) {
	const last = firstPhases - 1
	var knots [firstPhases]int
	for knot := range r.knots {
		knots[knot] = knots[max(knot-1, 0)] + r.next()
	}
	for phase := range firstPhases {
		knot := min(phase*(r.knots-1)/last, r.knots-2)
		share := phase*(r.knots-1) - knot*last
		row[phase] = int16((knots[knot]*(last-share) + knots[knot+1]*share) * firstUnit / last / 2 * 2)
	}
	r.terms++
	return row
}
