package reversiai

import "sanban/ai/internal/reversi/eval"

// selectivity is how sure an ending's search is: an index of endingConfidence,
// or exact.
type selectivity uint8

const exact selectivity = 6

// endingConfidence is ProbCut's margin in standard deviations.
var endingConfidence = [exact]float64{0.8, 1.4, 2, 2.7, 3.5, 4.5}

// errorModel holds the factors of eval.ErrorTerms, in discs, as fitted by
// "train reversi probcut".
var errorModel = [7]float64{2.17, -0.64, -1.37, -0.15, 3.99, -3.21, -0.16}

// deviation is that of ProbeDepth's error, and of the evaluation's.
type deviation struct{ probe, static float64 }

// deviations is indexed by empty squares and depth.
var deviations = func() (table [65][65]deviation) {
	predict := func(empties, probe, depth int) (sum float64) {
		for i, term := range eval.ErrorTerms(empties, probe, depth) {
			sum += term * errorModel[i]
		}
		return max(sum, 1) * disc
	}
	for empties := range table {
		for depth := range empties + 1 {
			table[empties][depth] = deviation{predict(empties, eval.ProbeDepth(depth), depth), predict(empties, 0, depth)}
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
	// Near the horizon, an evaluation that is further off still needs no probe.
	// Otherwise it says on which side a probe is worth its cost.
	const staticUpTo, staticCaution = 6, 1.5
	static := s.static(n)
	decisive := depth <= staticUpTo && max(static-centre, centre-static) > int(staticCaution*confidence*spread.static)
	probe := eval.ProbeDepth(depth)
	if static >= centre {
		bar := centre + margin
		return above, decisive || bar < wipeOut && s.test(n, bar, probe) > bar
	}
	bar := centre - margin
	return below, decisive || bar > -wipeOut && s.test(n, bar, probe) <= bar
}
