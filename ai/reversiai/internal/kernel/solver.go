package kernel

import (
	"math/bits"

	"sanban/internal/bitboard/reversiboard"
)

const belowAnyScore = -65

// The numbers of empty squares from which each technique repays its cost. The
// generated solver has the same.
const (
	stableFrom = 4
	sortedFrom = 6
	cachedFrom = 8
)

// portableSolver is a null-window search to the end of the game.
type portableSolver struct {
	cache *Cache
	nodes int
}

func portableSolve(b reversiboard.Board, moves uint64, alpha int, cache *Cache) (score, nodes int) {
	s := portableSolver{cache: cache}
	switch empties := b.Empties(); empties {
	case 0:
		return b.Score(), 1
	case 1:
		return lastOne(b.Own, bits.TrailingZeros64(b.Empty())), 1
	default:
		score = s.search(b, moves, OddQuadrants(b.Empty()), alpha, empties)
	}
	return score, s.nodes
}

// search picks the method for two or more empty squares.
func (s *portableSolver) search(b reversiboard.Board, moves, odd uint64, alpha, empties int) int {
	switch {
	case empties == 2:
		return s.lastTwo(b, alpha)
	case empties < sortedFrom:
		return s.byParity(b, moves, odd, alpha, empties)
	}
	s.nodes++
	if mayBeHeldTo(b, alpha, empties) {
		if ceiling := ceilingOf(b); ceiling <= alpha {
			return ceiling
		}
	}
	if empties < cachedFrom {
		return s.fastestFirst(b, moves, odd, alpha, empties)
	}
	// Each number of empty squares has its own part, so the slot outlasts the search.
	slot := &s.cache[MaxSolved-empties][(b.Own*0x9e3779b97f4a7c15+b.Other*0xc2b2ae3d27d4eb4f)>>(64-cacheBits)]
	switch {
	case slot.board != b:
		slot.board, slot.lower, slot.upper = b, -64, 64
	case slot.lower > int64(alpha):
		return int(slot.lower)
	case slot.upper <= int64(alpha):
		return int(slot.upper)
	}
	score := s.fastestFirst(b, moves, odd, alpha, empties)
	if score > alpha {
		slot.lower = int64(score)
	} else {
		slot.upper = int64(score)
	}
	return score
}

// mayBeHeldTo reports that the opponent has well more discs than would hold the
// score to alpha, so that counting the stable ones may pay.
func mayBeHeldTo(b reversiboard.Board, alpha, empties int) bool {
	return 64-2*(bits.OnesCount64(b.Other)-empties-4) <= alpha
}

// ceilingOf returns the most that the opponent's stable discs leave the mover.
func ceilingOf(b reversiboard.Board) int { return 64 - 2*bits.OnesCount64(portableStable(b.Pass())) }

// fastestFirst plays every move, and then searches them by rising cost.
func (s *portableSolver) fastestFirst(b reversiboard.Board, moves, odd uint64, alpha, empties int) int {
	if moves == 0 {
		replies := b.Pass().Moves()
		if replies == 0 {
			return b.Score()
		}
		return -s.fastestFirst(b.Pass(), replies, odd, ^alpha, empties)
	}
	var list [MaxSolved]Child
	rest := listChildren(b, moves, odd, list[:])
	best := belowAnyScore
	for ; len(rest) > 0 && best <= alpha; rest = rest[1:] {
		Promote(rest)
		child := &rest[0]
		best = max(best, -s.search(child.Board, child.Moves, odd^tables.squares[child.Square&63].quadrant, ^alpha, empties-1))
	}
	return best
}

// byParity tries the squares of odd quadrants first. Without vectors it is quicker
// to try a square than to list the moves, so candidates need only include them all.
func (s *portableSolver) byParity(b reversiboard.Board, candidates, odd uint64, alpha, empties int) int {
	s.nodes++
	if empties >= stableFrom && mayBeHeldTo(b, alpha, empties) {
		if ceiling := ceilingOf(b); ceiling <= alpha {
			return ceiling
		}
	}
	for sign := 1; ; sign = -1 {
		best := belowAnyScore
		for candidates != 0 && best <= alpha {
			square := take(&candidates, odd) & 63
			flips := b.Flips(square)
			if flips == 0 {
				continue
			}
			next := b.Apply(square, flips)
			if empties == 3 {
				best = max(best, -s.lastTwo(next, ^alpha))
			} else {
				best = max(best, -s.byParity(next, next.Empty(), odd^tables.squares[square].quadrant, ^alpha, empties-1))
			}
		}
		switch {
		case best > belowAnyScore:
			return sign * best
		case sign < 0:
			return -b.Score()
		}
		b, candidates, alpha = b.Pass(), b.Empty(), ^alpha
	}
}

func (s *portableSolver) lastTwo(b reversiboard.Board, alpha int) int {
	s.nodes++
	empty := b.Empty()
	first, second := bits.TrailingZeros64(empty), bits.TrailingZeros64(empty&(empty-1))
	for sign := 1; ; sign = -1 {
		best := belowAnyScore
		if flips := b.Flips(first); flips != 0 {
			s.nodes++
			best = -lastOne(b.Other^flips, second)
		}
		if best <= alpha {
			if flips := b.Flips(second); flips != 0 {
				s.nodes++
				best = max(best, -lastOne(b.Other^flips, first))
			}
		}
		switch {
		case best > belowAnyScore:
			return sign * best
		case sign < 0:
			return -b.Score()
		}
		b, alpha = b.Pass(), ^alpha
	}
}

// lastOne scores a board whose only empty square is given, by counting flips.
func lastOne(own uint64, square int) int {
	discs := bits.OnesCount64(own)
	if gained := countFlips(own, square); gained != 0 {
		return 2*(discs+gained+1) - 64
	}
	if lost := countFlips(^own, square); lost != 0 {
		return 2*(discs-lost) - 64
	}
	// The square goes to the winner.
	if discs >= 32 {
		discs++
	}
	return 2*discs - 64
}

// countFlips counts what a move turns where every other square is taken.
func countFlips(own uint64, square int) int {
	x, y, lines := square&7, square>>3&7, &tables.squares[square&63].lines
	across, down := &tables.lastFlips[x], &tables.lastFlips[y]
	return int(across[uint8(own>>(8*y))] + down[reversiboard.FileByte(own, x)] +
		across[reversiboard.DiagonalByte(own, lines[1])] + across[reversiboard.DiagonalByte(own, lines[2])])
}
