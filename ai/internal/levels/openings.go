package levels

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"sanban/ai"
	"sanban/ai/internal/symmetry"
	"sanban/ai/match"
	"sanban/logic"
)

// Openings writes a disc game's list of balanced openings.
type Openings struct {
	Name  string  `arg:"" name:"game" enum:"reversi,tricolor" help:"reversi or tricolor."`
	Out   string  `short:"o" required:"" type:"path" placeholder:"FILE" help:"File to write."`
	Count int     `default:"500" help:"Openings to find."`
	Plies int     `default:"8" help:"The length of each."`
	Nodes int64   `default:"300000" help:"Nodes of the search that judges one."`
	Lead  float64 `default:"2" help:"The greatest lead, in discs, that counts as even."`
	Seed  uint64  `default:"1" help:"Seed of the random moves."`
}

// Run plays random openings, and keeps those that ever longer searches find even.
// No two lead to the same position, or to images of one.
func (o Openings) Run(ctx context.Context, progress io.Writer) error {
	if o.Count < 1 || o.Plies < 1 || o.Nodes < 1 {
		return errors.New("--count, --plies and --nodes must be at least 1")
	}
	s := Game{o.Name}.subject()
	engine, random := s.newEngine(ai.Options{NoBook: true}), match.RandomOpenings(s.game.Start(), o.Plies, o.Seed)
	const triesEach = 200
	var lines []string
	seen := map[string]bool{}
	for try := 0; len(lines) < o.Count; try++ {
		if try >= triesEach*o.Count {
			return fmt.Errorf("only %d of %d random openings are even and new", len(lines), try)
		}
		pos := random(try)
		_, moves := logic.History(pos)
		key := symmetry.Key(pos, symmetry.Square())
		if seen[key] || len(moves) < o.Plies || slices.Contains(moves, logic.Pass) {
			continue
		}
		seen[key] = true
		even, err := o.isEven(ctx, engine, pos)
		if err != nil {
			return err
		}
		if even {
			lines = append(lines, strings.Trim(fmt.Sprint(moves), "[]")+"\n")
		}
	}
	fmt.Fprintf(progress, "%d of %d positions are even\n", len(lines), len(seen))
	slices.Sort(lines)
	return atomic.WriteFile(o.Out, strings.NewReader(strings.Join(lines, "")))
}

func (o Openings) isEven(ctx context.Context, engine ai.Engine, pos logic.Position) (bool, error) {
	engine.NewGame()
	for _, share := range []int64{256, 16, 1} {
		info, err := engine.Search(ctx, pos, ai.Limits{Nodes: max(o.Nodes/share, 1), Analysis: true}, nil)
		if err = cmp.Or(err, ctx.Err()); err != nil || math.Abs(info.Best().Score.Value) > o.Lead {
			return false, err
		}
	}
	return true, nil
}
