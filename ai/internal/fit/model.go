package fit

import (
	"context"
	"math"
)

// A feature's numbers lie side by side, so that one cache line serves a step.
const (
	rateField  = iota // the size of its steps
	decayField        // the ridge penalty divided among its occurrences
	baseField         // the weight that all phases share
	knotFields        // each knot's difference from the base
)

// Model is a sum of one weight for each feature of a position. A weight
// changes with the phase of the game: it is a base plus a line through evenly
// spaced knots. A rare feature thus learns from all phases at once, and a
// common one has a value of its own in each.
type Model struct {
	knots, stride int
	fields        []float32
}

// NewModel returns a model of zeros with at least two knots. Five knots fill
// half a cache line exactly, and thirteen a whole one.
func NewModel(features, knots int) *Model {
	knots = max(knots, 2)
	stride := knotFields + knots
	return &Model{knots: knots, stride: stride, fields: make([]float32, features*stride)}
}

// locate returns the field of the knot before a phase, and how far the phase
// is toward the next.
func (m *Model) locate(phase float32) (field int, share float32) {
	place := max(min(phase, 1), 0) * float32(m.knots-1)
	knot := min(int(place), m.knots-2)
	return knotFields + knot, place - float32(knot)
}

// Weight returns a feature's weight at a phase.
func (m *Model) Weight(feature int, phase float32) float32 {
	return m.Predict(Sample{Features: []uint32{uint32(feature)}, Phase: phase})
}

// Predict returns the model's estimate of a sample's target.
func (m *Model) Predict(sample Sample) float32 {
	knot, share := m.locate(sample.Phase)
	var base, before, after float32
	for _, feature := range sample.Features {
		fields := m.fields[int(feature)*m.stride:]
		after += fields[knot+1]
		before += fields[knot]
		base += fields[baseField]
	}
	return base + before + share*(after-before)
}

// Error returns the root mean square error over samples, or 0 if there are none.
func (m *Model) Error(ctx context.Context, samples Samples) (float64, error) {
	var sum float64
	err := samples.Each(ctx, 0, func(sample Sample) {
		miss := float64(sample.Target - m.Predict(sample))
		sum += miss * miss
	})
	return math.Sqrt(sum / float64(max(samples.Len(), 1))), err
}

// step moves the weights of a sample's features by a gradient, after
// shrinking them by their penalties. Both are scaled by pace.
func (m *Model) step(sample Sample, gradient, pace, knotPenalty float32) {
	const mostShrinkage = 0.5
	knot, share := m.locate(sample.Phase)
	for _, feature := range sample.Features {
		fields := m.fields[int(feature)*m.stride:]
		rate := pace * fields[rateField]
		push, shrink := rate*gradient, rate*fields[decayField]
		knotShrink := shrink * knotPenalty
		// Not min, whose care for NaN makes it slow.
		if shrink > mostShrinkage {
			shrink = mostShrinkage
		}
		if knotShrink > mostShrinkage {
			knotShrink = mostShrinkage
		}
		fields[knot+1] += share * (push - knotShrink*fields[knot+1])
		fields[knot] += (1 - share) * (push - knotShrink*fields[knot])
		fields[baseField] += push - shrink*fields[baseField]
	}
}
