// Package fit learns the weights of a disc game's network: least squares with a
// ridge penalty, by stochastic gradient descent.
package fit

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"time"

	"sanban/ai/internal/selfplay"
)

// Sample is one position.
type Sample struct {
	// Features and Stage are as network.Network.Score takes them.
	Features []uint32
	Stage    int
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
	Epochs     int     `default:"3" help:"Passes over the positions."`
	Rate       float32 `default:"0.02" help:"Size of the first steps."`
	Ridge      float32 `default:"10" help:"Pull of a weight toward 0, as a number of positions."`
	PhaseRidge float32 `default:"60" help:"Pull of neighbouring phases toward each other, likewise."`
	Huber      float32 `default:"12" help:"Error in discs beyond which a position pulls no harder."`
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
	// A part of a large corpus tells the frequencies well enough.
	const enough = 1 << 21
	counts, counted := make([]uint32, len(model.rows)), 0
	problem := newFingerprint(model, train.Len(), options)
	counting, stop := context.WithCancel(ctx)
	defer stop()
	err := model.each(counting, train, 0, func(sample Sample) {
		problem.add(sample)
		for _, feature := range sample.Features {
			counts[feature]++
		}
		counted++
		if counted == enough {
			stop()
		}
	})
	if counted >= enough {
		err = ctx.Err()
	}
	// A common feature has many steps in which to arrive, so it can afford
	// small ones, which leave less noise behind. Only such a one starts at
	// random, which the lanes need in order to differ.
	const common, spread = 2000, 0.3
	dice := rand.New(rand.NewPCG(options.Seed, 0))
	for feature, seen := range counts {
		count := float64(max(seen, 1)) * float64(train.Len()) / float64(max(counted, 1))
		rate := options.Rate / float32(math.Sqrt(1+count/common))
		model.strides[feature] = stride{rate, min(options.Ridge/float32(count), 1/rate)}
		if model.fresh && count > common {
			for i := range model.rows[feature] {
				model.rows[feature][i] = float32(spread * dice.NormFloat64())
			}
		}
	}
	model.fresh = false
	return problem, err
}

// descend makes one pass, and returns the error met on the way.
func descend(ctx context.Context, model *Model, train Samples, options Options, epoch int) (float64, error) {
	var sum float64
	var p pass
	step, steps := 0, float32(train.Len())
	pull := options.PhaseRidge * float32(len(model.knots)) / steps
	err := model.each(ctx, train, options.Seed<<16+uint64(epoch), func(sample Sample) {
		miss := sample.Target - model.predict(&p, sample)
		sum += float64(miss * miss)
		pace := 1 - (float32(epoch)+float32(step)/steps)/float32(options.Epochs)
		model.step(&p, sample, max(min(miss, options.Huber), -options.Huber), pace, pull)
		step++
	})
	if math.IsNaN(sum) || math.IsInf(sum, 0) {
		return 0, errors.New("the weights grew without bound: lower the rate")
	}
	return math.Sqrt(sum / float64(steps)), err
}
