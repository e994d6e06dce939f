// Package train turns Tricolor self-play into samples for the fitter,
// and into facts about the game.
package train

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"sanban/ai"
	"sanban/ai/internal/selfplay"
	"sanban/internal/bitboard/tricolorboard"
	"sanban/logic"
	"sanban/logic/tricolor"
)

// A game is a line of plies such as "d3:1.25": the move, and the search's score
// for the position before it. A "?" for the ":" marks a move chosen at random.
const (
	searched = ":"
	wandered = "?"
)

// Player returns a self-player that searches so many nodes a move. It moves at
// random in the first few plies and now and then later, so that the evaluation
// also meets the positions that good play avoids.
func Player(engine ai.Engine, nodes int64, seed uint64) selfplay.Player {
	const (
		longestOpening = 12
		wanderEvery    = 30
	)
	return func(ctx context.Context, number int) (string, error) {
		dice := rand.New(rand.NewPCG(seed, uint64(number)))
		opening := 1 + dice.IntN(longestOpening)
		engine.NewGame()
		var plies []string
		for pos := (tricolor.Game{}).Start(); !pos.Outcome().Over(); {
			info, err := engine.Search(ctx, pos, ai.Limits{Nodes: nodes}, nil)
			if err != nil {
				return "", err
			}
			move, mark := info.Move(), searched
			if len(plies) < opening || dice.IntN(wanderEvery) == 0 {
				legal := pos.Legal()
				move, mark = legal[dice.IntN(len(legal))], wandered
			}
			plies = append(plies, string(move)+mark+strconv.FormatFloat(info.Best().Score.Value, 'f', -1, 32))
			if pos, err = pos.Play(move); err != nil {
				return "", err
			}
		}
		return strings.Join(plies, " "), nil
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
	var g game
	run := tricolorboard.Run{tricolorboard.Start()}
	for text := range strings.FieldsSeq(line) {
		p, err := parsePly(text, run)
		if err != nil {
			return nil, fmt.Errorf("ply %d, %.20q: %w", len(g)+1, text, err)
		}
		g, run = append(g, p), run.Then(p.move)
	}
	if !run.Over() {
		return nil, errors.New("the game is not finished")
	}
	return append(g, ply{state: *run.Now(), move: tricolorboard.Pass, score: float32(run.Now().Lead())}), nil
}

func parsePly(text string, run tricolorboard.Run) (ply, error) {
	name, number, _ := strings.Cut(strings.Replace(text, wandered, searched, 1), searched)
	score, err := strconv.ParseFloat(number, 32)
	if err != nil || !(-tricolorboard.Squares <= score && score <= tricolorboard.Squares) {
		return ply{}, errors.New("expected a move and its score, such as d3:1.25")
	}
	p := ply{state: *run.Now(), move: tricolorboard.Pass, score: float32(score), random: strings.Contains(text, wandered)}
	legal := logic.Move(name) == logic.Pass && run.Stuck() && !run.Over()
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
