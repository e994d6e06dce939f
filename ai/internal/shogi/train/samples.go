package train

import (
	"fmt"
	"math"

	"sanban/ai/internal/selfplay"
	"sanban/ai/internal/shogi/eval"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
	"sanban/logic/shogi"
)

// logitScale is the centipawns in one unit of the log-odds of winning.
const logitScale = 600

func sigmoid(logit float32) float32 { return 1 / (1 + float32(math.Exp(float64(-logit)))) }

// position is a quiet position with the mover's chance of winning.
type position struct {
	board  shogiboard.Board
	target float32
}

// sample is a position as the model sees it.
type sample struct {
	// views holds the features of the waiting side, then the mover's.
	views  [2][]eval.Feature
	target float32
}

// set fills the sample from a position, reusing its memory. It reports false for
// a mate in one, which the search finds without asking the evaluation.
func (s *sample) set(p position) bool {
	var control [2]shogiboard.Control
	p.board.Survey(&control)
	if p.board.MateInOne(&control) != shogiboard.NoMove {
		return false
	}
	for view, side := range [2]logic.Side{p.board.Turn().Other(), p.board.Turn()} {
		s.views[view] = eval.AppendFeatures(s.views[view][:0], &p.board, &control, side)
	}
	s.target = p.target
	return true
}

// labeller labels a game's quiet positions in winning chances.
func labeller(lambda float32) selfplay.Labeller[position] {
	usual := shogi.Game{}.Start()
	return func(positions []position, game selfplay.Game) ([]position, error) {
		start := usual
		if game.Start != "" {
			var err error
			start, err = (shogi.Game{}).Parse(game.Start)
			if err != nil {
				return nil, err
			}
		}
		// Taken from a half, a chance changes its sign with the side as a score does.
		for i := range game.Plies {
			game.Plies[i].Score = sigmoid(game.Plies[i].Score/logitScale) - 0.5
		}
		board, targets := *shogiboard.Of(start), selfplay.Targets(game.Plies, lambda, nil)
		for i, ply := range game.Plies {
			if ply.Move == logic.Declare && i == len(game.Plies)-1 {
				break
			}
			m, ok := shogiboard.ParseMove(ply.Move)
			if !ok || board.Refusal(m) != "" {
				return nil, fmt.Errorf("illegal move %.20s at ply %d", ply.Move, i+1)
			}
			if ply.Scored && !board.InCheck() && (ply.Stray || isQuiet(&board, m)) {
				positions = append(positions, position{board, targets[i] + 0.5})
			}
			board.Make(&board, m)
		}
		return positions, nil
	}
}

// isQuiet reports whether the search would trust an evaluation of the
// position: no check, and the best move is no plain gain of material.
func isQuiet(board *shogiboard.Board, best shogiboard.Move) bool {
	return !board.InCheck() && (board.At(best.To()) == 0 || !board.Wins(best, 1))
}
