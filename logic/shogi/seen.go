package shogi

// seen is an immutable tree of a game's positions, searched by two bits of the
// hash key at each level. Adding one copies only the path to it, so Play takes
// about as long in the longest game as in the shortest.
type seen struct {
	latest   *position
	branches [4]*seen
}

// with returns the tree with p in it, and the last position like p, if any.
func (s *seen) with(p *position, key uint64) (tree *seen, earlier *position) {
	switch {
	case s == nil:
		return &seen{latest: p}, nil
	case s.latest.board.Same(&p.board):
		return &seen{p, s.branches}, s.latest
	}
	copied := *s
	copied.branches[key%4], earlier = s.branches[key%4].with(p, key/4)
	return &copied, earlier
}
