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
	lookFrom := stage.lookFrom
	if depth == n.empties {
		// A more selective search has less at stake.
		lookFrom += int(exact - s.selectivity)
	}
	if depth >= lookFrom {
		s.rankBySearch(n, children, alpha, min(stage.lookDepth+(depth-lookFrom)/stage.lookStep, depth-2))
	}
	if depth == n.empties {
		s.favourQuickProofs(n, children, alpha)
		return children
	}
	for i := range children {
		children[i].Score -= int32(stage.replyCost * replies(&children[i]))
	}
	return children
}

// replies counts a child's moves, and the corners twice.
func replies(child *kernel.Child) int {
	return bits.OnesCount64(child.Moves) + bits.OnesCount64(child.Moves&corners)
}

// favourQuickProofs adjusts the scores of an ending's moves for the work of searching
// them. Far above alpha a move is almost sure to cut off, and more hardly helps.
func (s *searcher) favourQuickProofs(n *node, children []kernel.Child, alpha int) {
	const ample, workCost = 12 * disc, 4
	odd := kernel.OddQuadrants(n.Empty())
	for i := range children {
		child := &children[i]
		surplus := max(int(child.Score)-alpha-ample, 0)
		child.Score -= int32(surplus/2 + workCost*int(kernel.Cost(child, odd)) + s.endgame.replyCost*bits.OnesCount64(child.Moves))
	}
}

// rankBySearch blends the children's evaluations with a search. Moves far below
// alpha need no precise score: they come last anyway.
func (s *searcher) rankBySearch(n *node, children []kernel.Child, alpha, depth int) {
	const hopeless, certain = 8 * disc, 16 * disc
	floor, ceiling := max(alpha-hopeless, -infinity), min(alpha+certain, infinity)
	for i := range children {
		child := &children[i]
		searched := -s.scout(s.enter(n, child, depth), -ceiling, -floor, depth)
		child.Score = (3*int32(searched) + child.Score) / 4
	}
}
