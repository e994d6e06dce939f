// Package othello is what the Reversi formats GGF, SGF, PGN and WTHOR share.
package othello

import (
	"strconv"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/record/internal/codec"
	"sanban/logic/reversi"
)

// Size is the length of the board's side.
const Size = 8

// Score returns each side's discs, with the empty squares to the winner as in
// tournaments.
func Score(pos logic.Position) (black, white int) {
	points := pos.Board().Points
	black, white = points[logic.First], points[logic.Second]
	switch {
	case black > white:
		return Size*Size - white, white
	case white > black:
		return black, Size*Size - black
	}
	return Size * Size / 2, Size * Size / 2
}

// ResultOf returns the result that Black's margin means.
func ResultOf(margin float64) logic.Result {
	switch {
	case margin > 0:
		return logic.FirstWins
	case margin < 0:
		return logic.SecondWins
	}
	return logic.Draw
}

// Move reads a square or a pass.
func Move(text string) (logic.Move, bool) {
	move, err := reversi.Game{}.ParseMove(text)
	return move, err == nil
}

// Name returns a player's name, or "" for the "?" that stands for none.
func Name(text string) string {
	if text == "?" {
		return ""
	}
	return text
}

// WrongSize returns the error for another board.
func WrongSize(line int, size string) error {
	side, err := strconv.Atoi(size)
	if err != nil {
		return codec.Errorf(line, "the board's size is %s: only 8×8 is played here", codec.Quote(size))
	}
	return codec.Errorf(line, "the game is on a %d×%d board: only 8×8 is played here", side, side)
}

// Setup returns the error for a starting position that cannot be played.
func Setup(line int, err error) error {
	return codec.At(line, phrase.Errorf("starting position: %w", err))
}
