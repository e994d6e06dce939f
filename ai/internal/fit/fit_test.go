package fit

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type list []Sample

func (l list) Len() int { return len(l) }

func (l list) Each(ctx context.Context, seed uint64, visit func(Sample)) error {
	for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(l)) {
		visit(l[i])
	}
	return ctx.Err()
}

const features = 40

// invent returns samples of a known model whose weights drift with the phase.
func invent(count int, seed uint64) (samples list) {
	dice := rand.New(rand.NewPCG(seed, 0))
	for range count {
		sample := Sample{Phase: dice.Float32()}
		for range 4 {
			feature := dice.Uint32N(features)
			sample.Features = append(sample.Features, feature)
			sample.Target += float32(feature%7) - 3 + sample.Phase*float32(feature%3)*2
		}
		samples = append(samples, sample)
	}
	return samples
}

func testOptions() Options {
	return Options{Epochs: 6, Rate: 0.02, Ridge: 1, PhaseRidge: 1, Huber: 20, Seed: 1}
}

func TestLearnsWeightsThatDriftWithThePhase(t *testing.T) {
	model, heldOut := NewModel(features, 5), invent(500, 2)
	before, _ := model.Error(t.Context(), heldOut)
	if err := Fit(t.Context(), model, invent(10000, 1), heldOut, testOptions(), io.Discard); err != nil {
		t.Fatal(err)
	}
	if after, _ := model.Error(t.Context(), heldOut); after > before/50 {
		t.Errorf("the error fell only from %.2f to %.2f", before, after)
	}
	if drift := model.Weight(2, 1) - model.Weight(2, 0); drift < 3.7 || drift > 4.3 {
		t.Errorf("the weight drifts by %.2f, want 4", drift)
	}
}

// interrupter cancels a fit when it first reports progress.
type interrupter context.CancelFunc

func (i interrupter) Write(line []byte) (int, error) {
	i()
	return len(line), nil
}

func TestResumesToTheSameModel(t *testing.T) {
	train, options := invent(1000, 1), testOptions()
	whole := NewModel(features, 5)
	if err := Fit(t.Context(), whole, train, list{}, options, io.Discard); err != nil {
		t.Fatal(err)
	}

	options.Checkpoint = filepath.Join(t.TempDir(), "checkpoint")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := Fit(ctx, NewModel(features, 5), train, train, options, interrupter(cancel)); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, want an interruption", err)
	}
	resumed := NewModel(features, 5)
	var progress strings.Builder
	if err := Fit(t.Context(), resumed, train, list{}, options, &progress); err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(progress.String(), "epoch 2/6") || !slices.Equal(resumed.fields, whole.fields) {
		t.Errorf("the resumed fit differs from the whole one:\n%s", &progress)
	}

	err := Fit(t.Context(), NewModel(features, 5), invent(1000, 3), list{}, options, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "not a checkpoint of these positions") {
		t.Errorf("another fit's checkpoint gave %v", err)
	}
}
