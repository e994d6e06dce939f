package shogimate

import (
	"cmp"
	"slices"

	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// solution is a line to mate by composers' rules.
type solution struct {
	moves []logic.Move
	// leftOver counts the pieces in the attacker's hand at the end.
	leftOver int
}

// mainLineFinder chooses among the lines of a problem whose length is known.
type mainLineFinder struct {
	*searcher
	known map[uint64]*solution
	// patience is the node count after which any line of the right length will do.
	patience int64
}

// mainLine returns the line that a composer would print for a mate in exactly
// plies, or nil if the search is cancelled.
func (s *searcher) mainLine(root *shogiboard.Board, plies int) *solution {
	const leastPatience = 1 << 22
	f := mainLineFinder{searcher: s, known: map[uint64]*solution{}, patience: 3*s.nodes + leastPatience}
	return f.from(root, plies)
}

func (f *mainLineFinder) from(b *shogiboard.Board, plies int) *solution {
	found, ok := f.known[b.Key()]
	switch {
	case ok:
		return found
	case b.Turn() == f.attacker:
		found = f.attack(b, plies)
	case plies > 0:
		found = f.defend(b, plies)
	default:
		found = new(solution)
		for kind := logic.Pawn; kind <= logic.Gold; kind++ {
			found.leftOver += b.Hand(f.attacker).Count(kind)
		}
	}
	f.known[b.Key()] = found
	return found
}

// through returns the solution that begins with m, after which the mate takes plies.
func (f *mainLineFinder) through(m shogiboard.Move, after *shogiboard.Board, plies int) *solution {
	rest := f.from(after, plies)
	if rest == nil {
		return nil
	}
	return &solution{append([]logic.Move{m.USI()}, rest.moves...), rest.leftOver}
}

// suffices reports whether there is no need to look for a better line than best.
func (f *mainLineFinder) suffices(best *solution, plies int) bool {
	return f.isCancelled() || best != nil && (best.leftOver == 0 && len(best.moves) == plies || f.nodes > f.patience)
}

// attack takes the shortest of the mating checks, and then the one that leaves least over.
func (f *mainLineFinder) attack(b *shogiboard.Board, plies int) (best *solution) {
	if !f.ask(b, plies).isMate() {
		return nil
	}
	proven := f.frames[0].choice
	others := slices.DeleteFunc(b.AppendChecks(nil, shogiboard.Every), func(m shogiboard.Move) bool { return m == proven })
	for _, m := range slices.Insert(others, 0, proven) {
		var after shogiboard.Board
		after.Make(b, m)
		if !f.ask(&after, plies-1).isMate() {
			continue
		}
		best = better(best, f.through(m, &after, plies-1), -1)
		if f.suffices(best, plies) {
			break
		}
	}
	return best
}

// defend takes the longest of the answers that are not futile, and then the one
// that leaves least over.
func (f *mainLineFinder) defend(b *shogiboard.Board, plies int) (best *solution) {
	// The search lets an interposition be taken for free even where the mate
	// then takes longer than after any other answer. Such an interposition is not
	// futile, so it is played out in a second pass, which the first leaves empty.
	for _, futileWithin := range []int{plies, plies - 2} {
		for _, m := range b.AppendLegal(nil) {
			var after shogiboard.Board
			after.Make(b, m)
			if f.isFutile(b, m, futileWithin) || plies > 2 && !f.ask(&after, plies-3).isEscape() {
				continue
			}
			left := plies - 1
			if !f.ask(&after, left).isMate() {
				left += 2
			}
			best = better(best, f.through(m, &after, left), +1)
			if f.suffices(best, plies) {
				return best
			}
		}
		if best != nil {
			break
		}
	}
	return best
}

// better prefers the longer solution if sign is +1 and the shorter if it is -1,
// and then the one that leaves less over. Either may be nil.
func better(a, b *solution, sign int) *solution {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	if cmp.Or(sign*(len(b.moves)-len(a.moves)), a.leftOver-b.leftOver) > 0 {
		return b
	}
	return a
}
