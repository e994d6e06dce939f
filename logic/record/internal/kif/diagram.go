package kif

import (
	"strconv"
	"strings"
	"unicode"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/internal/shogitext"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/shogifile"
)

const (
	presetHeader = "手合割"
	handSuffix   = "の持駒"
	// pliesBefore stands for the line "手数＝45" under a diagram from mid-game.
	pliesBefore = "手数="
)

func isHand(afterSeat string) bool {
	return afterSeat == handSuffix || afterSeat == "の持ち駒" || afterSeat == "持駒"
}

// setup gathers the lines that describe the starting position.
type setup struct {
	preset codec.Token
	hands  [2]codec.Token
	cells  []logic.Piece
	turn   logic.Owner
	// line is the last of those lines.
	line int
}

func (s *setup) addRank(text string) error {
	cells, _, closed := strings.Cut(codec.Fold(text)[1:], "|")
	count, owner := 0, logic.OwnedByFirst
	for _, r := range cells {
		kind := shogitext.KindOf(r)
		switch {
		case count > 9:
			return phrase.Errorf("this rank of the diagram has more than 9 squares")
		case unicode.IsSpace(r) || r == '^' || r == '+':
			continue
		case r == 'v' || r == 'V':
			owner = logic.OwnedBySecond
			continue
		case kind != logic.Empty:
			s.cells = append(s.cells, logic.Piece{Kind: kind, Owner: owner})
		case strings.ContainsRune("・·.□", r):
			s.cells = append(s.cells, logic.Piece{})
		default:
			return phrase.Errorf("%q in the diagram is not a piece", r)
		}
		count, owner = count+1, logic.OwnedByFirst
	}
	switch {
	case count != 9 || !closed:
		return phrase.Errorf("this rank of the diagram has %d squares between its bars, not 9", count)
	case len(s.cells) > 81:
		return phrase.Errorf("the diagram has more than 9 ranks")
	}
	return nil
}

// board returns the position. Without a line for the turn, a diagram's first
// move shows whose it is.
func (s *setup) board(first shogitext.Written) (logic.Board, error) {
	board, err := s.pieces()
	if err != nil {
		return board, err
	}
	for side, hand := range s.hands {
		if err := parseHand(&board.Hands[side], hand.Text); err != nil {
			return board, codec.At(hand.Line, err)
		}
	}
	for side, hand := range s.hands {
		if strings.HasPrefix(hand.Text, "残") {
			shogifile.GiveRest(&board, logic.Side(side))
		}
	}
	turn := s.turn
	if turn == logic.Nobody && s.cells != nil {
		turn = first.Mover
		if first.From.OnBoard() {
			turn = board.Cells[first.From.Cell()].Owner
		}
	}
	if turn != logic.Nobody {
		board.Turn = turn.Side()
	}
	return board, nil
}

func (s *setup) pieces() (logic.Board, error) {
	switch {
	case len(s.cells) == 81:
		return logic.Board{Size: 9, Cells: s.cells}, nil
	case s.cells != nil:
		return logic.Board{}, codec.Errorf(s.line, "the diagram has %d ranks, not 9", len(s.cells)/9)
	case s.preset.Text == "":
		return shogifile.Preset{}.Board(), nil
	}
	preset, ok := shogifile.Named(codec.Fold(s.preset.Text))
	if !ok {
		return logic.Board{}, codec.Errorf(s.preset.Line, "the handicap %s is not known, and there is no diagram", codec.Quote(s.preset.Text))
	}
	return preset.Board(), nil
}

// parseHand reads "飛　歩十七", with or without its spaces, or "歩17".
func parseHand(hand *logic.Hand, text string) error {
	if text == "なし" || text == "無し" || strings.HasPrefix(text, "残") {
		return nil
	}
	kind, count := logic.Empty, 0
	for _, r := range codec.Fold(text) {
		before := max(count, 1)
		switch next, digit := shogitext.KindOf(r), shogitext.Digit(r); {
		case unicode.IsSpace(r) || r == ',' || r == '、':
			continue
		case next != logic.Empty && next <= logic.Gold:
			kind, count = next, 0
			hand[kind]++
			continue
		case kind == logic.Empty || count > 18:
			return phrase.Errorf("cannot read the hand %s", codec.Quote(text))
		case '0' <= r && r <= '9':
			count = count*10 + int(r-'0')
		case r == '十':
			count = before * 10
		case digit > 0:
			count += digit
		default:
			return phrase.Errorf("%q cannot be in a hand", r)
		}
		hand[kind] += max(count, 1) - before
	}
	return nil
}

func writeDiagram(out *codec.Output, board logic.Board) {
	const edge = "+---------------------------+"
	writeHand(out, board, logic.Second)
	out.Println("  ９ ８ ７ ６ ５ ４ ３ ２ １")
	out.Println(edge)
	for rank := range 9 {
		out.Print("|")
		for _, piece := range board.Cells[rank*9:][:9] {
			switch piece.Owner {
			case logic.OwnedByFirst:
				out.Print(" ", shogitext.Glyph(piece.Kind))
			case logic.OwnedBySecond:
				out.Print("v", shogitext.Glyph(piece.Kind))
			default:
				out.Print(" ・")
			}
		}
		out.Println("|", shogitext.Numeral(rank+1))
	}
	out.Println(edge)
	writeHand(out, board, logic.First)
}

func writeHand(out *codec.Output, board logic.Board, side logic.Side) {
	out.Print(shogifile.Seat(side, false), handSuffix, "：")
	if board.Hands[side] == (logic.Hand{}) {
		out.Print("なし")
	}
	for _, kind := range shogifile.HandOrder() {
		switch count := board.Hands[side][kind]; {
		case count == 1:
			out.Print(shogitext.Glyph(kind), "　")
		case count > 1:
			out.Print(shogitext.Glyph(kind), shogitext.Numeral(count), "　")
		}
	}
	out.Println()
}

// BOD returns a position as the text diagram that Shogi programs exchange, with
// the move that led to it.
func BOD(pos logic.Position) string {
	var out codec.Output
	board := pos.Board()
	writeDiagram(&out, board)
	if before, move := pos.Previous(); before != nil {
		_, moves := logic.History(pos)
		if step, ok := shogitext.Decode(before.Board(), move); ok {
			out.Println("手数＝", strconv.Itoa(len(moves)), "  ", step.Japanese(before, before.Board()), "  まで")
		}
	}
	writeTurn(&out, board)
	text, _, _ := out.Result() // A diagram loses nothing.
	return text
}

func writeTurn(out *codec.Output, board logic.Board) {
	if board.Turn == logic.Second {
		out.Println("後手番")
	}
}
