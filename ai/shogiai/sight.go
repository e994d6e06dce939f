package shogiai

import (
	"sanban/ai"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// maxSight is the longest mate that a plain search of all checks finds at once.
const maxSight = 5

// sighting looks for the mates that a level can see, however small its budget.
type sighting struct{ nodes int64 }

// shortestMate returns a mate by checks within sight plies, if there is one.
func shortestMate(b *shogiboard.Board, sight int) (ai.Info, bool) {
	var s sighting
	for plies := 1; plies <= min(sight, maxSight); plies += 2 {
		if m := s.mate(b, plies); m != shogiboard.NoMove {
			line := ai.Line{Moves: []logic.Move{m.USI()}, Score: publicScore(-matedIn(plies)), Depth: plies}
			return ai.Info{Lines: []ai.Line{line}, Nodes: s.nodes}, true
		}
	}
	return ai.Info{}, false
}

// matingMoves returns every check that mates within so many plies.
func matingMoves(b *shogiboard.Board, plies int) (moves []logic.Move) {
	var s sighting
	var next shogiboard.Board
	for _, m := range b.AppendChecks(nil, shogiboard.Every) {
		next.Make(b, m)
		if !s.escapes(&next, plies-1) {
			moves = append(moves, m.USI())
		}
	}
	return moves
}

// isMating reports whether the mover's last check began a mate that has so
// many plies left.
func isMating(pos logic.Position, plies int) bool {
	before, _ := pos.Previous()
	return before != nil && shogiboard.Of(before).InCheck() && !new(sighting).escapes(shogiboard.Of(before), plies+1)
}

func (s *sighting) mate(b *shogiboard.Board, plies int) shogiboard.Move {
	var room [shogiboard.MaxMoves]shogiboard.Move
	var next shogiboard.Board
	for _, m := range b.AppendChecks(room[:0], shogiboard.Sensible) {
		s.nodes++
		next.Make(b, m)
		if !s.escapes(&next, plies-1) {
			return m
		}
	}
	return shogiboard.NoMove
}

func (s *sighting) escapes(b *shogiboard.Board, plies int) bool {
	var room [64]shogiboard.Move
	var next shogiboard.Board
	for _, m := range b.AppendLegal(room[:0]) {
		if plies == 0 {
			return true
		}
		s.nodes++
		next.Make(b, m)
		if s.mate(&next, plies-1) == shogiboard.NoMove {
			return true
		}
	}
	return false
}
