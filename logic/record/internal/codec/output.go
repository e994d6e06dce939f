package codec

import (
	"errors"
	"iter"
	"math"
	"strings"
	"time"
	"unicode"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/record"
)

// Writer writes a record in one text format.
type Writer func(out *Output, rec *record.Record)

// Output is the text of a record being written, and the account of what the
// format could not keep.
type Output struct {
	text   strings.Builder
	losses remarks
	err    error
}

// Print appends text.
func (o *Output) Print(parts ...string) {
	for _, part := range parts {
		o.text.WriteString(part)
	}
}

// Println appends text and ends the line.
func (o *Output) Println(parts ...string) {
	o.Print(parts...)
	o.Print("\n")
}

// Column returns the length in bytes of the line being written.
func (o *Output) Column() int {
	return o.text.Len() - 1 - strings.LastIndexByte(o.text.String(), '\n')
}

// EndLine ends the line being written, if there is one.
func (o *Output) EndLine() {
	if text := o.text.String(); text != "" && !strings.HasSuffix(text, "\n") {
		o.Print("\n")
	}
}

// Result returns the text and the losses.
func (o *Output) Result() (string, []error, error) { return o.text.String(), o.losses.list, o.err }

// Fail notes that the record cannot be written.
func (o *Output) Fail(err error) { o.err = err }

// Lose notes a loss, once.
func (o *Output) Lose(format string, args ...any) { o.losses.add(phrase.Errorf(format, args...)) }

// ErrRounded is what errors.Is finds in the losses that Rounded notes.
var ErrRounded = errors.New("numbers were rounded")

type rounding struct{ error }

func (r rounding) Phrase() error      { return r.error }
func (rounding) Is(target error) bool { return target == ErrRounded }

// Rounded notes, once, that the format keeps numbers less finely than the record.
func (o *Output) Rounded(loss error) { o.losses.add(rounding{loss}) }

// LoseTag notes a header that the format has no place for.
func (o *Output) LoseTag(tag record.Tag) { o.Lose("the header %s was left out", Quote(tag.Name)) }

// Clean returns a name or comment with "\n" line breaks and without control
// characters, which would damage a text file.
func (o *Output) Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\r':
			return '\n'
		case r == '\uFEFF':
			return -1
		case unicode.IsControl(r) && r != '\n' && r != '\t':
			o.Lose("control characters were replaced by spaces")
			return ' '
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// OneLine returns a name or header value, escaped to fit on a line.
func (o *Output) OneLine(text string) string { return strings.TrimSpace(Escape(o.Clean(text))) }

// Time returns d in the format's unit.
func (o *Output) Time(d, unit time.Duration) time.Duration {
	kept := min(max(d, 0), longest).Round(unit)
	// Nobody misses the microseconds of a wall clock.
	if (kept - d).Abs() >= time.Millisecond {
		o.Rounded(phrase.Errorf("times were rounded to %v", unit))
	}
	return kept
}

// Eval returns n's evaluation, if it has one that can be written.
func (o *Output) Eval(n *record.Node) (float64, bool) {
	switch {
	case n.Eval == nil:
		return 0, false
	case math.IsInf(*n.Eval, 0) || math.IsNaN(*n.Eval):
		o.Lose("infinite evaluations were left out")
		return 0, false
	}
	return *n.Eval, true
}

// Content is a set of the things that a record may hold beside its main line.
type Content uint

// The contents.
const (
	Players Content = 1 << iota
	Tags
	TimeControl
	Variations
	// Undone are moves beyond the end of their line.
	Undone
	Comments
	Times
	Evals
	// Result is a verdict at the end of the main line.
	Result
	// OtherResults are verdicts anywhere else.
	OtherResults
	Bookmarks

	Everything Content = 1<<iota - 1
)

// LoseContent notes that a format has no place at all for lost.
func (o *Output) LoseContent(format string, lost Content) {
	var list error
	for i, name := range [...]phrase.Words{
		"the players' names", "the headers", "the time control", "variations", "moves taken back",
		"comments", "move times", "evaluations", "the result", "the results of variations", "bookmarks",
	} {
		switch {
		case lost&(1<<i) == 0:
		case list == nil:
			list = phrase.Errorf("%s", name)
		default:
			list = phrase.Errorf("%w, %s", list, name)
		}
	}
	if list != nil {
		o.Lose("the %s format has no place for %v", format, list)
	}
}

// Census is what a record holds, and how much of it.
type Census struct {
	Content               Content
	Moves, Plies, Nesting int
}

func (c *Census) note(content Content, present bool) {
	if present {
		c.Content |= content
	}
}

// Survey takes the census of rec.
func Survey(rec *record.Record) Census {
	type visit struct {
		node         *record.Node
		ply, nesting int
	}
	census, end := Census{Moves: -1}, rec.End()
	census.note(Players, rec.Players != [2]string{})
	census.note(Tags, len(rec.Tags) > 0)
	census.note(TimeControl, rec.Clock.Timed())
	for stack := []visit{{node: rec.Root}}; len(stack) > 0; {
		at := stack[len(stack)-1]
		n := at.node
		stack = stack[:len(stack)-1]
		census.Moves++
		census.Plies, census.Nesting = max(census.Plies, at.ply), max(census.Nesting, at.nesting)
		census.note(Variations, n.Next() != nil && len(n.Children) > 1)
		census.note(Undone, n.Next() == nil && len(n.Children) > 0)
		census.note(Comments, n.Comment != "")
		census.note(Bookmarks, n.Bookmark != "")
		census.note(Times, n.Elapsed != 0)
		census.note(Evals, n.Eval != nil)
		census.note(Result, n == end && n.Verdict.Over())
		census.note(OtherResults, n != end && n.Verdict.Over())
		for _, child := range n.Children {
			next := visit{child, at.ply + 1, at.nesting + 1}
			if child == n.Next() {
				next.nesting--
			}
			stack = append(stack, next)
		}
	}
	return census
}

// Line yields n and its main continuations; n may be nil.
func Line(n *record.Node) iter.Seq[*record.Node] {
	return func(yield func(*record.Node) bool) {
		for at := n; at != nil && yield(at); {
			at = at.Next()
		}
	}
}

// Mover returns the side that made n's move.
func Mover(n *record.Node) logic.Side { return n.Parent.Position.Turn() }

// Totals is the time that each side has used.
type Totals [2]time.Duration
