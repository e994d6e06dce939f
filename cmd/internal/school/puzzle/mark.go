package puzzle

import (
	"context"
	"slices"
	"time"

	"sanban/ai"
	"sanban/ai/review"
	"sanban/ai/shogimate"
	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/job"
	"sanban/internal/phrase"
	"sanban/logic"
)

// Only a problem from a file can take this long.
const (
	markingTime = 5 * time.Second
	solvingTime = time.Minute
)

// Mark marks a legal move that Attempt.Try could not.
func (t *Trainer) Mark(a Attempt, move logic.Move) *job.Job[Verdict] {
	return advice.Work(t.adviser, a.Position, func(ctx context.Context, r review.Reviewer) (Verdict, error) {
		switch a.Type {
		case Mate:
			return a.markCheck(ctx, move)
		case Ending:
			return a.markEnding(ctx, r, move)
		case Mistake:
			return a.markRetry(ctx, r, move)
		case Recall:
			j, err := r.Judge(ctx, a.Position, move)
			return a.refuse(move, j), err
		default:
			return a.markTactic(ctx, r, move)
		}
	})
}

// markCheck accepts any check that mates as soon as the solution, by composers' rules.
func (a Attempt) markCheck(ctx context.Context, move logic.Move) (Verdict, error) {
	checked, err := a.Position.Play(move)
	if err != nil {
		return Verdict{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, markingTime)
	defer cancel()
	info, err := shogimate.DefendComposed(ctx, checked)
	defence := info.Best()
	v := Verdict{Mark: Unproven, Move: move, Next: a, Reply: legalPart(checked, defence.Moves[:min(len(defence.Moves), 1)])}
	switch plies := 1 - int(defence.Score.Value); {
	case defence.Score.Kind == ai.NoMate:
		v.Mark = Escapes
	case defence.Score.Kind != ai.Mate:
	case plies > len(a.Solution)-a.Ply:
		v.Mark = Slower
	default:
		moves := legalPart(a.Position, append([]logic.Move{move}, defence.Moves...))
		v = a.along(ai.Line{Moves: moves, Score: ai.Score{Kind: ai.Mate, Value: float64(plies)}}).advance()
	}
	return v, err
}

// legalPart cuts a line where it stops being legal, as when the defender is given
// a piece that the position lacks.
func legalPart(pos logic.Position, moves []logic.Move) []logic.Move {
	for i, move := range moves {
		next, err := pos.Play(move)
		if err != nil {
			return moves[:i]
		}
		pos = next
	}
	return moves
}

func (a Attempt) retry(ctx context.Context, r review.Reviewer, move logic.Move) (review.Judgement, error) {
	return r.Retry(ctx, review.Judgement{Before: a.Position, Best: a.Line(a.Ply)}, move)
}

// markEnding solves the move, and accepts it if it keeps the exact score.
func (a Attempt) markEnding(ctx context.Context, r review.Reviewer, move logic.Move) (Verdict, error) {
	ctx, cancel := context.WithTimeout(ctx, solvingTime)
	defer cancel()
	r.Limits.Sight = ai.MaxDepth
	j, err := a.retry(ctx, r, move)
	switch {
	case ctx.Err() != nil:
		return Verdict{}, errTooHard
	case err != nil:
		return Verdict{}, err
	case j.Played.Score.Compare(a.Score) >= 0:
		return a.along(j.Played).advance(), nil
	default:
		return a.refuse(move, j), nil
	}
}

// markTactic does not count a move against the player that the engine cannot fault.
func (a Attempt) markTactic(ctx context.Context, r review.Reviewer, move logic.Move) (Verdict, error) {
	j, err := a.retry(ctx, r, move)
	if err == nil && j.Acceptable() {
		return Verdict{Mark: Weaker, Move: move, Next: a, Judgement: j}, nil
	}
	return a.refuse(move, j), err
}

// markRetry accepts a move that wins back nearly all that the game's move lost.
func (a Attempt) markRetry(ctx context.Context, r review.Reviewer, move logic.Move) (Verdict, error) {
	game, err := a.retry(ctx, r, a.Played)
	if err != nil || move == a.Played {
		return a.refuse(move, game), err
	}
	j, err := a.retry(ctx, r, move)
	if err != nil || !holds(j, game) {
		return a.refuse(move, j), err
	}
	// An idle move may keep a mate in hand, but does not show that it was seen.
	if after, _ := a.Position.Play(move); mates(j.Best) && j.Played.Score.Value > j.Best.Score.Value && !after.Board().Check {
		return Verdict{Mark: Slower, Move: move, Next: a}, nil
	}
	if isAimless(j) {
		return Verdict{Mark: Weaker, Move: move, Next: a, Judgement: j}, nil
	}
	v := a.along(j.Played).advance()
	v.Judgement, v.Game = j, game
	return v, nil
}

// isAimless reports a move that holds, but loses about as much as a wasted turn.
// After a piece was given away, nearly any move avoids the mistake.
func isAimless(j review.Judgement) bool {
	const wastedTurn = 0.02
	return j.Verdict > review.Best && j.Loss > wastedTurn
}

func mates(line ai.Line) bool { return line.Score.Kind == ai.Mate && line.Score.Value > 0 }

// holds is stricter than a review, which lets small losses pass. An aimless move
// must not count where the point was a mate, or a gain in a game that is won anyway.
func holds(j, game review.Judgement) bool {
	const mostLoss, mostShare = 0.04, 0.25
	switch {
	case j.Verdict <= review.Best:
		return true
	case mates(j.Best):
		return mates(j.Played)
	case j.Exact():
		return j.Loss == 0
	default:
		return j.Acceptable() && j.Loss <= min(mostLoss, mostShare*game.Loss) && (game.Drop == 0 || j.Drop <= mostShare*game.Drop)
	}
}

// refuse answers a wrong move with as much of the engine's line as shows why.
func (a Attempt) refuse(move logic.Move, j review.Judgement) Verdict {
	const longest = 6
	if a.givesAway(j) {
		j.Reason = review.Reason{}
	}
	plies := max(len(j.Reason.Moves), 2)
	if j.Exact() && len(j.Played.Moves) <= longest {
		plies = longest
	}
	shown := j.Played.Moves[:min(len(j.Played.Moves), plies, longest)]
	return Verdict{Mark: Wrong, Move: move, Next: a, Judgement: j, Reply: shown[min(len(shown), 1):]}
}

// givesAway reports a reason that tells what was missed, or names the square to play on.
func (a Attempt) givesAway(j review.Judgement) bool {
	if moves := j.Reason.Moves; len(moves) > 0 && moves[0] != j.Move {
		return true
	}
	return slices.ContainsFunc(j.Reason.Squares, func(s review.Square) bool { return s.Name == string(a.Solution[a.Ply]) })
}

var (
	errTooHard = phrase.Errorf("it could not be solved within a minute")
	errNoMate  = phrase.Errorf("it has no mate")
)

// Prepare finds the solution of a problem that came without one.
func (t *Trainer) Prepare(p Puzzle) *job.Job[Puzzle] {
	return advice.Work(t.adviser, p.Start, func(ctx context.Context, r review.Reviewer) (Puzzle, error) {
		ctx, cancel := context.WithTimeout(ctx, solvingTime)
		defer cancel()
		line, err := p.solve(ctx, r.Engine)
		switch {
		case err != nil:
			return p, err
		case line.Score.Kind == ai.NoMate:
			return p, errNoMate
		case line.Score.Kind != ai.Mate && line.Score.Kind != ai.Exact || len(line.Moves) == 0:
			return p, errTooHard
		default:
			return p.Begin().along(line).Puzzle, nil
		}
	})
}

func (p Puzzle) solve(ctx context.Context, engine ai.Engine) (ai.Line, error) {
	if p.Type == Ending {
		info, err := engine.Search(ctx, p.Start, ai.Limits{Analysis: true}, nil)
		return info.Best(), err
	}
	// To prove a long mate the shortest may take far longer than to find it.
	ctx, found := context.WithCancel(ctx)
	defer found()
	info, err := shogimate.SolveComposed(ctx, p.Start, func(info ai.Info) {
		if info.Best().Score.Kind == ai.Mate {
			time.AfterFunc(markingTime, found)
		}
	})
	return info.Best(), err
}
