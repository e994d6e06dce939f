package review

import "sanban/logic"

// evidence is a mistake with both of its lines played out.
type evidence struct {
	Judgement
	mover        logic.Side
	played, best path
}

// An explainer returns a reason that the evidence bears out, or the zero Reason.
type explainer func(evidence) Reason

func (g Guide) explain(j Judgement) []Reason {
	e := evidence{Judgement: j, mover: j.Before.Turn(), played: walk(j.Before, j.Played.Moves), best: walk(j.Before, j.Best.Moves)}
	for _, explain := range g.explainers {
		if reason := explain(e); reason.Kind != NoReason {
			return []Reason{reason}
		}
	}
	return nil
}

// step is a move of a line.
type step struct {
	move          logic.Move
	before, after logic.Position
}

// path is a line played out. The mover plays its even steps.
type path []step

// walk plays moves for as long as they are legal.
func walk(pos logic.Position, moves []logic.Move) path {
	var steps path
	for _, move := range moves {
		after, err := pos.Play(move)
		if err != nil {
			break
		}
		steps, pos = append(steps, step{move, pos, after}), after
	}
	return steps
}

// upTo returns the first plies steps, or all if there are fewer.
func (p path) upTo(plies int) path { return p[:min(len(p), plies)] }

func (p path) end() logic.Position { return p[len(p)-1].after }

func (p path) moves() []logic.Move {
	moves := make([]logic.Move, len(p))
	for i, s := range p {
		moves[i] = s.move
	}
	return moves
}

// target returns the square that a legal move lands on, or -1 if it has none.
func target(pos logic.Position, move logic.Move) int {
	square := -1
	for _, click := range pos.Clicks(move) {
		if click.Target == logic.OnSquare {
			square = click.Index
		}
	}
	return square
}

// reaches reports whether p shows what happens for so many plies.
func (p path) reaches(plies int) bool { return len(p) >= plies || p.end().Outcome().Over() }
