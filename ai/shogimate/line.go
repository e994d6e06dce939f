package shogimate

import (
	"slices"

	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// line plays out a mate that is known to take at most so many plies. If that is
// its exact length, the defender holds out for all of them. It returns nil if
// the search is cancelled.
func (s *searcher) line(root *shogiboard.Board, plies int, exact bool) []logic.Move {
	var moves []logic.Move
	for board := *root; board.Turn() == s.attacker || !s.ask(&board, 0).isMate(); {
		var m shogiboard.Move
		switch {
		case board.Turn() == s.attacker:
			if v := s.ask(&board, plies); v.isMate() {
				m, plies = s.frames[0].choice, int(v.plies)
			}
		case exact && plies > 2:
			// The answer that escapes a mate two plies shorter is the longest.
			if s.ask(&board, plies-2).isEscape() {
				m = s.frames[0].choice
			}
		default:
			answers := slices.DeleteFunc(board.AppendLegal(nil), func(m shogiboard.Move) bool { return s.isKnownFutile(&board, m, plies) })
			if len(answers) == 0 {
				// The mate goes on after an interposition, so that has to be played.
				answers, plies = board.AppendLegal(nil), plies+2
			}
			m = s.longestAnswer(&board, answers, plies)
		}
		if m == shogiboard.NoMove {
			return nil
		}
		moves = append(moves, m.USI())
		board.Make(&board, m)
		plies--
	}
	return moves
}

// longestAnswer returns the answer to a check whose known mate is the longest.
func (s *searcher) longestAnswer(b *shogiboard.Board, answers []shogiboard.Move, plies int) shogiboard.Move {
	answer, longest := shogiboard.NoMove, int16(0)
	for _, m := range answers {
		var next shogiboard.Board
		next.Make(b, m)
		v := s.ask(&next, plies-1)
		if !v.isMate() {
			return shogiboard.NoMove
		}
		if v.plies > longest {
			answer, longest = m, v.plies
		}
	}
	return answer
}
