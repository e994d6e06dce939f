// Package tricolor is the rules of Tricolor, a Reversi with gray stones on a
// 9×9 board. docs/players/tricolor.md states them.
package tricolor

import (
	"sanban/internal/bitboard/tricolorboard"
	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/internal/disc"
)

const grid = disc.Grid(tricolorboard.Size)

// Game is Tricolor.
type Game struct{}

// Name returns "tricolor".
func (Game) Name() string { return "tricolor" }

// Start returns the usual starting position.
func (Game) Start() logic.Position {
	return newPosition(tricolorboard.Run{tricolorboard.Start()}, logic.First)
}

// Parse reads 81 cells, the side to move and the token.
func (g Game) Parse(text string) (logic.Position, error) {
	board, rest, err := grid.Parse(text, 1)
	if err != nil {
		return nil, phrase.Errorf("%w; a Tricolor position ends with the token, as in \"… X -\"", err)
	}
	letter := []rune(rest)[0]
	holder, ok := disc.Cell(letter)
	if !ok || holder == disc.Stone(logic.Nobody) {
		return nil, phrase.Errorf("the token must be X, O or -, not %q", letter)
	}
	board.Token = holder.Owner
	return g.Arrange(board)
}

// Arrange builds a position from Cells, Token and Turn.
func (Game) Arrange(board logic.Board) (logic.Position, error) {
	if len(board.Cells) != tricolorboard.Squares || board.Turn > logic.Second || board.Token > logic.OwnedBySecond ||
		board.Hands != [2]logic.Hand{} {
		return nil, &logic.SetupError{Flaw: logic.WrongBoard}
	}
	mover, opponent := board.Turn.Owner(), board.Turn.Other().Owner()
	var state tricolorboard.State
	for index, cell := range board.Cells {
		if cell.Kind == logic.Empty {
			continue
		}
		if cell.Kind != logic.Stone || cell.Owner > logic.OwnedBySecond {
			return nil, &logic.SetupError{Flaw: logic.WrongBoard, Detail: string(grid.Name(index))}
		}
		square := tricolorboard.At(index).Set()
		if cell.Owner != opponent {
			state.Ours = state.Ours.Or(square)
		}
		if cell.Owner != mover {
			state.Theirs = state.Theirs.Or(square)
		}
	}
	if state.Empty().Count() == tricolorboard.Squares {
		return nil, &logic.SetupError{Flaw: logic.NoStones}
	}
	switch board.Token {
	case mover:
		state.Token = tricolorboard.WithMover
	case opponent:
		state.Token = tricolorboard.WithOpponent
	}
	return newPosition(tricolorboard.Run{state}, board.Turn), nil
}

// ParseMove turns a typed square or "pass" into its canonical text.
func (Game) ParseMove(text string) (logic.Move, error) { return grid.ParseMove(text) }

// Diagram draws a Tricolor position for a terminal.
func Diagram(pos logic.Position) string {
	board := pos.Board()
	token := [...]string{
		logic.Nobody:        "in the middle: both may change",
		logic.OwnedByFirst:  "with Black: only Black may change",
		logic.OwnedBySecond: "with White: only White may change",
	}[board.Token]
	text := disc.Diagram(pos) + "Token " + token + "\n"
	changes := ""
	for _, move := range pos.Legal() {
		if index, ok := grid.Square(move); ok && board.Cells[index].Kind == logic.Stone {
			changes += " " + string(move)
		}
	}
	if changes != "" {
		text += "Changes:" + changes + "\n"
	}
	return text
}

// Name returns the text of a move on the bitboard.
func Name(move tricolorboard.Square) logic.Move {
	if move == tricolorboard.Pass {
		return logic.Pass
	}
	return grid.Name(move.Index())
}

// Run returns a copy of the states of pos's game since its last Play, or false
// if pos belongs to another game.
func Run(pos logic.Position) (tricolorboard.Run, bool) {
	p, ok := pos.(*position)
	if !ok {
		return nil, false
	}
	return p.run(), true
}
