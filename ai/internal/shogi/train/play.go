// Package train plays Shogi against itself and fits the evaluation's
// weights to the scores of those games.
package train

import (
	"context"
	"math"
	"math/rand/v2"

	"sanban/ai"
	"sanban/ai/internal/selfplay"
	"sanban/ai/shogiai"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

const (
	maxPlies = 300
	// decided is a lead after which a game teaches little.
	decided = 3000
	// wonScore stands for a mate in the file.
	wonScore = 9999
)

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

// NewPlayer returns a self-player that searches at most so many nodes a move.
func NewPlayer(engine ai.Engine, style selfplay.Style, nodes int64, seed uint64) selfplay.Player {
	return func(ctx context.Context, number int) (string, error) {
		engine.NewGame()
		g := game{engine: engine, random: rand.New(rand.NewPCG(seed, uint64(number)))}
		if err := g.open(ctx); err != nil {
			return "", err
		}
		err := g.playOut(ctx, ai.Limits{Depth: style.Depth, Nodes: nodes}, style.Strays, maxPlies)
		return g.written.String(), err
	}
}

type game struct {
	pos     logic.Position
	engine  ai.Engine
	random  *rand.Rand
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
		score := info.Best().Score.Value
		if info.Best().Score.Kind == ai.Mate || math.Abs(score) > wonScore {
			score = math.Copysign(wonScore, score)
		}
		// Without a depth, the nodes ran out before the first iteration ended.
		ply := selfplay.Ply{Move: info.Move(), Score: float32(score), Scored: info.Best().Depth > 0}
		best, isMove := shogiboard.ParseMove(ply.Move)
		if ply.Scored && g.random.Float64() < strays && isMove && isQuiet(shogiboard.Of(g.pos), best) {
			ply.Move, ply.Stray = g.strayMove(), true
		}
		if err := g.play(ply); err != nil {
			return err
		}
		if min(score, -previous) >= decided {
			break
		}
		previous = score
	}
	return nil
}
