package fit

import (
	"context"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sanban/ai/internal/network"
)

type list []Sample

func (l list) Len() int { return len(l) }

func (l list) Each(ctx context.Context, seed uint64, visit func(Sample)) error {
	for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(l)) {
		visit(l[i])
	}
	return ctx.Err()
}

const features, stages = 40, 10

func testLayout() *network.Layout {
	layout := &network.Layout{PerSide: 2, Stages: stages}
	for feature := range uint32(features) {
		layout.Twins = append(layout.Twins, feature&^1)
	}
	return layout
}

// invent returns samples that no sum of weights can fit: each side is worth the
// greater of its two features. The last feature's worth drifts with the stage.
func invent(count int, seed uint64) (samples list) {
	dice := rand.New(rand.NewPCG(seed, 0))
	for range count {
		sample := Sample{Stage: dice.IntN(stages)}
		for range network.Sides {
			a, b := dice.Uint32N(10), 10+dice.Uint32N(10)
			sample.Features = append(sample.Features, a, b)
			sample.Target += 3*float32(max(a/2, b/2-5)) - 8
		}
		last := 20 + dice.Uint32N(20)
		sample.Features = append(sample.Features, last)
		sample.Target += (float32(last/2) - 15) * (1 + float32(sample.Stage)/stages)
		samples = append(samples, sample)
	}
	return samples
}

func testOptions() Options {
	return Options{Epochs: 6, Rate: 0.02, Ridge: 1, PhaseRidge: 1, Huber: 20, Seed: 1}
}

func TestPlayScoresWhatWasLearned(t *testing.T) {
	model, heldOut := NewModel(testLayout(), 5), invent(500, 2)
	if err := Fit(t.Context(), model, invent(20000, 1), heldOut, testOptions(), io.Discard); err != nil {
		t.Fatal(err)
	}
	n, again := model.Network(), NewModel(testLayout(), 5)
	var sum float64
	for _, sample := range heldOut {
		sum += math.Pow(float64(n.Score(sample.Features, sample.Stage))/network.Disc-float64(sample.Target), 2)
	}
	again.startFrom(n)
	restarted, _ := again.Error(t.Context(), heldOut)
	// The best sum of weights misses by more than 3.
	if played := math.Sqrt(sum / float64(len(heldOut))); played > 1 || restarted > 1 {
		t.Errorf("the error is %.2f in play, and %.2f in a model that starts from it", played, restarted)
	}
}

func TestKernelsMatchTheirTwins(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	// Eighths multiply and add without rounding.
	eighths := func() float32 { return float32(dice.IntN(33)-16) / 8 }
	rows, strides := make([]vector, 8), make([]stride, 8)
	for i := range rows {
		strides[i] = stride{eighths(), eighths()}
		for lane := range rows[i] {
			rows[i][lane] = eighths()
		}
	}
	twins, chosen, gradient := slices.Clone(rows), []uint32{5, 0, 7}, rows[1]
	gather(&rows[2], rows, chosen)
	rectify(&rows[3], &rows[2], floor)
	scatter(rows, strides, chosen, &gradient, &rows[2], floor, 0.5)
	portableGather(&twins[2], twins, chosen)
	portableRectify(&twins[3], &twins[2], floor)
	portableScatter(twins, strides, chosen, &gradient, &twins[2], floor, 0.5)
	if !slices.Equal(rows, twins) {
		t.Errorf("got\n%v\nwant\n%v", rows, twins)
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
	whole := NewModel(testLayout(), 5)
	if err := Fit(t.Context(), whole, train, list{}, options, io.Discard); err != nil {
		t.Fatal(err)
	}

	options.Checkpoint = filepath.Join(t.TempDir(), "checkpoint")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := Fit(ctx, NewModel(testLayout(), 5), train, train, options, interrupter(cancel)); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, want an interruption", err)
	}
	resumed := NewModel(testLayout(), 5)
	var progress strings.Builder
	if err := Fit(t.Context(), resumed, train, list{}, options, &progress); err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(progress.String(), "epoch 2/6") || !slices.Equal(resumed.rows, whole.rows) {
		t.Errorf("the resumed fit differs from the whole one:\n%s", &progress)
	}

	err := Fit(t.Context(), NewModel(testLayout(), 5), invent(1000, 3), list{}, options, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "not a checkpoint of these positions") {
		t.Errorf("another fit's checkpoint gave %v", err)
	}
}
