package eval

import "math"

// ProbeDepth is the depth of the search that predicts a deeper one. It keeps
// the parity, since scores swing with who moves last.
func ProbeDepth(depth int) int { return depth/4*2 + depth%2 }

// ErrorTerms are the quantities in which the standard deviation between a probe
// and the search it predicts is linear. A depth equal to empties is an ending.
func ErrorTerms(empties, probe, depth int) [7]float64 {
	phase, blindness := float64(empties)/60, 1/math.Sqrt(float64(probe+1))
	reach, ending := math.Log(float64(depth+1)/float64(probe+1)), 0.0
	if depth == empties {
		ending = 1
	}
	return [...]float64{1, phase, phase * phase, blindness, reach, reach * phase, ending}
}
