package explorer

import (
	"slices"

	"sanban/internal/bitboard/reversiboard"
	"sanban/logic"
	"sanban/logic/reversi"
)

// step is a position and the move played from it: from the top, 48 bits of the
// position's key, 3 for the image of the board that has that key, and 13 for the
// move's number. Shogi, which has the most moves, has fewer than 5,000. Among
// eight million steps, one query in several million meets a false key.
type step uint64

const (
	moveBits  = 13
	imageBits = 3
	keyShift  = moveBits + imageBits
)

func newStep(key uint64, im image, move int) step {
	return step(key<<keyShift | uint64(im)<<moveBits | uint64(move))
}

func (s step) key() uint64  { return uint64(s >> keyShift) }
func (s step) image() image { return image(s>>moveBits) % images }
func (s step) move() int    { return int(s) & (1<<moveBits - 1) }

// image is a way to turn and mirror a board. Image 0 leaves it as it is.
type image uint8

const (
	flipColumns image = 1 << iota
	flipRows
	transpose
	images
)

func (im image) square(square, size int) int {
	row, column := square/size, square%size
	if im&flipColumns != 0 {
		column = size - 1 - column
	}
	if im&flipRows != 0 {
		row = size - 1 - row
	}
	if im&transpose != 0 {
		row, column = column, row
	}
	return row*size + column
}

// inverse undoes im. Only the two quarter turns do not undo themselves.
func (im image) inverse() image {
	if im == transpose|flipColumns || im == transpose|flipRows {
		return im ^ (flipColumns | flipRows)
	}
	return im
}

// move returns the image of a move in a game of one click a move; pos only
// lends its spelling.
func (im image) move(pos logic.Position, size int, m logic.Move) logic.Move {
	if im == 0 || m == logic.Pass {
		return m
	}
	clicks := pos.Clicks(m)
	for i := range clicks {
		clicks[i].Index = im.square(clicks[i].Index, size)
	}
	turned, _ := pos.Spell(clicks)
	return turned
}

// symmetric is a position of a game whose rules are the same in every image.
type symmetric interface{ Symmetric() bool }

// keys are a position's hash in each of the images that its game has.
type keys []uint64

// least returns the key that all images of a position share, and the first
// image that has it.
func (k keys) least() (uint64, image) {
	key := slices.Min(k)
	return key, image(slices.Index(k, key))
}

// hasher follows a game from position to position, and rehashes only the
// squares that changed.
type hasher struct {
	cells []logic.Piece
	sums  []uint64
	keys  keys
}

func newHasher(pos logic.Position) *hasher {
	count := 1
	if s, ok := pos.(symmetric); ok && s.Symmetric() {
		count = int(images)
	}
	return &hasher{cells: make([]logic.Piece, len(pos.Board().Cells)), sums: make([]uint64, count), keys: make(keys, count)}
}

// keysOf returns the keys of pos, which hold until the next call.
func (h *hasher) keysOf(pos logic.Position) keys {
	if discs, isReversi := reversi.Discs(pos); isReversi {
		return discKeys(h.keys, discs, pos.Turn())
	}
	board := pos.Board()
	for square, piece := range board.Cells {
		if old := h.cells[square]; old != piece {
			for im := range h.sums {
				at := image(im).square(square, board.Size)
				h.sums[im] += pieceHash(at, piece) - pieceHash(at, old)
			}
		}
	}
	h.cells = board.Cells
	rest := scramble(1<<32 | uint64(board.Turn)<<8 | uint64(board.Token))
	if board.Hands != [2]logic.Hand{} {
		for _, hand := range board.Hands {
			for _, count := range hand {
				rest = scramble(rest + uint64(count))
			}
		}
	}
	for im, sum := range h.sums {
		h.keys[im] = (sum + rest) >> keyShift
	}
	return h.keys
}

// discKeys fills k for a position of Reversi, whose bitboards number their
// images as we do.
func discKeys(k keys, discs reversiboard.Board, turn logic.Side) keys {
	for im := range k {
		turned := discs.Reflect(im)
		k[im] = scramble(scramble(scramble(turned.Own)^turned.Other)+uint64(turn)) >> keyShift
	}
	return k
}

// pieceHash is zero for an empty square, so that an empty board sums to zero.
func pieceHash(square int, piece logic.Piece) uint64 {
	if piece.Kind == logic.Empty {
		return 0
	}
	return scramble(uint64(square)<<16 | uint64(piece.Kind)<<8 | uint64(piece.Owner))
}

// scramble is SplitMix64, which stands in for a table of random numbers.
func scramble(x uint64) uint64 {
	x *= 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Key returns a number that is the same for a position however it was reached
// and, in the disc games, however the board is turned.
func Key(pos logic.Position) uint64 {
	key, _ := newHasher(pos).keysOf(pos).least()
	return key
}
