// Package shogi holds the rules of Shogi: moves, drops, promotion, mate,
// repetition, the 27-point declaration and handicaps, with SFEN and USI text.
package shogi

import (
	"strings"

	"golang.org/x/text/width"

	"sanban/internal/bitboard/shogiboard"
	"sanban/internal/phrase"
	"sanban/logic"
)

const size = 9

// Game is Shogi.
type Game struct{}

// Name returns "shogi".
func (Game) Name() string { return "shogi" }

// Start returns the starting position of an even game.
func (g Game) Start() logic.Position {
	start, err := g.Parse(shogiboard.StartSFEN)
	if err != nil {
		panic(err)
	}
	return start
}

// Parse reads SFEN, with or without the word "sfen" and the move number, or
// the word "startpos". Pieces and one king may be missing.
func (Game) Parse(text string) (logic.Position, error) {
	text = strings.TrimPrefix(strings.TrimSpace(strings.ReplaceAll(text, "_", " ")), "sfen ")
	if text == "startpos" {
		text = shogiboard.StartSFEN
	}
	setup, number, err := shogiboard.ParseSFEN(text)
	if err != nil {
		return nil, phrase.Errorf("bad SFEN: %w", err)
	}
	return begin(&setup, number)
}

// Arrange builds a position from Cells, Hands and Turn.
func (Game) Arrange(board logic.Board) (logic.Position, error) {
	if len(board.Cells) != shogiboard.Squares || board.Turn > logic.Second {
		return nil, &logic.SetupError{Flaw: logic.WrongBoard}
	}
	setup := shogiboard.Setup{Hands: board.Hands, Turn: board.Turn}
	for cell, piece := range board.Cells {
		if piece.Kind == logic.Empty {
			continue
		}
		if piece.Kind > logic.Dragon || piece.Owner != logic.OwnedByFirst && piece.Owner != logic.OwnedBySecond {
			return nil, &logic.SetupError{Flaw: logic.WrongBoard, Detail: squareOf(cell).String()}
		}
		setup.Cells[squareOf(cell)] = shogiboard.PieceOf(piece.Owner.Side(), piece.Kind)
	}
	return begin(&setup, 1)
}

func begin(setup *shogiboard.Setup, number int) (logic.Position, error) {
	setup.Odds = handicapPoints(setup)
	board, err := setup.Board()
	if err != nil {
		return nil, err
	}
	start := &position{board: board, number: number}
	start.judgeRepetition(nil)
	return start, nil
}

// ParseMove reads a USI move or "win", in either case and either width.
func (Game) ParseMove(text string) (logic.Move, error) {
	typed := strings.ToLower(strings.TrimSpace(width.Fold.String(text)))
	if len(typed) > 1 && typed[1] == '*' {
		typed = strings.ToUpper(typed[:1]) + typed[1:]
	}
	move := logic.Move(typed)
	if _, ok := shogiboard.ParseMove(move); !ok && move != logic.Declare {
		return "", phrase.Errorf("%.40q is not a Shogi move: write it like 7g7f, 8h2b+ or P*5e", text)
	}
	return move, nil
}

// Perft counts the leaves of the move tree, ignoring repetition and declaration.
func Perft(pos logic.Position, depth int) uint64 { return shogiboard.Of(pos).Perft(depth) }

// squareOf converts an index of logic.Board.Cells.
func squareOf(cell int) shogiboard.Square { return shogiboard.At(size-1-cell%size, cell/size) }
