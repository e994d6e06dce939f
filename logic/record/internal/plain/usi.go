package plain

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"sanban/logic"
	"sanban/logic/internal/shogitext"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
	"sanban/logic/shogi"
)

// usi is the dialect of Shogi: SFEN, and moves in USI or Western notation.
type usi struct{}

func (usi) starts() []logic.Position { return []logic.Position{shogi.Game{}.Start()} }

func (usi) move(pos logic.Position, token string) (logic.Move, logic.Refusal) {
	if isUSI(token) || strings.EqualFold(token, string(logic.Declare)) {
		if move, err := pos.Game().ParseMove(token); err == nil {
			return move, ""
		}
	}
	if written, ok := shogitext.ParseWestern(token); ok {
		return written.Resolve(pos)
	}
	return "", logic.NotAMove
}

// ending reads "resign" and the other words that ShogiHome puts after the moves.
func (usi) ending(pos logic.Position, token string) (logic.Outcome, bool) {
	loses := logic.Win(pos.Turn().Other())
	switch strings.ToLower(token) {
	case "resign", "resigns":
		return logic.Outcome{Result: loses, Ending: logic.ByResignation}, true
	case "timeout":
		return logic.Outcome{Result: loses, Ending: logic.ByTime}, true
	case "rep_draw":
		return logic.Outcome{Result: logic.Draw, Ending: logic.ByRepetition}, true
	case "draw":
		return logic.Outcome{Result: logic.Draw, Ending: logic.ByImpasse}, true
	case "break":
		return logic.Outcome{Ending: logic.ByInterruption}, true
	}
	return logic.Outcome{}, false
}

func isUSI(token string) bool {
	token = strings.TrimSuffix(token, "+")
	square := func(text string) bool { return isDigit(text[0]) && isLetter(text[1]) }
	return len(token) == 4 && square(token[2:]) && (square(token) || isLetter(token[0]) && token[1] == '*')
}

func isShogiMove(token string) bool {
	if isUSI(token) {
		return true
	}
	_, western := shogitext.ParseWestern(token)
	return western && strings.ContainsAny(token, "-xX*'") && len(token) > 3
}

func isBoard(field string) bool {
	return strings.Count(field, "/") >= 5 && strings.Trim(field, "/+123456789PLNSGBRKplnsgbrk") == ""
}

func (usi) scan(text string) (row, int) {
	line, size := firstLine(text)
	line = strings.TrimSpace(line)
	if line == "" || line[0] == '#' || strings.HasPrefix(line, "//") {
		return row{}, size
	}
	var fields []string
	for field := range strings.FieldsFuncSeq(unpackAddress(codec.Fold(line)), func(r rune) bool {
		return unicode.IsSpace(r) || r == ',' || r == ';' || r == '"' || r == '、'
	}) {
		fields = append(fields, field)
		if len(fields) > 3*codec.MaxPlies {
			break
		}
	}
	var r row
	fields = r.cutSFEN(fields)
	if len(fields) > 0 && strings.EqualFold(strings.TrimSuffix(fields[0], ":"), "moves") {
		fields = fields[1:]
	}
	r.moves = fields[:0]
	for _, field := range fields {
		number, move, dotted := strings.Cut(field, ".")
		if count, err := strconv.Atoi(number); isNumber(number) && err == nil {
			if len(r.moves) == 0 {
				r.number = count
			}
			field = strings.TrimLeft(move, ".")
		} else if dotted && strings.Trim(move, ".") == "" {
			field = number
		}
		if field != "" {
			r.moves = append(r.moves, field)
		}
	}
	if r.game == nil && len(r.moves) > 0 && !startsMoves(r.moves) {
		return row{words: line, doubtful: slices.ContainsFunc(r.moves, isShogiMove)}, size
	}
	return r, size
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// startsMoves tells a line of moves, even with a bad one, from a title.
func startsMoves(tokens []string) bool {
	alone := len(tokens) == 1 && slices.Contains([]string{"win", "resign", "resigns"}, strings.ToLower(tokens[0]))
	return alone || isShogiMove(tokens[0]) || len(tokens) > 1 && isShogiMove(tokens[1])
}

// cutSFEN takes a position and any label off the front of fields.
func (r *row) cutSFEN(fields []string) []string {
	at := slices.IndexFunc(fields[:min(len(fields), 8)], func(field string) bool {
		return strings.EqualFold(field, "startpos") || strings.EqualFold(field, "sfen") || isBoard(field)
	})
	if at < 0 {
		return fields
	}
	words, rest := fields[:at], fields[at:]
	if at > 0 && strings.EqualFold(words[at-1], "position") {
		words = words[:at-1]
	}
	if strings.EqualFold(rest[0], "sfen") {
		rest = rest[1:]
		if len(rest) == 0 || !strings.Contains(rest[0], "/") && !strings.EqualFold(rest[0], "startpos") {
			return fields
		}
	}
	size := 1
	r.position = "startpos"
	if !strings.EqualFold(rest[0], r.position) {
		for size < min(len(rest), 4) && !strings.EqualFold(rest[size], "moves") && (size < 3 || isNumber(rest[size])) {
			size++
		}
		r.position = strings.Join(rest[:size], " ")
	}
	r.game, r.words = (shogi.Game{}), label(strings.Join(words, " "))
	if strings.EqualFold(r.words, "sfen") {
		r.words = ""
	}
	return rest[size:]
}

// WriteUSI is the codec.Writer of "position startpos moves 7g7f".
func WriteUSI(out *codec.Output, rec *record.Record) {
	if start := rec.Root.Position.String(); start == rec.Game().Start().String() {
		out.Print("position startpos")
	} else {
		out.Print("position sfen ", start)
	}
	if moves := mainLine(rec); len(moves) > 0 {
		out.Print(" moves ", strings.Join(moves, " "))
	}
	out.Println()
}

// WriteSFEN is the codec.Writer of the position at the end of the main line.
func WriteSFEN(out *codec.Output, rec *record.Record) {
	if rec.Root.Next() != nil {
		out.Lose("the moves were left out: SFEN is only the last position")
	}
	out.Println(rec.End().Position.String())
}
