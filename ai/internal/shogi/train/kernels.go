package train

import (
	"math"

	"sanban/ai/internal/shogi/eval"
)

//go:generate go run kernels_gen.go -out kernels_amd64.s -pkg train

// Adam's constants. The floor also keeps the means clear of denormal numbers.
const (
	meanMemory   = 0.9
	squareMemory = 0.999
	floor        = 1e-12
)

func sumRowsPlain(sum *row, rows []row, features []eval.Feature) {
	*sum = row{}
	for _, feature := range features {
		for lane, weight := range &rows[feature] {
			sum[lane] += weight
		}
	}
}

func addToRowsPlain(addend *row, rows []row, features []eval.Feature) {
	for _, feature := range features {
		for lane, value := range addend {
			rows[feature][lane] += value
		}
	}
}

func adam(weights, gradients *row, moments *parameter, p *pace) {
	for lane, weight := range weights {
		gradient := gradients[lane] + p.decay[lane]*weight
		if gradient*gradient < floor {
			continue
		}
		mean := meanMemory*moments.mean[lane] + (1-meanMemory)*gradient
		square := squareMemory*moments.square[lane] + (1-squareMemory)*gradient*gradient
		moments.mean[lane], moments.square[lane] = mean, square
		weights[lane] -= p.rate[lane] * mean / float32(math.Sqrt(float64(square)))
	}
}
