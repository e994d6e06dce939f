package train

import (
	"context"
	"errors"
	"io"

	"sanban/ai/internal/fit"
	"sanban/ai/internal/reversi/eval"
	"sanban/ai/internal/selfplay"
	"sanban/internal/bitboard/reversiboard"
)

// Fit learns from files of games, and returns a file of weights that have values
// of their own at so many phases.
func Fit(ctx context.Context, fitting selfplay.Fitting, options fit.Options, knots int, progress io.Writer) ([]byte, error) {
	if knots < 2 || knots > 15 {
		return nil, errors.New("the knots must be from 2 to 15")
	}
	training, heldOut, err := selfplay.OpenCorpus(ctx, fitting.Games, labeller(fitting.Lambda))
	if err != nil {
		return nil, err
	}
	model := fit.NewModel(eval.TermCount(), knots)
	if err := fit.Fit(ctx, model, fit.From(training, position.sample), fit.From(heldOut, position.sample), options, progress); err != nil {
		return nil, err
	}
	return eval.Encode(knots, model.Weight)
}

type position struct {
	board  reversiboard.Board
	target float32
}

func (p position) sample(buffer []uint32) fit.Sample {
	return fit.Sample{Features: eval.AppendTerms(buffer, p.board), Phase: eval.Phase(p.board.Empties()), Target: p.target}
}

// labeller labels a game's scored positions back from its solved end.
func labeller(lambda float32) selfplay.Labeller[position] {
	return func(positions []position, game selfplay.Game) ([]position, error) {
		turns, err := replay(game)
		if err != nil {
			return nil, err
		}
		opponentPasses := func(ply int) bool { return turns[ply].board.Play(turns[ply].square) != turns[ply+1].board }
		for i, target := range selfplay.Targets(game.Plies, lambda, opponentPasses) {
			if game.Plies[i].Scored {
				positions = append(positions, position{turns[i].board, target})
			}
		}
		return positions, nil
	}
}
