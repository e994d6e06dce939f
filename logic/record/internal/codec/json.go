package codec

import (
	"bytes"
	"encoding/json"
	"errors"

	"sanban/internal/phrase"
)

// UnmarshalJSON is json.Unmarshal with errors that name the line.
func UnmarshalJSON[T any](data []byte, into *T) error {
	err := json.Unmarshal(data, into)
	lineOf := func(offset int64) int {
		return 1 + bytes.Count(data[:min(max(offset-1, 0), int64(len(data)))], []byte("\n"))
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return At(lineOf(syntax.Offset), phrase.Errorf("broken JSON: %w", err))
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return Errorf(lineOf(mismatch.Offset), "%q cannot be a JSON %.40s", mismatch.Field, mismatch.Value)
	}
	return At(0, err)
}

// CheckJSONSize refuses a document with more values than a game within the
// limits can have at perMove values a move, before they are decoded into much
// larger structures.
func CheckJSONSize(data []byte, perMove int) error {
	most := perMove * MaxMoves
	values, quoted := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case c == ',' && !quoted:
			values++
			if values > most {
				return Exceeded(most, "JSON values in a game")
			}
		}
	}
	return nil
}
