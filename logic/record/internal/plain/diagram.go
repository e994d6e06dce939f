package plain

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"sanban/logic"
	"sanban/logic/record/internal/codec"
	"sanban/logic/reversi"
	"sanban/logic/tricolor"
)

const sideWords = `black|white|黒|白|●|○|\*|\bX\b|\bO\b|\bB\b|\bW\b`

var (
	turnPattern = regexp.MustCompile(`(?i)(` + sideWords + `)\)?(?:'s)? *(?:\(.\) *)?(?:to move|to play|turn|moves next|の?手?番)` +
		`|(?:turn|to move|to play|next|手番) *[:=] *(` + sideWords + `)`)
	tokenPattern = regexp.MustCompile(`(?i)token[^:]*?(middle|black|white)|(black|white) (?:has|holds) the token`)
	// statusPattern matches the lines of counts that programs print under a board.
	statusPattern = regexp.MustCompile(`(?i)^(?:(?:` + sideWords + `)(?: \(.\))?[ :]*\d+(?: discs)?[, ]*)+$|^changes:`)
	// colorPattern matches a terminal's colour codes, which a saved log keeps, and
	// the invisible sign that makes a disc an emoji.
	colorPattern = regexp.MustCompile(`\x1b\[[0-9;]*m|\x{FE0F}`)
	// framePattern matches a border, or the letters of the columns.
	framePattern = regexp.MustCompile(`(?i)^[-+=─┼┌┐└┘├┤┬┴ ]*[+─][-+=─┼┌┐└┘├┤┬┴ ]*$|^-{10,}$|^[ |]*a[ |]*b[ |]*c[ |]*d[ |]*e[ |]*f[ |]*g[ |]*h[ |]*i?[ |]*$`)
)

// diagram is a printed board, as far as it has been read.
type diagram struct {
	// ranks hold one of "XOG*-" for each square, and numbers what is printed
	// before each rank, or 0.
	ranks   []string
	numbers []int
	// turn and token are "X", "O", "-", or "" while they are not known.
	turn, token string
	framed      bool
	// position is the text that follows Sanban's own diagram.
	position string
}

func (d *diagram) complete() bool { return len(d.ranks) > 0 && len(d.ranks) == len(d.ranks[0]) }

// scanDiagram reads a board as programs and books print it: with its
// coordinates, borders and counts, and the side to move above, beside or below.
func scanDiagram(text string) (r row, size int, ok bool) {
	const mostLines, mostAbove = 32, 5
	if isSquare(text) {
		return row{}, 0, false // A line of moves is no part of a diagram.
	}
	var d diagram
	for lines, end := 0, 0; lines < mostLines && end < len(text); lines++ {
		raw, length := firstLine(text[end:])
		line := strings.TrimSpace(colorPattern.ReplaceAllString(codec.Fold(raw[:min(len(raw), 300)]), ""))
		end += length
		belongs := d.take(line)
		if !belongs || len(d.ranks) == 0 && lines == mostAbove {
			break
		}
		if lines == 0 && !d.framed && len(d.ranks) == 0 && turnPattern.FindString(line) != line {
			r.words = strings.TrimSpace(raw)
		}
		size = end
	}
	// Bare ranks with no word on the turn are a position's text, cut into lines.
	if !d.complete() || !d.framed && d.numbers[0] == 0 && d.turn == "" && !strings.ContainsAny(text[:size], "●○⚫⚪") {
		return row{}, 0, false
	}
	cells := d.cells()
	if !strings.ContainsAny(cells, "XO") {
		return row{}, 0, false
	}
	if d.turn == "" {
		r.guessedTurn = d.position == ""
		d.turn = [...]string{"X", "O"}[(len(cells)-strings.Count(cells, "-"))%2]
	}
	var game logic.Game = reversi.Game{}
	position := cells + " " + d.turn
	if len(d.ranks) == 9 {
		game, position = tricolor.Game{}, position+" "+cmp.Or(d.token, "-")
	}
	r.game, r.position = game, cmp.Or(d.position, position)
	return r, size, true
}

// take adds a line, and reports whether it belongs to the diagram.
func (d *diagram) take(line string) bool {
	if cells, number, beside := cutRank(line); !d.complete() && cells != "" && (len(d.ranks) == 0 || len(cells) == len(d.ranks[0])) {
		d.ranks, d.numbers = append(d.ranks, cells), append(d.numbers, number)
		d.readWords(beside)
		return true
	}
	switch position, exact := strings.CutPrefix(line, "Position: "); {
	case exact && d.complete():
		d.position = position
		return true
	case line == "":
		return true
	case framePattern.MatchString(line):
		d.framed = true
		return true
	case d.complete() && statusPattern.MatchString(line):
		return true
	}
	// Once the turn is known, another line about it belongs to the next diagram.
	return d.readWords(line)
}

// readWords reports whether text told something new.
func (d *diagram) readWords(text string) bool {
	if parts := tokenPattern.FindStringSubmatch(text); parts != nil && d.token == "" {
		d.token = sideLetter(parts[1] + parts[2])
		return true
	}
	if parts := turnPattern.FindStringSubmatch(text); parts != nil && d.turn == "" {
		d.turn = sideLetter(parts[1] + parts[2])
		return true
	}
	return false
}

func sideLetter(word string) string {
	switch strings.ToLower(word) {
	case "black", "黒", "●", "*", "x", "b":
		return "X"
	case "middle":
		return "-"
	}
	return "O"
}

// cells returns the squares in reading order. Edax and Zebra print Black as "*";
// where Black is "X", that sign marks a legal move.
func (d *diagram) cells() string {
	var cells strings.Builder
	for i := range d.ranks {
		if d.numbers[0] == len(d.ranks) { // Rank 1 is at the bottom.
			i = len(d.ranks) - 1 - i
		}
		cells.WriteString(d.ranks[i])
	}
	if strings.Contains(cells.String(), "X") {
		return strings.ReplaceAll(cells.String(), "*", "-")
	}
	return strings.ReplaceAll(cells.String(), "*", "X")
}

// cutRank reads a rank with its number, and returns the words beside it. cells
// is empty if the line is no rank.
func cutRank(line string) (cells string, number int, beside string) {
	if line != "" && isDigit(line[0]) {
		number, line = int(line[0]-'0'), line[1:]
	} else if framePattern.MatchString(line) && !strings.ContainsAny(line, " ") && strings.Trim(line, "+") != "" {
		return "", 0, ""
	}
	line = strings.ReplaceAll(line, "│", "|")
	// Between bars, an empty square may be blank.
	if fields := strings.Split(line, "|"); len(fields) >= 10 {
		line = ""
		for _, field := range fields[1 : len(fields)-1] {
			line += cmp.Or(strings.TrimSpace(field), "-")
		}
		line += "|" + fields[len(fields)-1]
	}
	for i, r := range line {
		letter := cellLetter(r)
		if len(cells) >= 8 && endsRank(line[i:]) || letter == "" && !unicode.IsSpace(r) && r != '|' {
			beside = line[i:]
			break
		}
		cells += letter
	}
	if len(cells) != 8 && len(cells) != 9 {
		return "", 0, ""
	}
	return cells, number, beside
}

// endsRank reports whether the rest of a line is beside the board, where it
// could be taken for a ninth square: "X to move", "Black: 12".
func endsRank(rest string) bool {
	words := strings.Fields(rest)
	if len(words) == 0 || rest[0] == '|' {
		return true
	}
	turn := turnPattern.FindStringIndex(strings.TrimSpace(rest))
	return turn != nil && turn[0] == 0 || strings.ContainsFunc(words[0], func(r rune) bool {
		return cellLetter(r) == "" && r != '|' && !unicode.IsDigit(r)
	})
}

func cellLetter(r rune) string {
	switch {
	case strings.ContainsRune("XxBb#@●⚫■", r):
		return "X"
	case strings.ContainsRune("OoWw○◯〇⚪", r):
		return "O"
	case strings.ContainsRune(".-_+·・□┼🟩", r):
		return "-"
	case r == 'G' || r == '*':
		return string(r)
	}
	return ""
}
