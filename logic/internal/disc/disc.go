// Package disc is the text that the disc games share: square names, typed
// moves, cells and the terminal diagram.
package disc

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"sanban/internal/phrase"
	"sanban/logic"
)

// Grid is a square board, by the length of its side (at most 9).
type Grid int

// Name returns the move on a square, such as "f5".
func (g Grid) Name(square int) logic.Move {
	return logic.Move([]byte{'a' + byte(square%int(g)), '1' + byte(square/int(g))})
}

// Square returns the square that a canonical move names, if it names one.
func (g Grid) Square(m logic.Move) (int, bool) {
	if len(m) != 2 {
		return 0, false
	}
	column, row := int(m[0]-'a'), int(m[1]-'1')
	return row*int(g) + column, column < int(g) && row < int(g)
}

// ParseMove turns a typed move, in either case and width, into canonical text.
func (g Grid) ParseMove(text string) (logic.Move, error) {
	move := logic.Move(strings.ToLower(Squeeze(text)))
	switch move {
	case logic.Pass, "pa", "ps", "--", "パス":
		return logic.Pass, nil
	}
	if _, ok := g.Square(move); !ok {
		return "", &logic.IllegalMoveError{Move: logic.Move(strings.TrimSpace(text)), Reason: logic.NotAMove}
	}
	return move, nil
}

// Clicks spells a move: one click on its square, or none for a pass.
func (g Grid) Clicks(m logic.Move) []logic.Click {
	if square, ok := g.Square(m); ok {
		return []logic.Click{{Target: logic.OnSquare, Index: square}}
	}
	return nil
}

// Spell is the inverse of Clicks.
func (g Grid) Spell(clicks []logic.Click) (logic.Move, bool) {
	if len(clicks) != 1 || clicks[0].Target != logic.OnSquare || clicks[0].Index < 0 || clicks[0].Index >= int(g*g) {
		return "", false
	}
	return g.Name(clicks[0].Index), true
}

// Squeeze folds full-width characters and drops all white space.
func Squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '\uFEFF' {
			return -1
		}
		return r
	}, width.Fold.String(text))
}

// Stone returns a stone of an owner; Nobody's is gray.
func Stone(owner logic.Owner) logic.Piece { return logic.Piece{Kind: logic.Stone, Owner: owner} }

// Letter returns a cell's character: X, O, G or -.
func Letter(cell logic.Piece) byte {
	if cell.Kind == logic.Empty {
		return '-'
	}
	return "GXO"[cell.Owner]
}

// Cell is the inverse of Letter. It also takes lower case, and the * and . of
// other programs.
func Cell(letter rune) (logic.Piece, bool) {
	switch unicode.ToUpper(letter) {
	case '-', '.':
		return logic.Piece{}, true
	case 'X', '*':
		return Stone(logic.OwnedByFirst), true
	case 'O':
		return Stone(logic.OwnedBySecond), true
	case 'G':
		return Stone(logic.Nobody), true
	}
	return logic.Piece{}, false
}

// Text writes a board's cells, a space and the side to move.
func Text(board logic.Board) string {
	text := make([]byte, 0, len(board.Cells)+2)
	for _, cell := range board.Cells {
		text = append(text, Letter(cell))
	}
	return string(append(text, ' ', Letter(Stone(board.Turn.Owner()))))
}

// Parse reads what Text writes, followed by exactly extra more characters,
// which it returns. White space may stand anywhere.
func (g Grid) Parse(text string, extra int) (board logic.Board, rest string, err error) {
	letters, squares := []rune(Squeeze(text)), int(g*g)
	if want := squares + 1 + extra; len(letters) != want {
		return board, "", phrase.Errorf("a position has %d characters (%d cells, then the side to move), but this has %d",
			want, squares, len(letters))
	}
	board = logic.Board{Size: int(g), Cells: make([]logic.Piece, squares)}
	for square, letter := range letters[:squares] {
		var ok bool
		board.Cells[square], ok = Cell(letter)
		if !ok {
			return logic.Board{}, "", phrase.Errorf("%q on %s is neither a stone nor an empty square", letter, g.Name(square))
		}
	}
	mover, _ := Cell(letters[squares])
	if mover.Owner == logic.Nobody {
		return logic.Board{}, "", phrase.Errorf("the side to move must be X or O, not %q", letters[squares])
	}
	board.Turn = mover.Owner.Side()
	return board, string(letters[squares+1:]), nil
}

// Diagram draws a position for a terminal, with the stone counts below. A *
// marks each empty square where the mover may play.
func Diagram(pos logic.Position) string {
	board := pos.Board()
	grid := Grid(board.Size)
	playable := make([]bool, len(board.Cells))
	for _, move := range pos.Legal() {
		if square, ok := grid.Square(move); ok {
			playable[square] = true
		}
	}
	var out strings.Builder
	out.WriteString("  a b c d e f g h i"[:1+2*board.Size])
	for square, cell := range board.Cells {
		if square%board.Size == 0 {
			fmt.Fprintf(&out, "\n%d", square/board.Size+1)
		}
		letter := Letter(cell)
		if cell.Kind == logic.Empty && playable[square] {
			letter = '*'
		}
		fmt.Fprintf(&out, " %c", letter)
	}
	fmt.Fprintf(&out, "\nBlack (X) %d, White (O) %d\n", board.Points[logic.First], board.Points[logic.Second])
	return out.String()
}
