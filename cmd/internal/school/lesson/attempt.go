package lesson

import (
	"slices"

	"sanban/internal/phrase"
	"sanban/logic"
)

// Attempt is a player's way through one exercise.
type Attempt struct {
	exercise *Exercise
	step     int
	position logic.Position
}

// Begin starts an attempt at e.
func (e *Exercise) Begin() Attempt { return Attempt{exercise: e, position: e.Start} }

// Position returns the position after the right moves so far and their replies.
func (a Attempt) Position() logic.Position { return a.position }

// Solved reports whether every move has been found.
func (a Attempt) Solved() bool { return a.step == len(a.exercise.Steps) }

// Step returns the move to find, or the last one once the exercise is solved.
func (a Attempt) Step() *Step { return a.exercise.Steps[min(a.step, len(a.exercise.Steps)-1)] }

// Answers returns the moves that are right now. A step may list more, for the
// other orders in which its moves can be played.
func (a Attempt) Answers() []logic.Move {
	if a.Solved() {
		return nil
	}
	legal := a.position.Legal()
	return slices.DeleteFunc(slices.Clone(a.Step().Answers), func(m logic.Move) bool { return !slices.Contains(legal, m) })
}

// Verdict is the answer to a move. A wrong move with neither Written nor
// Shortfall does what the task asks but is not good enough, and only an engine
// can say why.
type Verdict struct {
	Right bool
	// Written is the lesson's own answer to a tempting mistake.
	Written Text
	// Shortfall says which part of the task a wrong move fails.
	Shortfall error
	// Line follows the move: the opponent's reply, or the refutation.
	Line []logic.Move
}

// Try judges a move and returns the attempt as it stands afterwards, which is
// unchanged if the move is wrong. The error is the rules' refusal.
func (a Attempt) Try(move logic.Move) (Attempt, Verdict, error) {
	after, err := a.position.Play(move)
	if err != nil {
		return a, Verdict{}, err
	}
	step := a.Step()
	if !slices.Contains(a.Answers(), move) {
		return a, step.refuse(played{a.position, move, after}), nil
	}
	verdict := Verdict{Right: true}
	if step.Reply != "" {
		after, err = after.Play(step.Reply)
		if err != nil {
			return a, Verdict{}, err
		}
		verdict.Line = []logic.Move{step.Reply}
	}
	return Attempt{a.exercise, a.step + 1, after}, verdict, nil
}

func (s *Step) refuse(p played) Verdict {
	for _, m := range s.mistakes {
		if slices.Contains(m.moves, p.move) {
			return Verdict{Written: m.why, Line: m.refutation}
		}
	}
	if slices.Contains(s.Answers, p.move+"+") {
		return Verdict{Shortfall: phrase.Errorf("The right square, but the piece is stronger if it promotes.")}
	}
	if short := s.goal.judge(p); short != nil {
		return Verdict{Shortfall: short.why, Line: short.line}
	}
	return Verdict{}
}
