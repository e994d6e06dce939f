// Package shogimate finds the shortest mate by checks in a Shogi position, or
// proves that there is none.
package shogimate

import (
	"context"
	"errors"
	"math"
	"time"

	"sanban/ai"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

var errNotShogi = errors.New("the mate solver needs a Shogi position")

// Solve searches for a mate by the side to move until it has the answer or ctx
// is done. The result has one line, whose score is
//
//   - Mate, with the plies and the moves. If ctx ended the search first, a
//     shorter mate may exist: see IsShortest.
//   - NoMate, or
//   - Unknown, with no mate within the line's Depth.
//
// It calls report, which may be nil, whenever it has learned more. A finished
// game gives ai.ErrGameOver.
func Solve(ctx context.Context, pos logic.Position, report func(ai.Info)) (ai.Info, error) {
	return solve(ctx, pos, report, maxEntries)
}

// IsShortest reports whether info, from Solve, holds a mate that is proven to be
// the shortest. Otherwise a mate's score is only an upper bound.
func IsShortest(info ai.Info) bool {
	line := info.Best()
	return line.Score.Kind == ai.Mate && line.Depth == int(math.Abs(line.Score.Value))
}

func solve(ctx context.Context, pos logic.Position, report func(ai.Info), entries int) (ai.Info, error) {
	root := shogiboard.Of(pos)
	if root == nil {
		return ai.Info{}, errNotShogi
	}
	if pos.Outcome().Over() {
		return ai.Info{}, ai.ErrGameOver
	}
	s := searcher{ctx: ctx, attacker: root.Turn(), barred: barredPositions(pos), table: newTable(entries)}
	return newSolver(s, root, report).run(), nil
}

// barredPositions returns the positions that the game has seen three times. No
// mate can pass through one, and a shortest mate passes through no other twice.
func barredPositions(pos logic.Position) map[uint64]bool {
	const lastAllowed = 3
	counts, barred := map[uint64]int{}, map[uint64]bool{}
	for ; pos != nil; pos, _ = pos.Previous() {
		key := shogiboard.Of(pos).Key()
		counts[key]++
		if counts[key] == lastAllowed {
			barred[key] = true
		}
	}
	return barred
}

// solver closes in on the length of the shortest mate from both sides.
type solver struct {
	searcher
	root   *shogiboard.Board
	began  time.Time
	report func(ai.Info)

	// atLeast and atMost bound the length. Each is unlimited if there is no
	// mate, or none is known.
	atLeast, atMost int
	answer          ai.Line
}

func newSolver(s searcher, root *shogiboard.Board, report func(ai.Info)) *solver {
	fresh := &solver{searcher: s, root: root, began: time.Now(), report: report, atMost: unlimited}
	fresh.answer.Score.Kind = ai.Unknown
	if root.Turn() == s.attacker {
		fresh.atLeast = 1
	}
	return fresh
}

// run takes turns between the two bounds, as either may be the easy one: a deep
// mate is found only without a depth, and a short one can hide among endless checks.
func (s *solver) run() ai.Info {
	const firstTurn, longestTurn = 1 << 12, 1 << 22
	for nodes := int64(firstTurn); s.atLeast < s.atMost && !s.isCancelled(); nodes = min(2*nodes, longestTurn) {
		before := s.nodes
		s.allow(nodes)
		for s.atLeast < min(s.atMost, maxPly) && !s.paused {
			s.learn(s.ask(s.root, s.atLeast))
		}
		s.allow(2 * nodes)
		if s.atLeast < s.atMost && s.atMost == unlimited {
			s.learn(s.mateOfAnyLength(s.root))
		}
		for s.atLeast < s.atMost && s.atMost < unlimited && !s.paused {
			s.learn(s.ask(s.root, s.atMost-2))
		}
		if s.nodes == before {
			break // Both searches have outgrown their bounds.
		}
	}
	return s.info()
}

// learn takes in an answer about the root.
func (s *solver) learn(v value) {
	switch {
	case v.isMate():
		s.atMost = int(v.plies)
	case v.isEscape() && v.plies == unlimited:
		s.atLeast, s.answer = unlimited, ai.Line{Score: ai.Score{Kind: ai.NoMate}}
		s.writeEscape(unlimited)
	case v.isEscape():
		asked := s.atLeast
		// The attacker mates in an odd number of plies, and the defender is mated in an even one.
		s.atLeast = int(v.plies) + 1 + (int(v.plies)+1+asked)%2
		s.answer.Depth = s.atLeast - 2
		s.writeEscape(s.answer.Depth)
	default:
		return
	}
	if exact := s.atLeast == s.atMost; v.isMate() || exact && s.atMost < unlimited {
		s.writeLine(exact)
	}
	if s.report != nil {
		s.report(s.info())
	}
}

// writeEscape gives a defender who is not known to be mated the move that holds out for depth.
func (s *solver) writeEscape(depth int) {
	if s.root.Turn() == s.attacker || s.answer.Score.Kind == ai.Mate {
		return
	}
	defer s.suspendBudget()()
	if s.ask(s.root, depth).isEscape() {
		s.answer.Moves = []logic.Move{s.frames[0].choice.USI()}
	}
}

func (s *solver) writeLine(exact bool) {
	defer s.suspendBudget()()
	plies := s.atMost
	var moves []logic.Move
	if exact && s.composed {
		found := s.mainLine(s.root, plies)
		if found == nil {
			return
		}
		moves, plies = found.moves, len(found.moves)
	} else {
		moves = s.line(s.root, plies, exact)
		if moves == nil {
			return
		}
		plies = max(plies, len(moves))
	}
	s.answer.Moves, s.answer.Score = moves, ai.Score{Kind: ai.Mate, Value: float64(plies)}
	if s.root.Turn() != s.attacker {
		s.answer.Score.Value = float64(-plies)
	}
	if exact {
		s.answer.Depth = plies
	}
}

// suspendBudget lets the search run until the returned function is called.
func (s *solver) suspendBudget() (resume func()) {
	left := s.budget - s.nodes
	s.allow(math.MaxInt64 / 2)
	return func() { s.allow(left) }
}

func (s *solver) info() ai.Info {
	return ai.Info{Lines: []ai.Line{s.answer}, Nodes: s.nodes, Elapsed: time.Since(s.began)}
}
