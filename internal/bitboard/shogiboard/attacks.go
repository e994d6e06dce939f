package shogiboard

import "sanban/logic"

type offset struct{ file, rank int }

// gait returns how a kind steps and slides for the first player.
func gait(kind logic.Kind) (steps, slides []offset) {
	straight := []offset{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}
	diagonal := []offset{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}
	switch kind {
	case logic.Empty, logic.Stone:
		return nil, nil
	case logic.Pawn:
		return straight[:1], nil
	case logic.Lance:
		return nil, straight[:1]
	case logic.Knight:
		return []offset{{-1, -2}, {1, -2}}, nil
	case logic.Silver:
		return append(diagonal, straight[0]), nil
	case logic.Bishop:
		return nil, diagonal
	case logic.Rook:
		return nil, straight
	case logic.King:
		return append(straight, diagonal...), nil
	case logic.Horse:
		return straight, diagonal
	case logic.Dragon:
		return diagonal, straight
	default:
		return append(straight, diagonal[:2]...), nil
	}
}

// walk goes at most limit steps one way, and stops on the first occupied square.
func walk(from Square, way offset, limit int, occupied Bitboard) (seen Bitboard) {
	file, rank := from.File(), from.Rank()
	for range limit {
		file, rank = file+way.file, rank+way.rank
		if file < 0 || file > 8 || rank < 0 || rank > 8 {
			break
		}
		seen = seen.Or(Only(At(file, rank)))
		if occupied.Has(At(file, rank)) {
			break
		}
	}
	return seen
}

// plainAttacks is the slow definition from which the tables are built.
func plainAttacks(piece Piece, from Square, occupied Bitboard) (attacks Bitboard) {
	steps, slides := gait(piece.Kind())
	sign := 1 - 2*int(piece.Side())
	for _, way := range steps {
		attacks = attacks.Or(walk(from, offset{way.file, way.rank * sign}, 1, occupied))
	}
	for _, way := range slides {
		attacks = attacks.Or(walk(from, offset{way.file, way.rank * sign}, 8, occupied))
	}
	return attacks
}

// tableSquares is a power of two, so that a mask replaces the bounds check.
const tableSquares = 128

var reaches = func() (table [tableSquares][Pieces]Bitboard) {
	for from := range NoSquare {
		for piece := range Piece(Pieces) {
			table[from][piece] = plainAttacks(piece, from, Bitboard{})
		}
	}
	return table
}()

// Reach returns a piece's attacks on an empty board.
func Reach(piece Piece, from Square) Bitboard { return reaches[from%tableSquares][piece%Pieces] }

// Around returns the neighbours of a square.
func Around(s Square) Bitboard { return reaches[s%tableSquares][logic.King] }

// line finds a slider's attacks along one line. A multiplication gathers the
// line's seven inner squares into an index; the table says which whole files
// (or ranks) the slider then reaches, and the line cuts its squares from them.
// The tables take 36 KB in all, and so stay in the cache.
type line struct {
	squares       Bitboard
	inner, gather uint64
	spans         *[128]Bitboard
}

func (l *line) attacks(occupied uint64) Bitboard {
	span := &l.spans[occupied&l.inner*l.gather>>57]
	return Bitboard{span.Lo & l.squares.Lo, span.Hi & l.squares.Hi}
}

// innerFiles packs files 2 to 8 into one word.
func innerFiles(b Bitboard) uint64 { return b.Lo>>9 | b.Hi<<54 }

type crossing struct{ file, rank, rising, falling line }

var crossings = func() (table [tableSquares]crossing) {
	var fileSpans, rankSpans [9][128]Bitboard
	for place := range 9 {
		for blockers := range 128 {
			for other := range 9 {
				passed := 1<<max(place, other) - 1<<(min(place, other)+1)
				if other != place && blockers<<1&passed == 0 {
					rank := Bitboard{rankA << other, rankA << other & allHi}
					fileSpans[place][blockers] = fileSpans[place][blockers].Or(Only(At(other, 0)).Files())
					rankSpans[place][blockers] = rankSpans[place][blockers].Or(rank)
				}
			}
		}
	}
	for s := range NoSquare + 1 {
		across := &fileSpans[s.File()%9]
		table[s] = crossing{
			file:    fileLine(s, &rankSpans[s.Rank()]),
			rank:    lineAcross(s, 0, across),
			rising:  lineAcross(s, -1, across),
			falling: lineAcross(s, 1, across),
		}
	}
	return table
}()

func lineAcross(s Square, slope int, spans *[128]Bitboard) line {
	l := line{spans: spans}
	if s == NoSquare {
		return l
	}
	l.squares = walk(s, offset{1, slope}, 8, Bitboard{}).Or(walk(s, offset{-1, -slope}, 8, Bitboard{}))
	for set := l.squares; set.Any(); set = set.Rest() {
		if other := set.First(); other.File() >= 1 && other.File() <= 7 {
			bit := int(other) - 9
			l.inner |= 1 << bit
			l.gather |= 1 << (57 + other.File() - 1 - bit)
		}
	}
	return l
}

func fileLine(s Square, spans *[128]Bitboard) line {
	shift := s.File()%7*9 + 1
	return line{squares: Only(s).Files(), inner: 127 << shift, gather: 1 << (57 - shift), spans: spans}
}

func (l *line) fileAttacks(occupied Bitboard) Bitboard {
	return l.attacks(occupied.Lo&l.squares.Lo | occupied.Hi&l.squares.Hi)
}

// LanceAttacks returns the attacks of side's lance.
func LanceAttacks(side logic.Side, from Square, occupied Bitboard) Bitboard {
	return crossings[from%tableSquares].file.fileAttacks(occupied).And(Reach(PieceOf(side, logic.Lance), from))
}

// BishopAttacks returns the diagonal attacks from a square.
func BishopAttacks(from Square, occupied Bitboard) Bitboard {
	c, inner := &crossings[from%tableSquares], innerFiles(occupied)
	return c.rising.attacks(inner).Or(c.falling.attacks(inner))
}

// RookAttacks returns the straight attacks from a square.
func RookAttacks(from Square, occupied Bitboard) Bitboard {
	c := &crossings[from%tableSquares]
	return c.file.fileAttacks(occupied).Or(c.rank.attacks(innerFiles(occupied)))
}

// Attacks returns the squares that any piece attacks.
func Attacks(piece Piece, from Square, occupied Bitboard) Bitboard {
	switch piece.Kind() {
	case logic.Lance:
		return LanceAttacks(piece.Side(), from, occupied)
	case logic.Bishop:
		return BishopAttacks(from, occupied)
	case logic.Rook:
		return RookAttacks(from, occupied)
	case logic.Horse:
		return BishopAttacks(from, occupied).Or(Around(from))
	case logic.Dragon:
		return RookAttacks(from, occupied).Or(Around(from))
	default:
		return Reach(piece, from)
	}
}

// rays holds the squares in each direction from each square, and the
// direction from one square to another (0 if they share no line).
var rays, directions = func() (rays [tableSquares][16]Bitboard, directions [tableSquares][tableSquares]uint8) {
	ways, _ := gait(logic.King)
	for from := range NoSquare {
		for i, way := range ways {
			rays[from][i+1] = walk(from, way, 8, Bitboard{})
			for set := rays[from][i+1]; set.Any(); set = set.Rest() {
				directions[from][set.First()] = uint8(i + 1)
			}
		}
	}
	return rays, directions
}()

// Ray returns the squares from one square through another to the edge, or
// none if they share no line.
func Ray(from, through Square) Bitboard {
	return rays[from%tableSquares][directions[from%tableSquares][through%tableSquares]%16]
}

// Between returns the squares strictly between two that share a line.
func Between(a, b Square) Bitboard { return Ray(a, b).And(Ray(b, a)) }

// sameRay reports whether a and b lie the same way from origin.
func sameRay(origin, a, b Square) bool {
	row := &directions[origin%tableSquares]
	return row[a%tableSquares] == row[b%tableSquares]
}
