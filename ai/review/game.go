package review

import (
	"cmp"
	"context"
	"slices"
	"time"

	"sanban/ai"
	"sanban/logic"
)

// The parts of the time that go to one search of every position, and to finding
// the moves to praise. The rest is for a closer look at the doubtful moves.
const (
	surveyShare = 0.55
	praiseShare = 0.05
)

// usualLength is the most positions that get the full budget of nodes each. A
// longer game shares as many among them.
const usualLength = 100

// positionTime caps the default time, so that a short game has a short review.
const positionTime = 350 * time.Millisecond

// Game reviews every move that led to end. It calls progress, which may be nil,
// with a fraction that rises to 1. If ctx ends first, it returns ctx's error.
func (r Reviewer) Game(ctx context.Context, end logic.Position, progress func(done float64)) (*Report, error) {
	if progress == nil {
		progress = func(float64) {}
	}
	positions := positionsUpTo(end)
	r.Guide.nodes = r.Guide.nodes * usualLength / max(int64(len(positions)), usualLength)
	count := time.Duration(len(positions))
	total := r.timeOr(min(GameTime, count*positionTime))
	run := gameRun{Reviewer: r, positions: positions, deadline: time.Now().Add(total), progress: progress}
	run.usual = time.Duration(surveyShare*float64(total)) / count
	r.Engine.NewGame()
	if err := run.survey(ctx); err != nil {
		return nil, err
	}
	if err := run.recheck(ctx); err != nil {
		return nil, err
	}
	if err := r.praise(ctx, run.moves, r.limits(run.usual), func(done float64) { progress(1 - praiseShare*(1-done)) }); err != nil {
		return nil, err
	}
	progress(1)
	return r.Guide.report(run.moves, end, run.lastScore), nil
}

type gameRun struct {
	Reviewer
	positions []logic.Position
	deadline  time.Time
	progress  func(float64)
	// usual is the time of a search in the survey.
	usual time.Duration

	moves     []Judgement
	lastScore ai.Score
	// doubtful lists the moves after which the mover's prospects fell, last first.
	doubtful []int
}

// survey searches each position once. It goes backwards, so that the engine's
// table already knows what became of each move.
func (g *gameRun) survey(ctx context.Context) error {
	last := len(g.positions) - 1
	limits := g.limits(g.usual)
	reply, err := g.search(ctx, g.positions[last], limits)
	if err != nil {
		return err
	}
	g.lastScore, g.moves = reply.Score, make([]Judgement, last)
	for i, before := range slices.Backward(g.positions[:last]) {
		g.progress(surveyShare * float64(last-i) / float64(last+1))
		played := g.Guide.lineTo(g.positions[i+1], reply)
		best := played
		if !isForced(before) {
			best, err = g.search(ctx, before, limits)
			if err != nil {
				return err
			}
		}
		g.moves[i] = g.Guide.compare(before, played, best)
		// When the engine's own choice turns out badly, more time may find a better one.
		surprised := !g.isBounded() && g.Guide.loss(before, played.Score, best.Score) >= mistakeLoss
		if surprised || g.Guide.isDoubtful(g.moves[i]) {
			g.doubtful = append(g.doubtful, i)
		}
		reply = best
	}
	return nil
}

// recheck judges the doubtful moves afresh if there is time to search them
// longer than before, and otherwise only confirms the better move. With a budget
// in nodes, only the engine's own choices that turned out badly get the longer look.
func (g *gameRun) recheck(ctx context.Context) error {
	const longest = 8 // times the usual search
	for done, i := range g.doubtful {
		g.progress(surveyShare + (1-surveyShare-praiseShare)*float64(done)/float64(len(g.doubtful)))
		perMove := time.Until(g.deadline) / time.Duration(len(g.doubtful)-done)
		var err error
		j, counted := g.moves[i], !g.isBounded() && g.nodes() > 0
		switch {
		case counted && j.Verdict <= Best:
			limits := g.limits(g.usual)
			limits.Nodes *= 2
			g.moves[i], err = g.judge(ctx, j.Before, j.Move, limits)
		case counted || g.isBounded() || perMove/searchesPerMove < g.usual:
			g.moves[i], err = g.confirm(ctx, j.Before, j.Played, j.Best, g.limits(g.usual))
		default:
			g.moves[i], err = g.judge(ctx, j.Before, j.Move, g.limits(min(perMove/searchesPerMove, longest*g.usual)))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Report is the review of a game.
type Report struct {
	// Chances are the first player's winning chances at the start and after
	// each move: one more than there are moves.
	Chances []float64
	Moves   []Judgement
	// Accuracy is each side's, from 0 to 100. A side that had no choice to
	// make has 100.
	Accuracy [2]float64
	// TurningPoints index Moves, in order: the three costliest moves that gave
	// away a lead or an even game.
	TurningPoints []int
	// Scores are the first player's, one for each of Chances. That after a move
	// is the one which its Judgement gives, unless it ends the game.
	Scores []ai.Score
	// Dropped is the sum of each side's Drop.
	Dropped [2]float64

	// last is the score of the side to move at the end.
	last ai.Score
}

// Mistakes returns side's serious mistakes, as puzzles for Reviewer.Retry.
func (r *Report) Mistakes(side logic.Side) []Judgement {
	return slices.DeleteFunc(slices.Clone(r.Moves), func(j Judgement) bool { return j.Before.Turn() != side || !j.Serious() })
}

func (g Guide) report(moves []Judgement, end logic.Position, lastScore ai.Score) *Report {
	report := &Report{Moves: moves, TurningPoints: g.turningPoints(moves), last: lastScore}
	plot := func(pos logic.Position, score ai.Score) {
		report.Chances = append(report.Chances, g.FirstChance(pos, score))
		report.Scores = append(report.Scores, forFirst(pos, score))
	}
	if len(moves) == 0 {
		plot(end, lastScore)
	} else {
		plot(moves[0].Before, moves[0].Best.Score)
	}
	// The next move's judgement scores the same position too, but from other
	// searches, and an engine need not agree with itself.
	for _, j := range moves {
		plot(j.Before, j.Played.Score)
		report.Dropped[j.Before.Turn()] += j.Drop
	}
	if end.Outcome().Over() {
		report.Scores[len(moves)], report.Chances[len(moves)] = g.final(end, logic.First), g.FirstChance(end, lastScore)
	}
	for side := range report.Accuracy {
		report.Accuracy[side] = g.Accuracy(moves, logic.Side(side))
	}
	return report
}

// Accuracy is that of side in any moves of a review.
// It falls from 100 as a side's mean loss rises, and is 50 at the guide's
// weakLoss. Stronger players differ by the ratio of their losses and not by much
// in points, and this curve gives equal ratios about equal room.
func (g Guide) Accuracy(moves []Judgement, side logic.Side) float64 {
	const (
		// noise is the loss that the engine finds in moves as good as its own.
		noise = 0.02
		// Moves in a decided game weigh little, or losing early would pay.
		leastWeight = 0.1
	)
	var losses, weights float64
	for _, j := range moves {
		if j.Before.Turn() != side || j.Verdict == Forced {
			continue
		}
		// One blunder does not make a game, and a gift counts however little was left to lose.
		loss := min(j.Loss, blunderLoss)
		if j.Serious() {
			loss = max(loss, mistakeLoss)
		}
		chance := g.Chance(j.Before, j.Best.Score)
		losses += max(loss-noise, 0)
		weights += max(4*chance*(1-chance), loss/blunderLoss, leastWeight)
	}
	if losses == 0 {
		return 100
	}
	return 100 / (1 + losses/weights/g.weakLoss)
}

func (g Guide) turningPoints(moves []Judgement) []int {
	const most = 3
	var points []int
	for i, j := range moves {
		if chance := g.Chance(j.Before, j.Best.Score); j.Serious() && standing(chance) != standing(chance-j.Loss) {
			points = append(points, i)
		}
	}
	slices.SortStableFunc(points, func(a, b int) int { return cmp.Compare(moves[b].Loss, moves[a].Loss) })
	points = points[:min(len(points), most)]
	slices.Sort(points)
	return points
}

// standing is 1 for a side that is ahead, -1 for one that is behind, or 0.
func standing(chance float64) int {
	const lead = 0.6
	switch {
	case chance > lead:
		return 1
	case chance < 1-lead:
		return -1
	default:
		return 0
	}
}
