package fit

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"unsafe"

	"github.com/natefinch/atomic"
)

// fingerprint tells one fit's checkpoint from another's.
type fingerprint uint64

func newFingerprint(model *Model, samples int, options Options) (f fingerprint) {
	f.mix(uint64(len(model.rows)), uint64(len(model.knots)), uint64(samples), uint64(options.Epochs), options.Seed)
	for _, value := range []float32{options.Rate, options.Ridge, options.PhaseRidge, options.Huber} {
		f.mix(uint64(math.Float32bits(value)))
	}
	return f
}

func (f *fingerprint) add(sample Sample) {
	var sum uint64
	for _, feature := range sample.Features {
		sum += uint64(feature)
	}
	f.mix(sum, uint64(sample.Stage), uint64(math.Float32bits(sample.Target)))
}

func (f *fingerprint) mix(values ...uint64) {
	const prime = 1099511628211
	for _, value := range values {
		*f = (*f ^ fingerprint(value)) * prime
	}
}

// checkpoint is a file of a header and a model's knots and rows. Without a path it
// does nothing.
type checkpoint struct {
	path string
	fit  fingerprint
}

type header struct {
	Fit    fingerprint
	Epochs uint32
}

// numbers returns the rows end to end, which package binary copies far faster.
func (m *Model) numbers() []float32 { return unsafe.Slice(&m.rows[0][0], len(m.rows)*len(m.rows[0])) }

func (c checkpoint) save(model *Model, epochs int) error {
	if c.path == "" {
		return nil
	}
	data, err := binary.Append(nil, binary.LittleEndian, header{c.fit, uint32(epochs)})
	if err != nil {
		return err
	}
	data, err = binary.Append(data, binary.LittleEndian, model.knots)
	if err != nil {
		return err
	}
	data, err = binary.Append(data, binary.LittleEndian, model.numbers())
	if err != nil {
		return err
	}
	return atomic.WriteFile(c.path, bytes.NewReader(data))
}

// load restores the model and returns how many epochs it has had.
func (c checkpoint) load(model *Model) (epochs int, err error) {
	if c.path == "" {
		return 0, nil
	}
	data, err := os.ReadFile(c.path)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	var found header
	size, err := binary.Decode(data, binary.LittleEndian, &found)
	if err != nil || found.Fit != c.fit {
		return 0, fmt.Errorf("%s is not a checkpoint of these positions and options: remove it or name another file", c.path)
	}
	rest := bytes.NewReader(data[size:])
	if errors.Join(binary.Read(rest, binary.LittleEndian, model.knots), binary.Read(rest, binary.LittleEndian, model.numbers())) != nil {
		return 0, fmt.Errorf("the checkpoint %s is cut short: remove it or name another file", c.path)
	}
	return int(found.Epochs), nil
}
