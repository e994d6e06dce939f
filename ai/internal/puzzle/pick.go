package puzzle

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"sanban/ai/internal/selfplay"
	"sanban/ai/internal/symmetry"
	"sanban/ai/shogimate"
	"sanban/internal/puzzlefile"
	"sanban/logic"
)

// quota is how many puzzles of a type and size a set has. The size is a mate's
// plies or an ending's empty squares, and zero for a tactic.
type quota struct {
	kind        puzzlefile.Type
	size, count int
}

// Pick chooses a game's set. It is tagged so that a command can embed it.
type Pick struct {
	Game  string   `arg:"" enum:"reversi,tricolor,shogi" help:"reversi, tricolor or shogi."`
	Mined []string `arg:"" type:"existingfile" help:"Files from 'train puzzles mine'."`
	Out   string   `short:"o" required:"" type:"path" placeholder:"FILE" help:"File of puzzles."`
}

// candidate is a mined puzzle with the positions of its solution.
type candidate struct {
	puzzlefile.Puzzle
	walk []logic.Position
	// source numbers the game that it came from.
	source int
}

func (c candidate) size() int {
	switch c.Type {
	case puzzlefile.Mate:
		return len(c.Solution)
	case puzzlefile.Ending:
		return empties(c.walk[0])
	default:
		return 0
	}
}

// hasFutileDefence reports a mate that composers count as shorter. The miner
// counts every defence, and may have made use of a piece that was put in in vain.
func (c candidate) hasFutileDefence(ctx context.Context) bool {
	for ply := 0; c.Type == puzzlefile.Mate && ply < len(c.Solution); ply += 2 {
		info, err := shogimate.SolveComposed(ctx, c.walk[ply], nil)
		if err != nil || int(info.Best().Score.Value) != len(c.Solution)-ply {
			return true
		}
	}
	return false
}

// Run fills the quotas in the order of mining. What one lacks is added to the
// next of its type.
func (p Pick) Run(ctx context.Context, progress io.Writer) error {
	s, err := subjectNamed(p.Game)
	if err != nil {
		return err
	}
	candidates, err := readMined(s.game, p.Mined)
	if err != nil {
		return err
	}
	// A puzzle in which the defence replies teaches more than a single move.
	slices.SortStableFunc(candidates, func(a, b candidate) int { return min(len(b.Solution), 3) - min(len(a.Solution), 3) })
	var picked []puzzlefile.Puzzle
	seen := sightings{images: s.images, positions: map[string]bool{}, sources: map[int][]candidate{}}
	earlier, engine := byPosition(p.Out), s.newEngine()
	short := map[puzzlefile.Type]int{}
	for _, q := range s.quotas {
		count := 0
		q.count += short[q.kind]
		for _, c := range candidates {
			if count == q.count || c.Type != q.kind || c.size() != q.size || !seen.isNew(c) || c.hasFutileDefence(ctx) {
				continue
			}
			if old := earlier[c.Position]; slices.Equal(old.Solution, c.Solution) {
				c.Puzzle = old
			}
			if err := tag(ctx, s, engine, &c.Puzzle); err != nil {
				return err
			}
			// Without a theme, the solution could not be explained.
			if len(c.Themes) > 0 {
				seen.add(c)
				picked = append(picked, c.Puzzle)
				count++
			}
		}
		short[q.kind] = q.count - count
		fmt.Fprintf(progress, "%s, size %d: %d of %d\n", q.kind, q.size, count, q.count)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return write(p.Out, picked)
}

// byPosition returns the puzzles that a file holds already, whose ratings are worth keeping.
func byPosition(path string) map[string]puzzlefile.Puzzle {
	// What cannot be read is only worked out again.
	data, _ := os.ReadFile(path)
	puzzles, _ := puzzlefile.Parse(string(data))
	known := map[string]puzzlefile.Puzzle{}
	for _, p := range puzzles {
		known[p.Position] = p
	}
	return known
}

func readMined(game logic.Game, paths []string) ([]candidate, error) {
	var candidates []candidate
	source := 0
	err := selfplay.Read(paths, func(line string, _ bool) error {
		source++
		for text := range strings.SplitSeq(line, separator) {
			p, err := puzzlefile.ParseLine(text)
			if err != nil {
				return err
			}
			walk, err := p.Walk(game)
			if err != nil {
				return err
			}
			candidates = append(candidates, candidate{p, walk, source})
		}
		return nil
	})
	return candidates, err
}

// sightings remembers the puzzles picked, to keep out their likes.
type sightings struct {
	images    []symmetry.Image
	positions map[string]bool
	sources   map[int][]candidate
}

// isNew reports that c shares no position with a puzzle picked, so neither is
// the other's tail, and no move with one from the same game.
func (s sightings) isNew(c candidate) bool {
	for _, sibling := range s.sources[c.source] {
		if slices.ContainsFunc(c.Solution, func(m logic.Move) bool { return slices.Contains(sibling.Solution, m) }) {
			return false
		}
	}
	return !slices.ContainsFunc(s.turns(c), func(key string) bool { return s.positions[key] })
}

func (s sightings) add(c candidate) {
	s.sources[c.source] = append(s.sources[c.source], c)
	for _, key := range s.turns(c) {
		s.positions[key] = true
	}
}

// turns returns the likeness of each position in which the solver moves.
func (s sightings) turns(c candidate) []string {
	var keys []string
	for i := 0; i < len(c.Solution); i += 2 {
		keys = append(keys, symmetry.Key(c.walk[i], s.images))
	}
	return keys
}
