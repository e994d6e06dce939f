// Package fit learns the weights of a pattern evaluation: ridge regression
// over sparse features, by stochastic gradient descent.
package fit

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"sanban/ai/internal/selfplay"
)

// Sample is one position.
type Sample struct {
	// Features are the weights that the position adds up. One may be listed
	// several times. Symmetric configurations should share a number.
	Features []uint32
	// Phase runs from 0 at the start of a game to 1 at its end.
	Phase float32
	// Target is the score to learn, in discs.
	Target float32
}

// Samples are streamed, since there may be more than memory holds.
type Samples interface {
	Len() int
	// Each calls visit with every sample, in an order that depends only on the
	// seed. A sample's features last until visit returns.
	Each(ctx context.Context, seed uint64, visit func(Sample)) error
}

// From returns the samples of a corpus of positions. Features are made only as
// they are needed, appended to an empty buffer, because boards are smaller.
func From[P any](positions *selfplay.Corpus[P], sample func(position P, buffer []uint32) Sample) Samples {
	return corpus[P]{positions, sample}
}

type corpus[P any] struct {
	*selfplay.Corpus[P]
	sample func(P, []uint32) Sample
}

func (c corpus[P]) Each(ctx context.Context, seed uint64, visit func(Sample)) error {
	var sample Sample
	return c.Corpus.Each(ctx, seed, func(position *P) {
		sample = c.sample(*position, sample.Features[:0])
		visit(sample)
	})
}

// Options control a fit. They are tagged so that a command can embed them.
type Options struct {
	Epochs     int     `default:"6" help:"Passes over the positions."`
	Rate       float32 `default:"0.004" help:"Size of the first steps."`
	Ridge      float32 `default:"40" help:"Pull of a weight toward 0, as a number of positions."`
	PhaseRidge float32 `default:"60" help:"Pull of each phase toward the weight that all share."`
	Huber      float32 `default:"20" help:"Error in discs beyond which a position pulls no harder."`
	Seed       uint64  `default:"1" help:"Seed of the order of the positions."`
	Checkpoint string  `type:"path" placeholder:"FILE" help:"Save here after each pass, and resume from here."`
}

// Fit trains a model and writes a line to progress after each epoch, with the
// error on heldOut, which should come from other games than train. The result
// depends only on the samples and the options, even if the fit is resumed.
func Fit(ctx context.Context, model *Model, train, heldOut Samples, options Options, progress io.Writer) error {
	if train.Len() == 0 {
		return errors.New("there are no positions to learn from")
	}
	if min(float32(options.Epochs), options.Rate, options.Ridge, options.PhaseRidge, options.Huber) <= 0 {
		return errors.New("the epochs, the rate, the ridges and the Huber limit must all be above 0")
	}
	problem, err := prepare(ctx, model, train, options)
	if err != nil {
		return err
	}
	saved := checkpoint{path: options.Checkpoint, fit: problem}
	done, err := saved.load(model)
	if err != nil {
		return err
	}
	for epoch := done; epoch < options.Epochs; epoch++ {
		began := time.Now()
		trainError, err := descend(ctx, model, train, options, epoch)
		if err != nil {
			return err
		}
		if err := saved.save(model, epoch+1); err != nil {
			return err
		}
		heldOutError, err := model.Error(ctx, heldOut)
		if err != nil {
			return err
		}
		fmt.Fprintf(progress, "epoch %d/%d: error %.3f on %d positions, %.3f on %d held out (%.1f s)\n",
			epoch+1, options.Epochs, trainError, train.Len(), heldOutError, heldOut.Len(), time.Since(began).Seconds())
	}
	return nil
}

// prepare sets each feature's rate and decay from how often it occurs, and
// returns a fingerprint of the whole problem.
func prepare(ctx context.Context, model *Model, train Samples, options Options) (fingerprint, error) {
	counts := make([]uint32, len(model.fields)/model.stride)
	problem := newFingerprint(model, options)
	err := train.Each(ctx, 0, func(sample Sample) {
		problem.add(sample)
		for _, feature := range sample.Features {
			counts[feature]++
		}
	})
	// A common feature has many steps in which to arrive, so it can afford
	// small ones, which leave less noise behind.
	const common = 2000
	for feature, count := range counts {
		fields := model.fields[feature*model.stride:]
		fields[rateField] = options.Rate / float32(math.Sqrt(1+float64(count)/common))
		fields[decayField] = options.Ridge / float32(max(count, 1))
	}
	return problem, err
}

// descend makes one pass, and returns the error met on the way.
func descend(ctx context.Context, model *Model, train Samples, options Options, epoch int) (float64, error) {
	// A knot meets only its share of a feature's occurrences.
	knotPenalty := options.PhaseRidge / options.Ridge * float32(model.knots-1)
	var sum float64
	step, steps := 0, float32(train.Len())
	err := train.Each(ctx, options.Seed<<16+uint64(epoch), func(sample Sample) {
		miss := sample.Target - model.Predict(sample)
		sum += float64(miss * miss)
		pace := 1 - (float32(epoch)+float32(step)/steps)/float32(options.Epochs)
		model.step(sample, max(min(miss, options.Huber), -options.Huber), pace, knotPenalty)
		step++
	})
	return math.Sqrt(sum / float64(steps)), err
}
