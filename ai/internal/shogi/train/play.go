// Package train plays Shogi against itself and fits the evaluation's
// weights to the scores of those games.
package train

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"sanban/ai"
	"sanban/ai/internal/selfplay"
	"sanban/ai/shogiai"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// wonScore stands for a mate in the file.
const wonScore = 9999

// Bounds limit a game of self-play. They are tagged so that a command can embed them.
type Bounds struct {
	Nodes   int64   `default:"4000" help:"Most nodes of each search."`
	Plies   int     `default:"300" help:"Most plies of a game."`
	Decided float64 `default:"3000" help:"Lead in centipawns that ends a game."`
}

// Check refuses bounds within which no game could be played to a depth.
func (b Bounds) Check(depth int) error {
	if b.Nodes < 1 && depth < 1 {
		return errors.New("--nodes or --depth must be at least 1")
	}
	if b.Plies < 1 || !(b.Decided > 0) {
		return errors.New("--plies and --decided must be above zero")
	}
	return nil
}

// NewEngine returns an engine without a book that plays with the named weights.
func NewEngine(weights selfplay.Weights) (ai.Engine, error) {
	engine := shogiai.New(ai.Options{NoBook: true})
	return engine, weights.Use(Guess, engine.UseWeights)
}

// NewGlancer is NewEngine for self-play: it saves time on unlikely first moves.
func NewGlancer(weights selfplay.Weights) (ai.Engine, error) {
	engine := shogiai.New(ai.Options{NoBook: true})
	return glancer{engine}, weights.Use(Guess, engine.UseWeights)
}

type glancer struct{ *shogiai.Engine }

func (g glancer) Search(ctx context.Context, pos logic.Position, limits ai.Limits, _ func(ai.Info)) (ai.Info, error) {
	return g.Glance(ctx, pos, limits)
}

// NewPlayer returns a self-player.
func NewPlayer(engine ai.Engine, style selfplay.Style, bounds Bounds, seed uint64) selfplay.Player {
	return func(ctx context.Context, number int) (string, error) {
		engine.NewGame()
		g := game{engine: engine, decided: bounds.Decided, random: rand.New(rand.NewPCG(seed, uint64(number)))}
		if err := g.open(ctx); err != nil {
			return "", err
		}
		err := g.playOut(ctx, ai.Limits{Depth: style.Depth, Nodes: bounds.Nodes}, style.Strays, bounds.Plies)
		return g.written.String(), err
	}
}

type game struct {
	pos     logic.Position
	engine  ai.Engine
	random  *rand.Rand
	decided float64
	written selfplay.Game
}

func (g *game) play(ply selfplay.Ply) (err error) {
	g.written.Plies = append(g.written.Plies, ply)
	g.pos, err = g.pos.Play(ply.Move)
	return err
}

// strayMove picks a random move, if possible one that gives nothing away.
func (g *game) strayMove() logic.Move {
	board := shogiboard.Of(g.pos)
	legal := board.AppendLegal(nil)
	g.random.Shuffle(len(legal), func(i, j int) { legal[i], legal[j] = legal[j], legal[i] })
	for _, m := range legal {
		if board.Wins(m, 0) {
			return m.USI()
		}
	}
	return legal[0].USI()
}

// soundStray picks a random move that leaves the game worth playing on, if a few
// tries find one. Otherwise most would ignore a threat, and end the game.
func (g *game) soundStray(ctx context.Context, score float64) (logic.Move, error) {
	const tries, tolerance = 3, 250
	for range tries {
		move := g.strayMove()
		after, err := g.pos.Play(move)
		if err != nil || after.Outcome().Over() {
			return move, err
		}
		reply, err := g.engine.Search(ctx, after, ai.Limits{Depth: 1}, nil)
		if err != nil || -centipawns(reply) >= score-tolerance {
			return move, err
		}
	}
	return g.strayMove(), nil
}

// playOut plays until the game is decided or has so many plies. A share of the
// quiet moves stray, so that the evaluation also learns the odd positions that a
// search is full of.
func (g *game) playOut(ctx context.Context, limits ai.Limits, strays float64, plies int) error {
	previous := 0.0
	for len(g.written.Plies) < plies && !g.pos.Outcome().Over() {
		info, err := g.engine.Search(ctx, g.pos, limits, nil)
		if err != nil {
			return err
		}
		score := centipawns(info)
		// Without a depth, the nodes ran out before the first iteration ended.
		ply := selfplay.Ply{Move: info.Move(), Score: float32(score), Scored: info.Best().Depth > 0}
		best, isMove := shogiboard.ParseMove(ply.Move)
		if ply.Scored && g.random.Float64() < strays && isMove && isQuiet(shogiboard.Of(g.pos), best) {
			ply.Stray = true
			if ply.Move, err = g.soundStray(ctx, score); err != nil {
				return err
			}
		}
		if err := g.play(ply); err != nil {
			return err
		}
		if min(score, -previous) >= g.decided {
			break
		}
		previous = score
	}
	return nil
}

func centipawns(info ai.Info) float64 {
	score := info.Best().Score
	if score.Kind == ai.Mate || math.Abs(score.Value) > wonScore {
		return math.Copysign(wonScore, score.Value)
	}
	return score.Value
}
