package shogitrain

import (
	"math"
	"math/rand/v2"

	"sanban/internal/shogieval"
)

const lanes = shogieval.Lanes

// row is a shogieval.Row before quantisation. Lane 0 is in log-odds.
type row [lanes]float32

// parameter is a row with Adam's running means.
type parameter struct{ mean, square row }

// model is the evaluation in floating point.
type model struct {
	// weights has a row for each feature, then for each factor, and last the
	// two output rows.
	weights, gradients []row
	moments            []parameter
	// parts lists the weights that add up to each feature's row.
	parts [][]shogieval.Feature
	// rows and rowGradients are indexed by feature.
	rows, rowGradients []row
	guesses            []float32
	bias               shogieval.Feature
	steps              int
}

// newModel starts from the hand-made weights. Without hidden neurons it is the
// linear evaluation: with all their weights zero they get no gradient.
func newModel(hidden bool, random *rand.Rand) *model {
	features := shogieval.Features()
	m := &model{rows: make([]row, features), rowGradients: make([]row, features)}
	index := map[factor]shogieval.Feature{}
	for feature := range shogieval.Feature(features) {
		parts := []shogieval.Feature{feature}
		for _, f := range factorsOf(feature) {
			if _, known := index[f]; !known {
				index[f] = shogieval.Feature(features + len(index))
			}
			parts = append(parts, index[f])
		}
		m.parts, m.guesses = append(m.parts, parts), append(m.guesses, guess(feature)/logitScale)
	}
	m.bias = index[factor{family: shogieval.Loose}]
	size := features + len(index) + 2
	m.weights, m.gradients, m.moments = make([]row, size), make([]row, size), make([]parameter, size)
	for lane := 1; lane < lanes && hidden; lane++ {
		for i := features; i < size; i++ {
			m.weights[i][lane] = float32(random.NormFloat64() * 0.008)
		}
		m.weights[m.bias][lane] = 0.3
		sign := float32(1 - lane%2*2)
		outputs(m.weights)[0][lane], outputs(m.weights)[1][lane] = 0.6*sign, 0.6*sign
	}
	m.compose()
	return m
}

func outputs(weights []row) []row { return weights[len(weights)-2:] }

func (m *model) compose() {
	for feature, parts := range m.parts {
		sumRows(&m.rows[feature], m.weights, parts)
		m.rows[feature][0] += m.guesses[feature]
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

// learn adds the gradient of a sample's cross-entropy.
func (m *model) learn(s *sample) {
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
}

// step applies one Adam update. decay is the ridge penalty of each lane, on
// the scale of the summed gradients.
func (m *model) step(rate float32, decay *row) {
	for feature, parts := range m.parts {
		addToRows(&m.rowGradients[feature], m.gradients, parts)
	}
	m.steps++
	rate *= float32(math.Sqrt(1-math.Pow(squareMemory, float64(m.steps))) / (1 - math.Pow(meanMemory, float64(m.steps))))
	for i := range m.weights {
		switch {
		case i >= len(m.weights)-2:
			adam(&m.weights[i], &m.gradients[i], &m.moments[i], &row{}, 4*rate)
		case i == int(m.bias):
			adam(&m.weights[i], &m.gradients[i], &m.moments[i], &row{}, rate)
		default:
			adam(&m.weights[i], &m.gradients[i], &m.moments[i], decay, rate)
		}
	}
	for turn := range 2 {
		const limit = float32(shogieval.MaxOutput) / logitScale
		for lane, weight := range outputs(m.weights)[turn] {
			outputs(m.weights)[turn][lane] = min(max(weight, -limit), limit)
		}
	}
	clear(m.gradients)
	clear(m.rowGradients)
	m.compose()
}

func (m *model) quantise() *shogieval.Network {
	round := func(value float32) int16 {
		return int16(min(max(math.Round(float64(value)), math.MinInt16), math.MaxInt16))
	}
	network := shogieval.NewNetwork()
	for feature, weights := range m.rows {
		for lane, weight := range weights {
			network.Rows[feature][lane] = round(weight * shogieval.HiddenOne)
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
