package train

import (
	"context"

	reversitrain "sanban/ai/internal/reversi/train"
)

type reversiCommand struct {
	Play    reversiPlay    `cmd:"" help:"Play games against itself, with a score for every position."`
	Fit     reversiFit     `cmd:"" help:"Fit the weights to files of games."`
	Probcut reversiProbCut `cmd:"" help:"Fit the error of shallow searches, and print its factors."`
	Book    reversiBook    `cmd:"" help:"Write the opening book."`
}

type reversiPlay struct {
	Play reversitrain.Play `embed:""`
}

func (c *reversiPlay) Run(ctx context.Context, terminal console) error {
	return c.Play.Run(ctx, terminal.progress)
}

type reversiFit struct {
	Fit reversitrain.Fit `embed:""`
}

func (c *reversiFit) Run(ctx context.Context, terminal console) error {
	return c.Fit.Run(ctx, terminal.progress)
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
