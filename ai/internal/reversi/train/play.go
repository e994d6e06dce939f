package train

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"sanban/ai/internal/selfplay"
	"sanban/ai/reversiai"
	"sanban/internal/bitboard/reversiboard"
	"sanban/logic/record/wthor"
)

// Play is the command that writes games of self-play.
type Play struct {
	selfplay.Options
	selfplay.WeightsFlag
	selfplay.Style
	Solve  int      `default:"11" help:"Empty squares from which play is perfect."`
	Starts []string `arg:"" optional:"" type:"existingfile" help:"WTHOR files whose games supply the first moves of two games in three."`
}

// Run plays the games.
func (p *Play) Run(ctx context.Context, progress io.Writer) error {
	if p.Depth < 1 {
		return errors.New("the depth must be at least 1")
	}
	weights, err := load(p.Weights)
	if err != nil {
		return err
	}
	starts, err := readStarts(p.Starts)
	if err != nil {
		return err
	}
	return selfplay.Run(ctx, p.Options, func() selfplay.Player {
		appraiser, err := reversiai.NewAppraiser(weights, 1<<min(12+p.Depth, 24))
		return func(_ context.Context, number int) (string, error) {
			if err != nil {
				return "", err
			}
			dice := rand.New(rand.NewPCG(p.Seed, uint64(number)))
			return formatGame(p.finish(open(starts, dice), appraiser, dice)), nil
		}
	}, progress)
}

func readStarts(paths []string) (games [][]byte, err error) {
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		base, err := wthor.Parse(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for game := range base.All() {
			games = append(games, game.Moves)
		}
	}
	return games, nil
}

// open returns a game's first moves: part of a tournament game if there are
// any, and then at least one at random, so that no two games are alike.
func open(starts [][]byte, dice *rand.Rand) (game []turn) {
	b, random := reversiboard.Start(), 3+dice.IntN(10)
	play := func(square int) { game, b = append(game, turn{board: b, square: square}), advance(b, square) }
	if len(starts) > 0 && dice.IntN(3) > 0 {
		moves := starts[dice.IntN(len(starts))]
		for _, move := range moves[:min(len(moves), 4+dice.IntN(28))] {
			square, ok := wthor.Square(move)
			if !ok || b.Moves()&(1<<square) == 0 {
				break
			}
			play(square)
		}
		random = 1 + dice.IntN(2)
	}
	for ; random > 0 && b.Moves() != 0; random-- {
		play(randomSquare(b.Moves(), dice))
	}
	return game
}

// finish plays a game on until too few squares are left to need an evaluation.
func (p *Play) finish(game []turn, appraiser *reversiai.Appraiser, dice *rand.Rand) []turn {
	const fewest = 3
	appraiser.Forget()
	last := game[len(game)-1]
	for b := advance(last.board, last.square); b.Moves() != 0 && b.Empties() >= fewest; {
		t, depth := turn{board: b, scored: true}, p.Depth
		if b.Empties() <= p.Solve {
			depth = b.Empties()
		}
		t.square, t.score = appraiser.Best(b, b.Moves(), depth)
		if dice.Float64() < p.Strays {
			square := randomSquare(b.Moves(), dice)
			t.square, t.stray = square, square != t.square
		}
		game, b = append(game, t), advance(b, t.square)
	}
	return game
}
