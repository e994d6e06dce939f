package sgf

import (
	"strings"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/othello"
	"sanban/logic/reversi"
)

// setup gathers the discs placed before the first move.
type setup struct {
	cells []logic.Piece
	turn  logic.Owner
	line  int
}

func parseSquare(text string) (square int, ok bool) {
	text = strings.ToLower(codec.Fold(text))
	if len(text) != 2 {
		return 0, false
	}
	column, row := text[0]-'a', text[1]-'1'
	if text[1] >= 'a' {
		row = text[1] - 'a'
	}
	return int(row)*othello.Size + int(column), column < othello.Size && row < othello.Size
}

func (s *setup) add(property othello.Property) error {
	s.line = property.Line
	if property.Name == "PL" {
		side := strings.ToUpper(strings.TrimSpace(syntax().Value(property)))
		s.turn = map[string]logic.Owner{
			"B": logic.OwnedByFirst, "1": logic.OwnedByFirst, "W": logic.OwnedBySecond, "2": logic.OwnedBySecond,
		}[side]
		if s.turn == logic.Nobody {
			return phrase.Errorf("the side to move must be B or W, not %s", codec.Quote(side))
		}
		return nil
	}
	if s.cells == nil {
		s.cells = make([]logic.Piece, othello.Size*othello.Size)
	}
	piece := map[string]logic.Piece{
		"AB": {Kind: logic.Stone, Owner: logic.OwnedByFirst},
		"AW": {Kind: logic.Stone, Owner: logic.OwnedBySecond},
	}[property.Name]
	for value := range syntax().Values(property) {
		if err := s.fill(strings.TrimSpace(value), piece); err != nil {
			return err
		}
	}
	return nil
}

// fill sets one square, or the rectangle "aa:cc".
func (s *setup) fill(value string, piece logic.Piece) error {
	first, last, ranged := strings.Cut(value, ":")
	if !ranged {
		last = first
	}
	from, validFrom := parseSquare(first)
	to, validTo := parseSquare(last)
	switch {
	case value == "":
		return nil
	case !validFrom || !validTo || from > to || from%othello.Size > to%othello.Size:
		return phrase.Errorf("%s is not a square of the board", codec.Quote(value))
	}
	for square := from; square <= to; square++ {
		if column := square % othello.Size; from%othello.Size <= column && column <= to%othello.Size {
			s.cells[square] = piece
		}
	}
	return nil
}

// position returns the start. Discs that are set up replace the usual four,
// and then, without PL, the first move shows whose turn it is.
func (s *setup) position(mover logic.Side) (logic.Position, error) {
	board := reversi.Game{}.Start().Board()
	if s.cells != nil {
		board.Cells, board.Turn = s.cells, mover
	}
	if s.turn != logic.Nobody {
		board.Turn = s.turn.Side()
	}
	return reversi.Game{}.Arrange(board)
}

func color(side logic.Side) string { return "BW"[side : side+1] }

func writeSetup(out *codec.Output, board logic.Board) {
	for side := range logic.Side(2) {
		if board.Points[side] > 0 {
			out.Print("A", color(side))
		}
		for square, piece := range board.Cells {
			if piece.Owner == side.Owner() {
				out.Print("[", string(reversi.MoveAt(square)), "]")
			}
		}
	}
	out.Print("PL[", color(board.Turn), "]")
}
