// Package pgn reads and writes Reversi in Portable Game Notation, as Edax,
// Cassio and the exports of the WTHOR base use it.
package pgn

import (
	"iter"
	"regexp"
	"strings"

	"sanban/logic/record/internal/codec"
)

var tagPattern = regexp.MustCompile(`^\[ *\w+\s*["“]`)

// Recognize reports whether a line is a tag pair.
func Recognize(line string) bool { return tagPattern.MatchString(line) }

type tokenKind uint8

const (
	tagToken tokenKind = iota
	// braceToken is a comment in braces, and remarkToken one after a semicolon.
	braceToken
	remarkToken
	openToken
	closeToken
	wordToken
	unclosedBraceToken
	unclosedTagToken
)

type token struct {
	kind   tokenKind
	text   string
	offset int
}

// tokens yields every token of text.
func tokens(text string) iter.Seq[token] {
	return func(yield func(token) bool) {
		for i := 0; i < len(text); {
			if c := text[i]; c == ' ' || c == '\n' || c == '\t' || c == ',' {
				i++
				continue
			}
			if text[i] == '%' && (i == 0 || text[i-1] == '\n') {
				i += lineEnd(text[i:])
				continue
			}
			t, size := scan(text[i:])
			t.offset = i
			if !yield(t) {
				return
			}
			i += size
		}
	}
}

func lineEnd(text string) int {
	if end := strings.IndexByte(text, '\n'); end >= 0 {
		return end
	}
	return len(text)
}

func scan(text string) (t token, size int) {
	switch text[0] {
	case '(':
		return token{kind: openToken}, 1
	case ')':
		return token{kind: closeToken}, 1
	case ';':
		size = lineEnd(text)
		return token{kind: remarkToken, text: strings.TrimPrefix(text[1:size], " ")}, size
	case '{':
		if end := strings.IndexByte(text, '}'); end >= 0 {
			return token{kind: braceToken, text: text[1:end]}, end + 1
		}
		return token{kind: unclosedBraceToken}, len(text)
	case '[':
		return scanTag(text)
	}
	for size = 1; size < len(text) && !endsWord(text[size]); {
		size++
	}
	return token{kind: wordToken, text: text[:size]}, size
}

func endsWord(c byte) bool {
	switch c {
	case ' ', '\n', '\t', ',', '(', ')', '{', '[', ';', '$':
		return true
	}
	return false
}

// scanTag ends a tag at a quote and a bracket, since quotes within names often
// go unescaped.
func scanTag(text string) (t token, size int) {
	quoted, afterQuote, lastBracket := false, false, 0
	for size = 1; size < len(text) && text[size] != '\n'; size++ {
		switch c := text[size]; {
		case c == '\\' && quoted && size+1 < len(text) && text[size+1] != '\n':
			size++
			afterQuote = false
		case c == '"':
			quoted, afterQuote = true, quoted
		case c == ']' && (afterQuote || !quoted):
			return token{kind: tagToken, text: text[1:size]}, size + 1
		case c == ']':
			lastBracket, afterQuote = size, false
		case c != ' ':
			afterQuote = false
		}
	}
	if lastBracket > 0 {
		return token{kind: tagToken, text: text[1:lastBracket]}, size
	}
	return token{kind: unclosedTagToken}, size
}

// pair returns the name and the value of a tag.
func (t token) pair() (name, value string) {
	text := strings.TrimSpace(t.text)
	at := strings.IndexAny(text, " \t\"“")
	if at < 0 {
		return text, ""
	}
	value = strings.TrimSpace(text[at:])
	if inner, curly := strings.CutPrefix(value, "“"); curly {
		value = strings.TrimSuffix(inner, "”")
	} else {
		value = strings.TrimSuffix(strings.TrimPrefix(value, `"`), `"`)
	}
	if strings.Contains(value, `\`) {
		value = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\n`, "\n").Replace(value)
	}
	return text[:at], strings.TrimSpace(value)
}

// Split begins a game at a tag that follows moves, and at a move 1 that follows
// a result. Words above the first tag are that game's title.
func (Reader) Split(text string) iter.Seq[codec.Chunk] {
	return func(yield func(codec.Chunk) bool) {
		cutter := codec.Cutter{Text: text}
		tagged, moved, ended, named := false, false, false, false
		for t := range tokens(text) {
			event := t.kind == tagToken && strings.HasPrefix(t.text, "Event ")
			if t.kind == tagToken && tagged && (moved || event && named && afterBlankLine(text[:t.offset])) ||
				t.kind == wordToken && ended && strings.HasPrefix(t.text, "1.") {
				if !yield(cutter.Cut(t.offset)) {
					return
				}
				moved, ended, named = false, false, false
			}
			switch t.kind {
			case tagToken:
				tagged, moved, named = true, false, named || event
			case wordToken:
				moved, ended = true, isResult(t.text)
			default:
			}
		}
		yield(cutter.Cut(len(text)))
	}
}

func afterBlankLine(before string) bool { return strings.HasSuffix(before, "\n\n") }

// isResult recognises "1-0", "1/2-1/2", "*" and a score such as "34-30".
func isResult(word string) bool {
	if word[0] > '9' {
		return word == "½-½"
	}
	black, white, found := strings.Cut(word, "-")
	return word == "*" || found && black != "" && white != "" && strings.Trim(black+white, "0123456789/") == ""
}
