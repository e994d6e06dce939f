package train

import (
	"context"

	"sanban/ai/internal/levels"
)

type levelsCommand struct {
	Prior     levelsPrior     `cmd:"" help:"Fit the prior that says which moves look natural."`
	Likeness  levelsLikeness  `cmd:"" help:"Measure how often a level plays a person's move."`
	Habits    levelsHabits    `cmd:"" help:"Measure how Shogi's levels shuffle, castle and miss mates."`
	Calibrate levelsCalibrate `cmd:"" help:"Find the places on a ladder that are as strong as another build's levels."`
	Openings  levelsOpenings  `cmd:"" help:"Write a disc game's list of balanced openings."`
}

type levelsPrior struct {
	Prior levels.Prior `embed:""`
}

func (c *levelsPrior) Run(ctx context.Context, terminal console) error {
	return c.Prior.Run(ctx, terminal.progress)
}

type levelsLikeness struct {
	Likeness levels.Likeness `embed:""`
}

func (c *levelsLikeness) Run(ctx context.Context, terminal console) error {
	return c.Likeness.Run(ctx, terminal.out)
}

type levelsHabits struct {
	Habits levels.Habits `embed:""`
}

func (c *levelsHabits) Run(ctx context.Context, terminal console) error {
	return c.Habits.Run(ctx, terminal.out)
}

type levelsCalibrate struct {
	Calibrate levels.Calibrate `embed:""`
}

func (c *levelsCalibrate) Run(ctx context.Context, terminal console) error {
	return c.Calibrate.Run(ctx, terminal.out)
}

type levelsOpenings struct {
	Openings levels.Openings `embed:""`
}

func (c *levelsOpenings) Run(ctx context.Context, terminal console) error {
	return c.Openings.Run(ctx, terminal.progress)
}
