// Package jkf reads and writes the JSON Kifu Format, version 1.0.
package jkf

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/internal/shogitext"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
)

// otherPreset is the preset of a position that is given as data.
const otherPreset = "OTHER"

// relatives are JKF's letters for marks(), in order. H is 打.
const relatives = "LCRUMD"

func marks() []shogitext.Mark {
	return []shogitext.Mark{
		shogitext.Left, shogitext.Straight, shogitext.Right, shogitext.Up, shogitext.Across, shogitext.Down,
	}
}

type document struct {
	Header  header   `json:"header"`
	Initial *initial `json:"initial,omitempty"`
	// Moves begins with an entry for the starting position.
	Moves []*entry `json:"moves"`
}

type initial struct {
	Preset string    `json:"preset"`
	Data   *position `json:"data,omitempty"`
}

type position struct {
	Color color `json:"color"`
	// Board is indexed by file and then rank.
	Board [][]cell         `json:"board"`
	Hands []map[string]int `json:"hands"`
}

type cell struct {
	Color *color `json:"color,omitempty"`
	Kind  string `json:"kind,omitempty"`
}

type entry struct {
	Move     *move    `json:"move,omitempty"`
	Special  string   `json:"special,omitempty"`
	Time     *times   `json:"time,omitempty"`
	Comments []string `json:"comments,omitempty"`
	// Forks are lines in place of this entry.
	Forks [][]*entry `json:"forks,omitempty"`
}

type move struct {
	Color    *color `json:"color"`
	From     *place `json:"from,omitempty"`
	To       *place `json:"to"`
	Piece    string `json:"piece"`
	Same     bool   `json:"same,omitempty"`
	Promote  *bool  `json:"promote,omitempty"`
	Capture  string `json:"capture,omitempty"`
	Relative string `json:"relative,omitempty"`
}

type place struct {
	File int `json:"x"`
	Rank int `json:"y"`
}

type times struct {
	Now   span `json:"now"`
	Total span `json:"total"`
}

type span struct {
	Hours   *float64 `json:"h,omitempty"`
	Minutes float64  `json:"m"`
	Seconds float64  `json:"s"`
}

// color is 0 or 1. Files from before version 1.0 have true and false.
type color logic.Side

func (c *color) UnmarshalJSON(data []byte) error {
	switch string(data) {
	case "0", "true", "null":
		*c = color(logic.First)
	case "1", "false":
		*c = color(logic.Second)
	default:
		return phrase.Errorf("the color %.20s is neither 0 nor 1", data)
	}
	return nil
}

// header is a JSON object that keeps its order.
type header []record.Tag

func (h header) MarshalJSON() ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	out.WriteByte('{')
	for i, tag := range h {
		if i > 0 {
			out.WriteByte(',')
		}
		err := encoder.Encode(tag.Name)
		out.WriteByte(':')
		if err := errors.Join(err, encoder.Encode(tag.Value)); err != nil {
			return nil, err
		}
	}
	return append(out.Bytes(), '}'), nil
}

func (h *header) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if open, err := decoder.Token(); err != nil || open != nil && open != json.Delim('{') {
		return phrase.Errorf(`"header" is not an object`)
	}
	for decoder.More() {
		name, err := decoder.Token()
		var raw json.RawMessage
		if err := errors.Join(err, decoder.Decode(&raw)); err != nil {
			return err
		}
		tag := record.Tag{Name: fmt.Sprint(name)}
		if json.Unmarshal(raw, &tag.Value) != nil {
			tag.Value = string(raw) // A number, say, where text belongs.
		}
		*h = append(*h, tag)
		if len(*h) > 2*codec.MaxTags {
			return codec.Exceeded(codec.MaxTags, "headers in a game")
		}
	}
	return nil
}
