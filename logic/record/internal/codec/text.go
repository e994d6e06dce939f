package codec

import (
	"iter"
	"strings"

	"golang.org/x/text/width"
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

// Whole is the Split of a format that holds one game.
func Whole(text string) iter.Seq[Chunk] {
	return func(yield func(Chunk) bool) { yield(Chunk{Text: text, Line: 1}) }
}

// Cutter cuts a text into chunks, counting lines as it goes.
type Cutter struct {
	Text         string
	offset, line int
}

// Cut returns the text from the last cut up to offset.
func (c *Cutter) Cut(offset int) Chunk {
	chunk := Chunk{Text: c.Text[c.offset:offset], Line: c.line + 1}
	c.offset, c.line = offset, c.line+strings.Count(chunk.Text, "\n")
	return chunk
}

// Offsets yields each line of text with its offset, without the line ending.
func Offsets(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		offset := 0
		for line := range strings.Lines(text) {
			if !yield(offset, strings.TrimSuffix(line, "\n")) {
				return
			}
			offset += len(line)
		}
	}
}

// Fold turns full-width letters, digits, signs and spaces into plain ones, and
// likewise the spaces and dashes of word processors.
func Fold(text string) string { return strings.Map(plainSign, width.Fold.String(text)) }

func plainSign(r rune) rune {
	switch r {
	case '\u00a0':
		return ' '
	case '‐', '–', '−':
		return '-'
	}
	return r
}

// Escape fits text on one line, as CSA and Kifu for Windows do for notes: a
// line break becomes \n. A backslash is doubled only where it must be.
func Escape(text string) string {
	var out strings.Builder
	for i := range len(text) {
		switch c := text[i]; {
		case c == '\n':
			out.WriteString(`\n`)
		case c == '\\' && i+1 < len(text) && strings.IndexByte("n\\\n", text[i+1]) >= 0:
			out.WriteString(`\\`)
		default:
			out.WriteByte(c)
		}
	}
	return out.String()
}

// Unescape is the inverse of Escape.
func Unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	return strings.NewReplacer(`\\`, `\`, `\n`, "\n").Replace(text)
}
