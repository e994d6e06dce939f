package train

import (
	"context"
	"errors"

	"sanban/ai"
	"sanban/ai/internal/fit"
	"sanban/ai/internal/selfplay"
	tricolortrain "sanban/ai/internal/tricolor/train"
	"sanban/ai/match"
	"sanban/ai/tricolorai"
	"sanban/logic/tricolor"
)

type tricolorCommand struct {
	Play  tricolorPlay                  `cmd:"" set:"depth=0" set:"strays=0.033" help:"Play games against itself, with the score of every move."` //nolint:staticcheck // Kong takes one set tag for each variable.
	Fit   tricolorFit                   `cmd:"" set:"lambda=0.8" help:"Fit weights to files of games."`
	Match matchCommand[tricolorTrainee] `cmd:"" help:"Play one evaluation against another."`
	Study tricolorStudy                 `cmd:"" help:"Say what games show about the first move, the token and the squares."`
}

type tricolorTrainee struct{}

func (tricolorTrainee) newEngine(weights selfplay.Weights) (ai.Engine, error) {
	return tricolortrain.NewEngine(weights)
}

func (tricolorTrainee) matchRules(seed uint64) match.Config {
	return randomOpenings(tricolor.Game{}, seed)
}

type tricolorPlay struct {
	Flags playFlags `embed:""`
	Nodes int64     `default:"1000" help:"Most nodes of each search."`
}

func (c *tricolorPlay) Validate() error {
	if c.Nodes < 1 {
		return errors.New("--nodes must be at least 1")
	}
	return nil
}

func (c *tricolorPlay) Run(ctx context.Context, terminal console) error {
	return c.Flags.run(ctx, tricolorTrainee{}, func(engine ai.Engine) selfplay.Player {
		return tricolortrain.NewPlayer(engine, c.Flags.Style, c.Nodes, c.Flags.Seed)
	}, terminal)
}

type tricolorFit struct {
	selfplay.Fitting
	fit.Options
	fit.Start
}

func (c *tricolorFit) Run(ctx context.Context, terminal console) error {
	file, err := tricolortrain.Fit(ctx, c.Fitting, c.Start, c.Options, terminal.progress)
	return writeWeights(c.Out, file, err)
}

type tricolorStudy struct {
	Searched int      `default:"300" help:"Games whose positions are searched again."`
	Games    []string `arg:"" type:"path" help:"Files that play wrote."`
}

func (c *tricolorStudy) Run(ctx context.Context, terminal console) error {
	return tricolortrain.Study(ctx, c.Games, tricolorai.New(ai.Options{NoBook: true}), c.Searched, terminal.out)
}
