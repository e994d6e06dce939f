package eval

//go:generate go run kernels_gen.go -out kernels_amd64.s -pkg eval
//go:generate go run sanban/ai/internal/neon kernels_arm64.neon

// accumulatePlain sets sum to start plus the added rows, less the removed ones.
func accumulatePlain(sum, start *Row, rows []Row, added, removed []Feature) {
	total := *start
	for _, feature := range added {
		for lane, weight := range &rows[feature] {
			total[lane] += weight
		}
	}
	for _, feature := range removed {
		for lane, weight := range &rows[feature] {
			total[lane] -= weight
		}
	}
	*sum = total
}

// judgePlain adds rows to start, and returns the linear lane plus the weighted
// squares of the clipped neurons.
func judgePlain(start *Row, rows []Row, added []Feature, output *Row) int32 {
	var sum Row
	accumulatePlain(&sum, start, rows, added, nil)
	var total int32
	for lane, value := range &sum {
		neuron := int32(min(max(value, 0), HiddenOne-1))
		total += neuron * neuron >> 8 * int32(output[lane])
	}
	return int32(sum[0]) + total>>outputShift
}
