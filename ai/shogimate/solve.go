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
	return line.Score.Kind == ai.Mate && line.Depth == int(line.Score.Value)
}

func solve(ctx context.Context, pos logic.Position, report func(ai.Info), entries int) (ai.Info, error) {
	root := shogiboard.Of(pos)
	if root == nil {
		return ai.Info{}, errors.New("the mate solver needs a Shogi position")
	}
	if pos.Outcome().Over() {
		return ai.Info{}, ai.ErrGameOver
	}
	s := &solver{
		searcher: searcher{ctx: ctx, attacker: root.Turn(), barred: barredPositions(pos), table: newTable(entries)},
		root:     root,
		began:    time.Now(),
		report:   report,
		atLeast:  1,
		atMost:   unlimited,
		answer:   ai.Line{Score: ai.Score{Kind: ai.Unknown}},
	}
	s.run()
	return s.info(), nil
}

// barredPositions returns the positions that the game has seen three times. No
// mate can pass through one, and a shortest mate passes through no other twice.
func barredPositions(pos logic.Position) map[uint64]bool {
	const lastAllowed = 3
	counts, barred := map[uint64]int{}, map[uint64]bool{}
	for ; pos != nil; pos, _ = pos.Previous() {
		key := shogiboard.Of(pos).Key()
		if counts[key]++; counts[key] == lastAllowed {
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

// run takes turns between the two bounds, as either may be the easy one: a deep
// mate is found only without a depth, and a short one can hide among endless checks.
func (s *solver) run() {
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
			return // Both searches have outgrown their bounds.
		}
	}
}

// learn takes in an answer about the root.
func (s *solver) learn(v value) {
	switch {
	case v.isMate():
		s.atMost = int(v.plies)
	case v.isEscape() && v.plies == unlimited:
		s.atLeast, s.answer = unlimited, ai.Line{Score: ai.Score{Kind: ai.NoMate}}
	case v.isEscape():
		s.atLeast = (int(v.plies) + 1) | 1
		s.answer.Depth = s.atLeast - 2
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

func (s *solver) writeLine(exact bool) {
	left := s.budget - s.nodes
	s.allow(math.MaxInt64 / 2)
	if moves := s.line(s.root, s.atMost, exact); moves != nil {
		s.answer.Moves, s.answer.Score = moves, ai.Score{Kind: ai.Mate, Value: float64(s.atMost)}
		if exact {
			s.answer.Depth = s.atMost
		}
	}
	s.allow(left)
}

func (s *solver) info() ai.Info {
	return ai.Info{Lines: []ai.Line{s.answer}, Nodes: s.nodes, Elapsed: time.Since(s.began)}
}
