// Package train turns Tricolor self-play into samples for the fitter,
// and into facts about the game.
package train

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"sanban/ai"
	"sanban/ai/internal/selfplay"
	"sanban/ai/tricolorai"
	"sanban/internal/bitboard/tricolorboard"
	"sanban/logic"
	"sanban/logic/tricolor"
)

// NewEngine returns an engine without a book that plays with the named weights.
func NewEngine(weights selfplay.Weights) (ai.Engine, error) {
	options := ai.Options{NoBook: true}
	if weights.IsFirst() {
		// The hand-made evaluation is code, and has no file.
		return tricolorai.NewWithWeights(options, nil), nil
	}
	engine := tricolorai.New(options)
	return engine, weights.Use(nil, engine.UseWeights)
}

// NewPlayer returns a self-player that searches at most so many nodes a move. It
// moves at random in the first few plies and now and then later, so that the
// evaluation also meets the positions that good play avoids.
func NewPlayer(engine ai.Engine, style selfplay.Style, nodes int64, seed uint64) selfplay.Player {
	const longestOpening = 12
	return func(ctx context.Context, number int) (string, error) {
		dice := rand.New(rand.NewPCG(seed, uint64(number)))
		opening := 1 + dice.IntN(longestOpening)
		engine.NewGame()
		var written selfplay.Game
		for pos := (tricolor.Game{}).Start(); !pos.Outcome().Over(); {
			info, err := engine.Search(ctx, pos, ai.Limits{Depth: style.Depth, Nodes: nodes}, nil)
			if err != nil {
				return "", err
			}
			ply := selfplay.Ply{Move: info.Move(), Score: float32(info.Best().Score.Value), Scored: true}
			if len(written.Plies) < opening || dice.Float64() < style.Strays {
				legal := pos.Legal()
				ply.Move, ply.Stray = legal[dice.IntN(len(legal))], true
			}
			written.Plies = append(written.Plies, ply)
			pos, err = pos.Play(ply.Move)
			if err != nil {
				return "", err
			}
		}
		return written.String(), nil
	}
}

// ply is a position of a game and what happened there.
type ply struct {
	state  tricolorboard.State
	move   tricolorboard.Square
	score  float32
	random bool
}

// game is a finished game. The last of its plies has no move, and its score is
// the final lead.
type game []ply

func parseGame(line string) (game, error) {
	written, err := selfplay.ParseGame(line)
	if err != nil {
		return nil, err
	}
	return replay(written)
}

func replay(written selfplay.Game) (game, error) {
	if written.Start != "" {
		return nil, errors.New("a Tricolor game begins at the usual start")
	}
	g := make(game, 0, len(written.Plies)+1)
	run := tricolorboard.Run{tricolorboard.Start()}
	for _, next := range written.Plies {
		p, err := checkPly(next, run)
		if err != nil {
			return nil, fmt.Errorf("ply %d, %.20q: %w", len(g)+1, next.Move, err)
		}
		g, run = append(g, p), run.Then(p.move)
	}
	if !run.Over() {
		return nil, errors.New("the game is not finished")
	}
	return append(g, ply{state: *run.Now(), move: tricolorboard.Pass, score: float32(run.Now().Lead())}), nil
}

func checkPly(written selfplay.Ply, run tricolorboard.Run) (ply, error) {
	if !written.Scored || written.Score < -tricolorboard.Squares || written.Score > tricolorboard.Squares {
		return ply{}, errors.New("expected a move and its score, such as d3:1.25")
	}
	p := ply{state: *run.Now(), move: tricolorboard.Pass, score: written.Score, random: written.Stray}
	name := string(written.Move)
	legal := written.Move == logic.Pass && run.Stuck() && !run.Over()
	if len(name) == 2 && name[0]-'a' < tricolorboard.Size && name[1]-'1' < tricolorboard.Size {
		p.move = tricolorboard.Named(name)
		plays, changes := run.Moves()
		legal = plays.Or(changes).Has(p.move)
	}
	if !legal {
		return ply{}, errors.New("that is not a legal move")
	}
	return p, nil
}
