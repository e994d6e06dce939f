// Package noughts is a fourth game, noughts and crosses, for tests alone. It
// shows that nothing shared assumes which games there are.
package noughts

import (
	"strings"

	"sanban/logic"
)

// Game is the rules.
type Game struct{}

// grid is nine cells of "X", "O" or "-". X moves after an even number of marks.
type grid struct {
	cells  string
	before *grid
	move   logic.Move
}

// Name implements logic.Game.
func (Game) Name() string { return "noughts" }

// Start implements logic.Game.
func (Game) Start() logic.Position { return &grid{cells: "---------"} }

// Parse implements logic.Game.
func (Game) Parse(text string) (logic.Position, error) {
	if len(text) != 9 || strings.Trim(text, "XO-") != "" {
		return nil, &logic.SetupError{Flaw: logic.WrongBoard}
	}
	return &grid{cells: text}, nil
}

// Arrange implements logic.Game.
func (g Game) Arrange(board logic.Board) (logic.Position, error) {
	var cells []byte
	for _, piece := range board.Cells {
		cells = append(cells, "-XO"[piece.Owner])
	}
	return g.Parse(string(cells))
}

// ParseMove implements logic.Game.
func (Game) ParseMove(text string) (logic.Move, error) {
	if len(text) != 1 || text[0] < '1' || text[0] > '9' {
		return "", &logic.IllegalMoveError{Move: logic.Move(text), Reason: logic.NotAMove}
	}
	return logic.Move(text), nil
}

func (g *grid) Game() logic.Game { return Game{} }

func (g *grid) String() string { return g.cells }

func (g *grid) Turn() logic.Side { return logic.Side((9 - strings.Count(g.cells, "-")) % 2) }

func (g *grid) Legal() (moves []logic.Move) {
	for i, cell := range g.cells {
		if cell == '-' && !g.Outcome().Over() {
			moves = append(moves, logic.Move(rune('1'+i)))
		}
	}
	return moves
}

func (g *grid) Play(m logic.Move) (logic.Position, error) {
	_, err := Game{}.ParseMove(string(m))
	switch {
	case g.Outcome().Over():
		return nil, &logic.IllegalMoveError{Move: m, Reason: logic.GameOver}
	case err != nil:
		return nil, err
	case g.cells[m[0]-'1'] != '-':
		return nil, &logic.IllegalMoveError{Move: m, Reason: logic.Occupied}
	}
	cells := []byte(g.cells)
	cells[m[0]-'1'] = "XO"[g.Turn()]
	return &grid{string(cells), g, m}, nil
}

func (g *grid) Previous() (logic.Position, logic.Move) {
	if g.before == nil {
		return nil, ""
	}
	return g.before, g.move
}

func (g *grid) Outcome() logic.Outcome {
	for _, row := range [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}} {
		if mark := g.cells[row[0]]; mark != '-' && mark == g.cells[row[1]] && mark == g.cells[row[2]] {
			return logic.Outcome{Result: logic.Win(logic.Side(strings.IndexByte("XO", mark))), Ending: logic.ByCount}
		}
	}
	if !strings.Contains(g.cells, "-") {
		return logic.Outcome{Result: logic.Draw, Ending: logic.ByCount}
	}
	return logic.Outcome{}
}

func (g *grid) Board() logic.Board {
	board := logic.Board{Size: 3, Cells: make([]logic.Piece, 9), Turn: g.Turn()}
	for i, cell := range g.cells {
		if cell != '-' {
			board.Cells[i] = logic.Piece{Kind: logic.Stone, Owner: logic.Owner(strings.IndexRune("-XO", cell))}
		}
	}
	return board
}

func (g *grid) Clicks(m logic.Move) []logic.Click { return []logic.Click{{Index: int(m[0] - '1')}} }

func (g *grid) Spell(clicks []logic.Click) (logic.Move, bool) {
	if len(clicks) != 1 {
		return "", false
	}
	return logic.Move(rune('1' + clicks[0].Index)), true
}
