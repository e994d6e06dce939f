package train

import (
	"context"
	"io"

	"sanban/ai/internal/fit"
	"sanban/ai/internal/reversi/eval"
	"sanban/ai/internal/selfplay"
	"sanban/internal/bitboard/reversiboard"
)

// Fit learns from files of games, and returns a file of weights.
func Fit(ctx context.Context, fitting selfplay.Fitting, start fit.Start, options fit.Options, progress io.Writer) ([]byte, error) {
	layout := eval.Layout()
	model, err := start.Model(layout)
	if err != nil {
		return nil, err
	}
	training, heldOut, err := selfplay.OpenCorpus(ctx, fitting.Games, labeller(fitting.Lambda))
	if err != nil {
		return nil, err
	}
	if err := fit.Fit(ctx, model, fit.From(training, position.sample), fit.From(heldOut, position.sample), options, progress); err != nil {
		return nil, err
	}
	return layout.Encode(model.Network())
}

type position struct {
	board  reversiboard.Board
	target float32
}

func (p position) sample(buffer []uint32) fit.Sample {
	var inputs eval.Inputs
	features := eval.Extract(p.board)
	inputs.Set(p.board, &features, p.board.Moves(), p.board.Pass().Moves())
	return fit.Sample{Features: append(buffer, inputs[:]...), Stage: eval.Stage(p.board.Empties()), Target: p.target}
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
