// Package prior learns how natural a move looks, before any reading. A move is
// a list of hashed features; each selects a row, and the sum of the rows passes
// through one hidden layer.
package prior

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"sanban/logic"
)

const (
	width = 16
	// step is the unit in which a file holds the rows.
	step = 1.0 / 16
	// mostRows bounds what a file may ask for.
	mostRows = 1 << 16
	version  = 1
)

// Feature is the hash of one fact about a move.
type Feature uint16

// Sheet describes the legal moves of a position.
type Sheet struct {
	Moves    []logic.Move
	features []Feature
	starts   []int
}

// Reset empties the sheet and keeps its room.
func (s *Sheet) Reset() { s.Moves, s.features, s.starts = s.Moves[:0], s.features[:0], s.starts[:0] }

// Begin starts the description of a move.
func (s *Sheet) Begin(move logic.Move) {
	s.Moves, s.starts = append(s.Moves, move), append(s.starts, len(s.features))
}

// Note adds a fact of some kind to the latest move. Each value is below 256.
func (s *Sheet) Note(kind, a, b, c, d int) {
	key := uint64(kind)<<32 | uint64(uint8(a))<<24 | uint64(uint8(b))<<16 | uint64(uint8(c))<<8 | uint64(uint8(d))
	key *= 0x9e3779b97f4a7c15
	s.features = append(s.features, Feature((key^key>>29)*0xbf58476d1ce4e5b9>>48))
}

func (s *Sheet) of(move int) []Feature {
	if move+1 < len(s.starts) {
		return s.features[s.starts[move]:s.starts[move+1]]
	}
	return s.features[s.starts[move]:]
}

type row [width]float32

// Model is a learned prior.
type Model struct {
	// rows are a power of two in number.
	rows   []row
	output row
}

func (m *Model) index(f Feature) int { return int(f) & (len(m.rows) - 1) }

// rate returns a move's score, and leaves the hidden layer in sum.
func (m *Model) rate(features []Feature, sum *row) (score float32) {
	// Halves small enough to stay in registers are twice as fast as a loop.
	for half := 0; half < width; half += 8 {
		var a, b, c, d, e, f, g, h float32
		for _, feature := range features {
			r := (*[8]float32)(m.rows[m.index(feature)][half:])
			a, b, c, d, e, f, g, h = a+r[0], b+r[1], c+r[2], d+r[3], e+r[4], f+r[5], g+r[6], h+r[7]
		}
		*(*[8]float32)(sum[half:]) = [8]float32{a, b, c, d, e, f, g, h}
	}
	for i, value := range sum {
		score += max(value, 0) * m.output[i]
	}
	return score
}

// Appeals returns the logarithm of each move's probability.
func (m *Model) Appeals(sheet *Sheet) []float64 {
	var sum row
	appeals := make([]float64, len(sheet.Moves))
	for i := range appeals {
		appeals[i] = float64(m.rate(sheet.of(i), &sum))
	}
	normalize(appeals)
	return appeals
}

// normalize shifts scores so that their exponentials add up to 1.
func normalize(scores []float64) {
	highest, total := slices.Max(scores), 0.0
	for _, score := range scores {
		total += math.Exp(score - highest)
	}
	shift := highest + math.Log(total)
	for i := range scores {
		scores[i] -= shift
	}
}

// header begins a file, which is gzipped. The rows follow, a byte for each number.
type header struct {
	Version, Rows uint32
	Output        row
}

// Encode returns the model as a file.
func (m *Model) Encode() ([]byte, error) {
	data, err := binary.Append(nil, binary.LittleEndian, header{version, uint32(len(m.rows)), m.output})
	if err != nil {
		return nil, err
	}
	for _, r := range m.rows {
		for _, value := range r {
			data = append(data, byte(int8(min(max(math.Round(float64(value)/step), math.MinInt8), math.MaxInt8))))
		}
	}
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	_, err = packer.Write(data)
	err = errors.Join(err, packer.Close())
	return file.Bytes(), err
}

// Decode reads what Encode wrote.
func Decode(file []byte) (*Model, error) {
	m, err := decode(file)
	if err != nil {
		return nil, fmt.Errorf("reading a move prior: %w", err)
	}
	return m, nil
}

func decode(file []byte) (*Model, error) {
	reader, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	var h header
	if err := binary.Read(reader, binary.LittleEndian, &h); err != nil {
		return nil, err
	}
	if h.Version != version || h.Rows == 0 || h.Rows > mostRows || h.Rows&(h.Rows-1) != 0 {
		return nil, fmt.Errorf("version %d with %d rows is not known", h.Version, h.Rows)
	}
	data := make([]byte, h.Rows*width)
	if _, err := io.ReadFull(reader, data); err != nil {
		return nil, err
	}
	m := &Model{rows: make([]row, h.Rows), output: h.Output}
	for i, value := range data {
		m.rows[i/width][i%width] = float32(int8(value)) * step
	}
	return m, nil
}
