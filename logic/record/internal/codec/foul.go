package codec

import (
	"errors"
	"slices"
	"strings"

	"sanban/internal/phrase"
	"sanban/logic"
)

// illegalMove is a move that the rules refuse, with what the file has after it.
// It is an error in the file unless it proves to be how the game ended.
type illegalMove struct {
	err *MoveError
	// before is the place where the move was tried.
	before Cursor
	// moves are it and those that follow in its line, as the file spells them.
	moves    []string
	comments []string
	// foul reports that the record ends the game for this move.
	foul bool
}

func (m *illegalMove) reason() logic.Refusal {
	if illegal, ok := errors.AsType[*logic.IllegalMoveError](m.err); ok {
		return illegal.Reason
	}
	return ""
}

// followsDefeat reports whether the mover had already lost by the rules of
// Shogi. Servers that do not stop at mate let the loser make such a move.
func (m *illegalMove) followsDefeat() bool {
	ending := m.before.Position.Outcome().Ending
	return ending == logic.ByCheckmate || ending == logic.ByNoMoves || ending == logic.ByPerpetualCheck
}

// isFoulGiven tells a foul from a miswritten move, by the ending that the record
// states. A foul is among the last moves: the reply may still take the king.
// Only two pawns on a file can go unnoticed for longer.
func (m *illegalMove) isFoulGiven(stated logic.Outcome) bool {
	const withReply = 2
	if stated.Ending == logic.ByIllegalMove || stated.Ending == logic.ByForfeit {
		return len(m.moves) <= withReply || m.reason() == logic.TwoPawns
	}
	usual := []logic.Refusal{logic.KingInCheck, logic.TwoPawns, logic.PawnDropMate, logic.NoFurtherMove}
	return stated.Over() && len(m.moves) <= withReply && slices.Contains(usual, m.reason())
}

// decideFoul gives the game against the maker of m, if stated shows m to be a
// foul. Programs differ on whose turn their word for a foul is meant from, so
// the rules name the loser.
func (m *illegalMove) decideFoul(stated logic.Outcome) {
	if m.foul || m.before.Outcome().Over() || !m.isFoulGiven(stated) {
		return
	}
	m.foul = true
	m.before.Verdict = logic.Outcome{Result: logic.Win(m.before.Position.Turn().Other()), Ending: logic.ByIllegalMove}
}

// settleIllegalMoves turns those that ended a game into warnings and comments,
// since the tree holds only legal moves. It returns the error for the first of
// the others, the main line's before any variation's, and warns of the rest.
func (b *Builder) settleIllegalMoves() *MoveError {
	var errs []*MoveError
	for _, m := range b.illegal {
		var label string
		switch {
		case m.foul:
			label = "Foul: "
			b.Warn(m.err.Line, "the game ended in a foul at move %d, %s: %s", m.err.Number(), Quote(m.err.Text), phrase.Words(m.reason()))
		case m.followsDefeat():
			label = "Played after the end: "
			b.Warn(m.err.Line, "move %d, %s, comes after the game was lost, and is kept as a comment", m.err.Number(), Quote(m.err.Text))
		default:
			errs = append(errs, m.err)
			continue
		}
		b.AddComment(m.before, label+strings.Join(m.moves, " "))
		for _, line := range m.comments {
			b.AddComment(m.before, line)
		}
	}
	if len(errs) == 0 {
		return nil
	}
	first := max(slices.IndexFunc(errs, func(err *MoveError) bool { return !err.Variation }), 0)
	for i, err := range errs {
		if i != first {
			b.Warn(0, "%v", err)
		}
	}
	return errs[first]
}
