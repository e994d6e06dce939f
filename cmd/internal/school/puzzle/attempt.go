package puzzle

import (
	"slices"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/cmd/internal/catalog"
	"sanban/logic"
)

// Attempt is how far the player has come in a puzzle. Where another move proves
// as good as the solution's, its Puzzle holds the line that is then followed.
type Attempt struct {
	Puzzle
	// Ply counts the moves of the solution that are on the board.
	Ply      int
	Position logic.Position
}

// Begin starts an attempt at p, which must have a solution.
func (p Puzzle) Begin() Attempt { return Attempt{Puzzle: p, Position: p.Start} }

// Solved reports whether every move has been found.
func (a Attempt) Solved() bool { return a.Ply >= len(a.Solution) }

// Hint returns the move to find, with its reason.
func (a Attempt) Hint() review.Hint {
	return catalog.Of(a.Position.Game()).Guide.HintFor(a.Position, a.Line(a.Ply))
}

// Mark is what a move is worth.
type Mark uint8

// The marks. Those from Wrong on are misses, and those before it may be taken back freely.
const (
	Right Mark = iota
	// NoCheck breaks the rule of a mate problem.
	NoCheck
	// Slower mates too, but later.
	Slower
	// Weaker is a good move beside a better one.
	Weaker
	// Wrong is explained by the verdict's Judgement.
	Wrong
	// Escapes lets the king out.
	Escapes
	// Unproven is a check after which no mate was found in time.
	Unproven
)

// Verdict is the answer to a move.
type Verdict struct {
	Mark Mark
	Move logic.Move
	// Reply is what to play on the board after the move: the defence, or the refutation.
	Reply []logic.Move
	// Next is the attempt after the move, and the same attempt unless that is Right.
	Next Attempt
	// Judgement compares the move with the solution, if an engine was asked. Its
	// reason is left out where it would give the solution away.
	Judgement review.Judgement
	// Game is the judgement of the game's move, once a Mistake has been put right.
	Game review.Judgement
}

// IsMiss reports whether the move fails the puzzle.
func (v Verdict) IsMiss() bool { return v.Mark >= Wrong }

// Try marks a legal move, unless that takes a search: see Trainer.Mark.
func (a Attempt) Try(move logic.Move) (Verdict, bool) {
	after, err := a.Position.Play(move)
	switch {
	case err != nil || a.Type == Mistake:
		return Verdict{}, false
	case move == a.Solution[a.Ply]:
		return a.advance(), true
	case after.Outcome().Ending == logic.ByCheckmate:
		return a.along(ai.Line{Moves: []logic.Move{move}, Score: ai.Score{Kind: ai.Mate, Value: 1}}).advance(), true
	case slices.Contains(a.Others, move):
		return a.along(ai.Line{Moves: []logic.Move{move}, Score: a.Score}).advance(), true
	case a.Type == Mate && !after.Board().Check:
		return Verdict{Mark: NoCheck, Move: move, Next: a}, true
	default:
		return Verdict{}, false
	}
}

// advance plays the solution's move and the answer, and any pass that the solver must make.
func (a Attempt) advance() Verdict {
	first := a.Ply
	for !a.Solved() && (a.Ply == first || a.Ply%2 == 1 || a.Solution[a.Ply] == logic.Pass) {
		next, err := a.Position.Play(a.Solution[a.Ply])
		if err != nil {
			panic(err) // Every solution has been played through before it is posed.
		}
		a.Position, a.Ply = next, a.Ply+1
	}
	return Verdict{Mark: Right, Move: a.Solution[first], Reply: a.Solution[first+1 : a.Ply], Next: a}
}

// along returns the attempt with another line from its position on.
func (a Attempt) along(line ai.Line) Attempt {
	asked := len(line.Moves)
	if a.Type != Mate && a.Type != Ending {
		asked = 1
	}
	// The last move asked for is the solver's, and no pass.
	for asked > 1 && (asked%2 == 0 || line.Moves[asked-1] == logic.Pass) {
		asked--
	}
	a.Solution, a.Sequel, a.Score = slices.Concat(a.Solution[:a.Ply], line.Moves[:asked]), line.Moves[asked:], line.Score
	if a.Score.Kind == ai.Mate {
		a.Score.Value += float64(a.Ply)
	}
	return a
}
