package shogitext

import (
	"errors"
	"slices"

	"sanban/logic"
)

// Refusals of a written move that the rules do not have.
const (
	Ambiguous    logic.Refusal = "more than one piece can make that move"
	OutOfTurn    logic.Refusal = "it is the other side's turn"
	NotTheSame   logic.Refusal = "the last move did not end there"
	AnotherPiece logic.Refusal = "another piece stands on that square"
)

// Written is a move as far as a notation describes it. The zero value of a
// field says nothing.
type Written struct {
	Mover    logic.Owner
	From, To Square
	// Same says that the move ends where the last one did.
	Same    bool
	Kind    logic.Kind
	Marks   []Mark
	Promote bool
	Drop    bool
}

// Resolve returns the move that w means in pos, or why there is none. The move
// may still be illegal: Play then gives the reason.
func (w Written) Resolve(pos logic.Position) (logic.Move, logic.Refusal) {
	board := pos.Board()
	if w.Same {
		last, ok := lastDestination(pos)
		if !ok || w.To.OnBoard() && w.To != last {
			return "", NotTheSame
		}
		w.To = last
	}
	step := Step{From: w.From, To: w.To, Kind: w.Kind, Promote: w.Promote}
	switch {
	case len(board.Cells) != 81 || !w.To.OnBoard() || w.Kind == logic.Empty:
		return "", logic.NotAMove
	case pos.Outcome().Over():
		return "", logic.GameOver
	case w.Mover != logic.Nobody && w.Mover != board.Turn.Owner():
		return "", OutOfTurn
	case w.Drop && w.Promote:
		return "", logic.CannotPromote
	case w.Drop && w.Kind > logic.Gold:
		return "", logic.NotInHand
	case w.Drop:
		step.From = Square{}
		return step.Move(), ""
	case w.From == Square{}:
		return w.search(pos, board)
	case !w.From.OnBoard():
		return "", logic.NotAMove
	case board.Cells[w.From.Cell()].Owner != board.Turn.Owner():
		return "", logic.NoPieceThere
	case board.Cells[w.From.Cell()].Kind != w.Kind:
		return "", AnotherPiece
	}
	return step.Move(), ""
}

// search finds the piece that w does not locate. Some programs count only legal
// moves as rivals, so legality settles what the marks leave open.
func (w Written) search(pos logic.Position, board logic.Board) (logic.Move, logic.Refusal) {
	a := approach{board.Turn, w.Kind, w.To, Origins(board, w.Kind, w.To)}
	var moves []logic.Move
	for _, from := range a.matching(w.Marks...) {
		moves = append(moves, Step{From: from, To: w.To, Kind: w.Kind, Promote: w.Promote}.Move())
	}
	held := w.Kind <= logic.Gold && board.Hands[board.Turn][w.Kind] > 0 && !w.Promote && len(w.Marks) == 0
	if len(moves) == 1 && !held {
		return moves[0], ""
	}
	legal := slices.DeleteFunc(slices.Clone(moves), func(m logic.Move) bool { return refusal(pos, m) != "" })
	switch {
	case len(legal) == 1:
		return legal[0], ""
	case len(legal) > 1:
		return "", Ambiguous
	case held && (len(moves) == 0 || refusal(pos, moves[0]) == logic.KingInCheck):
		if drop := (Step{To: w.To, Kind: w.Kind}).Move(); len(moves) == 0 || refusal(pos, drop) == "" {
			return drop, ""
		}
	case len(moves) == 0:
		return "", logic.CannotReach
	}
	return moves[0], ""
}

func refusal(pos logic.Position, m logic.Move) logic.Refusal {
	_, err := pos.Play(m)
	if illegal, ok := errors.AsType[*logic.IllegalMoveError](err); ok {
		return illegal.Reason
	}
	return ""
}
