// Package shogiboard is the fast Shogi position that the rules, the engine
// and the mate solver share: bitboards, hash keys and move generators.
//
// A Board is a small value and is never unmade: Board.Make writes the next
// position into another Board, usually the next one of a per-ply array.
package shogiboard

import "sanban/logic"

// Square counts down each file in turn: 1a is 0, 1i is 8 and 9i is 80.
type Square uint8

const (
	// Squares is the number of squares.
	Squares = 81
	// NoSquare is where a missing king stands.
	NoSquare Square = Squares
)

// At returns the square on a file and rank that both count from 0.
func At(file, rank int) Square { return Square(file*9 + rank) }

// File is 0 for file 1.
func (s Square) File() int { return int(s / 9) }

// Rank is 0 for rank a.
func (s Square) Rank() int { return int(s % 9) }

// Cell returns the square's index in logic.Board.Cells.
func (s Square) Cell() int { return s.Rank()*9 + 8 - s.File() }

// SeenBy turns the board so that side plays upwards.
func (s Square) SeenBy(side logic.Side) Square {
	if side == logic.Second {
		return Squares - 1 - s
	}
	return s
}

// String returns the USI name, such as "7g".
func (s Square) String() string { return string([]byte{'1' + byte(s.File()), 'a' + byte(s.Rank())}) }

// Piece is a kind with its side. The zero value is an empty square.
type Piece uint8

// Pieces bounds the values of Piece.
const Pieces = 32

// PieceOf returns side's piece of a kind.
func PieceOf(side logic.Side, kind logic.Kind) Piece { return Piece(side)<<4 | Piece(kind) }

// Kind returns logic.Empty for an empty square.
func (p Piece) Kind() logic.Kind { return logic.Kind(p & 15) }

// Side returns the owner.
func (p Piece) Side() logic.Side { return logic.Side(p >> 4 & 1) }

// CanPromote reports whether kind has a promoted face.
func CanPromote(kind logic.Kind) bool { return kind-logic.Pawn <= logic.Rook-logic.Pawn }

// Slides reports whether kind can move more than one step.
func Slides(kind logic.Kind) bool {
	const sliders = 1<<logic.Lance | 1<<logic.Bishop | 1<<logic.Rook | 1<<logic.Horse | 1<<logic.Dragon
	return uint(sliders)>>(kind&15)&1 != 0
}

// Hand counts captured pieces, a byte for each kind.
type Hand uint64

// topBits are never part of a count, and so can take carries and borrows.
const topBits Hand = 0x8080808080808080

// Count returns how many of an unpromoted kind the hand holds.
func (h Hand) Count(kind logic.Kind) int { return int(uint8(h >> (kind & 7 * 8))) }

// Has reports whether the hand holds a piece of an unpromoted kind.
func (h Hand) Has(kind logic.Kind) bool { return h.Count(kind) != 0 }

// Kinds has bit k set if the hand holds kind k.
func (h Hand) Kinds() uint8 {
	held := (h + 0x7f7f7f7f7f7f7f7f) & topBits
	return uint8(held >> 7 * 0x0102040810204080 >> 56)
}

// One returns the hand of a single piece; hands add and subtract.
func One(kind logic.Kind) Hand { return 1 << (kind & 7 * 8) }

// Reserves counts the pieces other than pawns. The multiplication adds up their bytes.
func (h Hand) Reserves() int { return int(uint64(h) >> 16 * 0x0101010101010101 >> 56) }

// Covers reports whether h holds at least as many of every kind as other.
func (h Hand) Covers(other Hand) bool { return (h-other)&topBits == 0 }

// Move holds the destination in 7 bits, then the origin or the dropped kind
// in 7, then the promotion flag. The zero value is no move.
type Move uint16

const (
	// NoMove is the absence of a move.
	NoMove Move = 0
	// MaxMoves is room for every move that a generator can give.
	MaxMoves = 768
	// Origins bounds Move.From, which is past the board for a drop.
	Origins = Squares + int(logic.Gold)

	promotes Move = 1 << 14
)

// Step returns the move of a piece on the board.
func Step(from, to Square) Move { return Move(from)<<7 | Move(to) }

// Drop returns the drop of a piece in hand.
func Drop(kind logic.Kind, to Square) Move { return Step(Squares-1+Square(kind), to) }

// Promoting returns m with promotion.
func (m Move) Promoting() Move { return m | promotes }

// To returns the destination.
func (m Move) To() Square { return Square(m & 127) }

// From returns the origin of a move that is not a drop.
func (m Move) From() Square { return Square(m >> 7 & 127) }

// IsDrop reports whether the piece comes from the hand.
func (m Move) IsDrop() bool { return m.From() >= Squares }

// Dropped returns the kind that a drop places.
func (m Move) Dropped() logic.Kind { return logic.Kind(m.From() - (Squares - 1)) }

// Promotes reports whether the piece promotes.
func (m Move) Promotes() bool { return m&promotes != 0 }

// Letters holds the SFEN letter of each unpromoted kind, at the kind's index.
const Letters = " PLNSBRGK"

// USI returns the move's canonical text.
func (m Move) USI() logic.Move {
	from, to := m.From(), m.To()
	text := [5]byte{'1' + byte(from.File()), 'a' + byte(from.Rank()), '1' + byte(to.File()), 'a' + byte(to.Rank()), '+'}
	if m.IsDrop() {
		text[0], text[1] = Letters[m.Dropped()], '*'
	}
	if m.Promotes() {
		return logic.Move(text[:])
	}
	return logic.Move(text[:4])
}

// String returns the USI text.
func (m Move) String() string { return string(m.USI()) }

// ParseMove reads canonical USI text. It does not judge legality.
func ParseMove(text logic.Move) (Move, bool) {
	promoting := len(text) == 5 && text[4] == '+'
	if len(text) != 4 && !promoting {
		return NoMove, false
	}
	to, ok := parseSquare(text[2], text[3])
	if !ok {
		return NoMove, false
	}
	if text[1] == '*' {
		for kind := logic.Pawn; kind <= logic.Gold; kind++ {
			if Letters[kind] == text[0] && !promoting {
				return Drop(kind, to), true
			}
		}
		return NoMove, false
	}
	from, ok := parseSquare(text[0], text[1])
	if !ok || from == to {
		return NoMove, false
	}
	if promoting {
		return Step(from, to).Promoting(), true
	}
	return Step(from, to), true
}

func parseSquare(file, rank byte) (Square, bool) {
	file, rank = file-'1', rank-'a'
	return At(int(file), int(rank)), file < 9 && rank < 9
}
