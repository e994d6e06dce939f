package puzzle

import (
	"cmp"
	"context"
	"math"

	"sanban/ai"
	"sanban/internal/bitboard/shogiboard"
	"sanban/internal/puzzlefile"
	"sanban/logic"
)

const (
	// easiestRating is that of a puzzle that level 1 always solves.
	easiestRating = 400
	// ratingPerLevel is added for each level that always fails.
	ratingPerLevel = 200
	// ratingPerDecoy orders the mates that level 1 always solves, such as every mate in 1.
	ratingPerDecoy = 20
	triesPerLevel  = 4
	// A level with more than dearNodes errs so little that it gets one try.
	dearNodes = 20_000
	// The lowest levels may solve a puzzle by mere habit, so two in a row must.
	luckyLevels = 4
)

// Rate gives each puzzle of a file a rating, from how often each level fails it.
// It is tagged so that a command can embed it.
type Rate struct {
	File
	New bool `help:"Rate only the puzzles that have no rating yet."`
}

// Run rewrites the file.
func (r Rate) Run(ctx context.Context) error {
	s, puzzles, err := r.read()
	if err != nil {
		return err
	}
	engine := s.newEngine()
	for i, p := range puzzles {
		if r.New && p.Rating > 0 {
			continue
		}
		puzzles[i].Rating, err = rating(ctx, s, engine, p)
		if err != nil {
			return err
		}
	}
	return write(r.Path, puzzles)
}

// rating climbs the ladder until a level never fails. It leaves out the last
// level, whose limit is a time, so that a rating is the same on any machine.
func rating(ctx context.Context, s subject, engine ai.Engine, p puzzlefile.Puzzle) (int, error) {
	walk, err := p.Walk(s.game)
	if err != nil {
		return 0, err
	}
	engine.NewGame()
	failures, solvedBelow := 0.0, false
	for level, limits := range s.ladder[:ai.Levels-1] {
		limits = concentrating(limits)
		before, tries := failures, triesPerLevel
		if limits.Nodes > dearNodes {
			tries = 1
		}
		for try := range tries {
			limits.Seed = uint64(try) + 1
			failed, err := failure(ctx, engine, limits, p, walk)
			if err != nil {
				return 0, err
			}
			failures += failed / float64(tries)
		}
		if failures == before && (solvedBelow || level >= luckyLevels) {
			break
		}
		solvedBelow = failures == before
	}
	if p.Type == puzzlefile.Mate && len(p.Solution) > 1 {
		// However natural its moves are, it is harder than a mate in 1.
		failures = max(failures, 1)
	}
	if failures == 0 && p.Type == puzzlefile.Mate {
		return easiestRating + min(ratingPerDecoy*decoys(walk[0]), ratingPerLevel-ratingPerDecoy), nil
	}
	return easiestRating + int(math.Round(ratingPerLevel*failures)), nil
}

// concentrating is a level that knows it faces a puzzle. It misses no mate by
// chance, and sees only those that it can be relied on for: a level that often
// misses mates loses the longest.
func concentrating(limits ai.Limits) ai.Limits {
	const often = 0.02
	if limits.Manner.MissedMates >= often {
		limits.Sight -= 2
	}
	limits.Manner.MissedMates = 0
	return limits
}

// decoys counts the checks that a solver must see through: all but one.
func decoys(pos logic.Position) int {
	return max(len(shogiboard.Of(pos).AppendChecks(nil, shogiboard.Sensible))-1, 0)
}

// failure is 0 if a level finds every move of a solution, or else a mate, and 1
// if it does not. It is a half if the level only stumbles into a mate that it
// did not see at first, as a weak one may where there are few checks.
func failure(ctx context.Context, engine ai.Engine, limits ai.Limits, p puzzlefile.Puzzle, walk []logic.Position) (float64, error) {
	failed := 0.0
	for i := 0; i < len(p.Solution); i += 2 {
		info, err := engine.Search(ctx, walk[i], limits, nil)
		err = cmp.Or(err, ctx.Err())
		if err != nil {
			return 0, err
		}
		if i == 0 && p.Type == puzzlefile.Mate && info.Best().Score.Kind != ai.Mate {
			failed = 0.5
		}
		if info.Move() == p.Solution[i] {
			continue
		}
		if next, err := walk[i].Play(info.Move()); err != nil || next.Outcome().Ending != logic.ByCheckmate {
			return 1, err
		}
		break
	}
	return failed, nil
}
