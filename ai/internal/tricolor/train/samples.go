package train

import (
	"context"
	"io"

	"sanban/ai/internal/fit"
	"sanban/ai/internal/selfplay"
	"sanban/ai/internal/tricolor/eval"
	"sanban/internal/bitboard/tricolorboard"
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
	state  tricolorboard.State
	target float32
}

func (p position) sample(buffer []uint32) fit.Sample {
	features, stage := eval.Features(buffer, &p.state)
	return fit.Sample{Features: features, Stage: stage, Target: p.target}
}

// labeller labels a game's positions back from its final lead.
func labeller(lambda float32) selfplay.Labeller[position] {
	return func(positions []position, written selfplay.Game) ([]position, error) {
		g, err := replay(written)
		if err != nil {
			return nil, err
		}
		end := selfplay.Ply{Score: g[len(g)-1].score, Scored: true}
		for i, target := range selfplay.Targets(append(written.Plies, end), lambda, nil)[:len(g)-1] {
			positions = append(positions, position{g[i].state, target})
		}
		return positions, nil
	}
}
