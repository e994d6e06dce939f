package shogifile

import (
	"regexp"
	"strings"

	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
)

// EvalMark begins the comment line in which a format keeps an evaluation.
// A comment of the user's that looks like one is written behind an extra space.
type EvalMark string

// The marks: ShogiHome's for KIF and JKF, and the one of CSA 3.0.
const (
	JapaneseEval EvalMark = "#評価値="
	CSAEval      EvalMark = "* "
)

// parse reads an evaluation, which in CSA may have the expected moves after it.
func (mark EvalMark) parse(line string) (eval float64, rest string, ok bool) {
	line, ok = strings.CutPrefix(line, string(mark))
	if !ok {
		return 0, "", false
	}
	number, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	eval, ok = codec.ParseNumber(number)
	return eval, rest, ok
}

func (mark EvalMark) resembles(line string) bool {
	_, _, ok := mark.parse(strings.TrimLeft(line, " "))
	return ok
}

// analysisPattern finds the score in the analysis that Kifu for Windows,
// ShogiGUI and ShogiHome put in comments.
var analysisPattern = regexp.MustCompile(`^\*(?:(?:解析|対局) .*?)?評価値[ =](-?\d{1,9})\b`)

// AddComment adds a line of comment at c, or the evaluation that it holds.
func (mark EvalMark) AddComment(b *codec.Builder, c codec.Cursor, line string) {
	// CSA may give a move the scores of several searches. The first is its own.
	if eval, rest, ok := mark.parse(line); ok && (mark != CSAEval || c.Eval == nil) {
		c.Eval = &eval
		if rest != "" {
			b.AddComment(c, rest)
		}
		return
	}
	if mark.resembles(line) {
		line = strings.TrimPrefix(line, " ")
	} else if parts := analysisPattern.FindStringSubmatch(line); parts != nil && c.Eval == nil {
		eval, _ := codec.ParseNumber(parts[1])
		c.Eval = &eval
	}
	b.AddComment(c, line)
}

// Comments returns the lines for n's evaluation and comment.
func (mark EvalMark) Comments(out *codec.Output, n *record.Node) []string {
	var lines []string
	if eval, ok := out.Eval(n); ok {
		lines = append(lines, string(mark)+codec.Number(eval))
	}
	if n.Comment == "" {
		return lines
	}
	for line := range strings.SplitSeq(out.Clean(n.Comment), "\n") {
		if mark.resembles(line) {
			line = " " + line
		}
		lines = append(lines, line)
	}
	return lines
}

// BookmarkSign begins a bookmark's line in KIF, and its comment in JKF.
const BookmarkSign = "&"

// AddBookmark names the position at c.
func AddBookmark(b *codec.Builder, c codec.Cursor, name string) {
	// Past this many bytes of names, further ones are kept as comments.
	const longest = 1 << 12
	name = strings.TrimSpace(name)
	switch {
	case name == "":
	case len(c.Bookmark) > longest, !c.Live() && c.Ply > 0:
		b.AddComment(c, BookmarkSign+name)
	default:
		c.Bookmark = strings.TrimPrefix(c.Bookmark+"\n"+name, "\n")
	}
}

// Bookmarks returns the lines for n's bookmarks.
func Bookmarks(out *codec.Output, n *record.Node) []string {
	var lines []string
	for name := range strings.Lines(out.Clean(n.Bookmark)) {
		lines = append(lines, BookmarkSign+strings.TrimSpace(name))
	}
	return lines
}
