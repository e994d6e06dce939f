package tricolor

import (
	"slices"

	"sanban/internal/bitboard/tricolorboard"
	"sanban/logic"
	"sanban/logic/internal/disc"
)

type position struct {
	state tricolorboard.State
	turn  logic.Side
	// moves are the legal Plays and Changes.
	moves tricolorboard.Set
	over  bool
	// runLength counts this position and those before it that could recur.
	runLength int

	previous *position
	move     logic.Move
}

func newPosition(run tricolorboard.Run, turn logic.Side) *position {
	plays, changes := run.Moves()
	return &position{state: *run.Now(), turn: turn, moves: plays.Or(changes), over: run.Over(), runLength: len(run)}
}

func (p *position) run() tricolorboard.Run {
	run := make(tricolorboard.Run, p.runLength, p.runLength+1)
	for i := range slices.Backward(run) {
		run[i], p = p.state, p.previous
	}
	return run
}

func (p *position) Game() logic.Game { return Game{} }

func (p *position) Turn() logic.Side { return p.turn }

func (p *position) String() string {
	board := p.Board()
	return disc.Text(board) + [...]string{" -", " X", " O"}[board.Token]
}

func (p *position) Legal() []logic.Move {
	if p.over {
		return nil
	}
	if !p.moves.Any() {
		return []logic.Move{logic.Pass}
	}
	legal := make([]logic.Move, 0, p.moves.Count())
	for square := range p.moves.All() {
		legal = append(legal, Name(square))
	}
	return legal
}

func (p *position) Play(m logic.Move) (logic.Position, error) {
	move := tricolorboard.Pass
	if index, ok := grid.Square(m); ok {
		move = tricolorboard.At(index)
	} else if m != logic.Pass {
		return nil, &logic.IllegalMoveError{Move: m, Reason: logic.NotAMove}
	}
	if reason := p.refusal(move); reason != "" {
		return nil, &logic.IllegalMoveError{Move: m, Reason: reason}
	}
	next := newPosition(p.run().Then(move), p.turn.Other())
	next.previous, next.move = p, m
	return next, nil
}

// refusal returns why a move is illegal, or "" if it is legal.
func (p *position) refusal(move tricolorboard.Square) logic.Refusal {
	switch s := &p.state; {
	case p.over:
		return logic.GameOver
	case move == tricolorboard.Pass && p.moves.Any():
		return logic.CannotPass
	case move == tricolorboard.Pass || p.moves.Has(move):
		return ""
	case s.Own().Or(s.Opposing()).Has(move):
		return logic.Occupied
	case s.Gray().Has(move) && s.Token == tricolorboard.WithOpponent:
		return logic.TokenWithOpponent
	case !s.Board.Moves().Has(move):
		return logic.FlanksNothing
	default:
		return logic.RepeatsPosition
	}
}

func (p *position) Previous() (logic.Position, logic.Move) {
	if p.previous == nil {
		return nil, ""
	}
	return p.previous, p.move
}

func (p *position) Outcome() logic.Outcome {
	if !p.over {
		return logic.Outcome{}
	}
	return p.count()
}

// stallingPlies without a Play are taken for a game that is going nowhere.
const stallingPlies = 20

// Stalled returns the result that counting now would give, once no stone has
// been placed for long. The rules let such a game go on.
func (p *position) Stalled() (result logic.Result, stalled bool) {
	earlier := p
	for range stallingPlies {
		if earlier.previous == nil {
			return result, false
		}
		earlier = earlier.previous
	}
	return p.count().Result, earlier.stones() == p.stones()
}

func (p *position) stones() int {
	return p.state.Own().Or(p.state.Opposing()).Or(p.state.Gray()).Count()
}

func (p *position) count() logic.Outcome {
	outcome := logic.Outcome{Result: logic.Draw, Ending: logic.ByCount}
	switch p.state.Verdict() {
	case 1:
		outcome.Result = logic.Win(p.turn)
	case -1:
		outcome.Result = logic.Win(p.turn.Other())
	}
	if outcome.Result != logic.Draw && p.state.Lead() == 0 {
		outcome.Ending = logic.ByToken
	}
	return outcome
}

func (p *position) Board() logic.Board {
	mover, opponent := p.turn, p.turn.Other()
	board := logic.Board{Size: tricolorboard.Size, Cells: make([]logic.Piece, tricolorboard.Squares), Turn: mover}
	put := func(stones tricolorboard.Set, owner logic.Owner) {
		for square := range stones.All() {
			board.Cells[square.Index()] = disc.Stone(owner)
		}
	}
	put(p.state.Own(), mover.Owner())
	put(p.state.Opposing(), opponent.Owner())
	put(p.state.Gray(), logic.Nobody)
	board.Points[mover], board.Points[opponent] = p.state.Own().Count(), p.state.Opposing().Count()
	switch p.state.Token {
	case tricolorboard.WithMover:
		board.Token = mover.Owner()
	case tricolorboard.WithOpponent:
		board.Token = opponent.Owner()
	}
	return board
}

// Symmetric says that turning or mirroring the board changes nothing.
func (*position) Symmetric() bool { return true }

// Tally returns each side's stones.
func (p *position) Tally() [2]int { return p.Board().Points }

func (p *position) Clicks(m logic.Move) []logic.Click { return grid.Clicks(m) }

func (p *position) Spell(clicks []logic.Click) (logic.Move, bool) { return grid.Spell(clicks) }
