// Package train makes what the Reversi engine embeds: the weights, the
// error model of ProbCut and the opening book.
package train

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"sanban/ai/internal/reversi/eval"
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
	if b = b.Play(square); b.Moves() == 0 {
		return b.Pass()
	}
	return b
}

// formatGame writes the moves, each followed by "=" and its position's score if
// the search chose it, or "?" and the score if it was played at random.
func formatGame(game []turn) string {
	var line []byte
	for _, t := range game {
		line = append(line, reversi.MoveAt(t.square)...)
		if t.scored {
			mark := byte('=')
			if t.stray {
				mark = '?'
			}
			line = strconv.AppendFloat(append(line, mark), t.score, 'f', 1, 64)
		}
		line = append(line, ' ')
	}
	return strings.TrimSpace(string(line))
}

// parseGame appends the turns of a line that formatGame wrote.
func parseGame(game []turn, line string) ([]turn, error) {
	b := reversiboard.Start()
	for word := range strings.FieldsSeq(line) {
		t := turn{board: b, scored: len(word) > 2}
		if len(word) < 2 || word[0]-'a' > 7 || word[1]-'1' > 7 {
			return nil, fmt.Errorf("%.20q is not a move", word)
		}
		if t.square = int(word[0] - 'a' + 8*(word[1]-'1')); b.Moves()&(1<<t.square) == 0 {
			return nil, fmt.Errorf("the move %s is illegal", word[:2])
		}
		if t.scored {
			var err error
			t.stray = word[2] == '?'
			t.score, err = strconv.ParseFloat(word[3:], 64)
			if inRange := -64 <= t.score && t.score <= 64; err != nil || !inRange || !t.stray && word[2] != '=' {
				return nil, fmt.Errorf("%.20q has no score from -64 to 64", word)
			}
		}
		game, b = append(game, t), advance(b, t.square)
	}
	return game, nil
}

func randomSquare(squares uint64, dice *rand.Rand) int {
	for range dice.IntN(bits.OnesCount64(squares)) {
		squares &= squares - 1
	}
	return bits.TrailingZeros64(squares)
}

// Evaluation is the option that names the weights to search with.
type Evaluation struct {
	Weights string `placeholder:"FILE" help:"Weights to search with instead of the built-in ones, or 'none' to start from nothing."`
}

// load returns nil for the built-in weights.
func (e Evaluation) load() (*eval.Weights, error) {
	switch e.Weights {
	case "":
		return nil, nil
	case "none":
		return new(eval.Weights), nil
	}
	file, err := os.ReadFile(e.Weights)
	if err != nil {
		return nil, err
	}
	weights, err := eval.Load(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", e.Weights, err)
	}
	return weights, nil
}
