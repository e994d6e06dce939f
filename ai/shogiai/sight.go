package shogiai

import (
	"sanban/ai"
	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// maxSight is the longest mate that a plain search of all checks finds at once.
const maxSight = 5

// sighting looks for the mates that a level never misses, however small its budget.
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
