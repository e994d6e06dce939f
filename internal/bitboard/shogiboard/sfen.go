package shogiboard

import (
	"strconv"
	"strings"
	"unicode"

	"sanban/internal/phrase"
	"sanban/logic"
)

// StartSFEN is the starting position of an even game.
const StartSFEN = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"

// HandOrder is the order in which hands are written.
var HandOrder = [...]logic.Kind{logic.Rook, logic.Bishop, logic.Gold, logic.Silver, logic.Knight, logic.Lance, logic.Pawn}

// ParseSFEN reads a position and its move number, which is 1 if left out.
func ParseSFEN(text string) (setup Setup, number int, err error) {
	fields := strings.Fields(text)
	if len(fields) < 3 || len(fields) > 4 {
		return setup, 0, phrase.Errorf("it needs the board, the side to move, the hands and a move number, but has %d fields", len(fields))
	}
	if err := setup.readCells(fields[0]); err != nil {
		return setup, 0, err
	}
	switch fields[1] {
	case "b":
	case "w":
		setup.Turn = logic.Second
	default:
		return setup, 0, phrase.Errorf("the side to move is %.20q, not b or w", fields[1])
	}
	if err := setup.readHands(fields[2]); err != nil {
		return setup, 0, err
	}
	if len(fields) == 3 {
		return setup, 1, nil
	}
	// Some programs write 0 for a move number that they do not know.
	parsed, err := strconv.ParseUint(fields[3], 10, 30)
	if err != nil {
		return setup, 0, phrase.Errorf("%.20q is not a move number", fields[3])
	}
	return setup, max(int(parsed), 1), nil
}

func readPiece(letter rune) (Piece, bool) {
	side := logic.First
	if 'a' <= letter && letter <= 'z' {
		side, letter = logic.Second, unicode.ToUpper(letter)
	}
	kind := strings.IndexRune(Letters, letter)
	return PieceOf(side, logic.Kind(kind)), kind > 0
}

func (s *Setup) readCells(text string) error {
	if count := strings.Count(text, "/") + 1; count != 9 {
		return phrase.Errorf("the board has %d ranks, not 9", count)
	}
	for rank, row := range strings.Split(text, "/") {
		if err := s.readRank(rank, row); err != nil {
			return phrase.Errorf("rank %c %w", 'a'+rank, err)
		}
	}
	return nil
}

func (s *Setup) readRank(rank int, row string) error {
	filled, promoted := 0, false
	for _, letter := range row {
		piece, isPiece := readPiece(letter)
		switch {
		case promoted && (!isPiece || !CanPromote(piece.Kind())):
			return phrase.Errorf("has + before %q, which cannot promote", letter)
		case letter == '+':
			promoted = true
		case '1' <= letter && letter <= '9':
			filled += int(letter - '0')
		case !isPiece:
			return phrase.Errorf("has %q, which is not a piece", letter)
		default:
			if promoted {
				piece, promoted = PieceOf(piece.Side(), piece.Kind().Promoted()), false
			}
			if filled < 9 {
				s.Cells[At(8-filled, rank)] = piece
			}
			filled++
		}
	}
	if promoted {
		return phrase.Errorf("ends with +")
	}
	if filled != 9 {
		return phrase.Errorf("has %d squares, not 9", filled)
	}
	return nil
}

func (s *Setup) readHands(text string) error {
	if text == "-" {
		return nil
	}
	for text != "" {
		rest := strings.TrimLeft(text, "0123456789")
		count, digits := 1, text[:len(text)-len(rest)]
		if digits != "" {
			parsed, err := strconv.ParseUint(digits, 10, 16)
			if err != nil || parsed == 0 {
				return phrase.Errorf("%.20q is not a count of pieces in hand", digits)
			}
			count = int(parsed)
		}
		if rest == "" {
			return phrase.Errorf("the hands end with a count and no piece")
		}
		piece, ok := readPiece(rune(rest[0]))
		if !ok || piece.Kind() == logic.King {
			return phrase.Errorf("%.1q cannot be in a hand", rest)
		}
		s.Hands[piece.Side()][piece.Kind()] += count
		text = rest[1:]
	}
	return nil
}

func appendPiece(text []byte, piece Piece) []byte {
	kind := piece.Kind().Unpromoted()
	if kind != piece.Kind() {
		text = append(text, '+')
	}
	return append(text, Letters[kind]+byte(piece.Side())*('a'-'A'))
}

// SFEN writes the position with a move number.
func (b *Board) SFEN(number int) string {
	text := make([]byte, 0, 128)
	for rank := range 9 {
		if rank > 0 {
			text = append(text, '/')
		}
		for file := 8; file >= 0; file-- {
			switch piece := b.cells[At(file, rank)]; {
			case piece != 0:
				text = appendPiece(text, piece)
			case file < 8 && b.cells[At(file+1, rank)] == 0:
				text[len(text)-1]++
			default:
				text = append(text, '1')
			}
		}
	}
	text = append(text, ' ', "bw"[b.turn], ' ')
	if b.hands == [2]Hand{} {
		text = append(text, '-')
	}
	for side := range logic.Side(2) {
		for _, kind := range HandOrder {
			count := b.hands[side].Count(kind)
			if count > 1 {
				text = strconv.AppendInt(text, int64(count), 10)
			}
			if count > 0 {
				text = appendPiece(text, PieceOf(side, kind))
			}
		}
	}
	return string(strconv.AppendInt(append(text, ' '), int64(number), 10))
}
