package train

import (
	"context"

	"sanban/ai"
	"sanban/ai/internal/fit"
	reversitrain "sanban/ai/internal/reversi/train"
	"sanban/ai/internal/selfplay"
	"sanban/ai/match"
	"sanban/logic/reversi"
)

type reversiCommand struct {
	Play    reversiPlay                  `cmd:"" set:"depth=4" set:"strays=0.04" help:"Play games against itself, with the score of every move."` //nolint:staticcheck // Kong takes one set tag for each variable.
	Fit     reversiFit                   `cmd:"" set:"lambda=0.65" help:"Fit weights to files of games."`
	Match   matchCommand[reversiTrainee] `cmd:"" help:"Play one evaluation against another."`
	Probcut reversiProbCut               `cmd:"" help:"Fit the error of shallow searches, and print its factors."`
	Book    reversiBook                  `cmd:"" help:"Write the opening book."`
}

type reversiTrainee struct{}

func (reversiTrainee) newEngine(weights selfplay.Weights) (ai.Engine, error) {
	return reversitrain.NewEngine(weights)
}

func (reversiTrainee) matchRules(seed uint64) match.Config {
	return randomOpenings(reversi.Game{}, seed)
}

type reversiPlay struct {
	Play reversitrain.Play `embed:""`
}

func (c *reversiPlay) Run(ctx context.Context, terminal console) error {
	return c.Play.Run(ctx, terminal.progress)
}

type reversiFit struct {
	selfplay.Fitting
	fit.Options
	fit.Start
}

func (c *reversiFit) Run(ctx context.Context, terminal console) error {
	file, err := reversitrain.Fit(ctx, c.Fitting, c.Start, c.Options, terminal.progress)
	return writeWeights(c.Out, file, err)
}

type reversiProbCut struct {
	ProbCut reversitrain.ProbCut `embed:""`
}

func (c *reversiProbCut) Run(ctx context.Context, terminal console) error {
	return c.ProbCut.Run(ctx, terminal.out, terminal.progress)
}

type reversiBook struct {
	Book reversitrain.Book `embed:""`
}

func (c *reversiBook) Run(ctx context.Context, terminal console) error {
	return c.Book.Run(ctx, terminal.progress)
}
