package puzzle

import (
	"context"
	"math"

	"sanban/ai"
	"sanban/internal/puzzlefile"
	"sanban/logic"
)

// standard says when a move is clearly the best, in discs or centipawns.
type standard struct {
	kind puzzlefile.Type
	// The best move scores at least lead, the second at most rival, and gap lies between them.
	lead, rival, gap float64
	// searches grow dearer, and the last two must agree on every move.
	searches []ai.Limits
	// A solution is cut at maxPlies, and dropped if it has fewer than minPlies.
	minPlies, maxPlies int
	// isPlain, if set, reports a solution whose first move anyone would find.
	isPlain func(before logic.Position, solution []logic.Move) bool
}

// leeway is how much of the gap a search before the last may fall short by.
const leeway = 0.1

// worth puts mates beyond every estimate.
func worth(score ai.Score) float64 {
	const mate = 1e6
	switch {
	case score.Kind != ai.Mate:
		return score.Value
	case score.Value > 0:
		return mate
	default:
		return -mate
	}
}

// onlyMove returns the line of the one good move, or false if there is none or several.
func (s standard) onlyMove(ctx context.Context, engine ai.Engine, pos logic.Position, searches []ai.Limits) (line ai.Line, found bool, err error) {
	for i, limits := range searches {
		slack := 0.0
		if limits != s.searches[len(s.searches)-1] {
			slack = s.gap * leeway
		}
		limits.Lines, limits.Analysis = 2, true
		info, err := engine.Search(ctx, pos, limits, nil)
		if err != nil || len(info.Lines) < 2 {
			return line, false, err
		}
		best, second := worth(info.Lines[0].Score), worth(info.Lines[1].Score)
		if best < s.lead-slack || second > s.rival+slack || best-second < s.gap-slack || i > 0 && info.Move() != line.Moves[0] {
			return line, false, nil
		}
		line = info.Best()
	}
	return line, true, nil
}

// follow extends a solution for as long as the solver has one good move, and
// returns it with its score.
func (s standard) follow(ctx context.Context, engine ai.Engine, pos logic.Position, searches []ai.Limits) (solution []logic.Move, score ai.Score, err error) {
	var moves []logic.Move
	for len(moves) < s.maxPlies && !pos.Outcome().Over() && !logic.MustPass(pos) {
		// A forced move is worth asking for only on the way to a choice, or to end the game.
		line, forced := ai.Line{Moves: pos.Legal()}, len(pos.Legal()) == 1
		if !forced {
			var found bool
			line, found, err = s.onlyMove(ctx, engine, pos, searches)
			if !found {
				return solution, score, err
			}
		}
		if len(moves) == 0 {
			score = line.Score
		}
		pos, err = pos.Play(line.Moves[0])
		if err != nil {
			return nil, score, err
		}
		moves = append(moves, line.Moves[0])
		if !forced || pos.Outcome().Over() {
			solution = moves
		}
		if pos.Outcome().Over() {
			break
		}
		if len(line.Moves) < 2 {
			info, err := engine.Search(ctx, pos, searches[len(searches)-1], nil)
			if err != nil {
				return nil, score, err
			}
			line.Moves = append(line.Moves, info.Move())
		}
		pos, err = pos.Play(line.Moves[1])
		if err != nil {
			return nil, score, err
		}
		moves = append(moves, line.Moves[1])
	}
	return solution, score, nil
}

// examine returns the puzzle that a position is, if it is one. The whole line
// is tried at each cost before the next, since most fail at the second move.
func (s standard) examine(ctx context.Context, engine ai.Engine, played logic.Position) ([]puzzlefile.Puzzle, error) {
	const leastChoice = 2
	// A puzzle has no past, so no move is barred by repetition.
	pos, err := played.Game().Arrange(played.Board())
	if err != nil || len(pos.Legal()) < leastChoice {
		return nil, err
	}
	p := puzzlefile.Puzzle{Type: s.kind, Position: pos.String()}
	for stage := range s.searches {
		searches := s.searches[stage : stage+1]
		if stage == len(s.searches)-1 {
			searches = s.searches[max(stage-1, 0):]
		}
		solution, score, err := s.follow(ctx, engine, pos, searches)
		if err != nil || len(solution) < s.minPlies || score.Kind == ai.Mate {
			return nil, err
		}
		if s.isPlain != nil && s.isPlain(played, solution) {
			return nil, nil
		}
		p.Solution, p.Score = solution, int(math.Round(score.Value))
	}
	return []puzzlefile.Puzzle{p}, nil
}

// first returns the puzzle of the first position that is one. A game gives no
// more, as its puzzles would look alike.
func (s standard) first(ctx context.Context, engine ai.Engine, positions []logic.Position) ([]puzzlefile.Puzzle, error) {
	for _, pos := range positions {
		if found, err := s.examine(ctx, engine, pos); len(found) > 0 || err != nil {
			return found, err
		}
	}
	return nil, nil
}
