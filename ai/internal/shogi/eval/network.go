package eval

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
)

const (
	// Lanes is the width of a row: the linear lane and the hidden neurons.
	Lanes = 32
	// HiddenOne is the value of a hidden neuron at which it saturates.
	HiddenOne = 1 << 11
	// MaxOutput bounds the output weights, so that their sum fits 32 bits.
	MaxOutput = 4000
	// outputShift is the scale of a squared neuron.
	outputShift = 14
)

// Row is the weights of one feature, or a sum of them. Lane 0 is in
// centipawns and the others in units of 1/HiddenOne.
type Row [Lanes]int16

// Network holds the quantised weights.
type Network struct {
	// Rows is indexed by Feature.
	Rows []Row
	// Output has the centipawns that each saturated neuron is worth to its
	// viewer, when waiting and when to move. Lane 0 is unused and zero.
	Output [2]Row
}

// NewNetwork returns a network whose weights are all zero.
func NewNetwork() *Network { return &Network{Rows: make([]Row, Features())} }

const (
	magicFormat = "sanban shogi weights %d\n"
	version     = 3
)

// storedRows gives the rows in a file of each version. Later families weigh nothing.
var storedRows = map[int]int{1: int(Outnumbered.at(0, 0, 0)), 2: int(Column.at(0, 0, 0)), version: Features()}

// MarshalBinary writes a header and then every weight, little-endian.
func (n *Network) MarshalBinary() ([]byte, error) {
	data, err := binary.Append(fmt.Appendf(nil, magicFormat, version), binary.LittleEndian, n.Output)
	if err != nil {
		return nil, err
	}
	return binary.Append(data, binary.LittleEndian, n.Rows)
}

// Load reads what MarshalBinary wrote.
func Load(data []byte) (*Network, error) {
	file := bytes.NewReader(data)
	var written int
	if _, err := fmt.Fscanf(file, magicFormat, &written); err != nil || storedRows[written] == 0 {
		return nil, errors.New("these are not Shogi weights of this version")
	}
	n := NewNetwork()
	stored := n.Rows[:storedRows[written]]
	data = data[len(data)-file.Len():]
	if want := (len(n.Output) + len(stored)) * Lanes * 2; len(data) != want {
		return nil, fmt.Errorf("the Shogi weights have %d bytes, not %d", len(data), want)
	}
	for _, rows := range [][]Row{n.Output[:], stored} {
		for i := range rows {
			for lane := range Lanes {
				rows[i][lane], data = int16(binary.LittleEndian.Uint16(data)), data[2:]
			}
		}
	}
	return n, nil
}
