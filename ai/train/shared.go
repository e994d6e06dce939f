package train

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/natefinch/atomic"

	"sanban/ai"
	"sanban/ai/internal/selfplay"
	"sanban/ai/match"
	"sanban/logic"
)

// trainee is what the commands that all games share need to know of one.
type trainee interface {
	newEngine(weights selfplay.Weights) (ai.Engine, error)
	// matchRules gives a match its openings, and says when a game may be cut short.
	matchRules(seed uint64) match.Config
}

// randomOpenings are the rules of a match in the disc games.
func randomOpenings(game logic.Game, seed uint64) match.Config {
	const plies = 6
	return match.Config{Opening: match.RandomOpenings(game.Start(), plies, seed)}
}

// playFlags are the flags of every game's play command.
type playFlags struct {
	selfplay.Options
	selfplay.Style
	selfplay.WeightsFlag
}

// run plays the games, each thread with an engine of its own.
func (f playFlags) run(ctx context.Context, game trainee, newPlayer func(ai.Engine) selfplay.Player, terminal console) error {
	// Bad weights are reported before the file is touched.
	if _, err := game.newEngine(f.Weights); err != nil {
		return err
	}
	return selfplay.Run(ctx, f.Options, func() selfplay.Player {
		engine, err := game.newEngine(f.Weights)
		if err != nil {
			return func(context.Context, int) (string, error) { return "", err }
		}
		return newPlayer(engine)
	}, terminal.progress)
}

// writeWeights saves what a fit returned, unless it failed.
func writeWeights(path string, file []byte, err error) error {
	if err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(file))
}

type matchCommand[Game trainee] struct {
	First  selfplay.Weights `arg:"" help:"A file of weights, embedded or hand-made."`
	Second selfplay.Weights `arg:"" help:"Its opponent."`
	Games  int              `default:"400" help:"Games, in colour-swapped pairs."`
	Nodes  int64            `xor:"limit" required:"" help:"Nodes a move."`
	Time   time.Duration    `xor:"limit" required:"" help:"Time a move."`
	Seed   uint64           `default:"1" help:"Seed of the openings."`
}

func (c *matchCommand[Game]) Validate() error {
	if c.Games < 1 || c.Nodes <= 0 && c.Time <= 0 {
		return errors.New("--games, and --nodes or --time, must be above 0")
	}
	return nil
}

func (c *matchCommand[Game]) Run(ctx context.Context, terminal console) error {
	var game Game
	config := game.matchRules(c.Seed)
	config.Games = c.Games
	for i, weights := range []selfplay.Weights{c.First, c.Second} {
		config.Contestants[i] = match.Contestant{Name: string(weights), Open: func() (ai.Player, error) {
			engine, err := game.newEngine(weights)
			return ai.Player{Engine: engine, Limits: ai.Limits{Nodes: c.Nodes, Time: c.Time}}, err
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
