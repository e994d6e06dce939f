package network

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// A file is a line that names the game, and then a zlib stream of:
//
//   - the numbers of features and of stages, in 32 bits each, little-endian;
//   - the heads;
//   - for each feature that is its own twin, a byte for the kind of its row,
//     and the row in that form.
const (
	zeroRow   = iota // nothing
	narrowRow        // a signed byte for each lane, in units of Step
	wideRow          // the lanes as they are
)

// Step is the precision at which a row takes least room in a file.
const Step = RowUnit / 16

// maxFileBytes bounds what a file may unpack to.
const maxFileBytes = 32 << 20

var errLength = errors.New("it has the wrong length")

func (l *Layout) title() []byte { return []byte("Sanban " + l.Name + " weights 2\n") }

func (l *Layout) sizes() []byte {
	return binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, uint32(len(l.Twins))), uint32(l.Stages))
}

// Titles reports whether a file says that it is one of this layout's.
func (l *Layout) Titles(file []byte) bool { return bytes.HasPrefix(file, l.title()) }

// Encode returns the file of a network.
func (l *Layout) Encode(n *Network) ([]byte, error) {
	plain, err := binary.Append(l.sizes(), binary.LittleEndian, n.Heads)
	if err != nil {
		return nil, err
	}
	for feature, twin := range l.Twins {
		if int(twin) == feature {
			plain = appendRow(plain, n.Row(feature))
		}
	}
	file := bytes.NewBuffer(l.title())
	// Rows hardly repeat, and a stream without matches unpacks faster.
	packer, err := zlib.NewWriterLevel(file, zlib.HuffmanOnly)
	if err != nil {
		return nil, err
	}
	_, err = packer.Write(plain)
	err = errors.Join(err, packer.Close())
	return file.Bytes(), err
}

func appendRow(plain []byte, row *Row) []byte {
	if *row == (Row{}) {
		return append(plain, zeroRow)
	}
	narrow := [1 + Lanes]byte{narrowRow}
	for i, lane := range row {
		narrow[1+i] = byte(lane / Step)
		if int16(int8(narrow[1+i]))*Step != lane {
			plain = append(plain, wideRow)
			for _, lane := range row {
				plain = binary.LittleEndian.AppendUint16(plain, uint16(lane))
			}
			return plain
		}
	}
	return append(plain, narrow[:]...)
}

// Decode reads what Encode writes.
func (l *Layout) Decode(file []byte) (*Network, error) {
	unpacker, err := zlib.NewReader(bytes.NewReader(bytes.TrimPrefix(file, l.title())))
	if err != nil {
		return nil, err
	}
	// The stream unpacks to about twice its size.
	unpacked := bytes.NewBuffer(make([]byte, 0, min(3*len(file), maxFileBytes)))
	if _, err := unpacked.ReadFrom(io.LimitReader(unpacker, maxFileBytes)); err != nil {
		return nil, err
	}
	plain, ok := bytes.CutPrefix(unpacked.Bytes(), l.sizes())
	if !ok {
		return nil, errors.New("it is for other features or stages")
	}
	heads := make([]Head, l.Stages)
	size, err := binary.Decode(plain, binary.LittleEndian, heads)
	if err != nil {
		return nil, errLength
	}
	plain = plain[size:]
	rows := make([]learned, 0, len(plain)/(1+Lanes))
	for feature, twin := range l.Twins {
		if int(twin) != feature {
			continue
		}
		var row Row
		if plain, ok = cutRow(plain, &row); !ok {
			return nil, errLength
		}
		if row != (Row{}) {
			rows = append(rows, learned{row, twin})
		}
	}
	switch {
	case len(plain) > 0:
		return nil, errLength
	case l.Packed:
		return l.pack(rows, heads), nil
	}
	return l.expand(rows, heads), nil
}

// Load decodes a file of this release, or has readFirst fill a new network from
// one of the first.
func (l *Layout) Load(file []byte, readFirst func(file []byte, n *Network) error) (n *Network, err error) {
	if l.Titles(file) {
		n, err = l.Decode(file)
	} else {
		n = New(l)
		err = readFirst(file, n)
	}
	if err != nil {
		return nil, fmt.Errorf("not a file of %s weights: %w", l.Name, err)
	}
	return n, nil
}

func cutRow(plain []byte, row *Row) (rest []byte, ok bool) {
	if len(plain) == 0 || plain[0] > wideRow || len(plain) <= int(plain[0])*Lanes {
		return nil, false
	}
	kind, plain := plain[0], plain[1:]
	switch kind {
	case narrowRow:
		for i, lane := range plain[:Lanes] {
			row[i] = int16(int8(lane)) * Step
		}
	case wideRow:
		for i := range row {
			row[i] = int16(binary.LittleEndian.Uint16(plain[2*i:]) &^ 1)
		}
	}
	return plain[kind*Lanes:], true
}
