package train

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/natefinch/atomic"

	"sanban/ai/internal/fit"
	"sanban/ai/internal/reversi/eval"
	"sanban/ai/internal/selfplay"
	"sanban/internal/bitboard/reversiboard"
)

// Fit is the command that learns the weights from games.
type Fit struct {
	fit.Options
	Out       string   `short:"o" required:"" type:"path" placeholder:"FILE" help:"File of weights to write."`
	Knots     int      `default:"7" help:"Phases at which a weight has a value of its own."`
	Hindsight float64  `default:"0.65" help:"Share of a position's target that comes from the next position's rather than its own search."`
	Games     []string `arg:"" type:"existingfile" help:"Files of games."`
}

// Run fits and writes the weights.
func (f *Fit) Run(ctx context.Context, progress io.Writer) error {
	if f.Knots < 2 || f.Knots > 15 || f.Hindsight < 0 || f.Hindsight > 1 {
		return errors.New("the knots must be from 2 to 15, and the hindsight from 0 to 1")
	}
	var train, heldOut positions
	var game []turn
	err := selfplay.Read(f.Games, func(line string, held bool) (err error) {
		if game, err = parseGame(game[:0], line); held {
			heldOut.add(game, f.Hindsight)
		} else {
			train.add(game, f.Hindsight)
		}
		return errors.Join(err, ctx.Err())
	})
	if err != nil {
		return err
	}
	model := fit.NewModel(eval.TermCount(), f.Knots)
	if err := fit.Fit(ctx, model, train, heldOut, f.Options, progress); err != nil {
		return err
	}
	file, err := eval.Encode(f.Knots, model.Weight)
	if err != nil {
		return err
	}
	return atomic.WriteFile(f.Out, bytes.NewReader(file))
}

type position struct {
	board  reversiboard.Board
	target float32
}

// positions implements fit.Samples.
type positions []position

// add takes a game's scored positions. Each target blends the position's own
// score with those that followed, back from the solved end (TD(λ)): the result
// alone is noisy, and the search alone repeats the evaluation's mistakes.
func (p *positions) add(game []turn, hindsight float64) {
	var later float64
	for i, t := range slices.Backward(game) {
		if !t.scored {
			break
		}
		target := t.score
		if i+1 < len(game) && !t.stray {
			if t.board.Play(t.square) == game[i+1].board {
				later = -later
			}
			target += hindsight * (later - target)
		}
		*p, later = append(*p, position{t.board, float32(target)}), target
	}
}

func (p positions) Len() int { return len(p) }

func (p positions) At(i int, buffer []uint32) fit.Sample {
	b := p[i].board
	return fit.Sample{Features: eval.AppendTerms(buffer, b), Phase: eval.Phase(b.Empties()), Target: p[i].target}
}
