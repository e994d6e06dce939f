package motif

import "sanban/logic"

// Step is a move of a line.
type Step struct {
	Move          logic.Move
	Before, After logic.Position
}

// Target returns the square that the move lands on, or -1 if it has none.
func (s Step) Target() int {
	square := -1
	for _, click := range s.Before.Clicks(s.Move) {
		if click.Target == logic.OnSquare {
			square = click.Index
		}
	}
	return square
}

// Path is a line played out. The mover plays its even steps, passes included.
type Path []Step

// Walk plays moves for as long as they are legal.
func Walk(pos logic.Position, moves []logic.Move) Path {
	var steps Path
	for _, move := range moves {
		after, err := pos.Play(move)
		if err != nil {
			break
		}
		steps, pos = append(steps, Step{move, pos, after}), after
	}
	return steps
}

// UpTo returns the first plies steps, or all if there are fewer.
func (p Path) UpTo(plies int) Path { return p[:min(len(p), plies)] }

// End returns the position after a path that is not empty.
func (p Path) End() logic.Position { return p[len(p)-1].After }

// Moves returns the moves alone.
func (p Path) Moves() []logic.Move {
	moves := make([]logic.Move, len(p))
	for i, s := range p {
		moves[i] = s.Move
	}
	return moves
}
