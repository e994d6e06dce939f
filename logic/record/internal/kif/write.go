package kif

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/internal/shogitext"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/shogifile"
)

// Style is one of the four ways to write the format.
type Style struct {
	// Book is KI2.
	Book bool
	// Encoding is the name that the first line declares.
	Encoding string
}

// Write is a codec.Writer.
func (s Style) Write(out *codec.Output, rec *record.Record) {
	board := rec.Root.Position.Board()
	preset, named := shogifile.PresetOf(board)
	w := writer{out: out, book: s.Book, handicap: preset.Handicap()}
	if s.Book {
		out.Println("#KI2 version=2.0 encoding=", s.Encoding)
	} else {
		out.Println("#KIF version=2.0 encoding=", s.Encoding)
	}
	for _, header := range shogifile.Headers(out, rec, w.handicap) {
		w.header(header)
	}
	if named {
		out.Println(presetHeader, "：", preset.Japanese)
	} else {
		writeDiagram(out, board)
		writeTurn(out, board)
	}
	if s.Book {
		out.Println()
	} else {
		out.Println("手数----指手---------消費時間--")
	}
	w.comments(rec.Root)
	// Like Kifu for Windows, the variations of a line follow it, the last first.
	w.line(fork{from: rec.Root, branches: shogifile.Branches(rec.Root)})
	for len(w.pending) > 0 {
		next := w.pending[len(w.pending)-1]
		w.pending = w.pending[:len(w.pending)-1]
		out.Print(fmt.Sprintf("\n変化：%d手\n", next.ply+1))
		w.line(next)
	}
}

type writer struct {
	out            *codec.Output
	book, handicap bool
	pending        []fork
	// onLine counts the moves on KI2's current line.
	onLine int
}

// fork is a node with the branches from it that are still to be written.
type fork struct {
	from     *record.Node
	branches []*record.Node
	ply      int
	used     codec.Totals
}

// header writes a header only if it would be read as that header again.
func (w *writer) header(tag record.Tag) {
	text := tag.Name + "：" + w.out.OneLine(tag.Value)
	_, afterSeat, seat := shogifile.CutSeat(tag.Name)
	first, _ := utf8.DecodeRuneInString(tag.Name)
	mover, _ := shogitext.CutSign(tag.Name)
	if l := classify(text); l.kind != headerLine || l.name != tag.Name || w.out.OneLine(tag.Name) != tag.Name ||
		seat && (isHand(afterSeat) || strings.HasPrefix(afterSeat, "番")) || unicode.IsDigit(first) || mover != logic.Nobody {
		w.out.LoseTag(tag)
		return
	}
	w.out.Println(text)
}

func (w *writer) comments(n *record.Node) {
	for _, text := range shogifile.JapaneseEval.Comments(w.out, n) {
		w.endLine()
		w.out.Println("*", text)
	}
	for _, text := range shogifile.Bookmarks(w.out, n) {
		w.endLine()
		w.out.Println(text)
	}
}

func (w *writer) endLine() {
	w.out.EndLine()
	w.onLine = 0
}

func (w *writer) line(at fork) {
	defer w.endLine()
	for len(at.branches) > 0 {
		n, more := at.branches[0], len(at.branches) > 1
		if more {
			w.pending = append(w.pending, fork{at.from, at.branches[1:], at.ply, at.used})
		}
		turn := at.from.Position.Turn()
		if n == nil {
			outcome, _ := shogifile.EndingAt(at.from)
			w.ending(at, outcome, nil, more)
			return
		}
		if !w.book {
			at.used[turn] += w.out.Time(n.Elapsed, time.Second)
		}
		if n.Move == logic.Declare {
			w.ending(at, n.Position.Outcome(), n, more)
			return
		}
		if w.book {
			w.bookMove(n)
		} else {
			w.numbered(at, spell(n), n.Elapsed, more)
		}
		w.comments(n)
		at = fork{n, shogifile.Branches(n), at.ply + 1, at.used}
	}
}

// spell returns a move as KIF has it: "７六歩(77)", "同　角成(88)", "５五銀打".
func spell(n *record.Node) string {
	step, _ := shogitext.Decode(n.Parent.Position.Board(), n.Move)
	text := step.To.Japanese()
	if shogitext.Recaptures(n.Parent.Position, step.To) {
		text = "同　"
	}
	text += shogitext.Name(step.Kind)
	switch {
	case step.Drop():
		return text + "打"
	case step.Promote:
		text += "成"
	}
	return text + "(" + shogifile.Digits(step.From) + ")"
}

// pad fills text up to a number of columns, of which a kanji takes two.
func pad(text string, columns int) string {
	runes := utf8.RuneCountInString(text)
	wide := (len(text) - runes) / 2
	return text + strings.Repeat(" ", max(columns-runes-wide, 1))
}

func (w *writer) numbered(at fork, text string, elapsed time.Duration, more bool) {
	spent := int(w.out.Time(elapsed, time.Second) / time.Second)
	used := int(at.used[at.from.Position.Turn()] / time.Second)
	w.out.Print(fmt.Sprintf("%4d %s(%2d:%02d/%02d:%02d:%02d)",
		at.ply+1, pad(text, 13), spent/60, spent%60, used/3600, used/60%60, used%60))
	if more {
		w.out.Print("+")
	}
	w.out.Println()
}

func (w *writer) bookMove(n *record.Node) {
	const movesPerLine = 6
	before := n.Parent.Position
	board := before.Board()
	step, _ := shogitext.Decode(board, n.Move)
	text := step.Japanese(before, board)
	if utf8.RuneCountInString(text) == 3 {
		text = strings.Replace(text, "同", "同　", 1)
	}
	w.onLine++
	if w.onLine < movesPerLine && n.Next() != nil && n.Comment == "" && n.Bookmark == "" && n.Eval == nil {
		w.out.Print(pad(text, 12))
		return
	}
	w.out.Print(text)
	w.endLine()
}

// ending closes a line after at.from; declaration is the node of one, or nil.
func (w *writer) ending(at fork, outcome logic.Outcome, declaration *record.Node, more bool) {
	turn := at.from.Position.Turn()
	words := specials()
	if at.ply > 0 { // 不戦勝 and 不戦敗 are for games that were never played.
		words = slices.DeleteFunc(words, func(s shogifile.Special) bool { return s.Ending == logic.ByForfeit })
	}
	// No word says that the side not to move resigned, but the summary can.
	special, spelled := words.Spell(w.out, outcome, turn)
	if !spelled && outcome.Ending != logic.ByResignation {
		w.out.Lose("the ending %q was written as a plain win", phrase.Words(outcome.Ending))
	}
	if spelled && !w.book {
		var elapsed time.Duration
		if declaration != nil {
			elapsed = declaration.Elapsed
		}
		w.numbered(at, special.Word, elapsed, more)
	}
	w.endLine()
	w.out.Println(fmt.Sprintf("まで%d手で", at.ply), w.sentence(special, outcome, turn))
	if declaration != nil {
		w.comments(declaration)
	}
}

func (w *writer) sentence(special shogifile.Special, outcome logic.Outcome, turn logic.Side) string {
	winner, _ := outcome.Result.Winner()
	switch special.Ending {
	case "", logic.ByResignation:
		return shogifile.Seat(winner, w.handicap) + "の勝ち"
	case logic.ByTime:
		return "時間切れにより" + shogifile.Seat(winner, w.handicap) + "の勝ち"
	case logic.ByIllegalMove, logic.ByDeclaration:
		return shogifile.Seat(turn, w.handicap) + "の" + special.Word
	}
	return special.Word
}
