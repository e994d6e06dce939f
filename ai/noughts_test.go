package ai_test

import (
	"context"
	"errors"
	"slices"
	"strings"

	"sanban/ai"
	deepening "sanban/ai/internal/search"
	"sanban/logic"
)

// noughts is a fourth game, noughts and crosses. It passes the same suites as
// the real ones, which shows that nothing shared assumes which games there are.
type noughts struct{}

// grid is nine cells of "X", "O" or "-". X moves after an even number of marks.
type grid struct {
	cells  string
	before *grid
	move   logic.Move
}

func (noughts) Name() string { return "noughts" }

func (noughts) Start() logic.Position { return &grid{cells: "---------"} }

func (noughts) Parse(text string) (logic.Position, error) {
	if len(text) != 9 || strings.Trim(text, "XO-") != "" {
		return nil, &logic.SetupError{Flaw: logic.WrongBoard}
	}
	return &grid{cells: text}, nil
}

func (g noughts) Arrange(board logic.Board) (logic.Position, error) {
	var cells []byte
	for _, piece := range board.Cells {
		cells = append(cells, "-XO"[piece.Owner])
	}
	return g.Parse(string(cells))
}

func (noughts) ParseMove(text string) (logic.Move, error) {
	if len(text) != 1 || text[0] < '1' || text[0] > '9' {
		return "", &logic.IllegalMoveError{Move: logic.Move(text), Reason: logic.NotAMove}
	}
	return logic.Move(text), nil
}

func (g *grid) Game() logic.Game { return noughts{} }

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
	_, err := noughts{}.ParseMove(string(m))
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

func noughtsLadder() (ladder ai.Ladder) {
	for level := range ladder {
		ladder[level].Depth = level + 1
	}
	return ladder
}

// noughtsEngine is plain negamax inside the shared deepening.
type noughtsEngine struct{}

func (noughtsEngine) NewGame() {}

func (noughtsEngine) Close() error { return nil }

func (noughtsEngine) Search(ctx context.Context, pos logic.Position, limits ai.Limits, report func(ai.Info)) (ai.Info, error) {
	if pos.Game() != (noughts{}) {
		return ai.Info{}, errors.New("this engine plays noughts and crosses")
	}
	return deepening.Run(ctx, deepening.Plan{
		Position: pos, Limits: limits, Report: report,
		Workers: func(control *deepening.Control) []deepening.Worker {
			return []deepening.Worker{&negamax{root: pos, meter: control.Meter()}}
		},
	})
}

type negamax struct {
	root  logic.Position
	meter deepening.Meter
}

func (n *negamax) Deepen(depth int, skip []logic.Move) deepening.Iteration {
	move, value := n.best(n.root, depth, skip)
	if n.meter.Flush() {
		return deepening.Iteration{}
	}
	line := ai.Line{Moves: []logic.Move{move}, Score: ai.Score{Kind: ai.Estimate, Value: value}, Depth: depth}
	return deepening.Iteration{Line: line, Final: depth >= len(n.root.Legal())}
}

func (n *negamax) best(pos logic.Position, depth int, skip []logic.Move) (best logic.Move, value float64) {
	if _, won := pos.Outcome().Result.Winner(); won {
		return "", -1
	}
	if n.meter.Tick() || depth == 0 {
		return "", 0
	}
	for _, move := range pos.Legal() {
		if next, err := pos.Play(move); err == nil && !slices.Contains(skip, move) {
			if _, reply := n.best(next, depth-1, nil); best == "" || -reply > value {
				best, value = move, -reply
			}
		}
	}
	return best, value
}
