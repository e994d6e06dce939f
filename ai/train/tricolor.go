package train

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/natefinch/atomic"

	"sanban/ai"
	"sanban/ai/internal/fit"
	"sanban/ai/internal/selfplay"
	"sanban/ai/internal/tricolor/eval"
	tricolortrain "sanban/ai/internal/tricolor/train"
	"sanban/ai/match"
	"sanban/ai/tricolorai"
	"sanban/logic/tricolor"
)

type tricolorCommand struct {
	Play  tricolorPlay  `cmd:"" help:"Play games against itself."`
	Fit   tricolorFit   `cmd:"" help:"Fit weights to games."`
	Match tricolorMatch `cmd:"" help:"Play one evaluation against another."`
	Study tricolorStudy `cmd:"" help:"Say what games show about the first move, the token and the squares."`
}

// tricolorEngines returns a maker of engines with a named evaluation.
func tricolorEngines(name string) (func() ai.Engine, error) {
	options := ai.Options{NoBook: true}
	switch name {
	case "embedded":
		return func() ai.Engine { return tricolorai.New(options) }, nil
	case "hand-made":
		return func() ai.Engine { return tricolorai.NewWithWeights(options, nil) }, nil
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	weights, err := eval.Load(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return func() ai.Engine { return tricolorai.NewWithWeights(options, weights) }, nil
}

type tricolorPlay struct {
	selfplay.Options
	Weights string `default:"embedded" help:"A weights file, embedded or hand-made."`
	Nodes   int64  `default:"1000" help:"Nodes a move."`
}

func (c *tricolorPlay) Validate() error {
	if c.Nodes < 1 {
		return errors.New("--nodes must be at least 1")
	}
	return nil
}

func (c *tricolorPlay) Run(ctx context.Context, terminal console) error {
	newEngine, err := tricolorEngines(c.Weights)
	if err != nil {
		return err
	}
	newPlayer := func() selfplay.Player { return tricolortrain.Player(newEngine(), c.Nodes, c.Seed) }
	return selfplay.Run(ctx, c.Options, newPlayer, terminal.progress)
}

type tricolorFit struct {
	fit.Options
	Lambda float32  `default:"0.8" help:"How far a label leans from the search's score (0) to the result (1)."`
	Out    string   `short:"o" required:"" type:"path" placeholder:"FILE" help:"Weights file to write."`
	Games  []string `arg:"" type:"path" help:"Files that play wrote."`
}

func (c *tricolorFit) Validate() error {
	if !(0 <= c.Lambda && c.Lambda <= 1) {
		return errors.New("--lambda must be from 0 to 1")
	}
	return nil
}

func (c *tricolorFit) Run(ctx context.Context, terminal console) error {
	const knots = 5
	train, heldOut, err := tricolortrain.Read(c.Games, c.Lambda)
	if err != nil {
		return err
	}
	model := fit.NewModel(eval.FeatureCount(), knots)
	if err := fit.Fit(ctx, model, train, heldOut, c.Options, terminal.progress); err != nil {
		return err
	}
	return atomic.WriteFile(c.Out, bytes.NewReader(eval.Encode(model.Weight)))
}

type tricolorMatch struct {
	First  string        `arg:"" help:"A weights file, embedded or hand-made."`
	Second string        `arg:"" help:"Its opponent."`
	Games  int           `default:"400" help:"Games, in colour-swapped pairs."`
	Nodes  int64         `xor:"limit" required:"" help:"Nodes a move."`
	Time   time.Duration `xor:"limit" required:"" help:"Time a move."`
	Seed   uint64        `default:"1" help:"Seed of the openings."`
}

func (c *tricolorMatch) Validate() error {
	if c.Games < 1 || c.Nodes <= 0 && c.Time <= 0 {
		return errors.New("--games, and --nodes or --time, must be above 0")
	}
	return nil
}

func (c *tricolorMatch) Run(ctx context.Context, terminal console) error {
	const openingPlies = 6
	config := match.Config{Games: c.Games, Opening: match.RandomOpenings(tricolor.Game{}.Start(), openingPlies, c.Seed)}
	for i, name := range []string{c.First, c.Second} {
		newEngine, err := tricolorEngines(name)
		if err != nil {
			return err
		}
		config.Contestants[i] = match.Contestant{Name: name, Open: func() (ai.Player, error) {
			return ai.Player{Engine: newEngine(), Limits: ai.Limits{Nodes: c.Nodes, Time: c.Time}}, nil
		}}
	}
	result, err := match.Run(ctx, config)
	if err != nil {
		return err
	}
	elo, margin := result.Elo()
	fmt.Fprintf(terminal.out, "+%d =%d -%d: %.1f%%, %+.0f ± %.0f Elo (CPU %.1f s and %.1f s)\n",
		result.Wins, result.Draws, result.Losses, 100*result.Score(), elo, margin,
		result.Efforts[0].CPU.Seconds(), result.Efforts[1].CPU.Seconds())
	return ctx.Err()
}

type tricolorStudy struct {
	Searched int      `default:"300" help:"Games whose positions are searched again."`
	Games    []string `arg:"" type:"path" help:"Files that play wrote."`
}

func (c *tricolorStudy) Run(ctx context.Context, terminal console) error {
	return tricolortrain.Study(ctx, c.Games, tricolorai.New(ai.Options{NoBook: true}), c.Searched, terminal.out)
}
