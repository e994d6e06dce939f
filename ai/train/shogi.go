package train

import (
	"context"

	"sanban/ai"
	"sanban/ai/internal/selfplay"
	shogitrain "sanban/ai/internal/shogi/train"
	"sanban/ai/match"
	"sanban/logic"
)

type shogiCommand struct {
	Guess shogiGuess                 `cmd:"" help:"Write the hand-made weights that training starts from."`
	Play  shogiPlay                  `cmd:"" set:"depth=3" set:"strays=0.04" help:"Play games against itself, with the score of every move."` //nolint:staticcheck // Kong takes one set tag for each variable.
	Fit   shogiFit                   `cmd:"" set:"lambda=0.8" help:"Fit weights to files of games."`
	Match matchCommand[shogiTrainee] `cmd:"" help:"Play one evaluation against another."`
}

type shogiTrainee struct{}

func (shogiTrainee) newEngine(weights selfplay.Weights) (ai.Engine, error) {
	return shogitrain.NewEngine(weights)
}

func (shogiTrainee) matchRules(seed uint64) match.Config {
	return match.Config{
		Opening:      func(pair int) logic.Position { return shogitrain.Opening(seed, pair) },
		MaxPlies:     320,
		Adjudication: match.Adjudication{Score: 2500, Moves: 2},
	}
}

type shogiGuess struct {
	Out string `short:"o" required:"" type:"path" placeholder:"FILE" help:"File of weights to write."`
}

func (c *shogiGuess) Run() error {
	file, err := shogitrain.Guess()
	return writeWeights(c.Out, file, err)
}

type shogiSelfPlayer struct{ shogiTrainee }

func (shogiSelfPlayer) newEngine(weights selfplay.Weights) (ai.Engine, error) {
	return shogitrain.NewGlancer(weights)
}

type shogiPlay struct {
	Flags  playFlags         `embed:""`
	Bounds shogitrain.Bounds `embed:""`
}

func (c *shogiPlay) Validate() error { return c.Bounds.Check(c.Flags.Depth) }

func (c *shogiPlay) Run(ctx context.Context, terminal console) error {
	return c.Flags.run(ctx, shogiSelfPlayer{}, func(engine ai.Engine) selfplay.Player {
		return shogitrain.NewPlayer(engine, c.Flags.Style, c.Bounds, c.Flags.Seed)
	}, terminal)
}

type shogiFit struct {
	selfplay.Fitting
	shogitrain.FitOptions
}

func (c *shogiFit) Run(ctx context.Context, terminal console) error {
	file, err := shogitrain.Fit(ctx, c.Fitting, c.FitOptions, terminal.progress)
	return writeWeights(c.Out, file, err)
}
