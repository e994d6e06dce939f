package shogitext

import (
	"strings"
	"unicode/utf8"

	"sanban/logic"
)

// Tables of three-byte characters.
const (
	fileDigits = "１２３４５６７８９"
	numerals   = "一二三四五六七八九"
	glyphs     = "歩香桂銀角飛金玉と杏圭全馬龍"
	charSize   = 3
)

func nth(table string, n int) string { return table[(n-1)*charSize : n*charSize] }

// ordinal returns the place of r in a table from 1, or 0.
func ordinal(table string, r rune) int { return (strings.IndexRune(table, r) + charSize) / charSize }

// Numeral returns n, from 1 to 19, in kanji.
func Numeral(n int) string {
	switch {
	case n < 10:
		return nth(numerals, n)
	case n == 10:
		return "十"
	}
	return "十" + nth(numerals, n-10)
}

// Digit returns the value of a plain, full-width or kanji digit from 1 to 9, or 0.
func Digit(r rune) int {
	if '1' <= r && r <= '9' {
		return int(r - '0')
	}
	return ordinal(fileDigits, r) + ordinal(numerals, r)
}

// Glyph returns the one character that stands for a kind in a diagram.
func Glyph(kind logic.Kind) string { return nth(glyphs, int(kind)) }

// KindOf is the inverse of Glyph. It returns Empty for any other character.
func KindOf(r rune) logic.Kind {
	switch r {
	case '王':
		return logic.King
	case '竜':
		return logic.Dragon
	case '个':
		return logic.PromotedPawn
	}
	return logic.Kind(ordinal(glyphs, r))
}

// Name returns a kind as moves spell it.
func Name(kind logic.Kind) string {
	if logic.PromotedLance <= kind && kind <= logic.PromotedSilver {
		return "成" + Glyph(kind.Unpromoted())
	}
	return Glyph(kind)
}

// Sign returns ▲ or △.
func Sign(side logic.Side) string { return nth("▲△", int(side)+1) }

// Japanese returns s as "７六".
func (s Square) Japanese() string { return nth(fileDigits, s.File) + nth(numerals, s.Rank) }

// Japanese writes a step from pos, whose board it is given, as "▲７六歩".
func (s Step) Japanese(pos logic.Position, board logic.Board) string {
	text := Sign(board.Turn)
	if Recaptures(pos, s.To) {
		text += "同"
	} else {
		text += s.To.Japanese()
	}
	text += Name(s.Kind)
	for _, mark := range s.Marks(board) {
		text += string(rune(mark))
	}
	switch {
	case s.Promote:
		text += "成"
	case s.Declines(board.Turn):
		text += "不成"
	case s.Drop() && len(Origins(board, s.Kind, s.To)) > 0:
		text += "打"
	}
	return text
}

// scanner is the text still to be read.
type scanner string

func (s *scanner) peek() rune {
	r, _ := utf8.DecodeRuneInString(string(*s))
	return r
}

func (s *scanner) next() rune {
	r, size := utf8.DecodeRuneInString(string(*s))
	*s = (*s)[size:]
	return r
}

// take consumes the first of words that comes next.
func (s *scanner) take(words ...string) bool {
	for _, word := range words {
		if rest, ok := strings.CutPrefix(string(*s), word); ok {
			*s = scanner(rest)
			return true
		}
	}
	return false
}

func (s *scanner) skipSpaces() { *s = scanner(strings.TrimLeft(string(*s), " \t　")) }

func (s *scanner) square() Square {
	ahead := *s
	square := Square{Digit(ahead.next()), Digit(ahead.next())}
	if !square.OnBoard() {
		return Square{}
	}
	*s = ahead
	return square
}

func (s *scanner) kind() logic.Kind {
	if s.take("成") {
		return KindOf(s.next()).Promoted()
	}
	return KindOf(s.next())
}

func (s *scanner) marks() []Mark {
	var marks []Mark
	for len(marks) < 2 {
		switch mark := Mark(s.peek()); mark {
		case Left, Right, Straight, Up, Across, Down:
			marks = append(marks, mark)
		case '行', '入': // Older books have these for a ranging piece's 上.
			marks = append(marks, Up)
		case '下':
			marks = append(marks, Down)
		default:
			return marks
		}
		s.next()
	}
	return marks
}

// origin reads KIF's "(77)", and leaves a time such as "(00:01/…)" alone.
func (s *scanner) origin() Square {
	ahead := *s
	ahead.skipSpaces()
	if ahead.take("(", "（") {
		if from := ahead.square(); from.OnBoard() && ahead.take(")", "）") {
			*s = ahead
			return from
		}
	}
	return Square{}
}

// CutSign removes a leading ▲ or △ in any of its shapes, and says whose it is.
func CutSign(text string) (logic.Owner, string) {
	s := scanner(text)
	switch {
	case s.take("▲", "☗", "▼"):
		return logic.OwnedByFirst, string(s)
	case s.take("△", "☖", "▽"):
		return logic.OwnedBySecond, string(s)
	}
	return logic.Nobody, text
}

// ScanJapanese reads the move that text begins with, in the notation of books
// or of KIF, and returns what follows it.
func ScanJapanese(text string) (w Written, rest string, ok bool) {
	w.Mover, rest = CutSign(text)
	s := scanner(rest)
	s.skipSpaces()
	w.To = s.square()
	w.Same = s.take("同", "仝")
	if w.Same {
		s.skipSpaces()
		if !w.To.OnBoard() {
			w.To = s.square()
		}
	}
	w.Kind = s.kind()
	if w.Kind == logic.Empty || !w.Same && !w.To.OnBoard() {
		return Written{}, text, false
	}
	w.Marks = s.marks()
	s.skipSpaces() // Some programs pad the piece's name.
	w.Promote = s.take("成")
	if !w.Promote && !s.take("不成", "生") {
		w.Drop = s.take("打")
		s.take("合") // Mate problems mark an interposed piece so.
	}
	w.From = s.origin()
	if s.take("(00)", "（００）") { // Converters from CSA give a drop this origin.
		w.Drop = true
	}
	return w, string(s), true
}
