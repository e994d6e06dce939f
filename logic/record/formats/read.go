package formats

import (
	"fmt"
	"os"

	"sanban/logic/record"
	"sanban/logic/record/native"
)

// File is the games of one file.
type File struct{ data []byte }

// Read finds the games in data.
func Read(data []byte, name string) (*File, error) {
	if rec, err := native.Unmarshal(data); rec == nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &File{data}, nil
}

// ReadFile reads the file at path.
func ReadFile(path string) (*File, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Read(data, path)
}

// Format returns the format that was found.
func (f *File) Format() Format { return JSON }

// Len returns the number of games.
func (f *File) Len() int { return 1 }

// Summary returns the headers of game i, counted from 0.
func (f *File) Summary(i int) Summary {
	rec, _, _ := f.Game(i)
	return Summary{Game: rec.Game(), Players: rec.Players, Date: rec.Tag(record.TagDate), Event: rec.Tag(record.TagEvent)}
}

// Game replays game i, counted from 0.
func (f *File) Game(int) (*record.Record, []string, error) { return native.Read(f.data) }

// Write returns rec in format.
func Write(rec *record.Record, format Format) ([]byte, []string, error) {
	if format != JSON {
		return nil, nil, fmt.Errorf("cannot write %s", format)
	}
	data, err := native.Marshal(rec)
	return data, nil, err
}
