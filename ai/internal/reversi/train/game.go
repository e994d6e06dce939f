// Package train makes what the Reversi engine embeds: the weights, the
// error model of ProbCut and the opening book.
package train

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"

	"sanban/ai"
	"sanban/ai/internal/network"
	"sanban/ai/internal/reversi/eval"
	"sanban/ai/internal/selfplay"
	"sanban/ai/reversiai"
	"sanban/internal/bitboard/reversiboard"
	"sanban/logic/reversi"
)

// turn is one move of a game. Passes are left out.
type turn struct {
	// board is the position before the move.
	board  reversiboard.Board
	square int
	// score is the search's, for the mover, if scored is set.
	score  float64
	scored bool
	// stray is set if the move was not the search's choice.
	stray bool
}

// advance plays a move, and then a pass if one is forced.
func advance(b reversiboard.Board, square int) reversiboard.Board {
	b = b.Play(square)
	if b.Moves() == 0 {
		return b.Pass()
	}
	return b
}

// formatGame writes a game's line, with scores to a tenth of a disc.
func formatGame(turns []turn) string {
	var game selfplay.Game
	for _, t := range turns {
		score := float32(math.Round(t.score*10) / 10)
		game.Plies = append(game.Plies, selfplay.Ply{Move: reversi.MoveAt(t.square), Score: score, Scored: t.scored, Stray: t.stray})
	}
	return game.String()
}

func parseGame(line string) ([]turn, error) {
	game, err := selfplay.ParseGame(line)
	if err != nil {
		return nil, err
	}
	return replay(game)
}

// replay checks a game's moves, and returns a turn for each.
func replay(game selfplay.Game) ([]turn, error) {
	if game.Start != "" {
		return nil, errors.New("a Reversi game begins at the usual start")
	}
	turns, b := make([]turn, len(game.Plies)), reversiboard.Start()
	for i, ply := range game.Plies {
		move := ply.Move
		if len(move) != 2 || move[0]-'a' > 7 || move[1]-'1' > 7 {
			return nil, fmt.Errorf("%.20q is not a move", move)
		}
		square := int(move[0] - 'a' + 8*(move[1]-'1'))
		if b.Moves()&(1<<square) == 0 {
			return nil, fmt.Errorf("the move %s is illegal", move)
		}
		if ply.Score < -64 || ply.Score > 64 {
			return nil, fmt.Errorf("the move %s has no score from -64 to 64", move)
		}
		turns[i], b = turn{b, square, float64(ply.Score), ply.Scored, ply.Stray}, advance(b, square)
	}
	return turns, nil
}

func randomSquare(squares uint64, dice *rand.Rand) int {
	for range dice.IntN(bits.OnesCount64(squares)) {
		squares &= squares - 1
	}
	return bits.TrailingZeros64(squares)
}

// firstWeights returns a file of the weights that training starts from, which
// score everything as even.
func firstWeights() ([]byte, error) {
	layout := eval.Layout()
	return layout.Encode(network.New(layout))
}

// NewEngine returns an engine without a book that plays with the named weights.
func NewEngine(weights selfplay.Weights) (ai.Engine, error) {
	engine := reversiai.New(ai.Options{NoBook: true})
	return engine, weights.Use(firstWeights, engine.UseWeights)
}

// load returns nil for the embedded weights.
func load(weights selfplay.Weights) (loaded *eval.Weights, err error) {
	err = weights.Use(firstWeights, func(file []byte) (err error) {
		loaded, err = eval.Load(file)
		return err
	})
	return loaded, err
}
