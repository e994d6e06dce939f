package reversiai

import (
	"sanban/ai/internal/reversi/eval"
	"sanban/ai/reversiai/internal/kernel"
)

// selectivity is how sure an ending's search is: an index of endingConfidence,
// or exact.
type selectivity uint8

const exact selectivity = 6

// endingConfidence is ProbCut's margin in standard deviations.
var endingConfidence = [exact]float64{0.8, 1.4, 2, 2.7, 3.5, 4.5}

// errorModel holds the factors of eval.ErrorTerms, in discs, as fitted by
// "train reversi probcut".
var errorModel = [7]float64{2.97, -3.79, 1.23, 0.60, 2.43, -2.01, -0.46}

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
	const staticUpTo, staticCaution = 6, 1.2
	static, probe := s.static(n), eval.ProbeDepth(depth)
	distance := max(static-centre, centre-static)
	decisive := probe == 0 && distance > margin || depth <= staticUpTo && distance > int(staticCaution*confidence*spread.static)
	if static >= centre {
		bar := centre + margin
		return above, decisive || probe > 0 && bar < wipeOut && s.test(n, bar, probe) > bar
	}
	bar := centre - margin
	return below, decisive || probe > 0 && bar > -wipeOut && s.test(n, bar, probe) <= bar
}

// prunes reports whether a search may skip futile moves, which rank must have evaluated.
func (s *searcher) prunes(n *node, depth int) bool {
	stage := &s.midgame
	return depth < min(n.empties, stage.lookFrom) && depth <= s.futileUpTo && depth >= max(stage.evaluateFrom, stage.probCutFrom)
}

// futile reports whether a move's evaluation is too far below alpha to be worth a
// search. The later its place in the order, the less that takes.
func (s *searcher) futile(n *node, child *kernel.Child, place, alpha, depth int) bool {
	const caution = 5.6
	static := int(child.Score) + s.midgame.replyCost*replies(child)
	return float64((alpha-static)*(5+place)) > caution*deviations[n.empties-1][depth-1].static
}
