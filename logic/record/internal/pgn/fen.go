package pgn

import (
	"slices"
	"strconv"
	"strings"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/othello"
	"sanban/logic/reversi"
)

// parseFEN reads Edax's FEN, in which row 8 comes first, p is a black disc and
// P a white one, or else a plain position.
func parseFEN(text string) (logic.Position, error) {
	fields := strings.SplitN(text, " ", 3)
	rows := strings.SplitN(fields[0], "/", othello.Size+1)
	if len(rows) == 1 {
		return reversi.Game{}.Parse(text)
	}
	if len(rows) != othello.Size || len(fields) < 2 || fields[1] != "b" && fields[1] != "w" {
		return nil, phrase.Errorf("the FEN %s does not have 8 rows and then b or w", codec.Quote(text))
	}
	pairs := []string{"p", "X", "P", "O"}
	for count := 1; count <= othello.Size; count++ {
		pairs = append(pairs, strconv.Itoa(count), strings.Repeat("-", count))
	}
	expand := strings.NewReplacer(pairs...)
	cells := ""
	for _, row := range slices.Backward(rows) {
		if len(row) > othello.Size || strings.Trim(row, "pP12345678") != "" || len(expand.Replace(row)) != othello.Size {
			return nil, phrase.Errorf("%s in the FEN is not a row of 8 Reversi squares", codec.Quote(row))
		}
		cells += expand.Replace(row)
	}
	return reversi.Game{}.Parse(cells + map[string]string{"b": " X", "w": " O"}[fields[1]])
}

func fen(pos logic.Position) string {
	pairs := []string{"X", "p", "O", "P"}
	for count := othello.Size; count > 0; count-- {
		pairs = append(pairs, strings.Repeat("-", count), strconv.Itoa(count))
	}
	cells, turn := pos.String(), pos.Turn()
	var rows []string
	for row := othello.Size - 1; row >= 0; row-- {
		rows = append(rows, cells[row*othello.Size:][:othello.Size])
	}
	return strings.NewReplacer(pairs...).Replace(strings.Join(rows, "/")) + " " + "bw"[turn:turn+1] + " - - 0 1"
}
