package reversiai

import "sanban/internal/reversi/pattern"

// selectivity is how sure an ending's search is: an index of endingConfidence,
// or exact.
type selectivity uint8

const exact selectivity = 4

// endingConfidence is ProbCut's margin in standard deviations.
var endingConfidence = [exact]float64{0.8, 1.2, 1.6, 2.2}

// errorModel holds the factors of pattern.ErrorTerms, in discs, as fitted by
// "train reversi probcut".
var errorModel = [7]float64{3.40, -0.25, -3.12, -2.35, 4.80, -3.76, -0.48}

// deviation is that of ProbeDepth's error, and of the evaluation's.
type deviation struct{ probe, static float64 }

// deviations is indexed by empty squares and depth.
var deviations = func() (table [65][65]deviation) {
	predict := func(empties, probe, depth int) (sum float64) {
		for i, term := range pattern.ErrorTerms(empties, probe, depth) {
			sum += term * errorModel[i]
		}
		return max(sum, 1) * disc
	}
	for empties := range table {
		for depth := range empties + 1 {
			table[empties][depth] = deviation{predict(empties, pattern.ProbeDepth(depth), depth), predict(empties, 0, depth)}
		}
	}
	return table
}()

// probCut is Multi-ProbCut: it skips a search when a shallow one lands so far
// from alpha that the deep one will very probably fall on the same side.
func (s *searcher) probCut(n *node, alpha, depth int) (score int, cut bool) {
	confidence, below, above := s.confidence, alpha, alpha+1
	if depth == n.empties {
		if s.selectivity == exact {
			return 0, false
		}
		confidence, below = endingConfidence[s.selectivity], alpha&^(2*disc-1)
		above = below + 2*disc
	}
	spread := &deviations[n.empties][depth]
	margin, centre := int(confidence*spread.probe), (below+above)/2
	// The evaluation says which of the two probes is worth its cost, if either.
	static := s.static(n)
	if sure := int(confidence * spread.static * float64(16+s.x[3]) / 10); static > centre+sure && depth <= 6+s.x[4] {
		return above, true
	} else if static < centre-sure && depth <= 6+s.x[4] {
		return below, true
	}
	gate := margin * s.x[2] / 10
	if bar := centre + margin; static >= centre+gate && bar < wipeOut && s.test(n, bar, pattern.ProbeDepth(depth)) > bar {
		return above, true
	}
	if bar := centre - margin; static < centre-gate && bar > -wipeOut && s.test(n, bar, pattern.ProbeDepth(depth)) <= bar {
		return below, true
	}
	return 0, false
}
