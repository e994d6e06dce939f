// Package kif reads and writes Kakinoki's formats: KIF, a numbered move to a
// line, and KI2, the notation of books. One reader serves both.
package kif

import (
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"sanban/logic"
	"sanban/logic/internal/shogitext"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/shogifile"
)

type lineKind uint8

const (
	ignoredLine lineKind = iota
	commentLine
	bookmarkLine
	headerLine
	rankLine
	turnLine
	rulerLine
	moveLine
	branchLine
	summaryLine
	unknownLine
)

// line is a classified line. A header has a name; text is its value.
type line struct {
	kind       lineKind
	name, text string
}

func classify(raw string) line {
	text := strings.TrimSpace(raw)
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case text == "", first == '#', first == '＃':
		return line{}
	case first == '*' || first == '＊':
		return line{kind: commentLine, text: raw[strings.IndexRune(raw, first)+size:]}
	case first == '&':
		return line{kind: bookmarkLine, text: text[size:]}
	case first == '|' || first == '｜':
		return line{kind: rankLine, text: text}
	case startsWithMove(text):
		return line{kind: moveLine, text: text}
	}
	return classifyWords(text)
}

func classifyWords(text string) line {
	folded := codec.Fold(text)
	_, afterSeat, seat := shogifile.CutSeat(text)
	switch {
	case strings.HasPrefix(folded, "+--"), strings.ReplaceAll(folded, " ", "") == "987654321",
		text == "盤面回転", text == "盤面反転":
		return line{}
	case strings.HasPrefix(folded, "手数-") || strings.HasPrefix(text, "手数") && strings.Contains(text, "指手") && !strings.Contains(folded, ":"):
		return line{kind: rulerLine}
	case strings.HasPrefix(folded, "手数="):
		return line{kind: headerLine, name: pliesBefore, text: folded[len("手数="):]}
	case strings.HasPrefix(folded, "変化:"):
		return line{kind: branchLine, text: folded[len("変化:"):]}
	case strings.HasPrefix(text, "まで"):
		return line{kind: summaryLine, text: folded}
	case seat && afterSeat == "番":
		return line{kind: turnLine, text: text}
	}
	if at := strings.IndexAny(text, "：:"); at > 0 {
		_, size := utf8.DecodeRuneInString(text[at:])
		// With a plain colon, a space in the name makes it a title: "Club night 19:30".
		if name := strings.TrimSpace(text[:at]); size > 1 || !strings.Contains(name, " ") {
			return line{kind: headerLine, name: name, text: strings.TrimSpace(text[at+size:])}
		}
	}
	return line{kind: unknownLine, text: text}
}

// item is a move or an ending within a line.
type item struct {
	// number is the move's number, or 0.
	number  int
	move    shogitext.Written
	special *shogifile.Special
	// subject is the side that special speaks of, if that is not the side to move.
	subject logic.Owner
}

// specials returns the words that end a line.
func specials() shogifile.Specials {
	const wins, loses, drawn, open = shogifile.MoverWins, shogifile.MoverLoses, shogifile.Drawn, shogifile.Undecided
	return shogifile.Specials{
		{Word: "投了", Claim: loses, Ending: logic.ByResignation},
		{Word: "中断", Claim: open, Ending: logic.ByInterruption},
		{Word: "持将棋", Claim: drawn, Ending: logic.ByImpasse},
		{Word: "千日手", Claim: drawn, Ending: logic.ByRepetition},
		{Word: "切れ負け", Claim: loses, Ending: logic.ByTime},
		{Word: "反則勝ち", Claim: wins, Ending: logic.ByIllegalMove},
		{Word: "反則負け", Claim: loses, Ending: logic.ByIllegalMove},
		{Word: "入玉勝ち", Claim: wins, Ending: logic.ByDeclaration},
		{Word: "不戦勝", Claim: wins, Ending: logic.ByForfeit},
		{Word: "不戦敗", Claim: loses, Ending: logic.ByForfeit},
		{Word: "詰み", Claim: loses, Ending: logic.ByCheckmate},
		{Word: "不詰", Claim: open, Ending: shogifile.NoMate},
	}
}

// allSpecials adds the words that programs use beyond the specification. A word
// comes before any other that it begins with.
func allSpecials() shogifile.Specials {
	const wins, loses, drawn, open = shogifile.MoverWins, shogifile.MoverLoses, shogifile.Drawn, shogifile.Undecided
	return append(specials(), shogifile.Specials{
		{Word: "詰", Claim: loses, Ending: logic.ByCheckmate},
		{Word: "封じ手", Claim: open, Ending: logic.ByInterruption},
		{Word: "時間切れ負け", Claim: loses, Ending: logic.ByTime},
		{Word: "時間切れ勝ち", Claim: wins, Ending: logic.ByTime},
		{Word: "時間切れ", Claim: loses, Ending: logic.ByTime},
		{Word: "Time-up", Claim: loses, Ending: logic.ByTime},
		{Word: "切れ勝ち", Claim: wins, Ending: logic.ByTime},
		{Word: "接続切れ負け", Claim: loses, Ending: logic.ByForfeit},
		{Word: "接続切れ", Claim: loses, Ending: logic.ByForfeit},
		{Word: "反則手", Claim: wins, Ending: logic.ByIllegalMove},
		{Word: "反則", Claim: loses, Ending: logic.ByIllegalMove},
		{Word: "入玉宣言", Claim: wins, Ending: logic.ByDeclaration},
		{Word: "宣言勝ち", Claim: wins, Ending: logic.ByDeclaration},
		{Word: "引き分け", Claim: drawn, Ending: logic.ByAgreement},
		{Word: "最大手数", Claim: drawn, Ending: logic.ByMoveLimit},
	}...)
}

func cutNumber(text string) (number int, rest string) {
	rest = strings.TrimLeft(text, "0123456789")
	number, err := strconv.Atoi(text[:len(text)-len(rest)])
	if err != nil {
		return 0, text
	}
	return number, rest
}

// scanItem reads the item that folded text begins with.
func scanItem(text string) (it item, rest string, ok bool) {
	if move, rest, ok := shogitext.ScanJapanese(text); ok {
		return item{move: move}, rest, true
	}
	number, afterNumber := cutNumber(text)
	body := strings.TrimLeft(strings.TrimPrefix(afterNumber, "手目"), " \t.:)")
	if move, rest, ok := shogitext.ScanJapanese(body); ok {
		return item{number: number, move: move}, rest, true
	}
	if number >= 10 { // The last digit may be the file, as in "17六歩".
		if move, rest, ok := shogitext.ScanJapanese(text[len(text)-len(afterNumber)-1:]); ok {
			return item{number: number / 10, move: move}, rest, true
		}
	}
	_, body = shogitext.CutSign(body)
	it, words := item{number: number}, allSpecials()
	// Shogi Club 24 names the side: "4 先手 反則負け".
	if side, afterSeat, named := shogifile.CutSeat(body); named && number > 0 {
		it.subject, body = side.Owner(), strings.TrimLeft(afterSeat, " の")
		words = append(words,
			shogifile.Special{Word: "勝ち", Claim: shogifile.MoverWins, Ending: logic.ByResignation},
			shogifile.Special{Word: "負け", Claim: shogifile.MoverLoses, Ending: logic.ByResignation})
	}
	for _, special := range words {
		if rest, ok := strings.CutPrefix(body, special.Word); ok && (rest == "" || strings.IndexByte(" \t(+", rest[0]) >= 0) {
			it.special = &special
			return it, rest, true
		}
	}
	return item{}, text, false
}

// startsWithMove keeps out headers and titles that begin like a move, such as
// "同角の変化：…".
func startsWithMove(text string) bool {
	const enough = 96
	it, rest, ok := scanItem(codec.Fold(text[:min(len(text), enough)]))
	if !ok || it.number > 0 || it.move.Mover != logic.Nobody {
		return ok
	}
	_, _, more := scanItem(rest)
	return more || rest == "" || strings.IndexByte(" \t(,", rest[0]) >= 0 || strings.HasPrefix(rest, "、")
}

// Recognize reports whether a line can only be from KIF or KI2, and whether
// it might be.
func Recognize(text string) (sure, maybe bool) {
	if strings.HasPrefix(text, "#KIF") || strings.HasPrefix(text, "#KI2") {
		return true, true
	}
	switch l := classify(text); l.kind {
	case moveLine, rulerLine:
		return true, true
	case rankLine:
		return strings.ContainsAny(text, "・･歩玉"), false
	case headerLine:
		_, rest, seat := shogifile.CutSeat(l.name)
		return l.name == presetHeader || seat && isHand(rest), seat
	default:
		return false, false
	}
}

// Numbered reports whether text is KIF rather than KI2.
func Numbered(text string) bool {
	for _, text := range codec.Offsets(text) {
		switch l := classify(text); l.kind {
		case rulerLine:
			return true
		case moveLine:
			it, _, _ := scanItem(codec.Fold(l.text))
			return it.number > 0
		case summaryLine:
			return false
		default:
		}
	}
	return !strings.HasPrefix(text, "#KI2")
}

// Split yields the games of a file. The formats have no separator, but people
// paste games one after another: headers that follow moves begin a new game if
// a position or more moves follow them.
func (Reader) Split(text string) iter.Seq[codec.Chunk] {
	return func(yield func(codec.Chunk) bool) {
		cutter := codec.Cutter{Text: text}
		moved, branching, start := false, false, -1
		for offset, raw := range codec.Offsets(text) {
			l := classify(raw)
			opens := l.kind == rankLine || l.kind == rulerLine && !branching || l.kind == headerLine && l.name == presetHeader
			if moved && start < 0 && (opens || l.kind == headerLine) {
				start = offset
			}
			if start >= 0 && (opens || l.kind == moveLine && firstMove(l.text)) {
				if !yield(cutter.Cut(start)) {
					return
				}
				moved, start = false, -1
			}
			switch l.kind {
			case moveLine, summaryLine:
				moved, branching, start = true, false, -1
			case branchLine:
				branching, start = true, -1
			default:
			}
		}
		yield(cutter.Cut(len(text)))
	}
}

func firstMove(text string) bool {
	it, _, _ := scanItem(codec.Fold(text))
	return it.number <= 1 && it.special == nil
}
