package reversiai

import (
	"math/bits"

	"sanban/ai/internal/reversi/eval"
	"sanban/ai/internal/search"
	"sanban/ai/internal/tt"
	"sanban/ai/reversiai/internal/kernel"
	"sanban/internal/bitboard/reversiboard"
)

// Scores are in fractions of a disc throughout. A search whose depth is the
// number of empty squares is an ending: its scores are even numbers of discs.
const (
	disc     = eval.Disc
	wipeOut  = 64 * disc
	infinity = wipeOut + 2*disc
	noSquare = 64
)

// node is a position on a thread's path, with the room that searching it needs.
type node struct {
	reversiboard.Board
	moves   uint64
	empties int
	// killer is the last move that was best at this ply, as a set.
	killer uint64
	next   *node
	// features are kept up only as deep as an evaluation may be needed.
	features eval.Features
	children kernel.Children
	split    split
}

// newPath returns a chain of nodes for the longest line, passes and borrowed
// work included.
func newPath() *node {
	path := make([]node, 160)
	for i := range path[1:] {
		path[i].next = &path[i+1]
	}
	return &path[0]
}

func (n *node) set(b reversiboard.Board) {
	n.Board, n.moves, n.empties, n.features = b, b.Moves(), b.Empties(), eval.Extract(b)
}

func (n *node) passed() *node {
	next := n.next
	next.Board, next.empties = n.Pass(), n.empties
	next.moves = next.Moves()
	next.features.Pass(&n.features)
	return next
}

func (n *node) child(square int) kernel.Child {
	next := n.Play(square)
	return kernel.Child{Board: next, Moves: next.Moves(), Square: int32(square)}
}

func key(b reversiboard.Board) tt.Key { return tt.Key{A: b.Own, B: b.Other} }

// choice is a score and the move that earned it.
type choice struct{ score, square int }

// searcher is one thread.
type searcher struct {
	tuning
	weights *eval.Weights
	table   *tt.Table
	cache   *kernel.Cache
	path    *node
	meter   search.Meter
	// selectivity applies to endings.
	selectivity selectivity

	// stopped is set once the whole search must end.
	stopped bool
	teamwork
}

func newSearcher(settings tuning, weights *eval.Weights) *searcher {
	return &searcher{tuning: settings, weights: weights, cache: &tt.Allocate[kernel.Cache](1)[0], path: newPath()}
}

// tick counts a node and reports whether its result is no longer wanted.
func (s *searcher) tick() bool {
	if s.meter.Tick() {
		s.stopped = true
	}
	return s.abandoned()
}

// draft ranks a search for the table. Any ending outranks the midgame searches
// of the same position, and an exact one outranks all, so an exact search can
// never be answered by another kind.
func (s *searcher) draft(empties, depth int) uint16 {
	switch {
	case depth < empties:
		return uint16(depth << 3)
	case empties < s.endgame.probCutFrom:
		return uint16(depth<<3 | int(exact))
	}
	return uint16(depth<<3 | int(s.selectivity))
}

// recall returns the bounds that the table proves for a draft, and its move. An
// ending takes no move from the midgame, which cares nothing for a quick proof.
func (s *searcher) recall(b reversiboard.Board, draft uint16) (lower, upper, hint int) {
	entry, found := s.table.Probe(key(b))
	switch {
	case !found || int(entry.Draft>>3) < b.Empties() && int(draft>>3) == b.Empties():
		return -infinity, infinity, noSquare
	case entry.Draft < draft:
		return -infinity, infinity, int(entry.Move)
	}
	return int(entry.Lower), int(entry.Upper), int(entry.Move)
}

func (s *searcher) remember(n *node, draft uint16, best choice, alpha, beta int) {
	entry := tt.Entry{Lower: -infinity, Upper: infinity, Draft: draft, Move: uint8(best.square)}
	if best.score > alpha {
		entry.Lower = int16(best.score)
	}
	if best.score < beta {
		entry.Upper = int16(best.score)
	}
	s.table.Store(key(n.Board), entry)
}

// enter returns the node of one of n's children, for a search of some depth.
func (s *searcher) enter(n *node, child *kernel.Child, depth int) *node {
	next := n.next
	next.Board, next.moves, next.empties = child.Board, child.Moves, n.empties-1
	if depth < next.empties || next.empties >= min(s.endgame.evaluateFrom, s.endgame.probCutFrom) {
		kernel.Play(&next.features, &n.features, int(child.Square), child.Own^n.Other)
	}
	return next
}

func (s *searcher) static(n *node) int {
	return kernel.Static(n.Board, n.moves, &n.features, s.weights)
}

// horizon searches the last ply of the midgame, for a side that has moves.
func (s *searcher) horizon(n *node, beta int) int {
	best, count := kernel.Evaluate(n.Board, n.moves, n.killer, &n.features, s.weights, beta, &n.children)
	s.meter.Add(int64(count))
	child := &n.children[best&63]
	n.killer = 1 << (child.Square & 63)
	return int(child.Score)
}

// descend tests a move against alpha, and returns its score for the mover.
func (s *searcher) descend(n *node, child *kernel.Child, alpha, depth int) int {
	if depth == n.empties && depth-1 <= s.kernelUpTo {
		score, nodes := kernel.Solve(child.Board, child.Moves, floorDiscs(^alpha), s.cache)
		s.meter.Add(int64(nodes))
		return -score * disc
	}
	return -s.test(s.enter(n, child, depth-1), ^alpha, depth-1)
}

func floorDiscs(score int) int { return score &^ (disc - 1) / disc }

// test is the null-window search: its result is a lower bound if above alpha,
// and otherwise an upper bound.
func (s *searcher) test(n *node, alpha, depth int) int {
	switch {
	case s.tick():
		return 0
	case depth == 0:
		return s.static(n)
	case n.moves == 0:
		if next := n.passed(); next.moves != 0 {
			return -s.test(next, ^alpha, depth)
		}
		return n.Score() * disc
	case depth == n.empties:
		if ceiling := s.stableCeiling(n, alpha); ceiling <= alpha {
			return ceiling
		}
	case depth == 1:
		return s.horizon(n, alpha+1)
	case depth < s.tableFrom:
		return s.testMoves(n, n.moves, bits.TrailingZeros64(n.killer), alpha, depth).score
	}
	return s.testWithTable(n, alpha, depth)
}

// testWithTable tries every way of avoiding the moves before it searches them.
func (s *searcher) testWithTable(n *node, alpha, depth int) int {
	draft := s.draft(n.empties, depth)
	lower, upper, hint := s.recall(n.Board, draft)
	if lower > alpha {
		return lower
	}
	if upper <= alpha {
		return upper
	}
	if depth >= s.stage(n, depth).probCutFrom {
		if score, cut := s.probCut(n, alpha, depth); cut {
			return score
		}
	}
	best := choice{score: -infinity}
	if depth == n.empties && depth >= s.transposeFrom {
		best = s.transposed(n, alpha)
	}
	if best.score <= alpha {
		best = s.testMoves(n, n.moves, hint, alpha, depth)
	}
	if !s.abandoned() {
		s.remember(n, draft, best, alpha, alpha+1)
	}
	return best.score
}

// stableCeiling is the most that the opponent's stable discs leave the mover.
// They are only counted when the opponent has well more than a cut-off needs.
func (s *searcher) stableCeiling(n *node, alpha int) int {
	if n.empties < s.stableFrom || (64-2*(bits.OnesCount64(n.Other)-n.empties/2))*disc > alpha && alpha < wipeOut {
		return infinity
	}
	return (64 - 2*bits.OnesCount64(kernel.Stable(n.Pass()))) * disc
}

// transposed looks for a move that the table already proves good enough.
func (s *searcher) transposed(n *node, alpha int) choice {
	children := kernel.Expand(n.Board, n.moves, &n.children)
	s.prefetch(children)
	draft := s.draft(n.empties-1, n.empties-1)
	for i := range children {
		if _, upper, _ := s.recall(children[i].Board, draft); -upper > alpha {
			return choice{-upper, int(children[i].Square)}
		}
	}
	return choice{score: -infinity}
}

func (s *searcher) prefetch(children []kernel.Child) {
	for i := range children {
		s.table.Prefetch(key(children[i].Board))
	}
}

// testMoves tests some of n's moves until one is above alpha. The hint comes
// first, and often spares ordering the others.
func (s *searcher) testMoves(n *node, moves uint64, hint, alpha, depth int) choice {
	best := choice{-infinity, hint}
	if hinted := moves & (1 << hint); hinted != 0 {
		child := n.child(hint)
		best.score = s.descend(n, &child, alpha, depth)
		moves ^= hinted
		if best.score > alpha || moves == 0 || s.abandoned() {
			return best
		}
	}
	children := s.rank(n, moves, alpha, depth)
	prunes := len(children) > 1 && s.prunes(n, depth)
	for i := range children {
		rest := children[i:]
		if s.team != nil && best.score > -infinity && len(rest) > 1 && depth >= s.stage(n, depth).splitFrom {
			return s.share(n, rest, best, alpha, depth)
		}
		kernel.Promote(rest)
		if prunes && best.score > -infinity && s.futile(n, &rest[0], i, alpha, depth) {
			best.score = alpha
			continue
		}
		if score := s.descend(n, &rest[0], alpha, depth); score > best.score {
			best = choice{score, int(rest[0].Square)}
		}
		if best.score > alpha || s.abandoned() {
			break
		}
	}
	n.killer = 1 << (best.square & 63)
	return best
}

func (s *searcher) stage(n *node, depth int) *stageTuning {
	if depth == n.empties {
		return &s.endgame
	}
	return &s.midgame
}

// scout is negascout for the midgame: its result is exact between alpha and
// beta, and a bound outside them.
func (s *searcher) scout(n *node, alpha, beta, depth int) int {
	switch {
	case s.tick():
		return 0
	case depth == 0:
		return s.static(n)
	case n.moves == 0:
		if next := n.passed(); next.moves != 0 {
			return -s.scout(next, -beta, -alpha, depth)
		}
		return n.Score() * disc
	case depth == 1:
		return s.horizon(n, beta)
	}
	draft := s.draft(n.empties, depth)
	lower, upper, hint := s.recall(n.Board, draft)
	if lower >= beta || lower == upper {
		return lower
	}
	if upper <= alpha {
		return upper
	}
	best := s.scoutMoves(n, n.moves, hint, alpha, beta, depth)
	if !s.abandoned() {
		s.remember(n, draft, best, alpha, beta)
	}
	return best.score
}

// scoutMoves searches some of n's moves. If it is abandoned, it returns the
// best of those it finished.
func (s *searcher) scoutMoves(n *node, moves uint64, hint, alpha, beta, depth int) choice {
	best := choice{-infinity, hint}
	try := func(child *kernel.Child) (enough bool) {
		floor := max(alpha, best.score)
		next := s.enter(n, child, depth-1)
		score := floor + 1
		if best.score > -infinity && depth > 2 {
			score = -s.test(next, ^floor, depth-1)
		}
		if score > floor && (score < beta || best.score == -infinity || depth <= 2) {
			score = -s.scout(next, -beta, -floor, depth-1)
		}
		if s.abandoned() {
			return true
		}
		if score > best.score {
			best = choice{score, int(child.Square)}
		}
		return score >= beta
	}
	if hinted := moves & (1 << hint); hinted != 0 {
		child := n.child(hint)
		moves ^= hinted
		if try(&child) || moves == 0 {
			return best
		}
	}
	for rest := s.rank(n, moves, alpha, depth); len(rest) > 0; rest = rest[1:] {
		kernel.Promote(rest)
		if try(&rest[0]) {
			break
		}
	}
	return best
}
