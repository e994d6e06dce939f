package train

import (
	"math"
	"math/rand/v2"

	"sanban/ai/internal/shogi/eval"
)

const (
	lanes = eval.Lanes
	// ridgeStep multiplies the ridge for each degree of firmness.
	ridgeStep = 4
)

// row is an eval.Row before quantisation. Lane 0 is in log-odds.
type row [lanes]float32

// parameter is a row with Adam's running means.
type parameter struct{ mean, square row }

// model is the evaluation in floating point.
type model struct {
	// weights has a row for each feature, then for each factor, and last the
	// bias and the two output rows.
	weights, gradients []row
	moments            []parameter
	// parts lists the weights that add up to each feature's row.
	parts [][]eval.Feature
	// rows and rowGradients are indexed by feature.
	rows, rowGradients []row
	// priors are what each feature's row starts from and is pulled towards.
	priors      []row
	occurrences []int
	frequencies []float32
	// firmness grades the ridge of each feature and factor.
	firmness []int
	// carriers are features of which a view has exactly one, to hold the bias.
	carriers []eval.Feature
	steps    int
}

// newModel starts from the hand-made weights. Without hidden neurons it is the
// linear evaluation: with all their weights zero they get no gradient.
func newModel(hidden bool, random *rand.Rand) *model {
	features := eval.Features()
	m := &model{rows: make([]row, features), rowGradients: make([]row, features), frequencies: make([]float32, features)}
	m.firmness, m.occurrences = make([]int, features), make([]int, features)
	index := map[factor]eval.Feature{}
	for feature := range eval.Feature(features) {
		family, _, _, _ := feature.Describe()
		// A feature has less evidence than the factors that it shares.
		m.firmness[feature] = firmnessOf(family) + 1
		parts := []eval.Feature{feature}
		for _, f := range factorsOf(feature) {
			if _, known := index[f]; !known {
				index[f] = eval.Feature(features + len(index))
				m.firmness = append(m.firmness, firmnessOf(family))
			}
			parts = append(parts, index[f])
		}
		if family == eval.Loose {
			m.carriers = append(m.carriers, feature)
		}
		m.parts, m.priors = append(m.parts, parts), append(m.priors, row{guess(feature) / logitScale})
	}
	size := features + len(index) + 3
	m.weights, m.gradients, m.moments = make([]row, size), make([]row, size), make([]parameter, size)
	for lane := 1; lane < lanes && hidden; lane++ {
		for i := features; i < size; i++ {
			m.weights[i][lane] = float32(random.NormFloat64() * 0.008)
		}
		bias(m.weights)[lane] = 0.3
		sign := float32(1 - lane%2*2)
		outputs(m.weights)[0][lane], outputs(m.weights)[1][lane] = 0.6*sign, 0.6*sign
	}
	m.compose()
	return m
}

// modelOf starts from earlier weights, so that what their games taught is kept.
func modelOf(network *eval.Network) *model {
	m := newModel(false, nil)
	for feature, weights := range network.Rows {
		for lane, weight := range weights {
			m.priors[feature][lane] = float32(weight) / eval.HiddenOne
		}
		m.priors[feature][0] = float32(weights[0]) / logitScale
	}
	for turn, weights := range network.Output {
		for lane, weight := range weights {
			outputs(m.weights)[turn][lane] = float32(weight) / logitScale
		}
	}
	m.compose()
	return m
}

func outputs(weights []row) []row { return weights[len(weights)-2:] }

func bias(weights []row) *row { return &weights[len(weights)-3] }

// count notes a sample's features for centre.
func (m *model) count(s *sample) {
	for _, view := range s.views {
		for _, feature := range view {
			m.occurrences[feature]++
		}
	}
}

// centre makes the neurons see each feature less its mean over the samples that
// were counted. Otherwise a hundred features that are nearly always present all
// push a neuron the same way, and it saturates for good.
func (m *model) centre(samples int) {
	for feature, count := range m.occurrences {
		m.frequencies[feature] = float32(count) / float32(2*max(samples, 1))
	}
	m.compose()
}

// compose adds up the features' rows from their parts.
func (m *model) compose() {
	offset := *bias(m.weights)
	for feature, parts := range m.parts {
		sum := &m.rows[feature]
		sumRows(sum, m.weights, parts)
		if frequency := m.frequencies[feature]; frequency > 0 {
			for lane := 1; lane < lanes; lane++ {
				offset[lane] -= frequency * sum[lane]
			}
		}
		addToRows(&m.priors[feature], m.rows, parts[:1])
	}
	addToRows(&offset, m.rows, m.carriers)
}

// distribute passes the features' gradients back through compose.
func (m *model) distribute() {
	total := bias(m.gradients)
	sumRows(total, m.rowGradients, m.carriers)
	for feature, parts := range m.parts {
		gradient := &m.rowGradients[feature]
		if frequency := m.frequencies[feature]; frequency > 0 {
			for lane := 1; lane < lanes; lane++ {
				gradient[lane] -= frequency * total[lane]
			}
		}
		addToRows(gradient, m.gradients, parts)
	}
}

// predict returns the mover's log-odds, and leaves each view's clipped
// neurons in sums.
func (m *model) predict(s *sample, sums *[2]row) float32 {
	var values [2]float32
	for turn := range sums {
		sumRows(&sums[turn], m.rows, s.views[turn])
		sum, output := &sums[turn], &outputs(m.weights)[turn]
		value := sum[0]
		for lane := 1; lane < lanes; lane++ {
			sum[lane] = clip(sum[lane])
			value += sum[lane] * sum[lane] * output[lane]
		}
		values[turn] = value
	}
	return values[1] - values[0]
}

// clip limits a value to 0..1. Floats order like their bits, and integers need no branch.
func clip(value float32) float32 {
	const one = 0x3f800000
	return math.Float32frombits(uint32(min(max(int32(math.Float32bits(value)), 0), one)))
}

// miss returns the error in a sample's winning chance.
func (m *model) miss(s *sample) float32 { return sigmoid(m.predict(s, new([2]row))) - s.target }

// learn adds the gradient of a sample's cross-entropy, and returns its miss.
func (m *model) learn(s *sample) float32 {
	var sums [2]row
	miss := sigmoid(m.predict(s, &sums)) - s.target
	for turn := range sums {
		pull := miss * float32(2*turn-1)
		output, outputGradient := &outputs(m.weights)[turn], &outputs(m.gradients)[turn]
		gradient := row{pull}
		for lane := 1; lane < lanes; lane++ {
			neuron := sums[turn][lane]
			outputGradient[lane] += pull * neuron * neuron
			if neuron < 1 {
				gradient[lane] = pull * 2 * neuron * output[lane]
			}
		}
		addToRows(&gradient, m.rowGradients, s.views[turn])
	}
	return miss
}

// pace is how each lane of a row learns. The decay is the ridge penalty, on the
// scale of a batch's summed gradients.
type pace struct{ rate, decay row }

func newPace(linearRate, hiddenRate, linearDecay, hiddenDecay float32) (p pace) {
	for lane := range lanes {
		p.rate[lane], p.decay[lane] = hiddenRate, hiddenDecay
	}
	p.rate[0], p.decay[0] = linearRate, linearDecay
	return p
}

// step applies one Adam update.
func (m *model) step(options FitOptions, speed float32, batches int) {
	m.distribute()
	m.steps++
	speed *= float32(math.Sqrt(1-math.Pow(squareMemory, float64(m.steps))) / (1 - math.Pow(meanMemory, float64(m.steps))))
	rate, hiddenRate := speed*options.Rate, speed*options.HiddenRate
	ridge, hiddenRidge := options.Ridge/float32(batches), options.HiddenRidge/float32(batches)
	var paces [3]pace
	for firmness := range paces {
		scale := float32(math.Pow(ridgeStep, float64(firmness)))
		paces[firmness] = newPace(rate, hiddenRate, ridge*scale, hiddenRidge*scale)
	}
	free := newPace(0, 3*rate, 0, 0)
	for i := range m.weights {
		p := &free
		if i < len(m.firmness) {
			p = &paces[m.firmness[i]]
		}
		adam(&m.weights[i], &m.gradients[i], &m.moments[i], p)
	}
	for turn := range 2 {
		const limit = float32(eval.MaxOutput) / logitScale
		for lane, weight := range outputs(m.weights)[turn] {
			outputs(m.weights)[turn][lane] = min(max(weight, -limit), limit)
		}
	}
	clear(m.gradients)
	clear(m.rowGradients)
	m.compose()
}

func (m *model) quantise() *eval.Network {
	round := func(value float32) int16 {
		return int16(min(max(math.Round(float64(value)), math.MinInt16), math.MaxInt16))
	}
	network := eval.NewNetwork()
	for feature, weights := range m.rows {
		for lane, weight := range weights {
			network.Rows[feature][lane] = round(weight * eval.HiddenOne)
		}
		network.Rows[feature][0] = round(weights[0] * logitScale)
	}
	for turn, weights := range outputs(m.weights) {
		for lane, weight := range weights {
			network.Output[turn][lane] = round(weight * logitScale)
		}
	}
	return network
}
