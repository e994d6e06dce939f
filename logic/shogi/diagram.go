package shogi

import (
	"fmt"
	"strconv"
	"strings"

	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// kanji has one character for each logic.Kind.
var kanji = []rune("・歩香桂銀角飛金王と杏圭全馬龍")

var seatNames = [...]string{"▲ Sente (first)", "△ Gote (second)"}

// Diagram draws a Shogi position for a terminal: one kanji a piece with ^
// before the second player's, both hands, the move number and the mover.
func Diagram(pos logic.Position) string {
	p := pos.(*position)
	var text strings.Builder
	writeHand(&text, &p.board, logic.Second)
	const edge = "+---------------------------+\n"
	text.WriteString("   9  8  7  6  5  4  3  2  1\n" + edge)
	for rank := range size {
		text.WriteByte('|')
		for file := size - 1; file >= 0; file-- {
			piece := p.board.At(shogiboard.At(file, rank))
			text.WriteByte(" ^"[piece.Side()])
			text.WriteRune(kanji[piece.Kind()])
		}
		fmt.Fprintf(&text, "| %c\n", 'a'+rank)
	}
	text.WriteString(edge)
	writeHand(&text, &p.board, logic.First)
	fmt.Fprintf(&text, "Move %d: %s to move", p.number, seatNames[p.Turn()])
	if p.board.InCheck() {
		text.WriteString(", in check")
	}
	return text.String() + "\n"
}

func writeHand(text *strings.Builder, board *shogiboard.Board, side logic.Side) {
	text.WriteString(seatNames[side] + " in hand:")
	hand := board.Hand(side)
	if hand == 0 {
		text.WriteString(" none")
	}
	for _, kind := range shogiboard.HandOrder {
		if hand.Has(kind) {
			text.WriteString(" " + string(kanji[kind]))
		}
		if count := hand.Count(kind); count > 1 {
			text.WriteString(strconv.Itoa(count))
		}
	}
	text.WriteByte('\n')
}
