package learn

import (
	"sanban/ai/review"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/school/puzzle"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// step is one of the solver's moves in a solution, with what explains it.
type step struct {
	before, after logic.Position
	move, reply   logic.Move
	kind          puzzle.Type
	reason        review.Reason
}

func stepsOf(p puzzle.Puzzle) []step {
	var steps []step
	pos := p.Start
	for ply := 0; ply < len(p.Solution); ply += 2 {
		s := stepAt(p, ply, pos)
		if s.move != logic.Pass {
			steps = append(steps, s)
		}
		pos, _ = s.after.Play(s.reply) // Only the last step has no reply.
	}
	return steps
}

func stepAt(p puzzle.Puzzle, ply int, pos logic.Position) step {
	s := step{before: pos, move: p.Solution[ply], kind: p.Type}
	s.after, _ = pos.Play(s.move) // Every solution has been played through before it is posed.
	if ply+1 < len(p.Solution) {
		s.reply = p.Solution[ply+1]
	}
	if p.Type != puzzle.Mate {
		s.reason = catalog.Of(pos.Game()).Guide.HintFor(pos, p.Line(ply)).Reason
	}
	return s
}

func (s step) heading(c *shell.Context) string {
	if s.reply == "" {
		return c.Notate(s.before, s.move)
	}
	return c.LineText(s.before, []logic.Move{s.move, s.reply}, 2)
}

func (s step) text(c *shell.Context) string {
	switch {
	case s.kind == puzzle.Mate:
		return s.mateText(c)
	case s.reason.Kind != review.NoReason:
		return c.Because(s.reason)
	case len(s.before.Legal()) == 1:
		return c.T("There is no other move.")
	case s.kind == puzzle.Recall:
		return c.T("This is the move of your opening.")
	default:
		return c.T("No simple rule explains it. Play it through to see what it leads to.")
	}
}

// travel returns the piece that a Shogi move takes up, where it lands, and what stood there.
func travel(pos logic.Position, move logic.Move) (piece logic.Kind, to int, taken logic.Kind) {
	clicks, cells := pos.Clicks(move), pos.Board().Cells
	piece, to = logic.Kind(clicks[0].Index), clicks[1].Index
	if clicks[0].Target == logic.OnSquare {
		piece = cells[clicks[0].Index].Kind
	}
	return piece, to, cells[to].Kind
}

func (s step) isSacrifice() bool {
	if s.reply == "" {
		return false
	}
	_, to, _ := travel(s.before, s.move)
	_, answeredOn, _ := travel(s.after, s.reply)
	return to == answeredOn
}

// discovery tells of a check by a piece that did not move, and is empty for any other.
func (s step) discovery(c *shell.Context) string {
	piece, _, _ := travel(s.before, s.move)
	move, _ := shogiboard.ParseMove(s.move) // A mate problem has no declaration.
	board := shogiboard.Of(s.after)
	uncovered := board.Checkers().Without(shogiboard.Only(move.To()))
	if !uncovered.Any() {
		return ""
	}
	checker := c.PieceName(board.At(uncovered.First()).Kind())
	if board.Checkers().Several() {
		return c.T("A double check, by the %s and the %s: only a move of the king could meet it.", c.PieceName(board.At(move.To()).Kind()), checker)
	}
	return c.T("The %s steps aside, and uncovers a check by the %s.", c.PieceName(piece), checker)
}

func (s step) mateText(c *shell.Context) string {
	discovery := s.discovery(c)
	if discovery != "" && s.reply != "" {
		return discovery
	}
	if s.reply == "" && s.after.Outcome().Over() {
		return c.Join(discovery, c.T("Mate: the king has nowhere to go, and nothing stops the check."))
	}
	if s.reply == "" {
		return c.Join(discovery, c.T("Mate: a piece put in between would only be taken."))
	}
	piece, _, taken := travel(s.before, s.move)
	defender, _, _ := travel(s.after, s.reply)
	switch {
	case s.isSacrifice() && taken != logic.Empty:
		return c.T("The %s is given for the %s, and the %s must take back.", c.PieceName(piece), c.PieceName(taken), c.PieceName(defender))
	case s.isSacrifice():
		return c.T("The %s is given up, to draw the %s to that square.", c.PieceName(piece), c.PieceName(defender))
	case defender != logic.King:
		return c.T("The %s checks, and a %s is put in between.", c.PieceName(piece), c.PieceName(defender))
	case taken != logic.Empty:
		return c.T("The %s takes the %s with check, and the king must run.", c.PieceName(piece), c.PieceName(taken))
	default:
		return c.T("The %s checks, and drives the king on.", c.PieceName(piece))
	}
}

// mateIdea is the first step of a hint in a mate problem, where "look for a mate" would say nothing.
func (s step) mateIdea(c *shell.Context) string {
	_, _, taken := travel(s.before, s.move)
	switch {
	case s.reply == "":
		return c.T("Find the squares that the king could flee to. One check covers them all.")
	case taken != logic.Empty:
		return c.T("Win a piece with check. You will need it.")
	case s.isSacrifice():
		return c.T("Give up a piece, to draw the king or a defender to a worse square.")
	default:
		return c.T("Find the king's way out, and give the check that keeps it closed.")
	}
}
