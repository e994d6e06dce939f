package main

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"sanban/ai"
	"sanban/ai/shogimate"
	"sanban/cmd/internal/catalog"
	"sanban/logic"
)

type solveCommand struct {
	Source   source       `embed:""`
	Time     durationFlag `placeholder:"D" help:"Give up on a position after this long."`
	Composed bool         `help:"Solve Shogi by composers' rules, and a record from its start unless --ply is given."`
	JSON     bool         `help:"Print one line of JSON, as an .obf file always does for each position."`
	AI       aiFlags      `embed:""`
}

type solvingEngine interface {
	Solve(ctx context.Context, pos logic.Position, report func(ai.Info)) (ai.Info, error)
}

func (s *solveCommand) Validate() error { return cmp.Or(s.Source.check(), s.AI.check()) }

func (s *solveCommand) Run(c *console) error {
	positions, err := s.positions(c)
	if err != nil {
		return err
	}
	game := catalog.Of(positions[0].Game())
	if game.Solve == nil {
		return fmt.Errorf("%s has no solver; engine best plays its endgames exactly", game.Game.Name())
	}
	solver := game.Solve
	if s.Composed {
		if game.Composing == nil {
			return fmt.Errorf("--composed needs a Shogi position, and this is %s", game.Game.Name())
		}
		solver = game.Composing.Solve
	}
	// An engine that can solve keeps its memory from one position to the next.
	engine := game.NewEngine(s.AI.options())
	defer func() { _ = engine.Close() }()
	if reusable, ok := engine.(solvingEngine); ok {
		solver = func(ctx context.Context, pos logic.Position, _ ai.Options, report func(ai.Info)) (ai.Info, error) {
			engine.NewGame()
			return reusable.Solve(ctx, pos, report)
		}
	}
	ctx, stop := interruptible()
	defer stop()
	for _, pos := range positions {
		info, err := s.solve(ctx, solver, pos)
		if err != nil {
			return err
		}
		result := newAnswer(info)
		result.MaybeShorter = result.ScoreKind == ai.Mate && !shogimate.IsShortest(info)
		if err := printAnswer(c, game, info, result, s.JSON); err != nil {
			return err
		}
		if ctx.Err() != nil {
			return errInterrupted
		}
	}
	return nil
}

func (s *solveCommand) solve(ctx context.Context, solver catalog.Solver, pos logic.Position) (ai.Info, error) {
	if s.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Duration(s.Time))
		defer cancel()
	}
	return timed(func() (ai.Info, error) { return solver(ctx, pos, s.AI.options(), nil) })
}

// positions returns the one position meant, or all those of an .obf file.
func (s *solveCommand) positions(c *console) ([]logic.Position, error) {
	if s.Source.File == "" {
		rec, err := s.Source.compose(c)
		if err != nil {
			return nil, err
		}
		return []logic.Position{rec.End().Position}, nil
	}
	input, err := readInput(c, s.Source.File)
	if err != nil {
		return nil, err
	}
	if input.isOBF() {
		s.JSON = true
		if s.Source.Index == nil && (s.Source.Ply == nil || *s.Source.Ply == 0) {
			return input.problems()
		}
	}
	if s.Composed && s.Source.Ply == nil {
		// A problem's record goes on to its answer.
		s.Source.Ply = new(0)
	}
	_, rec, err := s.Source.choose(c, input)
	if err != nil {
		return nil, err
	}
	return []logic.Position{rec.End().Position}, nil
}
