// Package train plays Shogi against itself and fits the evaluation's
// weights to the scores of those games.
package train

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"sanban/ai"
	"sanban/ai/internal/selfplay"
	"sanban/ai/internal/shogi/book"
	"sanban/ai/shogiai"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
	"sanban/logic/shogi"
)

const (
	maxPlies = 300
	// decided is a lead after which a game teaches little.
	decided = 4000
	// wonScore stands for a mate in the file.
	wonScore = 9999
	// strayChance is how often a random move replaces the best, so that the
	// evaluation also learns the odd positions that a search is full of.
	strayChance = 0.04
)

// PlayOptions describe the games. They are tagged so that a command can embed them.
type PlayOptions struct {
	Depth int   `default:"3" help:"Depth of each search."`
	Nodes int64 `default:"4000" help:"Most nodes of each search."`
}

// NewPlayer returns a player with the given weights, or the built-in ones if nil.
//
// A game is written as its moves from the start. A searched move is followed
// by ":" and the mover's score, then by "?" if the move was not the search's.
func NewPlayer(options PlayOptions, seed uint64, weights []byte) selfplay.Player {
	engine := shogiai.New(ai.Options{NoBook: true})
	var weightsErr error
	if weights != nil {
		weightsErr = engine.UseWeights(weights)
	}
	book := book.Lines()
	return func(ctx context.Context, number int) (string, error) {
		if weightsErr != nil {
			return "", weightsErr
		}
		engine.NewGame()
		g := game{pos: shogi.Game{}.Start(), engine: engine, random: rand.New(rand.NewPCG(seed, uint64(number)))}
		if err := g.open(book); err != nil {
			return "", err
		}
		err := g.playOut(ctx, ai.Limits{Depth: options.Depth, Nodes: options.Nodes})
		return strings.Join(g.words, " "), err
	}
}

type game struct {
	pos    logic.Position
	engine ai.Engine
	random *rand.Rand
	words  []string
}

func (g *game) play(move logic.Move, note string) (err error) {
	g.words = append(g.words, string(move)+note)
	g.pos, err = g.pos.Play(move)
	return err
}

// open follows part of a book line, and then makes a few random moves.
func (g *game) open(book []book.Line) error {
	line := book[g.random.IntN(len(book))].Moves
	for _, move := range line[:max(g.random.IntN(len(line)+1), g.random.IntN(len(line)+1))] {
		if err := g.play(move, ""); err != nil {
			return err
		}
	}
	for range 2 + g.random.IntN(4) {
		if g.pos.Outcome().Over() {
			break
		}
		if err := g.play(g.strayMove(), ""); err != nil {
			return err
		}
	}
	return nil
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

func (g *game) playOut(ctx context.Context, limits ai.Limits) error {
	previous := 0.0
	for len(g.words) < maxPlies && !g.pos.Outcome().Over() {
		info, err := g.engine.Search(ctx, g.pos, limits, nil)
		if err != nil {
			return err
		}
		move, score := info.Move(), info.Best().Score.Value
		if info.Best().Score.Kind == ai.Mate || math.Abs(score) > wonScore {
			score = math.Copysign(wonScore, score)
		}
		note := fmt.Sprintf(":%.0f", score)
		if info.Best().Depth == 0 {
			note = "" // The nodes ran out before the first iteration ended.
		} else if board := shogiboard.Of(g.pos); g.random.Float64() < strayChance && isQuiet(board, move) {
			move, note = g.strayMove(), note+"?"
		}
		if err := g.play(move, note); err != nil {
			return err
		}
		if min(score, -previous) >= decided {
			break
		}
		previous = score
	}
	return nil
}

// isQuiet reports whether the search would trust an evaluation of the
// position: no check, and the best move is no plain gain of material.
func isQuiet(board *shogiboard.Board, best logic.Move) bool {
	m, ok := shogiboard.ParseMove(best)
	return ok && !board.InCheck() && (board.At(m.To()) == 0 || !board.Wins(m, 1))
}
