package reversiai

import (
	"math/bits"

	"sanban/ai/reversiai/internal/kernel"
)

const corners = 0x8100000000000081

// rank returns the children of some moves, scored for the order of searching
// them. The more is at stake below a node, the more it spends on that: from
// counting replies, through the evaluation, to a shallow search.
func (s *searcher) rank(n *node, moves uint64, alpha, depth int) []kernel.Child {
	stage := s.stage(n, depth)
	if depth < stage.evaluateFrom || moves&(moves-1) == 0 {
		children := kernel.Expand(n.Board, moves, &n.children)
		if depth == n.empties && depth-1 > s.kernelUpTo {
			s.prefetch(children)
		}
		return children
	}
	_, count := kernel.Evaluate(n.Board, moves, 0, &n.features, s.weights, infinity, &n.children)
	s.meter.Add(int64(count))
	children := n.children[:count]
	if depth < n.empties || depth-1 > s.kernelUpTo {
		s.prefetch(children)
	}
	if depth >= stage.lookFrom {
		s.rankBySearch(n, children, alpha, min(1+(depth-stage.lookFrom)/stage.lookStep, depth-2))
	}
	for i := range children {
		child := &children[i]
		replies := bits.OnesCount64(child.Moves) + bits.OnesCount64(child.Moves&corners)
		child.Score -= int32(stage.replyCost * replies)
	}
	return children
}

// rankBySearch replaces the children's evaluations by a search. Moves far below alpha
// need no precise score: they come last anyway.
func (s *searcher) rankBySearch(n *node, children []kernel.Child, alpha, depth int) {
	const hopeless, certain = 8 * disc, 16 * disc
	floor, ceiling := max(alpha-hopeless, -infinity), min(alpha+certain, infinity)
	for i := range children {
		children[i].Score = int32(-s.scout(s.enter(n, &children[i], depth), -ceiling, -floor, depth))
	}
}
