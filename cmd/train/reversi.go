package main

import (
	"context"

	"sanban/cmd/train/internal/reversitrain"
)

type reversiCommand struct {
	Play reversiPlay `cmd:"" help:"Play games against itself, with a score for every position."`
	Fit  reversiFit  `cmd:"" help:"Fit the weights to files of games."`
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
