package puzzle

import (
	"context"
	"math"

	"sanban/ai"
	"sanban/internal/puzzlefile"
	"sanban/logic"
)

const (
	// easiestRating is that of a puzzle that level 1 always solves.
	easiestRating = 400
	// ratingPerLevel is added for each level that always fails.
	ratingPerLevel = 200
	triesPerLevel  = 4
	// A level with more than dearNodes errs so little that it gets one try.
	dearNodes = 20_000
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
		if puzzles[i].Rating, err = rating(ctx, s, engine, p); err != nil {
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
	failures := uint64(0)
	for _, limits := range s.ladder[:ai.Levels-1] {
		before := failures
		tries := uint64(triesPerLevel)
		if limits.Nodes > dearNodes {
			tries = 1
		}
		for try := range tries {
			limits.Seed = try + 1
			solved, err := solves(ctx, engine, limits, p.Solution, walk)
			if err != nil {
				return 0, err
			}
			if !solved {
				failures += triesPerLevel / tries
			}
		}
		if failures == before {
			break
		}
	}
	return easiestRating + int(math.Round(ratingPerLevel*float64(failures)/triesPerLevel)), nil
}

// solves reports whether a level finds every move of a solution, or else a mate.
func solves(ctx context.Context, engine ai.Engine, limits ai.Limits, solution []logic.Move, walk []logic.Position) (bool, error) {
	for i := 0; i < len(solution); i += 2 {
		info, err := engine.Search(ctx, walk[i], limits, nil)
		if err != nil {
			return false, err
		}
		if ctx.Err() != nil {
			return false, ctx.Err()
		}
		if info.Move() != solution[i] {
			next, err := walk[i].Play(info.Move())
			return err == nil && next.Outcome().Ending == logic.ByCheckmate, err
		}
	}
	return true, nil
}
