package othello

import (
	"iter"
	"strings"

	"sanban/logic/record/internal/codec"
)

// Property is a name and its values, as in SGF's and GGF's "AB[d5][e4]". The
// marks "(", ")" and ";" come as names without values.
type Property struct {
	Name string
	// Raw is the values, each in its brackets.
	Raw  string
	Line int
}

// Syntax is the bracket syntax, with or without SGF's backslash escapes.
type Syntax struct{ Escapes bool }

// valueEnd returns the offset past the value that opens at text[0], or -1.
func (s Syntax) valueEnd(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			if s.Escapes {
				i++
			}
		case ']':
			// GGF cannot escape, so a name such as "[x]" ends in "]]".
			if s.Escapes || !strings.HasPrefix(text[i+1:], "]") {
				return i + 1
			}
		}
	}
	return -1
}

// Opens reports whether a game begins at the start of text.
func Opens(text string) bool {
	rest, ok := strings.CutPrefix(text, "(")
	return ok && strings.HasPrefix(strings.TrimLeft(rest[:min(len(rest), 16)], " \t\n"), ";")
}

// Split yields each game, and passes over the text between games, as both
// specifications allow. A game that is never closed ends at a line that opens
// another with its GM property.
func (s Syntax) Split(text string) iter.Seq[codec.Chunk] {
	return func(yield func(codec.Chunk) bool) {
		cutter := codec.Cutter{Text: text}
		for i := 0; i < len(text); i++ {
			if text[i] != '(' || !Opens(text[i:]) {
				continue
			}
			cutter.Cut(i)
			i += s.gameEnd(text[i:]) - 1
			if !yield(cutter.Cut(i + 1)) {
				return
			}
		}
	}
}

func (s Syntax) gameEnd(text string) int {
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\\':
			if s.Escapes && quoted {
				i++
			}
		case '[':
			quoted = true
		case ']':
			quoted = false
		case '(':
			if i > 0 && (!quoted || !s.Escapes && text[i-1] == '\n') && strings.HasPrefix(text[i:], "(;GM[") {
				return i
			}
			if !quoted {
				depth++
			}
		case ')':
			if !quoted {
				depth--
				if depth == 0 {
					return i + 1
				}
			}
		}
	}
	return len(text)
}

// Properties yields the properties of a game, and ends with any error.
func (s Syntax) Properties(game codec.Chunk) iter.Seq2[Property, error] {
	return func(yield func(Property, error) bool) {
		text, line := game.Text, game.Line
		for {
			trimmed := strings.TrimLeft(text, " \t\n")
			line += strings.Count(text[:len(text)-len(trimmed)], "\n")
			if trimmed == "" {
				return
			}
			p, size, err := s.property(trimmed, line)
			if !yield(p, err) || err != nil {
				return
			}
			line += strings.Count(trimmed[:size], "\n")
			text = trimmed[size:]
		}
	}
}

func (s Syntax) property(text string, line int) (p Property, size int, err error) {
	if c := text[0]; c == '(' || c == ')' || c == ';' {
		return Property{Name: text[:1], Line: line}, 1, nil
	}
	for size < len(text) && ('a' <= text[size]|0x20 && text[size]|0x20 <= 'z' || size > 0 && '0' <= text[size] && text[size] <= '9') {
		size++
	}
	name := text[:size]
	for {
		next := strings.TrimLeft(text[size:], " \t\n")
		if name == "" || !strings.HasPrefix(next, "[") {
			break
		}
		end := s.valueEnd(next)
		if end < 0 {
			return p, 0, codec.Errorf(line, `the value of %.20s has no closing "]"`, name)
		}
		size = len(text) - len(next) + end
	}
	if size == len(name) {
		found, _, _ := strings.Cut(text[:min(len(text), 20)], "\n")
		return p, 0, codec.Errorf(line, "%s is not a property with its value in brackets", codec.Quote(strings.ToValidUTF8(found, "")))
	}
	return Property{Name: shortName(name), Raw: text[len(name):size], Line: line}, size, nil
}

// shortName drops the small letters of early SGF's "PlayerBlack". A name with
// no capital is one that was typed in lower case.
func shortName(name string) string {
	upper := strings.ToUpper(name)
	if name == upper || name == strings.ToLower(name) {
		return upper
	}
	return strings.Map(func(r rune) rune {
		if r >= 'a' {
			return -1
		}
		return r
	}, name)
}

// Values yields what is between each pair of p's brackets, still escaped.
func (s Syntax) Values(p Property) iter.Seq[string] {
	return func(yield func(string) bool) {
		for raw := p.Raw; raw != ""; {
			raw = strings.TrimLeft(raw, " \t\n")
			end := s.valueEnd(raw)
			if !yield(raw[1 : end-1]) {
				return
			}
			raw = raw[end:]
		}
	}
}

// Value returns p's first value, still escaped.
func (s Syntax) Value(p Property) string {
	for value := range s.Values(p) {
		return value
	}
	return ""
}

// IsSGF tells SGF from GGF by the first property that only one of them has.
func IsSGF(text string) bool {
	nodes := 0
	for p, err := range (Syntax{Escapes: true}).Properties(codec.Chunk{Text: text[:min(len(text), 4096)]}) {
		switch p.Name {
		case "GM":
			_, number := codec.ParseNumber(Syntax{Escapes: true}.Value(p))
			if number {
				return true
			}
		case "FF", "SZ", "AB", "AW", "AP", "CA":
			return true
		case "BO", "TY", "TI":
			return false
		case ";":
			nodes++
		case ")":
			return nodes > 2
		}
		if err != nil {
			break
		}
	}
	return nodes > 2
}
