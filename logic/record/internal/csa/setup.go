package csa

import (
	"math/bits"
	"strings"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/internal/shogitext"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/shogifile"
)

// setup gathers the P statements.
type setup struct {
	board logic.Board
	// ranks has a bit for each of P1 to P9 that was given.
	ranks uint
	// rest is the side that "00AL" gives the remaining pieces.
	rest logic.Owner
	line int
}

func (s *setup) add(statement string) error {
	if s.board.Cells == nil {
		s.board = shogifile.EmptyBoard()
	}
	// Mail and web pages squeeze the spaces around "*", so none are counted on.
	kind, body := statement[1], strings.Join(strings.Fields(statement[2:]), "")
	switch kind {
	case 'I':
		s.board.Cells = shogifile.Preset{}.Board().Cells
		return eachPiece(body, s.remove)
	case '+', '-':
		return eachPiece(body, func(square shogitext.Square, code string) error { return s.place(sideOf(kind), square, code) })
	}
	return s.addRank(int(kind-'0'), body)
}

func eachPiece(list string, use func(square shogitext.Square, code string) error) error {
	for ; len(list) >= 4; list = list[4:] {
		if err := use(shogifile.ParseSquare(list), list[2:4]); err != nil {
			return phrase.Errorf("%q: %w", list[:4], err)
		}
	}
	if list != "" {
		return phrase.Errorf("%q is not a square and a piece", list)
	}
	return nil
}

func (s *setup) remove(square shogitext.Square, code string) error {
	if kind := shogifile.KindOf(code); !square.OnBoard() || kind == logic.Empty || s.board.Cells[square.Cell()].Kind != kind {
		return phrase.Errorf("no such piece stands there at the start")
	}
	s.board.Cells[square.Cell()] = logic.Piece{}
	return nil
}

func (s *setup) place(side logic.Side, square shogitext.Square, code string) error {
	switch kind, inHand := shogifile.KindOf(code), square == (shogitext.Square{}); {
	case inHand && code == "AL":
		s.rest = side.Owner()
	case kind == logic.Empty:
		return phrase.Errorf("there is no such piece")
	case inHand && kind > logic.Gold:
		return phrase.Errorf("that piece cannot be in a hand")
	case inHand:
		s.board.Hands[side][kind]++
	case !square.OnBoard():
		return phrase.Errorf("there is no such square")
	case s.board.Cells[square.Cell()].Kind != logic.Empty:
		return phrase.Errorf("the square already has a piece")
	default:
		s.board.Cells[square.Cell()] = logic.Piece{Kind: kind, Owner: side.Owner()}
	}
	return nil
}

func (s *setup) addRank(rank int, text string) error {
	if s.ranks&(1<<rank) != 0 {
		return phrase.Errorf("rank %d is given twice", rank)
	}
	s.ranks |= 1 << rank
	cells := s.board.Cells[(rank-1)*9:][:9]
	for i := range cells {
		switch {
		case text == "":
			return phrase.Errorf("rank %d has %d squares, not 9", rank, i)
		case text[0] == '*':
			cells[i], text = logic.Piece{}, text[1:]
		case len(text) >= 3 && (text[0] == '+' || text[0] == '-') && shogifile.KindOf(text[1:3]) != logic.Empty:
			cells[i], text = logic.Piece{Kind: shogifile.KindOf(text[1:3]), Owner: sideOf(text[0]).Owner()}, text[3:]
		default:
			return phrase.Errorf("%q on rank %d is not a piece", text[:min(len(text), 3)], rank)
		}
	}
	if text != "" {
		return phrase.Errorf("rank %d has more than 9 squares", rank)
	}
	return nil
}

func (s *setup) finish(turn logic.Side) (logic.Board, error) {
	if s.board.Cells == nil {
		s.board = shogifile.Preset{}.Board()
	}
	if count := bits.OnesCount(s.ranks); count%9 != 0 {
		return s.board, phrase.Errorf("the position has %d ranks, not 9", count)
	}
	if s.rest != logic.Nobody {
		shogifile.GiveRest(&s.board, s.rest.Side())
	}
	s.board.Turn = turn
	return s.board, nil
}

func sign(side logic.Side) string { return "+-"[side : side+1] }

func writeSetup(out *codec.Output, board logic.Board) {
	defer out.Println(sign(board.Turn))
	if preset, ok := shogifile.PresetOf(board); ok {
		out.Println("PI", preset.Removed)
		return
	}
	for rank := range 9 {
		out.Print("P", string(rune('1'+rank)))
		for _, piece := range board.Cells[rank*9:][:9] {
			if piece.Kind == logic.Empty {
				out.Print(" * ")
			} else {
				out.Print(sign(piece.Owner.Side()), shogifile.Code(piece.Kind))
			}
		}
		out.Println()
	}
	for side, hand := range board.Hands {
		if hand != (logic.Hand{}) {
			out.Print("P", sign(logic.Side(side)))
			for _, kind := range shogifile.HandOrder() {
				out.Print(strings.Repeat("00"+shogifile.Code(kind), hand[kind]))
			}
			out.Println()
		}
	}
}
