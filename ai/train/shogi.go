package train

import (
	"bytes"
	"context"
	"os"

	"github.com/natefinch/atomic"

	"sanban/ai/internal/selfplay"
	"sanban/ai/internal/shogi/eval"
	shogitrain "sanban/ai/internal/shogi/train"
)

type shogiCommand struct {
	Guess shogiGuessCommand `cmd:"" help:"Write the hand-made weights that training starts from."`
	Play  shogiPlayCommand  `cmd:"" help:"Play games against itself, with the score of every move."`
	Fit   shogiFitCommand   `cmd:"" help:"Fit weights to files of games."`
}

// shogiWeightsFile is the flag of the commands that write weights.
type shogiWeightsFile struct {
	Out string `short:"o" required:"" type:"path" placeholder:"FILE" help:"File of weights; the engine embeds ai/shogiai/weights.bin."`
}

func (f shogiWeightsFile) write(network *eval.Network) error {
	data, err := network.MarshalBinary()
	if err != nil {
		return err
	}
	return atomic.WriteFile(f.Out, bytes.NewReader(data))
}

type shogiGuessCommand struct {
	File shogiWeightsFile `embed:""`
}

func (c *shogiGuessCommand) Run() error { return c.File.write(shogitrain.Guess()) }

type shogiPlayCommand struct {
	selfplay.Options
	shogitrain.PlayOptions
	Weights string `type:"existingfile" placeholder:"FILE" help:"Weights to play with, instead of the built-in ones."`
}

func (c *shogiPlayCommand) Run(ctx context.Context, terminal console) error {
	var weights []byte
	if c.Weights != "" {
		var err error
		if weights, err = os.ReadFile(c.Weights); err != nil {
			return err
		}
	}
	newPlayer := func() selfplay.Player { return shogitrain.NewPlayer(c.PlayOptions, c.Seed, weights) }
	return selfplay.Run(ctx, c.Options, newPlayer, terminal.progress)
}

type shogiFitCommand struct {
	Games []string         `arg:"" type:"existingfile" help:"Files of games."`
	File  shogiWeightsFile `embed:""`
	shogitrain.FitOptions
}

func (c *shogiFitCommand) Run(ctx context.Context, terminal console) error {
	network, err := shogitrain.Fit(ctx, c.Games, c.FitOptions, terminal.progress)
	if err != nil {
		return err
	}
	return c.File.write(network)
}
