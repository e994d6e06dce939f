package train

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"

	"sanban/ai/internal/selfplay"
	"sanban/ai/internal/shogi/eval"
)

const batchSize = 8192

// FitOptions describe a fit. They are tagged so that a command can embed them.
type FitOptions struct {
	Linear      bool    `xor:"start" help:"Fit only the hand-made linear evaluation, without the network."`
	From        string  `xor:"start" type:"existingfile" placeholder:"FILE" help:"Start from these weights, and pull towards them, instead of the hand-made ones."`
	Epochs      int     `default:"4" help:"Passes over the positions."`
	Rate        float32 `default:"0.004" help:"First learning rate of the linear weights."`
	HiddenRate  float32 `default:"0.001" help:"First learning rate of the network."`
	Ridge       float32 `default:"250" help:"Pull of the linear weights towards those that they start from."`
	HiddenRidge float32 `default:"1000" help:"Pull of the network's weights, likewise."`
	Seed        uint64  `default:"1" help:"Seed of the first weights and of the order."`
}

// Guess returns a file of the hand-made weights, with which the first round plays.
func Guess() ([]byte, error) { return newModel(false, nil).quantise().MarshalBinary() }

// Fit learns from files of games, reports the errors as it goes, and returns a
// file of weights.
func Fit(ctx context.Context, fitting selfplay.Fitting, options FitOptions, progress io.Writer) ([]byte, error) {
	if options.Epochs < 1 || min(options.Rate, options.HiddenRate) <= 0 || min(options.Ridge, options.HiddenRidge) < 0 {
		return nil, errors.New("epochs and rates must be positive, and the ridges not negative")
	}
	random := rand.New(rand.NewPCG(options.Seed, 0))
	m, err := firstModel(options, random)
	if err != nil {
		return nil, err
	}
	training, heldOut, err := selfplay.OpenCorpus(ctx, fitting.Games, labeller(fitting.Lambda))
	if err != nil {
		return nil, err
	}
	if heldOut.Len() == 0 || training.Len() == 0 {
		return nil, errors.New("too few games to fit: every tenth is held out, so play at least ten")
	}
	// The held-out games are as good a guide to the features' frequencies, and fewer.
	var tested tally
	err = eachSample(ctx, heldOut, 0, func(s *sample) {
		tested.add(m.miss(s))
		m.count(s)
	})
	if err != nil {
		return nil, err
	}
	m.centre(tested.count)
	fmt.Fprintf(progress, "%d positions, and %d held out with an error of %.5f\n", training.Len(), heldOut.Len(), tested.mean())

	batches := (training.Len() + batchSize - 1) / batchSize
	for epoch := range options.Epochs {
		var trained, tested tally
		err := eachSample(ctx, training, random.Uint64(), func(s *sample) {
			trained.add(m.learn(s))
			if trained.count%batchSize == 0 {
				m.step(options, 1-float32(m.steps)/float32(batches*options.Epochs), batches)
			}
		})
		if err != nil {
			return nil, err
		}
		if trained.count%batchSize != 0 {
			m.step(options, 1-float32(m.steps)/float32(batches*options.Epochs), batches)
		}
		if err := eachSample(ctx, heldOut, 0, func(s *sample) { tested.add(m.miss(s)) }); err != nil {
			return nil, err
		}
		fmt.Fprintf(progress, "epoch %d: error in winning chance %.5f, held out %.5f\n", epoch+1, trained.mean(), tested.mean())
	}
	return m.quantise().MarshalBinary()
}

func eachSample(ctx context.Context, positions *selfplay.Corpus[position], seed uint64, visit func(*sample)) error {
	var s sample
	return positions.Each(ctx, seed, func(p *position) {
		// A copy fetches the whole of a shuffled position from memory at once.
		if s.set(*p) {
			visit(&s)
		}
	})
}

func firstModel(options FitOptions, random *rand.Rand) (*model, error) {
	if options.From == "" {
		return newModel(!options.Linear, random), nil
	}
	data, err := os.ReadFile(options.From)
	if err != nil {
		return nil, err
	}
	network, err := eval.Load(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", options.From, err)
	}
	return modelOf(network), nil
}

// tally gathers errors in the winning chance.
type tally struct {
	count   int
	squares float64
}

func (t *tally) add(miss float32) { t.count, t.squares = t.count+1, t.squares+float64(miss*miss) }

// mean is the root of the mean squared error.
func (t *tally) mean() float64 { return math.Sqrt(t.squares / float64(max(t.count, 1))) }
