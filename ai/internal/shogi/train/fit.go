package train

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"sanban/ai/internal/shogi/eval"
)

const batchSize = 4096

// FitOptions describe a fit. They are tagged so that a command can embed them.
type FitOptions struct {
	Linear      bool    `xor:"start" help:"Fit only the hand-made linear evaluation, without the network."`
	From        string  `xor:"start" type:"existingfile" placeholder:"FILE" help:"Start from these weights, and pull towards them, instead of the hand-made ones."`
	Epochs      int     `default:"4" help:"Passes over the positions."`
	Rate        float32 `default:"0.004" help:"First learning rate of the linear weights."`
	HiddenRate  float32 `default:"0.001" help:"First learning rate of the network."`
	Lambda      float32 `default:"0.8" help:"Weight of the next ply's label in a position's label, from 0 to 1."`
	Ridge       float32 `default:"250" help:"Pull of the linear weights towards those that they start from."`
	HiddenRidge float32 `default:"1000" help:"Pull of the network's weights, likewise."`
	Seed        uint64  `default:"1" help:"Seed of the first weights and of the order."`
}

// Guess returns the hand-made weights, with which the first round plays.
func Guess() *eval.Network { return newModel(false, nil).quantise() }

// Fit learns weights from files of games, and reports the errors as it goes.
func Fit(ctx context.Context, paths []string, options FitOptions, progress io.Writer) (*eval.Network, error) {
	if options.Epochs < 1 || min(options.Rate, options.HiddenRate) <= 0 || options.Lambda < 0 || options.Lambda > 1 || min(options.Ridge, options.HiddenRidge) < 0 {
		return nil, errors.New("epochs and rates must be positive, the ridges not negative, and lambda from 0 to 1")
	}
	random := rand.New(rand.NewPCG(options.Seed, 0))
	m, err := firstModel(options, random)
	if err != nil {
		return nil, err
	}
	training, heldOut, err := readSamples(paths, options.Lambda)
	if err != nil {
		return nil, err
	}
	if len(heldOut) == 0 || len(training) == 0 {
		return nil, errors.New("too few games to fit: every tenth is held out, so play at least ten")
	}
	fmt.Fprintf(progress, "%d positions, and %d held out with an error of %.5f\n", len(training), len(heldOut), m.meanError(heldOut))

	batches := (len(training) + batchSize - 1) / batchSize
	m.centre(training[:min(len(training), 50*batchSize)])
	for epoch := range options.Epochs {
		random.Shuffle(len(training), func(i, j int) { training[i], training[j] = training[j], training[i] })
		for batch := range slices.Chunk(training, batchSize) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			for i := range batch {
				m.learn(&batch[i])
			}
			m.step(options, 1-float32(m.steps)/float32(batches*options.Epochs), batches)
		}
		fmt.Fprintf(progress, "epoch %d: error in winning chance %.5f, held out %.5f\n",
			epoch+1, m.meanError(training[:min(len(training), len(heldOut))]), m.meanError(heldOut))
	}
	return m.quantise(), nil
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

// meanError is the root of the mean squared error of the winning chance.
func (m *model) meanError(samples []sample) float64 {
	var sums [2]row
	total := 0.0
	for i := range samples {
		miss := float64(sigmoid(m.predict(&samples[i], &sums)) - samples[i].target)
		total += miss * miss
	}
	return math.Sqrt(total / float64(len(samples)))
}
