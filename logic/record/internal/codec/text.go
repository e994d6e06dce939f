package codec

import (
	"iter"
	"strings"

	"sanban/logic/record"
)

// Chunk is the text of one game, with "\n" line endings.
type Chunk struct {
	Text string
	// Line is the number in the file of its first line.
	Line int
}

// Lines yields each line of c with its number, without the line ending.
func (c Chunk) Lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := c.Line
		for line := range strings.Lines(c.Text) {
			if !yield(number, strings.TrimSuffix(line, "\n")) {
				return
			}
			number++
		}
	}
}

// Reader reads one text format. Listing a file costs Split and Summarize,
// which play no moves.
type Reader interface {
	// Split yields the games of a file.
	Split(text string) iter.Seq[Chunk]
	Summarize(game Chunk) Summary
	// Parse fills b. Illegal moves go to b; any other error is returned.
	Parse(game Chunk, b *Builder) error
}

// Writer returns a record as text, and tells lost what it could not keep.
type Writer func(rec *record.Record, lost *Losses) string

// Losses gathers the warnings of a Writer.
type Losses struct{}
