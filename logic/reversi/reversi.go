// Package reversi is the rules of Reversi, as played in tournaments.
package reversi

import (
	"math/bits"

	"sanban/internal/bitboard/reversiboard"
	"sanban/logic"
	"sanban/logic/internal/disc"
)

const grid disc.Grid = 8

// Game is the rules. It implements logic.Game.
type Game struct{}

// Name returns "reversi".
func (Game) Name() string { return "reversi" }

// Start returns the four-disc opening position.
func (Game) Start() logic.Position { return &position{discs: reversiboard.Start()} }

// Parse reads 64 cells and the side to move.
func (g Game) Parse(text string) (logic.Position, error) {
	board, _, err := grid.Parse(text, 0)
	if err != nil {
		return nil, err
	}
	return g.Arrange(board)
}

// Arrange builds a position from a board's cells and turn.
func (Game) Arrange(board logic.Board) (logic.Position, error) {
	if len(board.Cells) != int(grid*grid) || board.Turn > logic.Second {
		return nil, &logic.SetupError{Flaw: logic.WrongBoard}
	}
	pos := &position{turn: board.Turn}
	for square, cell := range board.Cells {
		switch {
		case cell == disc.Stone(board.Turn.Owner()):
			pos.discs.Own |= 1 << square
		case cell == disc.Stone(board.Turn.Other().Owner()):
			pos.discs.Other |= 1 << square
		case cell.Kind != logic.Empty:
			return nil, &logic.SetupError{Flaw: logic.WrongBoard, Detail: string(grid.Name(square))}
		}
	}
	if pos.discs == (reversiboard.Board{}) {
		return nil, &logic.SetupError{Flaw: logic.NoStones}
	}
	return pos, nil
}

// ParseMove reads a square or a pass, in either case and width.
func (Game) ParseMove(text string) (logic.Move, error) { return grid.ParseMove(text) }

// Discs returns a position's bitboards, and false if it is not Reversi's.
func Discs(pos logic.Position) (reversiboard.Board, bool) {
	if p, ok := pos.(*position); ok {
		return p.discs, true
	}
	return reversiboard.Board{}, false
}

// MoveAt returns the move on a square of a bitboard.
func MoveAt(square int) logic.Move { return grid.Name(square) }

// Perft counts the lines of play of a given length from a Reversi position.
func Perft(pos logic.Position, depth int) uint64 { return pos.(*position).discs.Perft(depth) }

// Diagram draws a position for a terminal.
func Diagram(pos logic.Position) string { return disc.Diagram(pos) }

type position struct {
	discs  reversiboard.Board
	turn   logic.Side
	before *position
	last   logic.Move
}

func (*position) Game() logic.Game { return Game{} }

func (p *position) String() string { return disc.Text(p.Board()) }

func (p *position) Turn() logic.Side { return p.turn }

func (p *position) Legal() []logic.Move {
	moves := p.discs.Moves()
	if moves == 0 {
		if p.discs.Over() {
			return nil
		}
		return []logic.Move{logic.Pass}
	}
	legal := make([]logic.Move, 0, bits.OnesCount64(moves))
	for ; moves != 0; moves &= moves - 1 {
		legal = append(legal, grid.Name(bits.TrailingZeros64(moves)))
	}
	return legal
}

func (p *position) Play(m logic.Move) (logic.Position, error) {
	discs, refusal := p.after(m)
	if refusal != "" {
		return nil, &logic.IllegalMoveError{Move: m, Reason: refusal}
	}
	return &position{discs: discs, turn: p.turn.Other(), before: p, last: m}, nil
}

func (p *position) after(m logic.Move) (next reversiboard.Board, refusal logic.Refusal) {
	square, onBoard := grid.Square(m)
	switch {
	case !onBoard && m != logic.Pass:
		return next, logic.NotAMove
	case p.discs.Over():
		return next, logic.GameOver
	case m == logic.Pass && p.discs.Moves() != 0:
		return next, logic.CannotPass
	case m == logic.Pass:
		return p.discs.Pass(), ""
	case p.discs.Empty()&(1<<square) == 0:
		return next, logic.Occupied
	case p.discs.Flips(square) == 0:
		return next, logic.FlanksNothing
	}
	return p.discs.Play(square), ""
}

func (p *position) Previous() (logic.Position, logic.Move) {
	if p.before == nil {
		return nil, ""
	}
	return p.before, p.last
}

func (p *position) Outcome() logic.Outcome {
	if !p.discs.Over() {
		return logic.Outcome{}
	}
	result := logic.Draw
	if score := p.discs.Score(); score > 0 {
		result = logic.Win(p.turn)
	} else if score < 0 {
		result = logic.Win(p.turn.Other())
	}
	return logic.Outcome{Result: result, Ending: logic.ByCount}
}

func (p *position) Board() logic.Board {
	board := logic.Board{Size: int(grid), Cells: make([]logic.Piece, grid*grid), Turn: p.turn}
	place := func(side logic.Side, discs uint64) {
		board.Points[side] = bits.OnesCount64(discs)
		for ; discs != 0; discs &= discs - 1 {
			board.Cells[bits.TrailingZeros64(discs)] = disc.Stone(side.Owner())
		}
	}
	place(p.turn, p.discs.Own)
	place(p.turn.Other(), p.discs.Other)
	return board
}

// Symmetric says that turning or mirroring the board changes nothing.
func (*position) Symmetric() bool { return true }

// Tally returns each side's discs as tournaments count them, with the empty
// squares going to the winner.
func (p *position) Tally() (discs [2]int) {
	discs[p.turn] = (int(grid*grid) + p.discs.Score()) / 2
	discs[p.turn.Other()] = int(grid*grid) - discs[p.turn]
	return discs
}

func (*position) Clicks(m logic.Move) []logic.Click { return grid.Clicks(m) }

func (*position) Spell(clicks []logic.Click) (logic.Move, bool) { return grid.Spell(clicks) }
