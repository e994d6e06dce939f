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
	magic = "sanban shogi weights 2\n"
	// firstMagic begins a file without the families from Outnumbered on.
	firstMagic = "sanban shogi weights 1\n"
)

// MarshalBinary writes a header and then every weight, little-endian.
func (n *Network) MarshalBinary() ([]byte, error) {
	data, err := binary.Append([]byte(magic), binary.LittleEndian, n.Output)
	if err != nil {
		return nil, err
	}
	return binary.Append(data, binary.LittleEndian, n.Rows)
}

// Load reads what MarshalBinary wrote.
func Load(data []byte) (*Network, error) {
	n := NewNetwork()
	stored := n.Rows
	if bytes.HasPrefix(data, []byte(firstMagic)) {
		stored = stored[:Outnumbered.at(0, 0, 0)]
	} else if !bytes.HasPrefix(data, []byte(magic)) {
		return nil, errors.New("these are not Shogi weights of this version")
	}
	data = data[len(magic):]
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
