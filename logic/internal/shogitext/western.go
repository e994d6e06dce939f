package shogitext

import (
	"strings"

	"sanban/logic"
)

// Western writes a step on board as "P-7f", "Bx2b+", "G6i-5h" or "S*4e".
func (s Step) Western(board logic.Board) string {
	plain := s.Kind.Unpromoted()
	text := Letters[plain-1 : plain]
	if plain != s.Kind {
		text = "+" + text
	}
	if s.Drop() {
		return text + "*" + s.To.String()
	}
	if len(Origins(board, s.Kind, s.To)) > 1 {
		text += s.From.String()
	}
	if board.Cells[s.To.Cell()].Kind == logic.Empty {
		text += "-"
	} else {
		text += "x"
	}
	text += s.To.String()
	switch {
	case s.Promote:
		text += "+"
	case s.Declines(board.Turn):
		text += "="
	}
	return text
}

// ParseWestern reads what Step.Western writes, in either case. It also takes
// ranks as digits, Hosking's "P76" and "P'55", and "Px" for a recapture.
func ParseWestern(text string) (w Written, ok bool) {
	s := scanner(strings.ToUpper(text))
	promoted := s.take("+")
	w.Kind = logic.Kind(strings.IndexRune(Letters, s.next()) + 1)
	if w.Kind == logic.Empty || promoted && w.Kind.Promoted() == w.Kind {
		return Written{}, false
	}
	if promoted {
		w.Kind = w.Kind.Promoted()
	}
	first := s.westernSquare()
	w.Drop = s.take("*", "'", "’")
	captures := !w.Drop && !s.take("-") && s.take("X")
	switch second := s.westernSquare(); {
	case second.OnBoard():
		w.From, w.To = first, second
	case captures:
		w.From, w.Same = first, true
	default:
		w.To = first
	}
	w.Promote = s.take("+")
	if !w.Promote {
		s.take("=")
	}
	return w, s == "" && (w.Same || w.To.OnBoard()) && (!w.Drop || !first.OnBoard())
}

func (s *scanner) westernSquare() Square {
	if text := *s; len(text) >= 2 {
		if square := (Square{int(text[0]) - '0', int(text[1]) - 'A' + 1}); square.OnBoard() {
			*s = text[2:]
			return square
		}
	}
	return s.square()
}
