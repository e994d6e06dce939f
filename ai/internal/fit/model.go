package fit

import (
	"context"
	"math"

	"sanban/ai/internal/network"
	"sanban/ai/internal/tt"
)

// vector is a row in training.
type vector [network.Lanes]float32

// head is the factors of a network.Head.
type head struct{ Linear, Square vector }

// stride says how a feature's row moves in a step.
type stride struct {
	rate float32
	// decay is the ridge penalty divided among the feature's occurrences.
	decay float32
}

const (
	// floor lies a little below 0, so that a side learns while its rows are still zero.
	floor = -0.3125
	// mostSquare is the greatest factor that a network.Head can hold.
	mostSquare = 0.24
)

// Model is a network in training. Its heads are lines through evenly spaced
// knots: one for the even stages and one for the odd, because it matters who
// will move last.
type Model struct {
	layout  *network.Layout
	rows    []vector
	strides []stride
	// knots has each knot for the even stages, followed by that for the odd.
	knots []head
	// fresh is set while the rows are all zero.
	fresh bool
}

// NewModel returns a model that scores everything as even, with at least two knots.
func NewModel(layout *network.Layout, knots int) *Model {
	m := &Model{
		layout: layout, rows: tt.Allocate[vector](len(layout.Twins)), strides: make([]stride, len(layout.Twins)),
		knots: make([]head, 2*max(knots, 2)), fresh: true,
	}
	for k := range m.knots {
		m.knots[k].Linear = vector{0.5, 0.5}
		for i := range network.Lanes {
			m.knots[k].Square[i] = 0.04 * float32(2*(i&1)-1)
		}
	}
	return m
}

// startFrom replaces the model's weights by those of a network that was fitted earlier.
func (m *Model) startFrom(n *network.Network) {
	for feature := range m.rows {
		m.rows[feature] = fromFixed(n.Row(feature), network.RowUnit)
	}
	last := m.layout.Stages - 1
	for k := range m.knots {
		stage := min(k/2*last/(len(m.knots)/2-1), last-1)
		stage += (stage ^ k) & 1
		m.knots[k] = head{fromFixed(&n.Heads[stage].Linear, network.LinearUnit), fromFixed(&n.Heads[stage].Square, network.SquareUnit)}
	}
	m.fresh = false
}

// Network rounds the model for play.
func (m *Model) Network() *network.Network {
	n := network.New(m.layout)
	for feature, twin := range m.layout.Twins {
		n.Rows[feature] = toFixed(&m.rows[twin], network.RowUnit, network.Step)
	}
	for stage := range n.Heads {
		var p pass
		m.locate(&p, stage)
		n.Heads[stage] = network.Head{Linear: toFixed(&p.Linear, network.LinearUnit, 1), Square: toFixed(&p.Square, network.SquareUnit, 1)}
		for i := range network.Lanes {
			n.Heads[stage].Floor[i] = floor * network.RowUnit
		}
	}
	return n
}

func fromFixed(row *network.Row, unit float32) (v vector) {
	for i, lane := range row {
		v[i] = float32(lane) / unit
	}
	return v
}

func toFixed(v *vector, unit, step float64) (row network.Row) {
	most := math.Floor(math.MaxInt16 / step)
	for i, lane := range v {
		row[i] = int16(step * max(min(math.Round(float64(lane)*unit/step), most), -most))
	}
	return row
}

// pass is what predicting a sample leaves for the step after it.
type pass struct {
	head
	before, after *head
	// share is how far the stage is from the knot before to the one after.
	share float32
	// sides are the sums before they are rectified.
	sides [network.Sides]vector
	total vector
}

func (m *Model) locate(p *pass, stage int) {
	spans := len(m.knots)/2 - 1
	place := float32(stage*spans) / float32(m.layout.Stages-1)
	knot := min(int(place), spans-1)
	p.before, p.after, p.share = &m.knots[2*knot+stage&1], &m.knots[2*knot+2+stage&1], place-float32(knot)
	for i := range network.Lanes {
		p.Linear[i] = p.before.Linear[i] + p.share*(p.after.Linear[i]-p.before.Linear[i])
		p.Square[i] = p.before.Square[i] + p.share*(p.after.Square[i]-p.before.Square[i])
	}
}

// positive is max(x, 0), without its care for NaN and without a branch.
func positive(x float32) float32 {
	bits := math.Float32bits(x)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}

// predict returns the model's estimate of a sample's target. Its features must be twins.
func (m *Model) predict(p *pass, sample Sample) (score float32) {
	features, perSide := sample.Features, m.layout.PerSide
	gather(&p.total, m.rows, features[network.Sides*perSide:])
	for side := range p.sides {
		gather(&p.sides[side], m.rows, features[side*perSide:][:perSide])
	}
	m.locate(p, sample.Stage)
	for side := range p.sides {
		rectify(&p.total, &p.sides[side], floor)
	}
	for i, h := range &p.total {
		score += h * (p.Linear[i] + p.Square[i]*positive(h))
	}
	return score
}

// Error returns the root mean square error over samples, or 0 if there are none.
func (m *Model) Error(ctx context.Context, samples Samples) (float64, error) {
	var sum float64
	var p pass
	err := m.each(ctx, samples, 0, func(sample Sample) {
		miss := float64(sample.Target - m.predict(&p, sample))
		sum += miss * miss
	})
	return math.Sqrt(sum / float64(max(samples.Len(), 1))), err
}

// each visits samples with each feature replaced by its twin. A sample waits for
// the next, so that its rows reach the cache meanwhile.
func (m *Model) each(ctx context.Context, samples Samples, seed uint64, visit func(Sample)) error {
	var waiting Sample
	var twins []uint32
	err := samples.Each(ctx, seed, func(sample Sample) {
		twins = append(twins[:0], sample.Features...)
		for i, feature := range twins {
			twins[i] = m.layout.Twins[feature]
		}
		prefetch(m.rows, m.strides, twins)
		if waiting.Features != nil {
			visit(waiting)
		}
		waiting, twins = Sample{twins, sample.Stage, sample.Target}, waiting.Features
	})
	if waiting.Features != nil {
		visit(waiting)
	}
	return err
}

// step moves the weights against the miss of a prediction. Every move is scaled
// by pace, and pull draws the two knots together.
func (m *Model) step(p *pass, sample Sample, miss, pace, pull float32) {
	// Every sample moves the heads, so their steps are small.
	const linearRate, squareRate = 1e-5, 3e-7
	var gradient vector
	before, after, share := p.before, p.after, p.share
	for i, h := range &p.total {
		above := positive(h)
		gradient[i] = miss * (p.Linear[i] + 2*p.Square[i]*above)
		linear, square := pace*linearRate*miss*h, pace*squareRate*miss*above*above
		gap := pace * linearRate * pull * (after.Linear[i] - before.Linear[i])
		before.Linear[i] += (1-share)*linear + gap
		after.Linear[i] += share*linear - gap
		if next := p.Square[i] + square; next*next < mostSquare*mostSquare {
			before.Square[i] += (1 - share) * square
			after.Square[i] += share * square
		}
	}
	features, perSide := sample.Features, m.layout.PerSide
	for side := range p.sides {
		scatter(m.rows, m.strides, features[side*perSide:][:perSide], &gradient, &p.sides[side], floor, pace)
	}
	scatter(m.rows, m.strides, features[network.Sides*perSide:], &gradient, &vector{}, floor, pace)
}
