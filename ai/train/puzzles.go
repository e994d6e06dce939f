package train

import (
	"context"

	"sanban/ai/internal/puzzle"
)

type puzzlesCommand struct {
	Mine puzzlesMine `cmd:"" help:"Search games against itself for puzzles."`
	Pick puzzlesPick `cmd:"" help:"Choose a game's set from what was mined."`
	Rate puzzlesRate `cmd:"" help:"Rate each puzzle of a set by the levels that solve it."`
	Tag  puzzlesTag  `cmd:"" help:"Give each puzzle of a set its themes."`
}

type puzzlesMine struct {
	Mine puzzle.Mine `embed:""`
}

func (c *puzzlesMine) Run(ctx context.Context, terminal console) error {
	return c.Mine.Run(ctx, terminal.progress)
}

type puzzlesPick struct {
	Pick puzzle.Pick `embed:""`
}

func (c *puzzlesPick) Run(ctx context.Context, terminal console) error {
	return c.Pick.Run(ctx, terminal.progress)
}

type puzzlesRate struct {
	Rate puzzle.Rate `embed:""`
}

func (c *puzzlesRate) Run(ctx context.Context) error { return c.Rate.Run(ctx) }

type puzzlesTag struct {
	File puzzle.File `embed:""`
}

func (c *puzzlesTag) Run(ctx context.Context) error { return puzzle.Tag(ctx, c.File) }
