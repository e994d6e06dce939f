package puzzle

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"sanban/ai"
	"sanban/ai/internal/selfplay"
	"sanban/internal/puzzlefile"
	"sanban/logic"
	"sanban/logic/shogi"
)

// separator stands between the puzzles of one game, which share a line.
const separator = "|"

// Mine searches games for puzzles, and writes a line for each game with those
// that it held. It is tagged so that a command can embed it.
type Mine struct {
	Set string `arg:"" enum:"reversi-endings,reversi-tactics,tricolor-tactics,shogi-mates,shogi-tactics" help:"One of ${enum}."`
	selfplay.Options
	From []string `type:"existingfile" placeholder:"FILE" help:"Files from 'train shogi play', which the Shogi sets need."`
}

// miner returns the puzzles of the game with a given number.
type miner func(ctx context.Context, engine ai.Engine, number int, random *rand.Rand) ([]puzzlefile.Puzzle, error)

// Run mines until the file has a line for every game. An unfinished file is continued.
func (m Mine) Run(ctx context.Context, progress io.Writer) error {
	var games []string
	err := selfplay.Read(m.From, func(game string, _ bool) error {
		games = append(games, game)
		return nil
	})
	if err != nil {
		return err
	}
	name, _, _ := strings.Cut(m.Set, "-")
	s, err := subjectNamed(name)
	if err != nil {
		return err
	}
	if s.readsGames && len(games) < m.Games {
		return fmt.Errorf("--games is %d, but the files given by --from hold %d", m.Games, len(games))
	}
	mine := map[string]miner{
		"reversi-endings":  reversiEnding,
		"reversi-tactics":  reversiTactic,
		"tricolor-tactics": tricolorTactic,
		"shogi-mates":      fromGames(games, shogiMates),
		"shogi-tactics":    fromGames(games, shogiTactic),
	}[m.Set]
	return selfplay.Run(ctx, m.Options, func() selfplay.Player {
		engine := s.newEngine()
		return func(ctx context.Context, number int) (string, error) {
			engine.NewGame()
			found, err := mine(ctx, engine, number, rand.New(rand.NewPCG(m.Seed, uint64(number))))
			lines := make([]string, len(found))
			for i, p := range found {
				lines[i] = p.String()
			}
			return strings.Join(lines, separator), err
		}
	}, progress)
}

// turn is a position of a game with what its mover thought of it.
type turn struct {
	pos   logic.Position
	score float64
}

// gameMiner returns the puzzles of a game that has been played already.
type gameMiner func(ctx context.Context, engine ai.Engine, game []turn, random *rand.Rand) ([]puzzlefile.Puzzle, error)

func fromGames(games []string, mine gameMiner) miner {
	return func(ctx context.Context, engine ai.Engine, number int, random *rand.Rand) ([]puzzlefile.Puzzle, error) {
		game, err := replay(games[number])
		if err != nil {
			return nil, fmt.Errorf("game %d: %w", number+1, err)
		}
		return mine(ctx, engine, game, random)
	}
}

// replay reads a Shogi game as the trainer writes it. A move without a score counts as even.
func replay(line string) ([]turn, error) {
	played, err := selfplay.ParseGame(line)
	if err != nil {
		return nil, err
	}
	pos, err := shogi.Game{}.Parse(cmp.Or(played.Start, "startpos"))
	if err != nil {
		return nil, err
	}
	var game []turn
	for _, ply := range played.Plies {
		game = append(game, turn{pos, float64(ply.Score)})
		pos, err = pos.Play(ply.Move)
		if err != nil {
			return nil, err
		}
	}
	return game, nil
}
