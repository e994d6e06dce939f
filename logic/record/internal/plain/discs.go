package plain

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
	"sanban/logic/reversi"
	"sanban/logic/tricolor"
)

// discs is the dialect of Reversi and Tricolor.
type discs struct{}

func (discs) starts() []logic.Position {
	return []logic.Position{reversi.Game{}.Start(), tricolor.Game{}.Start()}
}

func (discs) ending(logic.Position, string) (logic.Outcome, bool) { return logic.Outcome{}, false }

func (discs) move(_ logic.Position, token string) (logic.Move, logic.Refusal) {
	switch size := moveSize(token); {
	case size != len(token):
		return "", logic.NotAMove
	case isSquare(token):
		return logic.Move(strings.ToLower(token)), ""
	}
	return logic.Pass, ""
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isSquare(text string) bool {
	return len(text) >= 2 && 'a' <= text[0]|0x20 && text[0]|0x20 <= 'i' && '1' <= text[1] && text[1] <= '9'
}

// moveSize returns the length of the move that text begins with, or 0.
func moveSize(text string) int {
	if isSquare(text) {
		return 2
	}
	for _, pass := range [...]string{"pass", "pa", "ps", "パス"} {
		if len(text) >= len(pass) && strings.EqualFold(text[:len(pass)], pass) {
			return len(pass)
		}
	}
	return 0
}

func (d discs) scan(text string) (row, int) {
	line, size := firstLine(text)
	trimmed := strings.TrimSpace(line)
	if trimmed == "" || trimmed[0] == '%' || trimmed[0] == '#' || strings.HasPrefix(trimmed, "//") {
		return row{}, size
	}
	if r, size, ok := scanDiagram(text); ok {
		return r, size
	}
	if r, size, ok := scanBoard(text); ok {
		return r, size
	}
	r := scanMoves(codec.Fold(trimmed))
	if len(r.moves) == 0 && r.words != "" {
		r.words = trimmed
	}
	return r, size
}

// piece is a move, or a word that is not one.
type piece struct {
	text       string
	start      int
	move, near bool
}

func separates(r rune) bool {
	if r < utf8.RuneSelf {
		return !isLetter(byte(r)) && !isDigit(byte(r))
	}
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != utf8.RuneError || r == '黒' || r == '白'
}

// pieces cuts a line into moves and words, and returns the number before the
// first of them. Numbers, punctuation and names of colours are passed over.
func pieces(line string) (list []piece, number int) {
	list = make([]piece, 0, min(len(line)/2, 100))
	for start := 0; start < len(line) && len(list) <= 2*codec.MaxPlies; {
		size := strings.IndexFunc(line[start:], separates)
		if size < 0 {
			size = len(line) - start
		}
		field := line[start : start+size]
		digits := 0
		for digits < len(field) && isDigit(field[digits]) {
			digits++
		}
		if len(list) == 0 && digits > 0 && number < 1000 {
			number, _ = strconv.Atoi(field[:digits])
		}
		if body := strings.TrimPrefix(field[digits:], "手目"); body != "" && !isColor(body) {
			list = cutField(list, body, start+size-len(body), strings.HasPrefix(line[start+size:], "."))
		}
		_, gap := utf8.DecodeRuneInString(line[start+size:])
		start += size + gap
	}
	return list, number
}

func isColor(word string) bool {
	return len(word) == 1 && strings.ContainsAny(word, "BWXObwxo") || strings.EqualFold(word, "black") || strings.EqualFold(word, "white")
}

// cutField appends the moves of a field such as "f5d6c3". Before a full stop
// it may end in the next move's number: "1.f52.d6".
func cutField(list []piece, field string, start int, dotted bool) []piece {
	before, rest := len(list), field
	for size := moveSize(rest); size > 0 && len(list) <= 2*codec.MaxPlies; size = moveSize(rest) {
		list = append(list, piece{text: rest[:size], start: start + len(field) - len(rest), move: true})
		rest = rest[size:]
	}
	moves := len(list) - before
	switch {
	case rest == "", moves > 0 && dotted && strings.Trim(rest, "0123456789") == "":
		return list
	case moves > 1:
		return append(list, piece{text: rest, start: start + len(field) - len(rest), near: true})
	}
	near := len(field) == 1 || len(field) > 1 && isLetter(field[0]) && isDigit(field[1])
	return append(list[:before], piece{text: field, start: start, near: near})
}

// scanMoves reads a line without a position. Words before the moves are a
// label and words after them a remark; among them, they are bad moves.
func scanMoves(line string) row {
	list, number := pieces(line)
	if len(list) == 0 {
		if number >= 1000 { // No move has this number: it is a date.
			return row{words: line}
		}
		return row{}
	}
	if len(list) == 1 && len(list[0].text) <= 3 && strings.HasPrefix(line, strconv.Itoa(number)+".") {
		list[0].near = true // "3. cc" is a slip, not a title.
	}
	first := firstMove(line, list, number)
	if first < 0 {
		return row{words: line, doubtful: slices.ContainsFunc(list, func(p piece) bool { return p.move })}
	}
	end := len(list)
	for end > first+1 && !list[end-1].move && (!list[end-1].near || !list[end-2].move && !list[end-2].near) {
		end--
	}
	r := row{number: number, moves: make([]string, 0, end-first)}
	if first > 0 {
		r.words, r.number = label(line[:list[first].start]), 0
	}
	if end < len(list) {
		r.remark = strings.TrimSpace(line[list[end-1].start+len(list[end-1].text):])
	}
	for _, p := range list[first:end] {
		r.moves = append(r.moves, p.text)
	}
	return r
}

// firstMove returns where the moves of a line begin, or -1 if it is a title,
// as "Table A1" and "A1 league" are.
func firstMove(line string, list []piece, number int) int {
	first, pair := slices.IndexFunc(list, func(p piece) bool { return p.move }), pairAt(list)
	wordy := slices.ContainsFunc(list, func(p piece) bool { return !p.move && (!p.near || first < 0 && len(p.text) > 3) })
	switch {
	case !wordy && (first >= 0 || number > 0 || len(list[0].text) > 1):
		return 0
	case first == 0 && (number > 0 || list[0].text[0] >= 'a'):
		return 0
	case pair < 0:
		return -1
	case strings.HasSuffix(strings.TrimSpace(line[:list[pair].start]), ":"):
		return pair
	}
	for first > 0 && list[first-1].near && len(list[first-1].text) == 2 {
		first--
	}
	return first
}

// pairAt returns the place of the first of two moves in a row, or -1.
func pairAt(list []piece) int {
	for i := 1; i < len(list); i++ {
		if list[i-1].move && list[i].move {
			return i - 1
		}
	}
	return -1
}

// label returns the words before a position or moves, unless they only say so.
func label(text string) string {
	text = strings.Trim(text, " \t:=\"'")
	for _, word := range [...]string{"moves", "position", "board", "setboard", "棋譜"} {
		if strings.EqualFold(text, word) {
			return ""
		}
	}
	return text
}

// scanBoard reads a position with what follows it on its last line. Its cells
// are on one line, or a rank to a line.
func scanBoard(text string) (r row, size int, ok bool) {
	const reversiLetters, tricolorLetters, fewestLetters = 64 + 1, 81 + 2, 40
	line, size := firstLine(text)
	if isSquare(line) {
		return row{}, 0, false
	}
	line = codec.Fold(line)
	letters, rest := cutCells(line)
	if name, after, found := strings.Cut(line[:min(len(line), 80)], ":"); found && len(letters) < fewestLetters && after != "" {
		r.words = label(name)
		letters, rest = cutCells(line[len(name)+1:])
	}
	if rank := len(letters); rank == 8 || rank == 9 {
		for range rank {
			if rest != "" || size == len(text) {
				break
			}
			line, more := firstLine(text[size:])
			var cells string
			cells, rest = cutCells(codec.Fold(line))
			letters, size = letters+cells, size+more
			if len(letters) > rank*rank {
				break
			}
		}
	}
	if len(letters) < fewestLetters || !strings.ContainsAny(letters, "XxOo") {
		return row{}, 0, false
	}
	r.position, r.game = letters, reversi.Game{}
	if len(letters) > (reversiLetters+tricolorLetters)/2 {
		r.game = tricolor.Game{}
	}
	if after, found := strings.CutPrefix(rest, ";"); found { // The scores of an .obf problem.
		r.remark = strings.TrimSpace(after)
		return r, size, true
	}
	tail := scanMoves(rest)
	r.moves, r.remark = tail.moves, strings.TrimSpace(label(tail.words)+" "+tail.remark)
	return r, size, true
}

// cutCells returns the cell letters that line begins with, without spaces.
func cutCells(line string) (letters, rest string) {
	const most = 120
	var cells []byte
	line = strings.TrimLeft(line, " \t\"'")
	for ; line != "" && len(cells) < most; line = line[1:] {
		switch c := line[0]; {
		case c == ' ' || c == '\t':
		case strings.IndexByte("-.*XOGxog", c) >= 0 && !isSquare(line) && !beginsWord(line):
			cells = append(cells, c)
		default:
			return string(cells), line
		}
	}
	return string(cells), line
}

// beginsWord keeps the first letter of a word such as "game" out of a position.
func beginsWord(text string) bool {
	return len(text) > 1 && isLetter(text[0]) && isLetter(text[1]) && !isSquare(text[1:]) && !strings.ContainsAny(text[1:2], "XOGxog")
}

// WriteTranscript is the codec.Writer of "f5 d6 c3".
func WriteTranscript(out *codec.Output, rec *record.Record) { writeDiscs(out, rec, mainLine(rec), " ") }

// WriteCompact is the codec.Writer of "f5d6c3", which has no passes.
func WriteCompact(out *codec.Output, rec *record.Record) {
	writeDiscs(out, rec, slices.DeleteFunc(mainLine(rec), func(m string) bool { return m == string(logic.Pass) }), "")
}

// writeDiscs puts the position first, unless the moves alone tell it.
func writeDiscs(out *codec.Output, rec *record.Record, moves []string, separator string) {
	position := rec.Root.Position.String()
	if implied, _ := Transcripts().start(moves, ""); len(moves) == 0 || implied.String() != position {
		out.Println(position)
	}
	out.Print(strings.Join(moves, separator))
	out.EndLine()
}
