package levels

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"

	"sanban/ai"
	"sanban/ai/internal/prior"
)

// Selection names the levels to measure.
type Selection struct {
	Levels []float64 `default:"1,3,5,7" help:"The levels."`
}

// Validate is called for a command that embeds the flag.
func (s Selection) Validate() error {
	for _, level := range s.Levels {
		if !(1 <= level && level <= ai.Levels-1) {
			return fmt.Errorf("--levels must be from 1 to %d", ai.Levels-1)
		}
	}
	return nil
}

// share counts how often something happened.
type share struct{ hits, count int }

func (s *share) add(hit bool) {
	s.count++
	if hit {
		s.hits++
	}
}

func (s share) percent() float64 { return 100 * float64(s.hits) / math.Max(float64(s.count), 1) }

func (s share) String() string { return fmt.Sprintf("%.1f%% of %d", s.percent(), s.count) }

// Likeness measures how often a level plays the move that a person played.
type Likeness struct {
	Game
	Selection
	Files []string `arg:"" type:"existingfile" help:"WTHOR files, or files with a game's moves on each line."`
	Games int      `default:"300" help:"Most games to read."`
	Seeds uint64   `default:"1" help:"Times that each position is asked."`
}

// Run prints a line for each level.
func (l Likeness) Run(ctx context.Context, out io.Writer) error {
	s := l.subject()
	examples, err := s.middleGames(l.Files, l.Games)
	if err != nil {
		return err
	}
	for _, level := range l.Levels {
		same, err := s.likeness(ctx, examples, s.ladder.At(level), l.Seeds)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "level %v: the same move in %v (moves %d to %d)\n", level, same, s.middle[0], s.middle[1])
	}
	return nil
}

// middleGames returns the choices in the middle of some games, which it takes evenly from all.
func (s subject) middleGames(paths []string, most int) (middle []prior.Example, err error) {
	games, err := s.read(paths)
	if err != nil {
		return nil, err
	}
	count := min(most, len(games))
	for i := range count {
		examples, err := games[i*len(games)/count]()
		if err != nil {
			return nil, err
		}
		middle = append(middle, examples[min(s.middle[0]-1, len(examples)):min(s.middle[1], len(examples))]...)
	}
	return middle, nil
}

func (s subject) likeness(ctx context.Context, examples []prior.Example, limits ai.Limits, seeds uint64) (same share, err error) {
	engine := s.newEngine(ai.Options{NoBook: true})
	for limits.Seed = range seeds {
		for _, example := range examples {
			engine.NewGame()
			info, err := engine.Search(ctx, example.Position, limits, nil)
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return same, err
			}
			same.add(info.Move() == example.Move)
		}
	}
	return same, nil
}
